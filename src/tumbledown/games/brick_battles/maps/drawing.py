"""A map as its designer sees it: a few settings, and a letter for each square of the whole field."""

from typing import Final

from msgspec import Struct

from tumbledown.games.brick_battles.battlefield.field import Square

VERSION: Final = 2
GROUND, WATER, BRIDGE, FIXED_WALL = ".", "~", "B", "X"
TOWER, LAUNCHER, PLANT, BLOCK = "T", "L", "P", "S"
YARD_LETTERS: Final = GROUND + TOWER + LAUNCHER + PLANT + BLOCK
LETTERS: Final = YARD_LETTERS + WATER + BRIDGE + FIXED_WALL


class Drawing(Struct, frozen=True):
    """Square (x, y) is `rows[y][x]`, so the Knights' back edge comes first. Heights are in courses."""

    rows: tuple[str, ...]
    name: str = "Untitled"
    tower_height: int = 8
    walls: int = 3
    fixed_wall_height: int = 3

    def squares(self, letters: str) -> list[Square]:
        """Those that have any of the letters, in reading order."""
        return [(x, y) for y, row in enumerate(self.rows) for x, each in enumerate(row) if each in letters]


def write_map(drawing: Drawing) -> str:
    """A file of the newest format. It checks nothing."""
    name = " ".join(drawing.name.replace("#", " ").split())  # a # would start a comment
    lines = [
        f"version = {VERSION}",
        f"name = {name}",
        f"tower_height = {drawing.tower_height}",
        f"walls = {drawing.walls}",
        f"fixed_wall_height = {drawing.fixed_wall_height}",
        "",
        "# T tower  L launcher  P power plant  S starting block  ~ water  B bridge  X fixed wall  . ground",
        "field =",
        *drawing.rows,
    ]
    return "\n".join(lines) + "\n"
