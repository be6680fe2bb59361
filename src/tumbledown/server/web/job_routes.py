"""The lab's HTTP routes. A client names only games, their own bots and house rules."""

import secrets
from typing import Any, Final

from litestar import Response, delete, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.lab.plan import USUAL_GAMES, USUAL_SECONDS, Plan, read_variants
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.jobs.work import playtest_work, review_work
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob, LabLimits, NewPlaytest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.web.http import AnyRequest, address_of, read_json
from tumbledown.server.web.uploads import Uploads

MOST_VARIANTS: Final = 8
_MEDIA_TYPES: Final = {
    "report.html": "text/html",
    "games.csv": "text/csv",
    "results.json": "application/json",
}


def job_routes(
    jobs: JobQueue, tables: TableRegistry[Any], uploads: Uploads, limits: Limits
) -> list[ControllerRouterHandler]:
    @get("/api/lab")
    async def lab_limits() -> LabLimits:
        return LabLimits(limits.lab_games, MOST_VARIANTS, limits.lab_seconds)

    @post("/api/lab/playtests", status_code=202)
    async def start_playtest(request: AnyRequest) -> LabJob:
        plan = _plan(await read_json(request, NewPlaytest, limits), limits)
        return jobs.start("playtest", playtest_work(plan), address_of(request)).state

    @post("/api/tables/{table_id:str}/review", status_code=202)
    async def review_table(request: AnyRequest, table_id: str) -> LabJob:
        jobs.check_room(address_of(request))
        record = await tables.finished_record(table_id)
        return jobs.start("review", review_work(record), address_of(request)).state

    @post("/api/lab/reviews", status_code=202)
    async def review_upload(request: AnyRequest) -> LabJob:
        jobs.check_room(address_of(request))
        record = await uploads.read(request)
        return jobs.start("review", review_work(record), address_of(request)).state

    @get("/api/lab/jobs/{job_id:str}")
    async def show_job(job_id: str) -> LabJob:
        return jobs.find(job_id).state

    @delete("/api/lab/jobs/{job_id:str}", status_code=202)
    async def stop_job(job_id: str) -> LabJob:
        return jobs.stop(job_id).state

    @get("/api/lab/jobs/{job_id:str}/{name:str}")
    async def download(job_id: str, name: str) -> Response[bytes]:
        files = jobs.find(job_id).files
        if name not in files:
            raise Refusal("no-job", message("jobs-no-such-file", files=tuple(_MEDIA_TYPES)))
        headers = {"Content-Disposition": f'attachment; filename="playtest-{name}"'}
        return Response(files[name], media_type=_MEDIA_TYPES[name], headers=headers)

    return [lab_limits, start_playtest, review_table, review_upload, show_job, stop_job, download]


def _plan(wanted: NewPlaytest, limits: Limits) -> Plan:
    game = load_game(wanted.game)
    check_seats(game, len(wanted.players))
    for name in wanted.players:
        make_bot(game, name)  # workers would import any other name
    variants = read_variants(game, wanted.rules, wanted.vary, most=MOST_VARIANTS)
    most = max(1, limits.lab_games // len(variants))
    if wanted.games is not None and not 1 <= wanted.games <= most:
        each = " of each variant" if len(variants) > 1 else ""
        raise Invalid(f"This server plays from 1 to {most:,} games{each}. `tumbledown playtest` plays more.")
    if not 0 <= (wanted.seed or 0) < 2**53:
        raise Invalid("The seed must be a whole number from 0 up, of at most 15 digits.")
    return Plan(
        game=game,
        variants=variants,
        players=tuple(wanted.players),
        games=wanted.games or min(most, USUAL_GAMES),
        seconds=None if wanted.games else USUAL_SECONDS,
        seed=secrets.randbelow(10**6) if wanted.seed is None else wanted.seed,
    )
