"""What the page is told of a map that is drawn or uploaded."""

from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.chance import LiveChance
from tumbledown.games.brick_battles.actions import QuickSetUp
from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import BUILT_IN, Drawing, Fault, check_map, map_text, write_map
from tumbledown.games.brick_battles.maps.layout import LENGTHS, MOST_SQUARES, WIDTHS
from tumbledown.games.brick_battles.maps.reading import BOUNDS, MOST_NAME
from tumbledown.games.brick_battles.rules import set_up
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.rules.view_building import view_of
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.view import BrickBattlesView


class MapLimits(Struct, frozen=True):
    """The least and the most of each setting, and the most `squares` and characters of a `name`."""

    width: tuple[int, int] = WIDTHS
    length: tuple[int, int] = LENGTHS
    tower_height: tuple[int, int] = BOUNDS["tower_height"]
    walls: tuple[int, int] = BOUNDS["walls"]
    fixed_wall_height: tuple[int, int] = BOUNDS["fixed_wall_height"]
    squares: int = MOST_SQUARES
    name: int = MOST_NAME


class MapReport(Struct, frozen=True):
    """`file` is the map's text. If no fault refuses it, `rule` is the `map` house rule that plays it.

    Text that can't be read has no `drawing`, and a drawing that can't be laid out has no `view`.
    """

    file: str
    faults: tuple[Fault, ...]
    drawing: Drawing | None
    rule: str | None
    view: BrickBattlesView | None
    limits: MapLimits = MapLimits()


_UNTITLED: Final = Drawing(()).name


def report_on_map(text: str) -> MapReport:
    file = map_text(text) if text in BUILT_IN else text
    checked = check_map(file)
    view = _after_set_up(checked.field) if checked.field else None
    return MapReport(file, checked.faults, checked.drawing, checked.rule, view)


def report_on_drawing(drawing: Drawing) -> MapReport:
    is_named = drawing.name.replace("#", "").strip()
    return report_on_map(write_map(drawing if is_named else replace(drawing, name=_UNTITLED)))


def _after_set_up(field: Field) -> BrickBattlesView:
    """The dice are the same each time, so that power-ups don't jump about while a map is drawn."""
    transition = Transition(State(BrickBattlesRules(), field, 2, drinks=(0, 0)), LiveChance(Random(0)))
    set_up.begin(transition)
    for seat in (0, 1):
        set_up.quick(transition, seat, QuickSetUp())
    return view_of(transition.state)
