"""The end of a rated match, which is saved with its changes of rating in one transaction."""

from collections.abc import Sequence

from msgspec.structs import replace

from tumbledown.core.game import side_of
from tumbledown.core.parts import HasRatings
from tumbledown.core.registry import load_game
from tumbledown.server.rating import (
    CLEAR_GAP,
    CLEAR_LEAD,
    SETTLED_OPPONENTS,
    Standing,
    after_match,
    bot_standing,
    gap,
)
from tumbledown.server.seating import Seating
from tumbledown.server.store.club.writes import despite_conflicts
from tumbledown.server.store.shop import ShopChange
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep, RatingChange


async def add_rated_end(
    store: Store, table_id: str, seating: Seating, step: NewStep, payment: ShopChange | None
) -> None:
    """Any match with no winner is rated as a draw, unless both sides left it."""

    async def attempt() -> None:
        assert step.end
        is_left = step.end.ending == "abandoned"
        changes = [] if is_left else await rating_changes(store, table_id, seating, step.end.winner)
        await store.add_step(table_id, replace(step, ratings=changes), payment)

    await despite_conflicts(attempt)


async def rating_changes(
    store: Store, table_id: str, seating: Seating, winner: int | None
) -> list[RatingChange]:
    game = load_game(seating.game)
    bots = game.bot_ratings if isinstance(game, HasRatings) else {}
    players = await store.ratings.at_table(table_id, seating.game)
    # Someone who has deleted their profile counts as a newcomer, and so does a bot that has no rating.
    before, identities = [], []
    for seat, bot in enumerate(each.bot for each in seating.seats):
        player, standing = players.get(seat, (bot, Standing()))
        before.append(bot_standing(bots[bot]) if bot and bot in bots else standing)
        identities.append(player)

    def opponents_of(seat: int) -> Sequence[str | None]:
        return identities[1 - side_of(seat) :: 2]

    is_clear = winner is not None and gap(before[winner::2], before[1 - winner :: 2]) >= CLEAR_GAP
    leads = {
        seat: await store.ratings.leads(player, seating.game)
        for seat, (player, standing) in players.items()
        if is_clear or standing.opponents < SETTLED_OPPONENTS
    }
    is_repeat = is_clear and any(
        all(
            lead.get(other, 0) * (1 if side_of(seat) == winner else -1) >= CLEAR_LEAD
            for other in opponents_of(seat)
        )
        for seat, lead in leads.items()
    )
    after = before if is_repeat else after_match(before, winner)
    changes = []
    for seat, (player, standing) in players.items():
        met = len({*leads[seat], *opponents_of(seat)} - {None}) if seat in leads else standing.opponents
        new = replace(after[seat], games=standing.games + 1, opponents=max(met, standing.opponents))
        changes.append(RatingChange(seat, player, seating.game, new, new.rating - standing.rating))
    return changes
