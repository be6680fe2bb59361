"""What a playtest is to play."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, Final

from msgspec import Struct, structs

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, name_rules, parse_rules, rules_schema, show_value
from tumbledown.core.text import plain
from tumbledown.match.match import check_seats
from tumbledown.match.names import HUMAN

MOST_GAMES: Final = 100_000_000
MOST_VARIANTS: Final = 24
# With no number of games, a playtest plays this many, or as many as fit in this time.
USUAL_GAMES: Final = 2000
USUAL_SECONDS: Final = 50
# A house rule longer than this is the text of a file.
LONGEST_VALUE: Final = 60


class Variant(Struct, frozen=True):
    """One set of house rules. `settings` has the value of each varied rule, as it was typed."""

    rules: HouseRules
    settings: dict[str, str] = {}

    @property
    def label(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self.settings.items())


class Plan(Struct, frozen=True, kw_only=True):
    """`games` is for each variant. Play stops early after `seconds`, if that is given.

    `extras` are the ladder, the course of the lead and a sample under the standard rules. `ladder` fixes
    the number of games on each rung, which otherwise grows with `games`.
    """

    game: AnyGame
    variants: tuple[Variant, ...]
    players: tuple[str, ...]
    games: int
    seed: int
    seconds: float | None = None
    extras: bool = True
    ladder: int | None = None

    def __post_init__(self) -> None:
        check_seats(self.game, len(self.players))
        if HUMAN in self.players:
            raise Invalid("A playtest is played by bots. To play yourself, use `tumbledown play`.")
        if not 1 <= self.games <= MOST_GAMES:
            raise Invalid(f"The number of games must be from 1 to {MOST_GAMES:,}, not {self.games}.")
        if not 0 <= (self.ladder or 0) <= MOST_GAMES:
            raise Invalid(f"The games on a rung must be from 0 to {MOST_GAMES:,}, not {self.ladder}.")

    @property
    def is_mirror(self) -> bool:
        """Whether the same bots play on both sides."""
        return self.players[0::2] == self.players[1::2]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """Each variant with those that differ from it only in having one varied rule at its first value."""
        settings = [variant.settings for variant in self.variants]
        return [
            (place, settings.index(own | {name: first}))
            for place, own in enumerate(settings)
            for name, first in settings[0].items()
            if own[name] != first
        ]


def changed_rules(rules: HouseRules) -> dict[str, str]:
    """Those that aren't standard, as `--rule` takes them."""
    standard = structs.asdict(type(rules)())
    shown = {
        name: show_value(value) for name, value in structs.asdict(rules).items() if value != standard[name]
    }
    return {name: "FILE" if len(text) > LONGEST_VALUE else plain(text) for name, text in shown.items()}


def read_variants(
    game: AnyGame,
    values: Mapping[str, Any],
    vary: Sequence[str],
    inline_files: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    most: int = MOST_VARIANTS,
) -> tuple[Variant, ...]:
    """Every combination of settings such as `distance=12,18`, each on top of the house rules in `values`."""
    choices: dict[str, list[str]] = {}
    for setting in vary:
        name, typed = _read_setting(game, setting)
        if name in choices:
            raise Invalid(f"The house rule '{name}' is varied twice. List all its values together.")
        choices[name] = typed
    if (total := prod(map(len, choices.values()))) > most:
        raise Invalid(f"That makes {total:,} combinations of house rules. The limit is {most}.")

    shared = name_rules(game.rules_type, values)
    variants: dict[HouseRules, Variant] = {}
    for combination in product(*choices.values()):
        settings = dict(zip(choices, combination, strict=True))
        rules = parse_rules(game.rules_type, shared | inline_files(dict(settings)))
        variant = Variant(rules, {name: plain(value) for name, value in settings.items()})
        if rules in variants:
            raise Invalid(f"{quoted(variants[rules].label)} and {quoted(variant.label)} are the same rules.")
        variants[rules] = variant
    return tuple(variants.values())


def _read_setting(game: AnyGame, setting: str) -> tuple[str, list[str]]:
    typed_name, equals, text = setting.partition("=")
    if not equals:
        raise Invalid(f"To vary a house rule, write NAME=VALUE,VALUE, not {quoted(setting)}.")
    [name] = name_rules(game.rules_type, {typed_name: text})
    # A list has commas of its own.
    is_list = rules_schema(game.rules_type)["properties"][name].get("type") == "array"
    between = "/" if is_list else ","
    values = [value.strip() for value in text.replace(";", between).split(between) if value.strip()]
    if len(values) < 2:
        raise Invalid(f"To vary '{name}', give at least two values with '{between}' between them.")
    return name, values
