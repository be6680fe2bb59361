"""The catalogues that the page words itself from, in the parts that it asks for."""

import gzip
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.types import ControllerRouterHandler

from tumbledown.core.catalogues import ENGLISH, catalogue_files, languages
from tumbledown.core.registry import all_games
from tumbledown.core.words import HasCatalogue
from tumbledown.server.web.http import AnyRequest, accepts

_ON_DEMAND: Final = b"### Loads on demand."


def catalogue_routes() -> list[ControllerRouterHandler]:
    return [show_all, show_start, show_one, show_game, show_scenarios]


@get("/api/catalogues/{language:str}")
async def show_all(request: AnyRequest, language: str) -> Response[bytes]:
    return _answer(request, _joined(language, catalogue_files(ENGLISH)))


@get("/api/catalogues/{language:str}/start")
async def show_start(request: AnyRequest, language: str) -> Response[bytes]:
    """What every page needs: the shell's words, and each game's title, blurb and sides."""
    folders = {_folder_of(name) for name in _game_catalogues().values()}
    shell = [name for name in _not_on_demand() if _folder_of(name) not in folders]
    covers = [
        entry
        for name in _game_catalogues().values()
        for entry in re.findall(
            rb"(?m)^%b-(?:title|blurb|side-[01]) *=.*\n(?: .*\n)*" % name.encode(), _joined(language, [name])
        )
    ]
    return _answer(request, b"\n".join([_joined(language, shell), *covers]))


@get("/api/catalogues/{language:str}/{name:str}")
async def show_one(request: AnyRequest, language: str, name: str) -> Response[bytes]:
    if name not in catalogue_files(ENGLISH):
        raise NotFoundException
    return _answer(request, _joined(language, [name]))


@get("/api/catalogues/{language:str}/games/{game_id:str}")
async def show_game(request: AnyRequest, language: str, game_id: str) -> Response[bytes]:
    return _answer(request, _joined(language, _of_game(game_id, scenarios=False)))


@get("/api/catalogues/{language:str}/games/{game_id:str}/scenarios")
async def show_scenarios(request: AnyRequest, language: str, game_id: str) -> Response[bytes]:
    return _answer(request, _joined(language, _of_game(game_id, scenarios=True)))


def _of_game(game_id: str, *, scenarios: bool) -> list[str]:
    """Empty unless the server has the game, and the game has a catalogue."""
    own = _game_catalogues().get(game_id)
    names = [name for name in _not_on_demand() if own and _folder_of(name) == _folder_of(own)]
    return [name for name in names if (name in (f"{own}-learn", f"{own}-puzzle")) == scenarios]


@cache
def _game_catalogues() -> dict[str, str]:
    return {game.id: game.catalogue for game in all_games() if isinstance(game, HasCatalogue)}


def _folder_of(name: str) -> Path:
    return catalogue_files(ENGLISH)[name].parent


@cache
def _not_on_demand() -> list[str]:
    return [
        name
        for name, file in catalogue_files(ENGLISH).items()
        if not file.read_bytes().startswith(_ON_DEMAND)
    ]


def _joined(language: str, names: Iterable[str]) -> bytes:
    if language not in languages():
        raise NotFoundException
    return b"\n".join(_catalogue(language, name) for name in names)


@cache
def _catalogue(language: str, name: str) -> bytes:
    """Each message that the language lacks is sent in English."""
    entries = _entries(catalogue_files(ENGLISH)[name])
    if translated := catalogue_files(language).get(name):
        entries |= _entries(translated)
    return "".join(entries.values()).encode()


def _entries(file: Path) -> dict[str, str]:
    """Each message's source by its id, without the comments, which would be a tenth of the download."""
    source = re.sub(r"(?m)^#.*\n", "", file.read_text(encoding="utf-8-sig") + "\n")
    return {each[1]: each[0] for each in re.finditer(r"(?ms)^([\w-]+) *=.*?(?=^[\w-]+ *=|\Z)", source)}


_zipped = lru_cache(maxsize=64)(gzip.compress)


def _answer(request: AnyRequest, body: bytes) -> Response[bytes]:
    headers = {"Vary": "Accept-Encoding"}
    if accepts(request, "gzip"):
        body, headers["Content-Encoding"] = _zipped(body), "gzip"
    return Response(body, media_type="text/plain", headers=headers)
