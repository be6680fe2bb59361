"""A game's map from above, for the lab to count places on."""

from typing import TypeAlias

from msgspec import Struct

# x runs across the map, and y along it.
Place: TypeAlias = tuple[int, int]


class Region(Struct, frozen=True):
    """All the places of one kind, such as water. `colour` is `#rrggbb`."""

    name: str
    colour: str
    places: frozenset[Place]


class MapPicture(Struct, frozen=True):
    """Each place is in one region."""

    name: str
    width: int
    length: int
    regions: tuple[Region, ...]


class HeatMapTitle(Struct, frozen=True):
    """`unit` is what is counted, in the plural."""

    title: str
    note: str
    unit: str
