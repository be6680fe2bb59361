"""Which house rules to search, and for what."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from math import isfinite, prod
from typing import Any, Final, TypeAlias

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import (
    HouseRules,
    name_rules,
    parse_values,
    rule_name,
    rules_schema,
    show_value,
)
from tumbledown.core.text import plain
from tumbledown.lab.plan import check_games, check_players, read_setting
from tumbledown.lab.timing import DECISION_SECONDS, check_decision_seconds

# With no number of games, a trial has this many, or as many as let the whole search fit in this time.
USUAL_GAMES: Final = 60
USUAL_SECONDS: Final = 600
MOST_TRIALS: Final = 1000
MOST_VALUES: Final = 1000
FINALISTS: Final = 3
# A finalist plays this many times a trial's games.
CONFIRMING: Final = 4
# Each rule's curve has at least this many of its values.
CURVE_POINTS: Final = 5
SHARE_GOALS: Final = ("first_player", "comebacks")

_NUMBER: Final = r"\s*(-?\d{1,12}(?:\.\d{1,6})?)\s*"
_RANGE: Final = re.compile(rf"{_NUMBER}(?:\.\.\.?|…|–|-|to){_NUMBER}(?::{_NUMBER})?")

# For each varied rule, the place of its value.
Setting: TypeAlias = tuple[int, ...]


class VariedRule(Struct, frozen=True):
    """`labels` are the values as they are typed. Those of a range are in order."""

    name: str
    typed: str
    labels: tuple[str, ...]
    values: tuple[Any, ...]
    is_range: bool


class TunePlan(Struct, frozen=True, kw_only=True):
    """`fixed` are the other house rules. `games` is for each of the `trials`.

    With `seconds`, the first trial stops once it has had its share of them. The others then play as many.
    """

    game: AnyGame
    fixed: dict[str, Any]
    varied: tuple[VariedRule, ...]
    goals: dict[str, float]
    players: tuple[str, ...]
    games: int
    trials: int
    seed: int
    seconds: float | None = None
    decision_seconds: float = DECISION_SECONDS

    def __post_init__(self) -> None:
        check_players(self.game, self.players)
        check_decision_seconds(self.decision_seconds)
        check_games(self.games)
        if self.games < 2:
            raise Invalid("A trial needs at least 2 games.")
        if not 1 <= self.trials <= MOST_TRIALS:
            raise Invalid(f"The number of trials must be from 1 to {MOST_TRIALS:,}, not {self.trials}.")

    @property
    def grid(self) -> int:
        return prod(len(rule.values) for rule in self.varied)

    @property
    def most_games(self) -> int:
        searched = min(self.grid, self.trials + CURVE_POINTS * len(self.varied))
        return self.games * (searched + min(self.grid, FINALISTS) * CONFIRMING)

    def rules(self, setting: Setting) -> HouseRules:
        """Raises `Invalid` if the game refuses the combination."""
        values = {rule.name: rule.values[place] for rule, place in zip(self.varied, setting, strict=True)}
        rules: HouseRules = self.game.rules_type(**self.fixed | values)
        return rules

    def labels(self, setting: Setting) -> dict[str, str]:
        return {rule.name: rule.labels[place] for rule, place in zip(self.varied, setting, strict=True)}


def usual_trials(varied: Sequence[VariedRule]) -> int:
    return min(60, 24 * len(varied) - 10)


def read_varied(
    game: AnyGame, vary: Sequence[str], inline_files: Callable[[dict[str, Any]], dict[str, Any]] = dict
) -> tuple[VariedRule, ...]:
    """Each of `vary` is like `distance=10..24`, `distance=10..24:2` or `hit=card,none`."""
    if not vary:
        raise Invalid("Name a house rule to vary, such as --vary NAME=10..24.")
    found: dict[str, VariedRule] = {}
    for setting in vary:
        typed_name, equals, text = setting.partition("=")
        if not equals:
            raise Invalid(f"To vary a house rule, write NAME=LOW..HIGH or NAME=A,B, not {quoted(setting)}.")
        [name] = name_rules(game.rules_type, {typed_name: text})
        if name in found:
            raise Invalid(f"The house rule '{name}' is varied twice.")
        bounds = _RANGE.fullmatch(text)
        if not bounds and ".." in text and not re.search("[,/]", text):
            raise Invalid(f"A range is written {name}=LOW..HIGH, with two numbers, not {quoted(setting)}.")
        labels = _steps(game, name, bounds) if bounds else read_setting(game, setting)[1]
        if len(labels) > MOST_VALUES:
            raise Invalid(f"'{name}' may take at most {MOST_VALUES:,} values.")
        by_value = {parse_values(game.rules_type, inline_files({name: one}))[name]: one for one in labels}
        shown = tuple(map(plain, by_value.values()))
        found[name] = VariedRule(name, plain(text), shown, tuple(by_value), bool(bounds))
    return tuple(found.values())


def _steps(game: AnyGame, name: str, bounds: re.Match[str]) -> list[str]:
    schema: Mapping[str, Any] = rules_schema(game.rules_type)["properties"][name]
    if schema.get("type") not in ("integer", "number"):
        raise Invalid(f"'{name}' isn't a number, so it has no range. List its values, as {name}=A,B.")
    for end in bounds[1], bounds[2]:
        parse_values(game.rules_type, {name: end})
    low, high = Decimal(bounds[1]), Decimal(bounds[2])
    if low >= high:
        raise Invalid(f"The range of '{name}' must rise, and {low}..{high} doesn't.")
    # A round step, with which the range has from 20 to 50 of them.
    unit = Decimal(10) ** ((high - low) / 20).adjusted()
    step = max(size * unit for size in (1, 2, 5) if size * unit * 20 <= high - low)
    step = Decimal(bounds[3]) if bounds[3] else max(step, Decimal(schema["type"] == "integer"))
    if step <= 0 or (high - low) / step >= MOST_VALUES:
        raise Invalid(f"The step of '{name}' must be above 0, and give at most {MOST_VALUES:,} values.")
    values = [low + step * place for place in range(int((high - low) / step) + 1)]
    return [show_value(float(value)) for value in dict.fromkeys([*values, high])]


def read_goals(typed: Sequence[str]) -> dict[str, float]:
    """Each is like `minutes=10`, `first_player=0.5` or `comebacks=25%`."""
    if not typed:
        raise Invalid("Name a goal, such as --goal minutes=10 or --goal first_player=0.5.")
    goals: dict[str, float] = {}
    for goal in typed:
        name, _, text = (part.strip() for part in goal.partition("="))
        name = rule_name(plain(name))
        try:
            value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            value = float("nan")
        if not name or not isfinite(value) or abs(value) > 1e12:
            raise Invalid(f"A goal is written FIGURE=NUMBER, such as minutes=10, not {quoted(goal)}.")
        if name in SHARE_GOALS and not 0 <= value <= 1:
            raise Invalid(f"'{name}' is a share, such as 0.5 or 50%, not {quoted(text)}.")
        if name in goals:
            raise Invalid(f"There are two goals for '{name}'.")
        goals[name] = value
    return goals
