"""Checks that what was stored of a table makes sense. Damage may leave a row that still parses."""

from typing import Final

from tumbledown.audience.state import Paid
from tumbledown.audience.viewers import Viewers
from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.core.shop import Shop
from tumbledown.match.bots import bot_types
from tumbledown.match.clock import Clock
from tumbledown.match.match import Match
from tumbledown.match.names import PRACTICE_BOT
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.server.seating import Seating
from tumbledown.server.store.shop import Sale, ShopState
from tumbledown.server.store.store import Store

# More than a page can be behind when a turn starts.
_SHOWING_SECONDS: Final = 300


def check_seating(seating: Seating, match: Match | None) -> None:
    try:
        game = match.game if match else load_game(seating.game)
        parse_rules(game.rules_type, seating.rules)
    except Invalid as error:
        raise Refusal("damaged", error.text) from None
    bots = [PRACTICE_BOT] if seating.scenario else list(bot_types(game))
    if (
        seating.game != game.id
        or len(seating.seats) not in ((match.seats,) if match else game.seat_counts)
        or not {seat.bot for seat in seating.seats} <= {None, *bots}
        or (match and isinstance(match, ScenarioMatch) != bool(seating.scenario))
    ):
        raise _damaged()


async def check_series(store: Store, table_id: str, seating: Seating) -> None:
    """Its rematch must exist, and no links may go round in a circle. Other damage is the other table's."""
    for link in ("rematch", "previous"):
        seen, linked = {table_id}, getattr(seating, link)
        while linked is not None:
            if linked in seen:
                raise _damaged()
            seen.add(linked)
            try:
                linked = getattr(await store.load_seating(linked), link)
            except Refusal as error:
                if error.reason == "no-table" and linked == seating.rematch:
                    raise _damaged() from None
                break


async def latest_rematch(store: Store, table_id: str) -> str:
    """Opening the table that this names shows any broken link."""
    seen = {table_id}
    seating = await store.load_seating(table_id)
    while seating.rematch is not None and seating.rematch not in seen:
        try:
            table_id, seating = seating.rematch, await store.load_seating(seating.rematch)
        except Refusal as error:
            raise _damaged() if error.reason == "no-table" else error from None
        seen.add(table_id)
    return table_id


def check_shop(shop: Shop, state: ShopState, viewers: Viewers) -> None:
    economy, count = state.economy, len(shop.sides)
    aside = economy.set_aside.coins if economy.set_aside else economy.pools
    bought: list[Paid | Sale] = [*economy.paid, *state.sales]
    items = {*economy.sold_out, *economy.terms.disabled, *economy.terms.prices}
    items.update(*economy.pools, *aside, (each.item for each in bought))
    if (
        {len(economy.pools), len(economy.delivered), len(aside)} != {count}
        or not {*viewers.on_side, *(each.side for each in bought)} <= {None, *range(count)}
        or not items <= {item.id for item in shop.items}
        or any(price < 1 for price in economy.terms.prices.values())
    ):
        raise Refusal("damaged", message("store-damaged-shop"))


def sound_clock(clock: Clock, match: Match, now: float, pause_seconds: float) -> Clock:
    """A clock that no play could have made, as after damage to it or to the uptime, starts its turn again.

    So does a missing one: an earlier release gave Brick Battles' set-up none.
    """
    if not (seconds := match.turn_seconds):
        return Clock()
    left = clock.seconds_left(now)
    if left is not None and left <= 2 * seconds + _SHOWING_SECONDS and clock.pause_left(now) <= pause_seconds:
        return clock
    return Clock(now + seconds, 0, clock.spare)


def _damaged() -> Refusal:
    return Refusal("damaged", message("store-damaged-seating"))
