"""The lab's figures and names, as people read them."""

import re
from collections.abc import Callable, Sequence

from tumbledown.core.parts import HasStatisticTitles
from tumbledown.core.text import plain
from tumbledown.lab.compare import SHARES, Comparison
from tumbledown.lab.figures import Figure
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import ACTIONS


def percent(value: float) -> str:
    """Never 0% or 100% for something that only comes close."""
    if 0 < value < 0.001 or 0.999 < value < 1:
        return "<0.1%" if value < 0.5 else ">99.9%"
    return f"{value:.0%}" if value in (0, 1) else f"{value:.1%}"


def number(value: float) -> str:
    size = abs(value)
    text = f"{value:,.{0 if size >= 100 else 1 if size >= 10 else 2 if size >= 0.1 else 3}f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text.replace("-", "−")


def signed(value: float) -> str:
    text = number(value)
    return f"+{text}" if value > 0 and text != "0" else text


def points(value: float) -> str:
    """A difference between two chances, in percentage points."""
    return signed(round(100 * value, 1))


def span(figure: Figure | None, show: Callable[[float], str] = percent) -> str:
    return f"{show(figure.low)} to {show(figure.high)}" if figure else "–"


def with_span(figure: Figure | None, show: Callable[[float], str] = percent) -> str:
    return f"{show(figure.value)} ({span(figure, show)})" if figure else "–"


def spoken(name: str) -> str:
    """`atomic-bomb` as "atomic bomb", and `power_ups` as "power-ups"."""
    return re.sub(r" (ups?)$", r"-\1", re.sub("[-_]", " ", plain(name)))


def heading(name: str) -> str:
    text = spoken(name)
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def listed(items: Sequence[str], last: str = "and") -> str:
    """`listed(["a", "b", "c"], "or")` is "a, b or c"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def title_of(game: object, name: str, group: str = "") -> str:
    """What a measure is called, or the count of one thing in a usage group."""
    titles = game.statistic_titles if isinstance(game, HasStatisticTitles) else {}
    if not group:
        return titles.get(name, heading(name))
    plain_title = f"{heading(name)} actions" if group == ACTIONS else f"{heading(group)}: {{}}"
    return titles.get(f"{group}.{name}", titles.get(group, plain_title)).replace("{}", spoken(name))


def team(plan: Plan, player: int) -> str:
    """The first or second of the players as they were named, with any teammate."""
    return " + ".join(dict.fromkeys(map(plain, plan.players[player::2])))


def is_share(comparison: Comparison) -> bool:
    return comparison.topic in SHARES


def subject(plan: Plan, comparison: Comparison) -> str:
    """What was compared, as the text of a finding in the JSON has it."""
    name = spoken(comparison.name)
    return {
        "first_player": "first player's wins",
        "player_a": f"wins for {team(plan, 0)}",
        "turns": f"{plan.game.turn_name}s a game",
        "unfinished": "unfinished games",
        "draws": "draws",
        "ending": f"wins by “{name}”",
        "lead_changes": "lead changes a game",
        "measure": name,
        "usage": f"uses of “{name}” a game ({spoken(comparison.group)})",
    }[comparison.topic]


def tenths(value: float) -> str:
    return number(round(value, 1))
