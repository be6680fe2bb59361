"""The bots that can take a seat in a game."""

import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from tumbledown.core.bots import Bot, RandomBot
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.game import AnyGame
from tumbledown.core.messages import message
from tumbledown.core.parts import HasBots, HasLookAhead
from tumbledown.match.look_ahead import look_ahead_bots

_objects: dict[str, Bot[Any, Any]] = {}
_numbers = count(1)


def bot_types(game: AnyGame) -> dict[str, type[Bot[Any, Any]]]:
    """Weakest first."""
    own = game.bots() if isinstance(game, HasBots) else {}
    if not own and isinstance(game, HasLookAhead):
        own = look_ahead_bots(game)
    return {"random": RandomBot, **own}


def make_bot(game: AnyGame, name: str) -> Bot[Any, Any]:
    """One of the game's bots by name. It imports nothing, so it is safe for a name from a client."""
    known = bot_types(game)
    if name not in known:
        raise unknown(message("core-kind-bot"), name, known)
    return known[name]()


def import_bot(game: AnyGame, name: str) -> Bot[Any, Any]:
    """As `make_bot`, but `my_module:MyBot` imports that class or object. Never pass it a client's name."""
    if name in _objects:
        return _objects[name]
    if ":" not in name:
        if "." in name:
            raise Invalid(f"Name a bot of your own as my_module:MyBot, not as {quoted(name)}.")
        return make_bot(game, name)
    if "" not in sys.path:
        sys.path.append("")  # the working folder, which an installed command doesn't search
    try:
        found = pkgutil.resolve_name(name.replace(".py:", ":"))
        bot = found if isinstance(found, Bot) else found()
    except Exception as error:
        raise Invalid(f"Can't load the bot {quoted(name)}: {type(error).__name__}: {error}") from None
    if not isinstance(bot, Bot):
        raise Invalid(f"{quoted(name)} isn't a subclass of tumbledown.Bot.")
    return bot


@contextmanager
def naming(bot: Bot[Any, Any]) -> Iterator[str]:
    """A name that `import_bot` knows for a while, in this process. No name is used twice."""
    name = f"object-{next(_numbers)}:{type(bot).__name__}"
    _objects[name] = bot
    try:
        yield name
    finally:
        del _objects[name]
