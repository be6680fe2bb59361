"""Finds games: those with a `tumbledown.games` entry point, and those that the user names."""

import json
import logging
import os
import pkgutil
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import PathFinder
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from pathlib import Path
from typing import Final

from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.game import AnyGame, Game
from tumbledown.core.messages import message
from tumbledown.core.tracebacks import explained

# By id, each added game's name and the folder in which it was given. Workers inherit this, as JSON.
_ADDED: Final = "_TUMBLEDOWN_ADDED_GAMES"
ID_PATTERN: Final = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_REQUIRED: Final = ("id", "title", "rules_type", "view_type", "action_types", "event_types")


class UnknownGame(Invalid):
    pass


class _NoSuchFile(Invalid):
    pass


@cache
def _selector() -> Callable[..., EntryPoints]:
    """Reading every package's entry points is slow, so it is done once."""
    return entry_points().select


def installed(group: str) -> list[EntryPoint]:
    return sorted(_selector()(group=group), key=lambda point: point.name)


@cache
def _entry_points() -> dict[str, EntryPoint]:
    # Ours come first, so that installing a game doesn't shuffle the home page.
    order = sorted(
        installed("tumbledown.games"), key=lambda point: not point.module.startswith("tumbledown.")
    )
    return {point.name: point for point in order}


@cache
def _added() -> dict[str, list[str]]:
    added: dict[str, list[str]] = json.loads(os.environ.get(_ADDED, "{}"))
    return added


def game_ids() -> list[str]:
    return list(_entry_points() | _added())


def _load(game_id: str) -> AnyGame:
    return _import(*_added()[game_id]) if game_id in _added() else _load_installed(game_id)


@cache
def _load_installed(game_id: str) -> AnyGame:
    try:
        game: AnyGame = _entry_points()[game_id].load()()
    except Exception as error:
        cause = str(error) if isinstance(error, Invalid) else repr(error)
        raise Invalid(message("core-broken-game", game=game_id, cause=cause)) from error
    return game


def load_game(name: str) -> AnyGame:
    """A game by its id, such as `topple-towers`. A client may give it: it never names a module."""
    game_id = name.strip().lower().replace("_", "-").replace(" ", "-")
    if game_id not in _entry_points() and game_id not in _added():
        raise UnknownGame(unknown(message("core-kind-game"), name, game_ids()).text)
    return _load(game_id)


def all_games() -> list[AnyGame]:
    """Every game that loads. One broken package mustn't take the others down."""
    games = []
    for game_id in game_ids():
        try:
            games.append(_load(game_id))
        except Invalid as error:
            logging.getLogger(__name__).warning("%s", error)
    return games


def add_game(name: str) -> AnyGame:
    """Import `my_module:MyGame` or `folder/my_module.py:MyGame`. Never pass it a client's word.

    From then on its id works here and in workers, in place of any installed game's.
    """
    named = [name.strip(), str(Path.cwd())]
    game = _import(*named)
    earlier = _added().setdefault(game.id, named)
    if type(_import(*earlier)) is not type(game):
        raise Invalid(f"{quoted(earlier[0])} and {quoted(name)} have the same id, '{game.id}'.")
    os.environ[_ADDED] = json.dumps(_added())
    return game


def typed_name(game: AnyGame) -> str:
    """What names this game at the command line."""
    return _added().get(game.id, [game.id])[0]


def import_named(name: str, working_folder: str) -> object:
    """What `my_module:Name` or `folder/my_module.py:Name` names. Never pass it a client's word."""
    place, _, attribute = name.rpartition(":")
    path = Path(place.removesuffix(".py"))
    folder = str(working_folder / path.parent)
    if PathFinder.find_spec(path.name.partition(".")[0], [folder]):
        sys.path.insert(0, folder)  # ahead of any installed copy, which may be older
    elif path.parent != Path() or place.endswith(".py"):
        raise _NoSuchFile("there is no such file.")
    return pkgutil.resolve_name(f"{path.name}:{attribute}")


@cache
def _import(name: str, working_folder: str) -> AnyGame:
    if not all(name.rpartition(":")):
        raise Invalid(f"Name a game of your own as my_module:MyGame, not as {quoted(name, 200)}.")
    try:
        found = import_named(name, working_folder)
        game = found() if isinstance(found, type) and issubclass(found, Game) else None
    except Exception as error:
        cause = str(error) if isinstance(error, _NoSuchFile) else explained(error)
        raise Invalid(f"Can't load the game {quoted(name, 200)}: {cause}") from None
    if game is None:
        raise Invalid(f"{quoted(name, 200)} isn't a subclass of tumbledown.Game.")
    if missing := [attribute for attribute in _REQUIRED if not hasattr(game, attribute)]:
        raise Invalid(f"The game {quoted(name, 200)} must set {', '.join(missing)}.")
    if not ID_PATTERN.fullmatch(str(game.id)):
        raise Invalid(f"A game's id is lower-case letters, digits and dashes, not {quoted(game.id)}.")
    return game
