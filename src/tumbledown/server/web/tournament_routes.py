"""Opening, entering, hosting and following a tournament."""

import time

from litestar import Response, delete, get, patch, post
from litestar.types import ControllerRouterHandler

from tumbledown.server.club.players import Players
from tumbledown.server.club.tournaments.service import Tournaments
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.tournaments import (
    ListedTournament,
    NewBots,
    NewTournament,
    Role,
    TournamentChange,
)
from tumbledown.server.store.club.tournaments import TournamentStore
from tumbledown.server.store.club.values import Player
from tumbledown.server.web.club_requests import changer_of, page_of, player_of, reader_of
from tumbledown.server.web.http import AnyRequest, accepts, address_of, read_json


def tournament_routes(
    tournaments: Tournaments,
    players: Players,
    store: TournamentStore,
    limits: Limits,
) -> list[ControllerRouterHandler]:
    requests, views = tournaments.requests, tournaments.views
    one = "/api/tournaments/{tournament_id:str}"

    async def changer(request: AnyRequest) -> Player:
        return (await changer_of(request, players)).player

    async def role_of(tournament_id: str, player: Player | None) -> Role:
        is_host, entrant = await store.role(tournament_id, player.id) if player else (False, None)
        return Role(is_host, entrant, time.time())

    @get("/api/tournaments")
    async def list_tournaments(request: AnyRequest) -> list[ListedTournament]:
        return await store.listed(page_of(request))

    @get("/api/me/tournaments")
    async def list_own(request: AnyRequest) -> list[ListedTournament]:
        return await store.of_player((await player_of(request, players)).id, page_of(request))

    @post("/api/tournaments")
    async def open_tournament(request: AnyRequest) -> Response[bytes]:
        host, wanted = await changer(request), await read_json(request, NewTournament, limits)
        shown = await views.shown(await requests.open(host, wanted, address_of(request)))
        return Response(shown.json, media_type="application/json", status_code=201)

    @get(one)
    async def show_tournament(request: AnyRequest, tournament_id: str) -> Response[bytes]:
        shown = await views.shown(tournament_id)
        headers = {"ETag": shown.tag, "Cache-Control": "private, no-cache", "Vary": "Accept-Encoding"}
        if shown.tag in request.headers.get("if-none-match", ""):
            return Response(b"", status_code=304, headers=headers)
        if is_zipped := accepts(request, "gzip"):
            headers["Content-Encoding"] = "gzip"
        return Response(
            shown.zipped if is_zipped else shown.json, media_type="application/json", headers=headers
        )

    @get(f"{one}/me")
    async def show_role(request: AnyRequest, tournament_id: str) -> Role:
        await views.shown(tournament_id)  # which refuses if there is none
        return await role_of(tournament_id, await reader_of(request, players))

    @post(f"{one}/entrants")
    async def enter(request: AnyRequest, tournament_id: str) -> Role:
        await requests.enter(tournament_id, player := await changer(request))
        return await role_of(tournament_id, player)

    @delete(f"{one}/entrants/{{number:int}}")
    async def take_out(request: AnyRequest, tournament_id: str, number: int) -> None:
        await requests.take_out(tournament_id, await changer(request), number)

    @post(f"{one}/bots", status_code=204)
    async def add_bots(request: AnyRequest, tournament_id: str) -> None:
        await requests.add_bots(
            tournament_id, await changer(request), await read_json(request, NewBots, limits)
        )

    @post(f"{one}/start", status_code=204)
    async def start(request: AnyRequest, tournament_id: str) -> None:
        await requests.start(tournament_id, await changer(request))

    @post(f"{one}/stop", status_code=204)
    async def stop(request: AnyRequest, tournament_id: str) -> None:
        await requests.stop(tournament_id, await changer(request))

    @patch(one, status_code=204)
    async def change(request: AnyRequest, tournament_id: str) -> None:
        host, wanted = await changer(request), await read_json(request, TournamentChange, limits)
        await requests.set_listed(tournament_id, host, wanted.listed)

    @delete(one)
    async def delete_tournament(request: AnyRequest, tournament_id: str) -> None:
        await requests.delete(tournament_id, await changer(request))

    return [
        *(list_tournaments, list_own, open_tournament, show_tournament, show_role, enter, take_out),
        *(add_bots, start, stop, change, delete_tournament),
    ]
