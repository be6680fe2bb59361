"""The lab's HTTP routes. A client names only games, their own bots and house rules."""

from typing import Final

import msgspec
from litestar import MediaType, Response, delete, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Refusal
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.core.rule_files import game_named_in, parse_rule_file
from tumbledown.core.text import decode_text
from tumbledown.lab.options import shop_items, usual_options
from tumbledown.lab.report.parts import ChosenRules
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.jobs.study_plans import MOST_VARIANTS, REQUESTS, study_plan
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob, LabLimits, LabOption
from tumbledown.server.store.store import Store
from tumbledown.server.tables.records import finished_record
from tumbledown.server.web.http import AnyRequest, address_of, read_body, read_json
from tumbledown.server.web.uploads import Uploads

_MEDIA_TYPES: Final = {
    "report.html": "text/html",
    "games.csv": "text/csv",
    "results.json": "application/json",
    "rules.toml": "application/toml",
}
_MOST_RULE_FILE_BYTES: Final = 20_000


def job_routes(
    jobs: JobQueue, store: Store, uploads: Uploads, limits: Limits
) -> list[ControllerRouterHandler]:
    @get("/api/lab")
    async def lab_limits() -> LabLimits:
        return LabLimits(limits.lab_games, MOST_VARIANTS, limits.lab_seconds)

    def study_route(kind: str) -> ControllerRouterHandler:
        @post("/api/lab/playtests" if kind == "playtest" else f"/api/lab/{kind}", status_code=202)
        async def start_study(request: AnyRequest) -> LabJob:
            wanted = await read_json(request, REQUESTS[kind], limits)
            study_plan(wanted, limits)
            return await jobs.start(kind, msgspec.json.encode(wanted), address_of(request))

        return start_study

    @post("/api/lab/options", status_code=200)
    async def list_options(request: AnyRequest) -> list[LabOption]:
        wanted = await read_json(request, ChosenRules, limits)
        game = load_game(wanted.game)
        rules = parse_rules(game.rules_type, wanted.rules)
        bought = shop_items(game, rules)
        return [LabOption(name, title, name in bought) for name, title in usual_options(game, rules).items()]

    @post("/api/lab/rule-files/{game_id:str}", status_code=200)
    async def open_rule_file(request: AnyRequest, game_id: str) -> ChosenRules:
        text = decode_text(await read_body(request, _MOST_RULE_FILE_BYTES), "The rule file")
        game = load_game(game_named_in(text) or game_id)
        return ChosenRules(
            game.id, msgspec.to_builtins(parse_rules(game.rules_type, parse_rule_file(game, text)))
        )

    @post("/api/tables/{table_id:str}/review", status_code=202)
    async def review_table(request: AnyRequest, table_id: str) -> LabJob:
        await jobs.check_room(address_of(request))
        record = await finished_record(store, table_id)
        return await jobs.start("review", record, address_of(request), table_id)

    @post("/api/lab/reviews", status_code=202)
    async def review_upload(request: AnyRequest) -> LabJob:
        await jobs.check_room(address_of(request))
        record = await uploads.read(request)
        return await jobs.start("review", record, address_of(request))

    @get("/api/lab/jobs/{job_id:str}")
    async def show_job(job_id: str) -> Response[bytes]:
        return Response(await jobs.find(job_id), media_type=MediaType.JSON)

    @delete("/api/lab/jobs/{job_id:str}", status_code=202)
    async def stop_job(job_id: str) -> Response[bytes]:
        return Response(await jobs.stop(job_id), media_type=MediaType.JSON)

    @get("/api/lab/jobs/{job_id:str}/{name:str}")
    async def download(job_id: str, name: str) -> Response[bytes]:
        if (content := await jobs.find_file(job_id, name)) is None:
            raise Refusal("no-job", message("jobs-no-such-file", files=tuple(_MEDIA_TYPES)))
        headers = {"Content-Disposition": f'attachment; filename="playtest-{name}"'}
        return Response(content, media_type=_MEDIA_TYPES[name], headers=headers)

    return [
        lab_limits,
        *map(study_route, REQUESTS),
        list_options,
        open_rule_file,
        review_table,
        review_upload,
        show_job,
        stop_job,
        download,
    ]
