"""Moves as typed at the terminal. Towers and sites are numbered from 1, from the typist's left."""

from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Invalid, quoted
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import Side
from tumbledown.games.topple_towers.rules.aiming import aim_at, aim_at_tallest, tallest, target_point
from tumbledown.games.topple_towers.view import View

TYPING_HELP: Final = (
    "build (or b), or build 2 to start your next tower on site 2.\n"
    "bomb (or f) for their tallest tower, bomb 3 for their third, or bomb left 12.5 40% to aim by hand."
)
_SIDES: Final[dict[str, Side]] = {"l": "left", "left": "left", "r": "right", "right": "right"}


def parse(text: str, decision: Decision[Rules, View]) -> Action | None:
    rules, seat = decision.rules, decision.seat
    theirs = decision.view.camps[1 - seat].towers
    match text.lower().replace("−", "-").split():
        # The menu's first line. Left to the menu, it would ask for a site counted from 0.
        case ["build" | "b" | "1"]:
            return Build()
        case ["build" | "b", site]:
            return Build(_site(site, rules))
        case ["bomb" | "flick" | "f"]:
            return aim_at_tallest(rules, seat, theirs)
        case ["bomb" | "flick" | "f", side] if side in _SIDES:
            return aim_at(rules, seat, target_point(rules, seat, theirs, tallest(theirs)), _SIDES[side])
        case ["bomb" | "flick" | "f", tower]:
            their_site = rules.towers - 1 - _site(tower, rules)
            return aim_at(rules, seat, target_point(rules, seat, theirs, their_site))
        case ["bomb" | "flick" | "f", side, direction, strength] if side in _SIDES:
            share = _number(strength.removesuffix("%"), "strength") / (100 if strength.endswith("%") else 1)
            return Flick(_SIDES[side], _number(direction.removesuffix("°"), "direction"), share)
        case ["build" | "b" | "bomb" | "flick" | "f", *_]:
            raise Invalid(f"Can't read {quoted(text)}. Type {TYPING_HELP}")
    return None


def _site(word: str, rules: Rules) -> int:
    numbers = [str(site + 1) for site in range(rules.towers)]
    if word not in numbers:
        raise Invalid(f"Towers are numbered from 1 to {rules.towers}, not {quoted(word)}.")
    return numbers.index(word)


def _number(word: str, name: str) -> float:
    try:
        return float(word.rstrip(",").replace(",", "."))
    except ValueError:
        raise Invalid(f"The {name} must be a number, not {quoted(word)}.") from None
