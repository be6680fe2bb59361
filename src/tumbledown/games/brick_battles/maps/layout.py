"""Checks a map's drawing, and lays out the whole field from its one side."""

from collections import Counter
from typing import Final

from tumbledown.core.messages import Message, message
from tumbledown.games.brick_battles.battlefield.field import BESIDE, COURSE, Area, Camp, Field, Square
from tumbledown.games.brick_battles.maps.reading import MapSpec, fault

STARTING_BLOCKS: Final = 6
MOST_PLANT: Final = 6


def lay_out(spec: MapSpec) -> Field:
    width, depth = 3 * spec.plate, len(spec.yard)
    half = depth + 2 * spec.plate
    length = 2 * half + spec.river
    drawn = _drawn(spec, width)
    tower = _tower(spec, drawn)
    plants = _plants(spec, drawn)
    blocks = [square for square, letter in drawn.items() if letter == "S"]
    if len(blocks) < STARTING_BLOCKS:
        line = _line(spec, blocks[-1]) if blocks else spec.yard_line
        raise fault(
            line, message("brick-battles-map-starting-blocks", least=STARTING_BLOCKS, count=len(blocks))
        )
    foot = [
        square
        for square in Area(0, 0, width, depth + 1).squares
        if tower.distance(square) == 1 and drawn.get(square) != "P"
    ]
    if not foot:
        raise fault(spec.yard_line, message("brick-battles-map-tower-shut-in"))
    knights = Camp(
        tower=tower,
        foot=tuple(foot),
        launchers=tuple(square for square, letter in drawn.items() if letter == "L"),
        power_plants=tuple(plants),
        starting_blocks=tuple(blocks),
        plates=tuple(
            Area(column * spec.plate, depth + row * spec.plate, spec.plate, spec.plate)
            for row in range(2)
            for column in range(3)
        ),
    )
    river, height = Area(0, half, width, spec.river), round(spec.tower_height * COURSE, 2)
    return Field(spec.name, width, length, river, height, spec.walls, (knights, _mirrored(knights, length)))


def _drawn(spec: MapSpec, width: int) -> dict[Square, str]:
    """The letter on each square that has one."""
    if not spec.yard:
        raise fault(spec.yard_line, message("brick-battles-map-no-yard"))
    usual = Counter(len(row.squares) for row in spec.yard).most_common(1)[0][0]
    for row in spec.yard:
        if len(row.squares) != usual:
            raise fault(
                row.line, message("brick-battles-map-uneven-row", count=len(row.squares), usual=usual)
            )
    if usual > width:
        raise fault(spec.yard[0].line, message("brick-battles-map-too-wide", count=usual, most=width))
    margin = (width - usual) // 2
    return {
        (margin + x, y): letter
        for y, row in enumerate(spec.yard)
        for x, letter in enumerate(row.squares)
        if letter != "."
    }


def _tower(spec: MapSpec, drawn: dict[Square, str]) -> Area:
    towers = _rectangles(spec, drawn, "TL", message("brick-battles-map-tower-shape"))
    if len(towers) != 1:
        line = _line(spec, (0, towers[1].y)) if towers else spec.yard_line
        raise fault(line, message("brick-battles-map-towers", count=len(towers)))
    tower = towers[0]
    if tower.y:
        raise fault(_line(spec, (0, tower.y)), message("brick-battles-map-tower-row"))
    launchers = [square for square, letter in drawn.items() if letter == "L"]
    if len(launchers) != 2:
        line = _line(spec, launchers[-1] if launchers else (0, 0))
        raise fault(line, message("brick-battles-map-launchers", count=len(launchers)))
    return tower


def _plants(spec: MapSpec, drawn: dict[Square, str]) -> list[Area]:
    plants = _rectangles(spec, drawn, "P", message("brick-battles-map-plant-shape"))
    if len(plants) != 2:
        line = _line(spec, (0, plants[-1].y)) if plants else spec.yard_line
        raise fault(line, message("brick-battles-map-plants", count=len(plants)))
    for plant in plants:
        if max(plant.width, plant.depth) > MOST_PLANT:
            raise fault(_line(spec, (0, plant.y)), message("brick-battles-map-plant-size", most=MOST_PLANT))
    return plants


def _rectangles(spec: MapSpec, drawn: dict[Square, str], letters: str, misshapen: Message) -> list[Area]:
    left = {square for square, letter in drawn.items() if letter in letters}
    areas = []
    while left:
        patch = [min(left, key=lambda square: square[::-1])]
        left.remove(patch[0])
        for x, y in patch:
            joined = left.intersection((x + dx, y + dy) for dx, dy in BESIDE)
            left -= joined
            patch += joined
        xs, ys = zip(*patch, strict=True)
        area = Area(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        if len(patch) < area.width * area.depth:
            rows = {y: tuple(sorted(x for x, row in patch if row == y)) for y in sorted(set(ys))}
            shapes = Counter(rows.values())
            odd = min(rows, key=lambda y: (shapes[rows[y]], len(rows[y])))
            raise fault(_line(spec, (0, odd)), misshapen)
        areas.append(area)
    return areas


def _line(spec: MapSpec, square: Square) -> int:
    return spec.yard[square[1]].line


def _mirrored(camp: Camp, length: int) -> Camp:
    def squares(originals: tuple[Square, ...]) -> tuple[Square, ...]:
        return tuple((x, length - 1 - y) for x, y in originals)

    def area(original: Area) -> Area:
        return Area(original.x, length - original.y - original.depth, original.width, original.depth)

    return Camp(
        area(camp.tower),
        squares(camp.foot),
        squares(camp.launchers),
        tuple(map(area, camp.power_plants)),
        squares(camp.starting_blocks),
        tuple(map(area, camp.plates)),
    )
