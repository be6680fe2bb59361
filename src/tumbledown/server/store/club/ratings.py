"""Ratings and leaderboards. A rating is written with its match's last step: see `table_writes.py`."""

from tumbledown.server.protocol.club import Leader, RatingPoint
from tumbledown.server.rating import Standing
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import page_bounds
from tumbledown.server.store.database import Database


class RatingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_player(self, player: str) -> dict[str, Standing]:
        return {
            game: Standing(*rest) for game, *rest in await self._database.read(sql.load_ratings(owner=player))
        }

    async def at_table(self, table_id: str, game: str) -> dict[int, tuple[str, Standing]]:
        """The player in each seat that has one."""
        rows = await self._database.read(sql.load_ratings_at_table(table=table_id, of_game=game))
        return {
            seat: (player, Standing() if rest[0] is None else Standing(*rest)) for seat, player, *rest in rows
        }

    async def leads(self, player: str, game: str) -> dict[str | None, int]:
        """Rated wins less losses, by each opponent's id, or name if it is a bot."""
        return dict(await self._database.read(sql.load_leads(owner=player, of_game=game)))

    async def over_time(self, player: str, game: str, page: int) -> list[RatingPoint]:
        rows = await self._database.read(
            sql.load_rating_points(owner=player, of_game=game, **page_bounds(page))
        )
        return [RatingPoint(at, round(rating)) for at, rating in rows]

    async def leaders(self, game: str, page: int) -> list[Leader]:
        rows = await self._database.read(sql.load_leaders(of_game=game, **page_bounds(page)))
        return [Leader(player, name, round(rating), games) for player, name, rating, games in rows]
