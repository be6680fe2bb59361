"""How a check says what it found."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from tumbledown.core.actions import Action
from tumbledown.core.errors import quoted
from tumbledown.core.house_rules import show_value
from tumbledown.core.tracebacks import explained
from tumbledown.match.match import Match


class Broken(Exception):
    """What a check found, as a sentence. `match` is the moment at which it did."""

    def __init__(self, found: str, match: Match | None = None) -> None:
        super().__init__(found)
        self.match = match


def _at(match: Match) -> str:
    standard = structs.asdict(type(match.rules)())
    changed = [
        f"{name}={show_value(value)[:40]}"
        for name, value in structs.asdict(match.rules).items()
        if value != standard[name]
    ]
    return f"At step {match.step}" + (f" (with {', '.join(changed)})" if changed else "")


def broken(match: Match, found: str) -> Broken:
    """`found` goes on from "At step 3,"."""
    return Broken(f"{_at(match)}, {found}", match)


def require(holds: object, match: Match, found: str) -> None:
    if not holds:
        raise broken(match, found)


@contextmanager
def doing(match: Match, actor: int, action: Action) -> Iterator[None]:
    """Says which action made the game's code fail."""
    try:
        yield
    except Broken:
        raise
    except Exception as error:
        raise broken(match, f"{quoted(action, 200)} by seat {actor} raises {explained(error)}") from None
