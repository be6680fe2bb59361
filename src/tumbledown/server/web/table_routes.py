"""The HTTP routes for games, tables and records."""

from litestar import Response, get, post
from litestar.exceptions import NotFoundException
from msgspec import structs

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.errors import Illegal
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import described_schema
from tumbledown.core.parts import HasHints, HasScreen, HasShop
from tumbledown.core.registry import all_games
from tumbledown.core.words import HasCatalogue
from tumbledown.match.bots import bot_types
from tumbledown.server import archive
from tumbledown.server.protocol.tables import Claim, Claimed, CreatedTable, GameInfo, NewTable, TableSummary
from tumbledown.server.seating import hashed, new_token
from tumbledown.server.tables.commands import invite_url
from tumbledown.server.web.http import AnyRequest, address_of, hall_of, read_body, read_json
from tumbledown.server.web.replays import Replays


def _describe(game: AnyGame) -> GameInfo:
    return GameInfo(
        id=game.id,
        title=game.title,
        blurb=game.blurb,
        credit=game.credit,
        how_to_play=game.how_to_play,
        seat_counts=game.seat_counts,
        side_names=game.side_names,
        turn_name=game.turn_name,
        bots=list(bot_types(game)),
        rules=described_schema(game.rules_type, game),
        suggested_rules=dict(game.suggested_rules) if isinstance(game, HasScreen) else {},
        has_secrets=game.has_secrets,
        has_hints=isinstance(game, HasHints),
        has_shop=isinstance(game, HasShop),
        catalogue=game.catalogue if isinstance(game, HasCatalogue) else None,
    )


@get("/api/games")
async def list_games() -> list[GameInfo]:
    return [_describe(game) for game in all_games()]


@get("/api/catalogues/{language:str}")
async def show_catalogues(language: str) -> Response[bytes]:
    all_games()  # loading a game adds its catalogues
    if language != ENGLISH:
        raise NotFoundException
    files = catalogue_files(language).values()
    return Response(b"\n".join(file.read_bytes() for file in files), media_type="text/plain")


@post("/api/tables")
async def open_table(request: AnyRequest) -> CreatedTable:
    token = new_token()
    table = await hall_of(request).open(await read_json(request, NewTable), token, address_of(request))
    return CreatedTable(table.id, token, table.seating.invite, invite_url(table), table.info().watch_url)


@post("/api/tables/{table_id:str}/seats")
async def claim_seat(request: AnyRequest, table_id: str) -> Claimed:
    claim, token = await read_json(request, Claim), new_token()
    table = await hall_of(request).find(table_id)
    async with table.lock:
        await table.reseat(table.seating.claimed(claim.invite, claim.seat, claim.name, token))
        [seat] = table.seating.seats_of([hashed(token)])
    return Claimed(seat, token)


@get("/api/tables/{table_id:str}")
async def show_table(request: AnyRequest, table_id: str) -> TableSummary:
    table = await hall_of(request).find(table_id)
    watchable = table.status == "over" or (table.status == "playing" and not table.seating.locked)
    return TableSummary(
        **structs.asdict(table.info()), update=table.update(catch_up=True) if watchable else None
    )


async def finished_record(request: AnyRequest, table_id: str) -> bytes:
    """A record holds every secret of its match, so it is given out only after the end."""
    database = hall_of(request).services.database
    if not await archive.is_over(database, table_id):
        raise Illegal("live", "The record is given out once the match is over.")
    return await archive.load_record(database, table_id)


@get("/api/tables/{table_id:str}/record")
async def download_record(request: AnyRequest, table_id: str) -> Response[bytes]:
    record = await finished_record(request, table_id)
    headers = {"Content-Disposition": f'attachment; filename="tumbledown-{table_id}.jsonl"'}
    return Response(record, media_type="application/x-ndjson", headers=headers)


@get("/api/tables/{table_id:str}/replay")
async def replay_table(request: AnyRequest, table_id: str) -> Response[bytes]:
    replays: Replays = request.app.state.replays
    return await replays.respond(request, lambda: finished_record(request, table_id))


@post("/api/replays", status_code=200)
async def replay_upload(request: AnyRequest) -> Response[bytes]:
    replays: Replays = request.app.state.replays
    return await replays.respond(
        request, lambda: read_body(request, hall_of(request).services.limits.upload_bytes)
    )


ROUTES = (
    list_games,
    show_catalogues,
    open_table,
    claim_seat,
    show_table,
    download_record,
    replay_table,
    replay_upload,
)
