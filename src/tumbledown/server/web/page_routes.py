"""The page, its assets, and the catalogues that it words itself from."""

import gzip
import re
from functools import cache
from pathlib import Path
from typing import Final

from litestar import Response, get, route
from litestar.exceptions import NotFoundException
from litestar.types import ControllerRouterHandler

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.registry import all_games
from tumbledown.server.web.http import AnyRequest, accepts

PAGE: Final = Path(__file__).parents[1] / "page"
_YEAR: Final = 365 * 24 * 3600
_ON_DEMAND: Final = b"### Loads on demand."
_TABLE_PAGES: Final = ("", "/replay", "/audience", "/overlay")
_ENCODINGS: Final = {"br": ".br", "gzip": ".gz"}
# The system's own list may be wrong, as Windows' often is, and a browser refuses a mislabelled script.
_ASSET_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def page_routes() -> list[ControllerRouterHandler]:
    return [show_page, show_catalogues, show_asset]


@get(
    [
        "/",
        "/lab",
        "/learn",
        "/learn/{scenario_id:path}",
        "/maps",
        "/maps/{game_id:str}",
        "/replay",
        *(f"/t/{{table_id:str}}{page}" for page in _TABLE_PAGES),
    ]
)
async def show_page() -> Response[bytes]:
    try:
        return Response((PAGE / "index.html").read_bytes(), media_type="text/html")
    except FileNotFoundError:
        raise Refusal("no-page", message("web-page-not-built")) from None


@get([f"/api/catalogues/{ENGLISH}", f"/api/catalogues/{ENGLISH}/{{name:str}}"])
async def show_catalogues(request: AnyRequest) -> Response[bytes]:
    zipped = accepts(request, "gzip")
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if zipped else {})
    body = _catalogues(request.path_params.get("name"), zipped)
    return Response(body, media_type="text/plain", headers=headers)


@cache
def _catalogues(name: str | None, zipped: bool) -> bytes:
    """The one of this name, or all but those that the page asks for when it needs them."""
    all_games()  # loading a game adds its catalogues
    files = catalogue_files(ENGLISH)
    if name is None:
        texts = (file.read_bytes() for file in files.values())
        joined = b"\n".join(text for text in texts if not text.startswith(_ON_DEMAND))
    elif name in files:
        joined = files[name].read_bytes()
    else:
        raise NotFoundException
    joined = re.sub(rb"(?m)^#.*\n", b"", joined)  # comments are a tenth of the download
    return gzip.compress(joined) if zipped else joined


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
