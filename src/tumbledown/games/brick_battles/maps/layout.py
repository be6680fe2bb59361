"""Lays out a field from its drawing, or finds what keeps it from being one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from tumbledown.core.messages import Argument
from tumbledown.games.brick_battles.battlefield.field import COURSE, Area, Camp, Field, Square
from tumbledown.games.brick_battles.maps import drawing as letter
from tumbledown.games.brick_battles.maps.drawing import Drawing
from tumbledown.games.brick_battles.maps.faults import Fault, fault
from tumbledown.games.brick_battles.maps.shapes import bounds, in_reading_order, patches, rectangles
from tumbledown.games.brick_battles.words.names import side_name

STARTING_BLOCKS: Final = 6
MOST_PLANT: Final = 6
WIDTHS: Final = (12, 72)
LENGTHS: Final = (20, 140)
# Any such field fits in the house rule's 8,000 characters.
MOST_SQUARES: Final = 7500
# Each is in every view, and a fixed wall's is in every shot's physics.
MOST_RECTANGLES: Final = 300
LEAST_PLATE: Final = 3


def lay_out(drawing: Drawing, yard_rows: int | None) -> Field | list[Fault]:
    """Format 1 gives `yard_rows`. Its settings bound its size, and one side has the faults of both."""
    width, length = len(drawing.rows[0]), len(drawing.rows)
    if not yard_rows and (faults := list(_size_faults(width, length))):
        return faults
    river = _river(drawing)
    halves = [_Half(drawing, side, river, yard_rows) for side in (0, 1)]
    faults = [each for half in halves[: 1 if yard_rows else 2] for each in half.faults()]
    ponds = rectangles([square for square in drawing.squares(letter.WATER) if square not in river])
    bridges, walls = (rectangles(drawing.squares(each)) for each in (letter.BRIDGE, letter.FIXED_WALL))
    if (count := len(ponds) + len(bridges) + len(walls)) > MOST_RECTANGLES:
        faults.append(fault("too-fine", count=count, most=MOST_RECTANGLES))
    if faults:
        return faults
    tower, wall = (round(each * COURSE, 2) for each in (drawing.tower_height, drawing.fixed_wall_height))
    camps = halves[0].camp(), halves[1].camp()
    terrain = ponds, bridges, walls, wall if walls else 0.0
    return Field(drawing.name, width, length, river, tower, drawing.walls, camps, *terrain)


def _size_faults(width: int, length: int) -> Iterator[Fault]:
    for kind, count, (low, high) in ("width", width, WIDTHS), ("length", length, LENGTHS):
        if not low <= count <= high:
            yield fault(kind, count=count, low=low, high=high)
    if width * length > MOST_SQUARES:
        yield fault("too-large", count=width * length, most=MOST_SQUARES)


def _river(drawing: Drawing) -> Area:
    rows = drawing.rows
    half = (len(rows) + 1) // 2
    while half and not (rows[half - 1] + rows[-half]).strip(letter.WATER + letter.BRIDGE):
        half -= 1
    return Area(0, min(half, len(rows) // 2), len(rows[0]), max(len(rows) - 2 * half, 0))


class _Half:
    """One side's half. Its rows count from its own back edge, until they are `_placed` on the field."""

    def __init__(self, drawing: Drawing, side: int, river: Area, yard_rows: int | None) -> None:
        rows = drawing.rows[:: -1 if side else 1]
        self._side, self._length, self._river = side, len(rows), river
        self._own = own = Drawing(rows[: (len(rows) + 1) // 2])
        self._towers = patches(own.squares(letter.TOWER + letter.LAUNCHER))
        self._plants = patches(own.squares(letter.PLANT))
        self._launchers, self._blocks = own.squares(letter.LAUNCHER), own.squares(letter.BLOCK)
        self._last = own.squares(letter.TOWER + letter.LAUNCHER + letter.BLOCK)[-1:]
        self._yard_rows = yard_rows or (self._last[0][1] + 1 if self._last else 0)

    def faults(self) -> Iterator[Fault]:
        yield from self._tower_faults()
        yield from self._plant_faults()
        if len(self._blocks) < STARTING_BLOCKS:
            count = len(self._blocks)
            yield self._fault("starting-blocks", self._blocks[::-1], least=STARTING_BLOCKS, count=count)
        if self._river.y - self._yard_rows < 2 * LEAST_PLATE:
            yield self._fault("no-room-for-plates", self._last, least=2 * LEAST_PLATE)

    def camp(self) -> Camp:
        """Of a half with no fault."""
        width, near = self._river.width, self._yard_rows
        third, middle = round(width / 3), (near + self._river.y + 1) // 2
        columns = (0, third), (third, width - 2 * third), (width - third, third)
        rows = (near, middle - near), (middle, self._river.y - middle)
        return Camp(
            tower=bounds(self._placed(self._towers[0])),
            foot=self._placed(self._foot()),
            launchers=self._placed(self._launchers),
            power_plants=tuple(bounds(self._placed(plant)) for plant in self._plants),
            starting_blocks=self._placed(self._blocks),
            plates=tuple(
                bounds(self._placed([(x, y), (x + wide - 1, y + deep - 1)]))
                for y, deep in rows
                for x, wide in columns
            ),
        )

    def _tower_faults(self) -> Iterator[Fault]:
        towers = self._towers
        yield from (misshapen := [self._fault("tower-shape", odd) for odd in map(_odd, towers) if odd])
        if len(towers) != 1:
            yield self._fault("towers", _last_first(towers), count=len(towers))
            return
        if bounds(towers[0]).y:
            yield self._fault("tower-row", towers[0])
        if len(self._launchers) != 2:
            yield self._fault("launchers", self._launchers[::-1] or towers[0], count=len(self._launchers))
        if not misshapen and not self._foot():
            yield self._fault("tower-shut-in", towers[0])

    def _plant_faults(self) -> Iterator[Fault]:
        for plant in self._plants:
            if odd := _odd(plant):
                yield self._fault("plant-shape", odd)
            elif max(bounds(plant).width, bounds(plant).depth) > MOST_PLANT:
                yield self._fault("plant-size", plant, most=MOST_PLANT)
        if len(self._plants) != 2:
            yield self._fault("plants", _last_first(self._plants), count=len(self._plants))

    def _foot(self) -> list[Square]:
        tower, shut = bounds(self._towers[0]), set(self._own.squares(letter.PLANT + letter.FIXED_WALL))
        near = Area(0, 0, self._river.width, tower.y + tower.depth + 1).squares
        return [square for square in near if tower.distance(square) == 1 and square not in shut]

    def _placed(self, squares: Iterable[Square]) -> tuple[Square, ...]:
        return tuple((x, self._length - 1 - y if self._side else y) for x, y in squares)

    def _fault(self, kind: str, squares: Iterable[Square], **args: Argument) -> Fault:
        return fault(kind, self._placed(squares), True, team=side_name(self._side), **args)


def _last_first(groups: list[list[Square]]) -> list[Square]:
    return [square for group in reversed(groups) for square in group]


def _odd(patch: list[Square]) -> list[Square]:
    """Nothing for a rectangle. Otherwise the patch, from the row that is least like its others."""
    area = bounds(patch)
    if len(patch) == area.width * area.depth:
        return []
    rows: dict[int, tuple[int, ...]] = {}
    for x, y in in_reading_order(patch):
        rows[y] = (*rows.get(y, ()), x)
    shapes = Counter(rows.values())
    odd = min(rows, key=lambda y: (shapes[rows[y]], len(rows[y])))
    return sorted(patch, key=lambda square: square[1] != odd)
