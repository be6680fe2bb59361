"""The lab's HTTP routes. A client names only games, their own bots and house rules."""

from typing import Any, Final

import msgspec
from litestar import MediaType, Response, delete, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.jobs.playtest_plan import MOST_VARIANTS, playtest_plan
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import LabJob, LabLimits, NewPlaytest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.web.http import AnyRequest, address_of, read_json
from tumbledown.server.web.uploads import Uploads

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
        wanted = await read_json(request, NewPlaytest, limits)
        playtest_plan(wanted, limits)
        return await jobs.start("playtest", msgspec.json.encode(wanted), address_of(request))

    @post("/api/tables/{table_id:str}/review", status_code=202)
    async def review_table(request: AnyRequest, table_id: str) -> LabJob:
        await jobs.check_room(address_of(request))
        record = await tables.finished_record(table_id)
        return await jobs.start("review", record, address_of(request))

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

    return [lab_limits, start_playtest, review_table, review_upload, show_job, stop_job, download]
