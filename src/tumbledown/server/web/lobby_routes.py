"""Finding a game: seeks, challenges, and public tables."""

from litestar import delete, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.server.club.arranging import bot_ratings, club_games, club_rules
from tumbledown.server.club.lobby import Lobby
from tumbledown.server.club.players import Players
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.club import Accept, ClubGame, ClubInfo, ListedTable, NewSeek, Seek
from tumbledown.server.store.store import Store
from tumbledown.server.web.club_requests import page_of, player_of, reader_of
from tumbledown.server.web.http import AnyRequest, address_of, read_json


def lobby_routes(
    players: Players, lobby: Lobby, store: Store, limits: Limits
) -> list[ControllerRouterHandler]:
    @get("/api/club")
    async def show_club() -> ClubInfo:
        games = {game.id: ClubGame(club_rules(game), dict(bot_ratings(game))) for game in club_games()}
        return ClubInfo(await store.players.is_invitation_only(), games)

    @get("/api/tables")
    async def list_public_tables(request: AnyRequest) -> list[ListedTable]:
        return await store.lists.public(page_of(request))

    @get("/api/seeks")
    async def list_seeks(request: AnyRequest) -> list[Seek]:
        return await lobby.open_seeks(await reader_of(request, players), page_of(request))

    @post("/api/seeks")
    async def seek(request: AnyRequest) -> Seek:
        player = await player_of(request, players)
        return await lobby.seek(player, await read_json(request, NewSeek, limits), address_of(request))

    @get("/api/seeks/{seek_id:str}")
    async def show_seek(request: AnyRequest, seek_id: str) -> Seek:
        return await lobby.look_at(await player_of(request, players), seek_id)

    @delete("/api/seeks/{seek_id:str}")
    async def withdraw(request: AnyRequest, seek_id: str) -> None:
        await lobby.withdraw(await player_of(request, players), seek_id)

    @post("/api/seeks/{seek_id:str}/accept")
    async def accept(request: AnyRequest, seek_id: str) -> Seek:
        player, asked = await player_of(request, players), await read_json(request, Accept, limits)
        return await lobby.accept(player, seek_id, asked.public, address_of(request))

    return [show_club, list_public_tables, list_seeks, seek, show_seek, withdraw, accept]
