"""The lab's HTTP routes. A client names only games, their own bots and house rules."""

import secrets
from typing import Final

from litestar import Response, delete, get, post

from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.registry import load_game
from tumbledown.lab.plan import USUAL_GAMES, USUAL_SECONDS, Plan, read_variants
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.jobs.work import playtest_work, review_work
from tumbledown.server.protocol.jobs import LabJob, LabLimits, NewPlaytest
from tumbledown.server.web.http import AnyRequest, address_of, hall_of, read_body, read_json
from tumbledown.server.web.table_routes import finished_record

MOST_VARIANTS: Final = 8
_MEDIA_TYPES: Final = {
    "report.html": "text/html",
    "games.csv": "text/csv",
    "results.json": "application/json",
}


def _jobs(request: AnyRequest) -> JobQueue:
    jobs: JobQueue = request.app.state.lab
    return jobs


@get("/api/lab")
async def lab_limits(request: AnyRequest) -> LabLimits:
    limits = hall_of(request).services.limits
    return LabLimits(limits.lab_games, MOST_VARIANTS, limits.lab_seconds)


@post("/api/lab/playtests", status_code=202)
async def start_playtest(request: AnyRequest) -> LabJob:
    wanted = await read_json(request, NewPlaytest)
    game = load_game(wanted.game)
    check_seats(game, len(wanted.players))
    for name in wanted.players:
        make_bot(game, name)  # workers would import any other name
    variants = read_variants(game, wanted.rules, wanted.vary, most=MOST_VARIANTS)
    most = max(1, hall_of(request).services.limits.lab_games // len(variants))
    if wanted.games is not None and not 1 <= wanted.games <= most:
        each = " of each variant" if len(variants) > 1 else ""
        raise Invalid(f"This server plays from 1 to {most:,} games{each}. `tumbledown playtest` plays more.")
    if not 0 <= (wanted.seed or 0) < 2**53:
        raise Invalid("The seed must be a whole number from 0 up, of at most 15 digits.")
    plan = Plan(
        game=game,
        variants=variants,
        players=tuple(wanted.players),
        games=wanted.games or min(most, USUAL_GAMES),
        seconds=None if wanted.games else USUAL_SECONDS,
        seed=secrets.randbelow(10**6) if wanted.seed is None else wanted.seed,
    )
    return _jobs(request).start("playtest", playtest_work(plan), address_of(request)).state


@post("/api/tables/{table_id:str}/review", status_code=202)
async def review_table(request: AnyRequest, table_id: str) -> LabJob:
    with _jobs(request).place_held(address_of(request)):
        record = await finished_record(request, table_id)
    return _jobs(request).start("review", review_work(record), address_of(request)).state


@post("/api/lab/reviews", status_code=202)
async def review_upload(request: AnyRequest) -> LabJob:
    with _jobs(request).place_held(address_of(request)):
        record = await read_body(request, hall_of(request).services.limits.upload_bytes)
    return _jobs(request).start("review", review_work(record), address_of(request)).state


@get("/api/lab/jobs/{job_id:str}")
async def show_job(request: AnyRequest, job_id: str) -> LabJob:
    return _jobs(request).find(job_id).state


@delete("/api/lab/jobs/{job_id:str}", status_code=202)
async def stop_job(request: AnyRequest, job_id: str) -> LabJob:
    return _jobs(request).stop(job_id).state


@get("/api/lab/jobs/{job_id:str}/{name:str}")
async def download(request: AnyRequest, job_id: str, name: str) -> Response[bytes]:
    files = _jobs(request).find(job_id).files
    if name not in files:
        raise Illegal("no-job", f"A playtest that is done has these files: {', '.join(_MEDIA_TYPES)}.")
    headers = {"Content-Disposition": f'attachment; filename="playtest-{name}"'}
    return Response(files[name], media_type=_MEDIA_TYPES[name], headers=headers)


LAB_ROUTES = (lab_limits, start_playtest, review_table, review_upload, show_job, stop_job, download)
