"""Records and replays, of a finished table or of an upload."""

from litestar import Response, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.limits import Limits
from tumbledown.server.store.store import Store
from tumbledown.server.tables.records import finished_record
from tumbledown.server.tables.replays import encode_replay
from tumbledown.server.web.http import AnyRequest, accepts
from tumbledown.server.web.uploads import Uploads
from tumbledown.server.workers.pool import WorkerPool


def record_routes(
    store: Store, workers: WorkerPool, uploads: Uploads, limits: Limits
) -> list[ControllerRouterHandler]:
    under_way = 0

    async def replay(request: AnyRequest, held: list[bytes]) -> Response[bytes]:
        """`held` has the record, and is emptied: an error's traceback would keep it until a collection."""
        nonlocal under_way
        zipped = accepts(request, "gzip")
        under_way += 1
        try:
            if under_way > limits.replays:
                raise Refusal("full", message("web-too-many-replays"))
            body = await workers.run(encode_replay, held, zipped, "changes" in request.query_params)
        finally:
            under_way -= 1
            held.clear()
        return Response(
            body, media_type="application/json", headers={"Content-Encoding": "gzip"} if zipped else {}
        )

    @get("/api/tables/{table_id:str}/record")
    async def download_record(table_id: str) -> Response[bytes]:
        record = await finished_record(store, table_id)
        headers = {"Content-Disposition": f'attachment; filename="tumbledown-{table_id}.jsonl"'}
        return Response(record, media_type="application/x-ndjson", headers=headers)

    async def replay_stored(request: AnyRequest, table_id: str) -> Response[bytes]:
        try:
            return await replay(request, [await finished_record(store, table_id)])
        except Invalid as error:
            raise Refusal("damaged", error.text) from None

    @get("/api/tables/{table_id:str}/replay")
    async def replay_table(request: AnyRequest, table_id: str) -> Response[bytes]:
        return await replay_stored(request, table_id)

    @get("/api/results/{result_id:str}/replay")
    async def replay_result(request: AnyRequest, result_id: str) -> Response[bytes]:
        return await replay_stored(request, await store.results.public_table(result_id))

    @post("/api/replays", status_code=200)
    async def replay_upload(request: AnyRequest) -> Response[bytes]:
        return await replay(request, [await uploads.read(request)])

    return [download_record, replay_table, replay_result, replay_upload]
