"""Finds games through the `tumbledown.games` entry points."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from tumbledown.core.errors import Invalid, unknown
from tumbledown.core.game import AnyGame
from tumbledown.core.messages import message


@cache
def _entry_points() -> dict[str, EntryPoint]:
    found = entry_points(group="tumbledown.games")
    # Ours come first, so that installing a game doesn't shuffle the home page.
    order = sorted(found, key=lambda point: (not point.module.startswith("tumbledown."), point.name))
    return {point.name: point for point in order}


def game_ids() -> list[str]:
    return list(_entry_points())


@cache
def _load(game_id: str) -> AnyGame:
    try:
        game: AnyGame = _entry_points()[game_id].load()()
    except Exception as error:
        raise Invalid(message("core-broken-game", game=game_id, cause=repr(error))) from error
    return game


def load_game(name: str) -> AnyGame:
    """An installed game by its id, such as `topple-towers`."""
    game_id = name.strip().lower().replace("_", "-").replace(" ", "-")
    if game_id not in _entry_points():
        raise unknown(message("core-kind-game"), name, game_ids())
    return _load(game_id)


def all_games() -> list[AnyGame]:
    """Every installed game that loads. One broken package mustn't take the others down."""
    games = []
    for game_id in game_ids():
        try:
            games.append(_load(game_id))
        except Invalid as error:
            logging.getLogger(__name__).warning("%s", error)
    return games
