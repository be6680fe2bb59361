"""Makes every piece's id. Elsewhere ids are only compared: a piece has fields for its side and number.

Ids start with K for the Knights or V for the Vampires: figure `K1`, launcher `KL1`, turret `KT1`, power plant
`KP1`, wall `KW1` with bricks `KW1.0` and on, Defensive Wall `KD1`, and loose power-up `KU1`. Radioactive
bricks are `R0` and on. Records name pieces by id, so the forms must not change.
"""

from typing import Final, Literal, TypeAlias

NumberedKind: TypeAlias = Literal[
    "figure", "launcher", "turret", "power-plant", "wall", "defensive-wall", "pickup"
]

# For each side.
PREFIXES: Final[dict[NumberedKind, tuple[str, str]]] = {
    "figure": ("K", "V"),
    "launcher": ("KL", "VL"),
    "turret": ("KT", "VT"),
    "power-plant": ("KP", "VP"),
    "wall": ("KW", "VW"),
    "defensive-wall": ("KD", "VD"),
    "pickup": ("KU", "VU"),
}
TOWER_IDS: Final = ("K-tower", "V-tower")
FIXED_WALLS_ID: Final = "fixed-walls"


def piece_id(kind: NumberedKind, side: int, number: int) -> str:
    return f"{PREFIXES[kind][side]}{number}"


def brick_id(wall: str, number: int) -> str:
    return f"{wall}.{number}"


def radioactive_id(number: int) -> str:
    return f"R{number}"
