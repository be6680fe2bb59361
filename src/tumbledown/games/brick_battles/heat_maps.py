"""The map as a playtest's report shows it, and the squares that it counts."""

from collections.abc import Iterable, Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.heat_maps import HeatMapTitle, MapPicture, Region
from tumbledown.games.brick_battles.battlefield.field import Area, Field, Square, squares_of, water_of
from tumbledown.games.brick_battles.battlefield.reach import crossed
from tumbledown.games.brick_battles.events import Climbed, FigureLost, Moved

TITLES: Final = {
    "moves": HeatMapTitle("Where figures go", "Each square that a move crosses or ends on.", "visits"),
    "falls": HeatMapTitle("Where figures fall", "Each figure lost, where it stood.", "falls"),
}


def places(event: Event) -> Sequence[tuple[str, Square]]:
    if isinstance(event, Moved | Climbed):
        (x, y), (i, j) = event.start, event.to if isinstance(event, Moved) else event.foot
        return [("moves", (x + dx, y + dy)) for dx, dy in crossed((i - x, j - y))]
    return [("falls", event.figure.at)] if isinstance(event, FigureLost) else ()


def map_picture(field: Field) -> MapPicture:
    knights, vampires = field.camps
    half = field.length // 2
    layers: list[tuple[str, str, Iterable[Square]]] = [
        ("Knights' tower", "#d92e24", knights.tower.squares),
        ("Vampires' tower", "#2450c8", vampires.tower.squares),
        ("Power plants", "#e2a944", squares_of((*knights.power_plants, *vampires.power_plants))),
        ("Starting blocks", "#f4f1e8", [*knights.starting_blocks, *vampires.starting_blocks]),
        ("Fixed walls", "#34373d", squares_of(field.fixed_walls)),
        ("Bridges", "#a9703a", squares_of(field.bridges)),
        ("Water", "#38b0f0", water_of(field)),
        ("Knights' ground", "#5ca650", Area(0, 0, field.width, half).squares),
        ("Vampires' ground", "#968cb0", Area(0, half, field.width, field.length - half).squares),
    ]
    regions: list[Region] = []
    for name, colour, squares in layers:
        if left := frozenset(squares).difference(*(region.places for region in regions)):
            regions.append(Region(name, colour, left))
    return MapPicture(field.name, field.width, field.length, tuple(regions))
