"""The page, its assets, and the catalogues that it words itself from."""

import gzip
import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import Any, Final

from litestar import Response, get
from litestar.connection import ASGIConnection
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.static_files import create_static_files_router
from litestar.types import ControllerRouterHandler

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.registry import all_games
from tumbledown.server.web.http import AnyRequest, accepts_gzip

PAGE: Final = Path(__file__).parents[1] / "page"
_YEAR: Final = 365 * 24 * 3600
_TABLE_PAGES: Final = ("", "/replay", "/audience", "/overlay")
_ASSET_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def page_routes() -> list[ControllerRouterHandler]:
    # The system's own list may be wrong, as Windows' often is, and a browser refuses a mislabelled script.
    for suffix, media_type in _ASSET_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # Each asset's name has a hash of its contents.
    for_ever = CacheControlHeader(max_age=_YEAR, immutable=True)
    assets = create_static_files_router(
        "/assets", [PAGE / "assets"], cache_control=for_ever, guards=[_check_asset_name]
    )
    return [show_page, show_catalogues, assets]


@get(
    [
        "/",
        "/lab",
        "/learn",
        "/learn/{scenario_id:path}",
        "/replay",
        *(f"/t/{{table_id:str}}{page}" for page in _TABLE_PAGES),
    ]
)
async def show_page() -> Response[bytes]:
    try:
        return Response((PAGE / "index.html").read_bytes(), media_type="text/html")
    except FileNotFoundError:
        raise Refusal("no-page", message("web-page-not-built")) from None


@get(f"/api/catalogues/{ENGLISH}")
async def show_catalogues(request: AnyRequest) -> Response[bytes]:
    zipped = accepts_gzip(request)
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if zipped else {})
    return Response(_catalogues(zipped), media_type="text/plain", headers=headers)


@cache
def _catalogues(zipped: bool) -> bytes:
    all_games()  # loading a game adds its catalogues
    joined = b"\n".join(file.read_bytes() for file in catalogue_files(ENGLISH).values())
    return gzip.compress(joined) if zipped else joined


async def _check_asset_name(connection: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    """The file system would raise on some names, instead of not finding them."""
    if not re.fullmatch(r"[\w./-]{1,200}", connection.scope["path"], re.ASCII):
        raise NotFoundException
