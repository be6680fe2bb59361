"""What every report has round its results: what was played, why play stopped, and how to repeat it."""

import shlex
from collections.abc import Collection, Sequence
from typing import Final

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.registry import typed_name
from tumbledown.core.text import plain
from tumbledown.lab.plan import changed_rules, label_of
from tumbledown.lab.rounds import Stop

# A house rule longer than this is the text of a file.
_LONGEST_VALUE: Final = 60


def subtitle(parts: Sequence[str], rules: HouseRules, varied: Collection[str] = ()) -> str:
    shown = {
        name: "(your own)" if len(value) > _LONGEST_VALUE else plain(value)
        for name, value in changed_rules(rules).items()
        if name not in varied
    }
    return " · ".join(filter(None, [*parts, label_of(shown) or ("" if varied else "standard rules")]))


def notice(stopped: Stop | None, games: int, planned: int) -> str:
    match stopped:
        case "time":
            return f"These are the {games:,} games that fitted in about a minute. More would say more."
        case "interrupt":
            return f"Stopped after {games:,} of {planned:,} games."
        case "failure":
            return f"Stopped by a fault after {games:,} of {planned:,} games."
    return ""


def rule_options(rules: HouseRules, varied: Collection[str], typed: Sequence[str]) -> list[str]:
    """The text of a file is given as the user named it, in `typed`, or else in full."""
    changed = {name: value for name, value in changed_rules(rules).items() if name not in varied}
    if typed and any(len(value) > _LONGEST_VALUE for value in changed.values()):
        return list(typed)
    return [word for name, value in changed.items() for word in ("--rule", f"{name}={value}")]


def command(
    study: str, game: AnyGame, players: Sequence[str], games: int, seed: int, more: Sequence[str]
) -> str:
    words = ["tumbledown", study, typed_name(game), "--players", plain(",".join(players))]
    return shlex.join([*words, "--games", str(games), "--seed", str(seed), *more])
