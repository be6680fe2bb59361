"""The files of each game that ships a screen of its own."""

import mimetypes
import re
from pathlib import PurePosixPath
from typing import Any, Final

from litestar import Router
from litestar.connection import ASGIConnection
from litestar.exceptions import NotFoundException
from litestar.static_files import create_static_files_router

from tumbledown.core.game import AnyGame
from tumbledown.core.parts import HasOwnScreen
from tumbledown.core.registry import all_games

# No other kind of file is served, so a folder that also holds the game's source doesn't give it away.
_TYPES: Final = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def screen_url(game: AnyGame) -> str | None:
    return f"/screens/{game.id}/screen.js" if isinstance(game, HasOwnScreen) else None


def screen_routes() -> list[Router]:
    # The system's own list may be wrong, and a browser refuses a mislabelled module.
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return [
        create_static_files_router(
            f"/screens/{game.id}", [game.screen_folder], name=f"screen-{game.id}", guards=[_check_name]
        )
        for game in all_games()
        if isinstance(game, HasOwnScreen)
    ]


async def _check_name(connection: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    path = connection.scope["path"]
    is_plain = len(path) <= 200 and re.fullmatch(r"(/[\w-][\w.-]*)+", path, re.ASCII)
    if not is_plain or PurePosixPath(path).suffix not in _TYPES:
        raise NotFoundException
