"""The bots that can take a seat in a game."""

from typing import Any

from tumbledown.core.bots import Bot, RandomBot
from tumbledown.core.errors import unknown
from tumbledown.core.game import AnyGame


def bot_types(game: AnyGame) -> dict[str, type[Bot[Any, Any]]]:
    """Weakest first."""
    return {"random": RandomBot, **game.bots()}


def make_bot(game: AnyGame, name: str) -> Bot[Any, Any]:
    """One of the game's bots by name. It imports nothing, so it is safe for a name from a client."""
    known = bot_types(game)
    if name not in known:
        raise unknown("bot", name, known)
    return known[name]()
