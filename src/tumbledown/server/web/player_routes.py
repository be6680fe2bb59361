"""Becoming a player, and all that is a player's own."""

from litestar import Response, delete, get, patch, post
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from tumbledown.server.club import profiles
from tumbledown.server.club.lobby import Lobby
from tumbledown.server.club.players import Players
from tumbledown.server.limits import Limits
from tumbledown.server.protocol import club as protocol
from tumbledown.server.store.store import Store
from tumbledown.server.web.club_requests import caller_of, changer_of, page_of, player_of
from tumbledown.server.web.http import AnyRequest, address_of, read_json
from tumbledown.server.web.sockets import SocketRegistry


def player_routes(
    players: Players, lobby: Lobby, store: Store, sockets: SocketRegistry, limits: Limits
) -> list[ControllerRouterHandler]:
    @post("/api/players")
    async def join(request: AnyRequest) -> protocol.SignedIn:
        return await players.join(await read_json(request, protocol.NewPlayer, limits), address_of(request))

    @post("/api/players/link")
    async def link(request: AnyRequest) -> protocol.SignedIn:
        return await players.link(await read_json(request, protocol.Link, limits), address_of(request))

    @post("/api/players/recover")
    async def recover(request: AnyRequest) -> protocol.SignedIn:
        return await players.recover(await read_json(request, protocol.Link, limits), address_of(request))

    @get("/api/me")
    async def show_me(request: AnyRequest) -> protocol.Me:
        return await profiles.own_profile(store, lobby, await player_of(request, players))

    @patch("/api/me")
    async def change_me(request: AnyRequest) -> protocol.Me:
        player, _ = await changer_of(request, players)
        change = await read_json(request, protocol.ProfileChange, limits)
        await store.players.set_hidden(player.id, change.hidden)
        return await profiles.own_profile(store, lobby, replace(player, hidden=change.hidden))

    @delete("/api/me")
    async def delete_me(request: AnyRequest) -> None:
        await store.players.delete((await player_of(request, players)).id)
        await sockets.drop_revoked(store.players)

    @get("/api/me/export")
    async def export(request: AnyRequest) -> Response[protocol.Export]:
        caller = await caller_of(request, players)
        players.count_export(caller.player)
        whole = await profiles.export(store, caller.player, await players.devices(caller))
        return Response(
            whole, headers={"Content-Disposition": 'attachment; filename="tumbledown-profile.json"'}
        )

    @post("/api/me/links")
    async def new_link(request: AnyRequest) -> protocol.LinkCode:
        return await players.new_link((await changer_of(request, players)).player)

    @post("/api/me/recovery")
    async def new_recovery(request: AnyRequest) -> protocol.Recovery:
        return protocol.Recovery(await players.new_recovery((await changer_of(request, players)).player))

    @get("/api/me/devices")
    async def list_devices(request: AnyRequest) -> list[protocol.Device]:
        return await players.devices(await caller_of(request, players))

    # It isn't counted as a change, or a stolen device could use up the allowance and so keep its key.
    @delete("/api/me/devices/{device:str}")
    async def revoke(request: AnyRequest, device: str) -> None:
        await players.revoke(await caller_of(request, players), device)
        await sockets.drop_revoked(store.players)

    @get("/api/me/tables")
    async def list_tables(request: AnyRequest) -> list[protocol.MyTable]:
        player, over = await player_of(request, players), request.query_params.get("over") == "true"
        return await store.lists.of_player(player.id, page_of(request), over=over)

    @post("/api/me/tables", status_code=204)
    async def adopt(request: AnyRequest) -> None:
        await players.adopt(
            await changer_of(request, players), await read_json(request, protocol.Adoption, limits)
        )

    @patch("/api/me/tables/{table_id:str}", status_code=204)
    async def change_table(request: AnyRequest, table_id: str) -> None:
        player, _ = await changer_of(request, players)
        change = await read_json(request, protocol.TableChange, limits)
        await store.load_seating(table_id)
        await store.lists.set_forgotten(player.id, table_id, change.forgotten)

    @post("/api/me/progress", status_code=200)
    async def add_progress(request: AnyRequest) -> protocol.Progress:
        player, _ = await changer_of(request, players)
        return await profiles.add_progress(store, player, await read_json(request, protocol.Progress, limits))

    @get("/api/me/blocks")
    async def list_blocks(request: AnyRequest) -> list[protocol.Named]:
        return await store.players.blocks((await player_of(request, players)).id, page_of(request))

    @post("/api/me/blocks")
    async def block(request: AnyRequest) -> protocol.Named:
        player, _ = await changer_of(request, players)
        return await players.block(player, (await read_json(request, protocol.Block, limits)).name)

    @delete("/api/me/blocks/{other:str}")
    async def unblock(request: AnyRequest, other: str) -> None:
        player, _ = await changer_of(request, players)
        if await store.players.load(other):
            await store.players.unblock(player.id, other)

    return [
        *(join, link, recover, show_me, change_me, delete_me, export, new_link, new_recovery),
        *(list_devices, revoke, list_tables, adopt, change_table, add_progress, list_blocks, block, unblock),
    ]
