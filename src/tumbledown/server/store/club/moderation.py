"""What a server's operator does to the club. Running servers read it from the database."""

from collections.abc import Iterable

from tumbledown.server.names import appearance
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import Player, page_bounds, player_from_row
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Database


class ModerationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, part: str, page: int, *, banned: bool) -> list[Player]:
        """Those whose names seem to hold this, the newest first."""
        query = sql.find_players(part=appearance(part), anyone=not banned, **page_bounds(page))
        return [player_from_row(*row) for row in await self._database.read(query)]

    async def rename(self, player: str, name: str) -> None:
        """Raises `Conflict` if it looks like another player's."""
        rename = sql.rename_player(owner=player, name=name, appearance=appearance(name))
        await write_in_turn(self._database, rename, sql.rename_seats(owner=player, name=name))

    async def ban(self, player: str) -> None:
        await write_in_turn(self._database, *sql.ban_player(owner=player))

    async def unban(self, player: str) -> None:
        await write_in_turn(self._database, sql.unban_player(owner=player))

    async def set_invitation_only(self, invitation_only: bool) -> None:
        await write_in_turn(self._database, sql.set_invitation_only(invitation_only=invitation_only))

    async def add_invitations(self, hashes: Iterable[str], seconds: float) -> None:
        adds = (sql.add_code(code=each, owner=None, seconds=seconds) for each in hashes)
        await write_in_turn(self._database, *adds)

    async def drop_invitations(self) -> None:
        await write_in_turn(self._database, sql.drop_invitations())
