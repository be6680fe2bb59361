"""A player's past matches, as the player or a stranger may see them."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.protocol.club import Opponent, PastMatch, Person
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import page_bounds, player_from_row
from tumbledown.server.store.database import Database


class ResultStore:
    """A stranger sees only arranged matches, no table's id, and no name or replay of a hidden player."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_player(self, player: str, page: int | None, *, to_owner: bool) -> list[PastMatch]:
        rows = await self._database.read(
            sql.load_results(owner=player, private_too=to_owner, **page_bounds(page))
        )
        matches = []
        for match, seats in groupby(rows, itemgetter(slice(10))):
            result, game, ended_at, outcome, ending, seat, rating, change, arranged, table = match
            people = [_person(row[10:], to_owner) for row in seats]
            replay = None
            if table and to_owner:
                replay = f"/api/tables/{table}/replay"
            elif table and arranged and _are_shown(people):
                replay = f"/api/results/{result}/replay"
            # Rounded as the ratings are, so that the figures add up.
            after, gain = (
                (None, None) if rating is None else (round(rating), round(rating) - round(rating - change))
            )
            shown = table if to_owner else None
            matches.append(
                PastMatch(game, ended_at, outcome, ending, seat, people, after, gain, replay, shown)
            )
        return matches

    async def opponents(self, player: str, page: int, *, to_owner: bool) -> list[Opponent]:
        rows = await self._database.read(
            sql.load_opponents(owner=player, private_too=to_owner, **page_bounds(page))
        )
        return [Opponent(_person(who, to_owner), won, lost, drawn) for won, lost, drawn, *who in rows]

    async def public_table(self, result: str) -> str:
        """The table of a result whose replay a stranger may see."""
        rows = await self._database.read(sql.load_result_seats(result=result))
        if not rows or not _are_shown([_person(who, to_owner=False) for _, *who in rows]):
            raise Refusal("no-table", message("store-no-table"))
        return str(rows[0][0])


def _person(columns: Sequence[Any], to_owner: bool) -> Person:
    bot, *rest = columns
    player = player_from_row(*rest) if rest[0] else None
    return player.person if player and (to_owner or player.is_shown) else Person("", bot=bot)


def _are_shown(people: Sequence[Person]) -> bool:
    return all(person.id or person.bot for person in people)
