"""What anyone may see of players: profiles and leaderboards."""

from litestar import get
from litestar.types import ControllerRouterHandler

from tumbledown.core.registry import load_game
from tumbledown.server.club.players import Players, no_player
from tumbledown.server.club.profiles import profile_of
from tumbledown.server.protocol.club import Leader, Opponent, PastMatch, Profile, RatingPoint
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.store import Store
from tumbledown.server.web.club_requests import page_of, reader_of
from tumbledown.server.web.http import AnyRequest


def profile_routes(players: Players, store: Store) -> list[ControllerRouterHandler]:
    async def shown(request: AnyRequest, player_id: str) -> tuple[Player, bool]:
        """And whether it is their own request."""
        if (reader := await reader_of(request, players)) and reader.id == player_id:
            return reader, True
        if not (player := await store.players.load(player_id)) or not player.is_shown:
            raise no_player()
        return player, False

    @get("/api/players/{player_id:str}")
    async def show_profile(request: AnyRequest, player_id: str) -> Profile:
        player, _ = await shown(request, player_id)
        return await profile_of(store, player)

    @get("/api/players/{player_id:str}/results")
    async def list_results(request: AnyRequest, player_id: str) -> list[PastMatch]:
        player, is_own = await shown(request, player_id)
        return await store.results.of_player(player.id, page_of(request), to_owner=is_own)

    @get("/api/players/{player_id:str}/opponents")
    async def list_opponents(request: AnyRequest, player_id: str) -> list[Opponent]:
        player, is_own = await shown(request, player_id)
        return await store.results.opponents(player.id, page_of(request), to_owner=is_own)

    @get("/api/players/{player_id:str}/ratings/{game:str}")
    async def list_ratings(request: AnyRequest, player_id: str, game: str) -> list[RatingPoint]:
        player, _ = await shown(request, player_id)
        return await store.ratings.over_time(player.id, load_game(game).id, page_of(request))

    @get("/api/leaderboards/{game:str}")
    async def list_leaders(request: AnyRequest, game: str) -> list[Leader]:
        return await store.ratings.leaders(load_game(game).id, page_of(request))

    return [show_profile, list_results, list_opponents, list_ratings, list_leaders]
