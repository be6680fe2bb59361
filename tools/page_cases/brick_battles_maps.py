"""Brick Battles' built-in maps, laid out. The new-game form draws its pictures from them."""

from tumbledown.games.brick_battles.battlefield.field import Field
from tumbledown.games.brick_battles.maps import BUILT_IN, load_map


def cases() -> dict[str, Field]:
    return {name: load_map(name) for name in BUILT_IN}
