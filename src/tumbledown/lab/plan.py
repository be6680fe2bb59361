"""What a playtest is to play."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, Final

from msgspec import Struct, structs

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, name_rules, parse_values, rules_schema, show_value
from tumbledown.core.text import plain, printable
from tumbledown.lab.timing import DECISION_SECONDS, check_decision_seconds
from tumbledown.match.bots import bot_types
from tumbledown.match.match import check_seats
from tumbledown.match.names import HUMAN

MOST_GAMES: Final = 100_000_000
MOST_VARIANTS: Final = 24
# With no number of games, a playtest plays this many, or as many as fit in this time.
USUAL_GAMES: Final = 2000
USUAL_SECONDS: Final = 50


class Variant(Struct, frozen=True):
    """One set of house rules. `settings` has the value of each varied rule, as it was typed."""

    rules: HouseRules
    settings: dict[str, str] = {}

    @property
    def label(self) -> str:
        return label_of(self.settings)


class Plan(Struct, frozen=True, kw_only=True):
    """`games` is for each variant. Play stops early after `seconds`, if that is given.

    `extras` are the ladder, the course of the lead and a sample under the standard rules. `ladder` fixes
    the number of games on each rung, which otherwise grows with `games`. `left_out` has the reason for each
    variant that the game refused. With `asks_minutes`, the report is only about the game's length.
    """

    game: AnyGame
    variants: tuple[Variant, ...]
    players: tuple[str, ...]
    games: int
    seed: int
    seconds: float | None = None
    extras: bool = True
    ladder: int | None = None
    decision_seconds: float = DECISION_SECONDS
    left_out: dict[str, str] = {}
    asks_minutes: bool = False

    def __post_init__(self) -> None:
        check_players(self.game, self.players)
        check_games(self.games)
        check_decision_seconds(self.decision_seconds)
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
            if own[name] != first and own | {name: first} in settings
        ]


def games_and_seconds(games: int | None) -> tuple[int, float | None]:
    """A number of games that was asked for has no time limit."""
    return (USUAL_GAMES, USUAL_SECONDS) if games is None else (games, None)


def strongest_players(game: AnyGame) -> tuple[str, ...]:
    return (list(bot_types(game))[-1],) * game.seat_counts[0]


def check_players(game: AnyGame, players: Sequence[str]) -> None:
    check_seats(game, len(players))
    if HUMAN in players:
        raise Invalid("The lab's games are played by bots. To play yourself, use `tumbledown play`.")


def check_games(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise Invalid(f"The number of games must be from 1 to {MOST_GAMES:,}, not {games}.")


def label_of(settings: Mapping[str, str]) -> str:
    return ", ".join(f"{name}={value}" for name, value in settings.items())


def changed_rules(rules: HouseRules) -> dict[str, str]:
    """Those that aren't standard, as `--rule` takes them."""
    standard = structs.asdict(type(rules)())
    return {
        name: printable(show_value(value))
        for name, value in structs.asdict(rules).items()
        if value != standard[name]
    }


def read_variants(
    game: AnyGame,
    values: Mapping[str, Any],
    vary: Sequence[str],
    inline_files: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    most: int = MOST_VARIANTS,
    left_out: dict[str, str] | None = None,
) -> tuple[Variant, ...]:
    """Every combination of settings such as `distance=12,18`, each on top of the house rules in `values`.

    If `left_out` is given, a combination that the game refuses goes there with the reason, so long as
    one of a grid is left to play, or two values of a lone rule to compare.
    """
    choices: dict[str, list[str]] = {}
    for setting in vary:
        name, typed = read_setting(game, setting)
        if name in choices:
            raise Invalid(f"The house rule '{name}' is varied twice. List all its values together.")
        choices[name] = typed
    if (total := prod(map(len, choices.values()))) > most:
        raise Invalid(f"That makes {total:,} combinations of house rules. The limit is {most}.")

    shared = name_rules(game.rules_type, values)
    variants: dict[HouseRules, Variant] = {}
    refusals: dict[str, Invalid] = {}
    for combination in product(*choices.values()):
        settings = dict(zip(choices, combination, strict=True))
        fields = parse_values(game.rules_type, shared | inline_files(dict(settings)))
        settings = {name: plain(value) for name, value in settings.items()}
        try:
            rules = game.rules_type(**fields)
        except Invalid as error:
            refusals[label_of(settings)] = error
            continue
        variant = Variant(rules, settings)
        if rules in variants:
            raise Invalid(f"{quoted(variants[rules].label)} and {quoted(variant.label)} are the same rules.")
        variants[rules] = variant
    fewest = 1 if len(choices) > 1 else 2
    if refusals and (left_out is None or len(variants) < fewest):
        raise next(iter(refusals.values()))
    if left_out is not None:
        left_out |= {label: str(error) for label, error in refusals.items()}
    return tuple(variants.values())


def read_setting(game: AnyGame, setting: str) -> tuple[str, list[str]]:
    typed_name, equals, text = setting.partition("=")
    if not equals:
        raise Invalid(f"To vary a house rule, write NAME=VALUE,VALUE, not {quoted(setting)}.")
    [name] = name_rules(game.rules_type, {typed_name: text})
    # A list has commas of its own.
    is_list = rules_schema(game.rules_type)["properties"][name].get("type") == "array"
    between = "/" if is_list else ","
    values = [value.strip() for value in text.replace(";", between).split(between) if value.strip()]
    if len(values) < 2:
        for_range = " Only `tune` searches a range." if ".." in text else ""
        raise Invalid(f"To vary '{name}', give at least two values with '{between}' between them.{for_range}")
    return name, values
