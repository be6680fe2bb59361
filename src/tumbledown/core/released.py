"""Keeps programs working that were written when `Game` itself had every part's methods."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from tumbledown.core import parts


def _always(answer: Callable[[], object]) -> Callable[..., Any]:
    return lambda *_, **__: answer()


class UndeclaredParts:
    """Any game answers any part's methods, and a game that defines one of them has that part."""

    advise = encoding = estimate = imagine = parse = shop = solver = _always(lambda: None)
    bots = measures = usage_names = _always(dict)
    usage = _always(tuple)
    show_seconds = _always(int)
    settle_rules = parts.HasCommandLine.settle_rules
    inline_files = parts.HasCommandLine.inline_files
    suggested_rules: ClassVar[Mapping[str, Any]] = parts.HasScreen.suggested_rules
    typing_help: ClassVar[str] = ""

    @property
    def has_hints(self) -> bool:
        return isinstance(self, parts.HasHints)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for part, names in _RELEASED.items():
            if any(getattr(cls, name) is not getattr(UndeclaredParts, name) for name in names):
                part.register(cls)


_RELEASED: Mapping[Any, tuple[str, ...]] = {
    parts.HasBots: ("bots",),
    parts.HasLookAhead: ("imagine",),
    parts.HasEstimate: ("estimate",),
    parts.HasHints: ("advise",),
    parts.HasSolver: ("solver",),
    parts.HasStatistics: ("usage_names", "usage", "measures"),
    parts.HasEncoding: ("encoding",),
    parts.HasShop: ("shop",),
    parts.HasScreen: ("show_seconds", "suggested_rules"),
    parts.HasCommandLine: ("typing_help", "parse", "settle_rules", "inline_files"),
}
