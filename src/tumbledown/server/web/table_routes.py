"""Opening a table, claiming a seat, and looking at a table."""

import logging
from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.types import ControllerRouterHandler
from msgspec import structs

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.club.players import Caller, Players
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.club import Adoption
from tumbledown.server.protocol.tables import Claim, Claimed, CreatedTable, NewTable, TableSummary
from tumbledown.server.seating import Coaching, Seating, hashed, new_seating, new_token
from tumbledown.server.store.store import Store
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.scenario_tables import coach_seating, scenario_seating
from tumbledown.server.web.club_requests import any_caller_of
from tumbledown.server.web.http import AnyRequest, address_of, read_json, zipped_json


def table_routes(
    tables: TableRegistry[Any], players: Players, store: Store, limits: Limits
) -> list[ControllerRouterHandler]:
    async def seating_for(wanted: NewTable, token: str) -> Seating:
        if wanted.scenario is not None and wanted == NewTable(scenario=wanted.scenario):
            return scenario_seating(wanted.scenario, token)
        if wanted.coach and wanted == NewTable(coach=wanted.coach):
            return await coach_seating(store, Coaching(wanted.coach.table, wanted.coach.steps), token)
        if wanted.game is None or wanted.players is None or wanted.scenario is not None or wanted.coach:
            raise Invalid(message("scenario-one-request"))
        return structs.replace(
            new_seating(wanted.game, wanted.players, wanted.rules, token), public=wanted.public
        )

    async def adopt(caller: Caller | None, table_id: str, token: str) -> None:
        if caller:
            with suppress(Refusal):  # the token works anyway, and would be lost with the answer
                await players.adopt(caller, Adoption({table_id: [token]}))

    @post("/api/tables")
    async def open_table(request: AnyRequest) -> CreatedTable:
        wanted, token = await read_json(request, NewTable, limits), new_token()
        caller = await any_caller_of(request, players)
        table = await tables.open(await seating_for(wanted, token), address_of(request))
        await adopt(caller, table.id, token)
        return CreatedTable(table.id, token, table.seating.invite, table.invite_url, table.url)

    @post("/api/tables/{table_id:str}/seats")
    async def claim_seat(request: AnyRequest, table_id: str) -> Claimed:
        claim, token = await read_json(request, Claim, limits), new_token()
        caller = await any_caller_of(request, players)
        name = claim.name or (caller.player.name if caller else "")
        async with tables.locked(table_id) as table:
            await table.reseat(table.seating.claimed(claim.invite, claim.seat, name, token, claim.bot))
            [seat] = table.seating.seats_of([hashed(token)])
        await adopt(caller, table_id, token)
        return Claimed(seat, token)

    @get("/api/tables/{table_id:str}")
    async def show_table(request: AnyRequest, table_id: str) -> Response[bytes]:
        table = await tables.find(table_id)
        watchable = table.status == "over" or (table.status == "playing" and not table.seating.locked)
        try:
            update = table.updates(catch_up=True).update() if watchable else None
        except Exception:  # the page must still open, so that a player can resign
            logging.getLogger(__name__).exception("The table can't be shown.")
            update = None
        return zipped_json(request, TableSummary(**structs.asdict(table.info()), update=update))

    return [open_table, claim_seat, show_table]
