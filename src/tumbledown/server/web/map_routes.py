"""Reports on maps that are drawn in the page, or uploaded. Nothing is stored."""

from collections.abc import Callable
from typing import Any

import msgspec
from litestar import Response, post
from litestar.exceptions import NotFoundException
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.parts import HasMaps
from tumbledown.core.registry import load_game
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.protocol.frames import decode
from tumbledown.server.web.http import AnyRequest, address_of, read_body, zipped_json
from tumbledown.server.workers.maps import report_on_drawing, report_on_file
from tumbledown.server.workers.pool import WorkerPool


def map_routes(workers: WorkerPool, limits: Limits) -> list[ControllerRouterHandler]:
    allowances = Allowances(limits.maps_a_minute, 60)

    async def report(
        request: AnyRequest, task: Callable[[str, Any], bytes], game: str, sent: Any
    ) -> Response[bytes]:
        if (address := address_of(request)) and not allowances.take(address):
            raise Refusal("rate", message("web-too-many-maps-a-minute", most=limits.maps_a_minute))
        if workers.tasks_waiting + workers.tasks_running >= limits.maps:
            raise Refusal("full", message("web-too-many-maps"))
        return zipped_json(request, msgspec.Raw(await workers.run(task, game, sent)))

    @post("/api/games/{game_id:str}/maps", status_code=200)
    async def check_file(request: AnyRequest, game_id: str) -> Response[bytes]:
        _game_with_maps(game_id)
        return await report(request, report_on_file, game_id, await read_body(request, limits.map_bytes))

    @post("/api/games/{game_id:str}/drawings", status_code=200)
    async def check_drawing(request: AnyRequest, game_id: str) -> Response[bytes]:
        decoder = msgspec.json.Decoder(_game_with_maps(game_id).drawing_type)
        drawing = decode(await read_body(request, limits.map_bytes), decoder)
        return await report(request, report_on_drawing, game_id, drawing)

    return [check_file, check_drawing]


def _game_with_maps(game_id: str) -> HasMaps:
    if not isinstance(game := load_game(game_id), HasMaps):
        raise NotFoundException
    return game
