"""Lays out Brick Battles' built-in maps for the new-game form's pictures.

The result is committed, since the page is built before the package is installed.
"""

import msgspec
from page import WEB

from tumbledown.games.brick_battles.maps import BUILT_IN, load_map

if __name__ == "__main__":
    fields = {name: load_map(name) for name in BUILT_IN}
    (WEB / "src/games/brick-battles/maps.json").write_bytes(msgspec.json.encode(fields) + b"\n")
