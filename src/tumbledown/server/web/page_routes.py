"""The page and its assets."""

import re
from pathlib import Path
from typing import Final

from litestar import Response, get, route
from litestar.exceptions import NotFoundException
from litestar.types import ControllerRouterHandler

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.web.catalogue_routes import catalogue_routes
from tumbledown.server.web.document import document
from tumbledown.server.web.http import AnyRequest, accepts

PAGE: Final = Path(__file__).parents[1] / "page"
_YEAR: Final = 365 * 24 * 3600
_TABLE_PAGES: Final = ("", "/replay", "/audience", "/overlay")
_ENCODINGS: Final = {"br": ".br", "gzip": ".gz"}
# The system's own list may be wrong, as Windows' often is, and a browser refuses a mislabelled script.
_ASSET_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_APP_FILES: Final = {
    "/manifest.webmanifest": "application/manifest+json",
    "/service-worker.js": "text/javascript",
    **{f"/icons/{name}.png": "image/png" for name in ("192", "512", "maskable", "apple", "badge")},
}


def page_routes() -> list[ControllerRouterHandler]:
    return [show_page, show_app_file, show_asset, *catalogue_routes()]


@get(
    [
        "/",
        "/club",
        "/link",
        "/me",
        "/players/{player_id:str}",
        "/tournaments",
        "/tournaments/{tournament_id:str}",
        "/lab",
        "/learn",
        "/learn/{scenario_id:path}",
        "/maps",
        "/maps/{game_id:str}",
        "/replay",
        *(f"/t/{{table_id:str}}{page}" for page in _TABLE_PAGES),
    ]
)
async def show_page(request: AnyRequest) -> Response[bytes]:
    return document(request, _built("index.html"))


@get(list(_APP_FILES))
async def show_app_file(request: AnyRequest) -> Response[bytes]:
    """What installs the page. Their names never change, so a browser must ask for them each time."""
    path = request.scope["path"]
    return Response(_built(path.removeprefix("/")), media_type=_APP_FILES[path])


def _built(name: str) -> bytes:
    try:
        return (PAGE / name).read_bytes()
    except FileNotFoundError:
        raise Refusal("no-page", message("web-page-not-built")) from None


@route("/assets/2/{name:str}", http_method=["GET", "HEAD"])
async def show_asset(request: AnyRequest, name: str) -> Response[bytes]:
    """In the smallest encoding that the build wrote and the request accepts."""
    file = PAGE / "assets" / "2" / name
    # The file system would raise on some names, instead of not finding them.
    if not (
        re.fullmatch(r"[\w.-]{1,200}", name, re.ASCII) and file.suffix in _ASSET_TYPES and file.is_file()
    ):
        raise NotFoundException
    # Each asset's name has a hash of its contents.
    headers = {"Cache-Control": f"max-age={_YEAR}, immutable", "Vary": "Accept-Encoding"}
    media_type = _ASSET_TYPES[file.suffix]
    for encoding, suffix in _ENCODINGS.items():
        if accepts(request, encoding) and (compressed := file.with_name(name + suffix)).is_file():
            file, headers["Content-Encoding"] = compressed, encoding
            break
    return Response(file.read_bytes(), media_type=media_type, headers=headers)
