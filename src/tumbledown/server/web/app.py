"""Puts the routes, the page and the tables together."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Final

from litestar import Litestar, Response, get
from litestar.connection import ASGIConnection
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import HTTPException, NotFoundException
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import Illegal, TumbledownError
from tumbledown.server.address import Address
from tumbledown.server.database import Database
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.limits import Limits
from tumbledown.server.services import Services
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.web.http import http_error_response, log_failure, refusal_response
from tumbledown.server.web.job_routes import LAB_ROUTES
from tumbledown.server.web.origin_check import OriginCheck
from tumbledown.server.web.replays import Replays
from tumbledown.server.web.shop_socket import audience_socket
from tumbledown.server.web.table_routes import ROUTES
from tumbledown.server.web.table_socket import table_socket

PAGE: Final = Path(__file__).parents[1] / "page"
_YEAR: Final = 365 * 24 * 3600
_TABLE_PAGES: Final = ("", "/replay", "/audience", "/overlay")


@get(["/", "/lab", "/replay", *(f"/t/{{table_id:str}}{page}" for page in _TABLE_PAGES)])
async def show_page() -> Response[bytes]:
    try:
        return Response((PAGE / "index.html").read_bytes(), media_type="text/html")
    except FileNotFoundError:
        raise Illegal("full", "The page hasn't been built. Start the server with tools/start.py.") from None


async def _check_asset_name(connection: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    """The file system would raise on some names, instead of not finding them."""
    if not re.fullmatch(r"[\w./-]{1,200}", connection.scope["path"], re.ASCII):
        raise NotFoundException


def create_app(database: Database, address: Address, limits: Limits) -> ASGIApp:
    chat_server = ChatServer.from_environment()

    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        services = Services(database, await Uptime.resume(database), address, limits)
        hall = app.state.hall = TableRegistry(services, chat_server)
        app.state.replays = Replays(services)
        app.state.lab = JobQueue(limits, services.tasks)
        services.spawn(hall.resume())
        services.spawn(hall.keep_house())
        yield
        await hall.save_clocks()
        await services.close()

    # Each asset's name has a hash of its contents.
    for_ever = CacheControlHeader(max_age=_YEAR, immutable=True)
    assets = create_static_files_router(
        "/assets", [PAGE / "assets"], cache_control=for_ever, guards=[_check_asset_name]
    )
    app = Litestar(
        [*ROUTES, *LAB_ROUTES, table_socket, audience_socket, show_page, assets],
        lifespan=[lifespan],
        exception_handlers={TumbledownError: refusal_response, HTTPException: http_error_response},
        after_exception=[log_failure],
        openapi_config=None,
        logging_config=None,
    )
    return OriginCheck(app, address)
