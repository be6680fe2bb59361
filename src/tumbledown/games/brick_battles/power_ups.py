"""The fourteen power-ups, and their numbers."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.games.brick_battles.released_english import POWER_UP_WORDS, REBUILDING_WRENCH_BLURB

StartingPowerUp: TypeAlias = Literal["trident", "wrench", "pickaxe", "bomb", "shield", "defensive-wall"]
BoughtPowerUp: TypeAlias = Literal[
    "boots",
    "boat",
    "extra-strike",
    "anywhere-wall",
    "extra-henchman",
    "extra-soldier",
    "cannon",
    "atomic-bomb",
]
PowerUp: TypeAlias = Literal[StartingPowerUp, BoughtPowerUp]

POWER_UPS: Final[tuple[PowerUp, ...]] = get_args(PowerUp)
STARTING: Final[tuple[StartingPowerUp, ...]] = get_args(StartingPowerUp)
BOUGHT: Final[tuple[BoughtPowerUp, ...]] = get_args(BoughtPowerUp)
MOVEMENT_ITEMS: Final[tuple[PowerUp, ...]] = ("trident", "boots", "boat")
# These wait in the team's stock until it gives them to a figure.
CARRIED: Final[tuple[PowerUp, ...]] = ("boots", "boat", "cannon")

# Distances are in bricks.
TRIDENT_SWIM: Final = 8
WRENCH_JOBS: Final = 3
WRENCH_RADIUS: Final = 2
PICKAXE_REACH: Final = 8
BLAST_RADIUS: Final = 4


class PowerUpDetails(Struct, frozen=True, omit_defaults=True):
    """`reach` is round the holder and `radius` round the chosen spot, both in bricks. A Wrench has `jobs`."""

    id: PowerUp
    name: str
    blurb: str
    reach: int = 0
    radius: int = 0
    jobs: int = 0


_REACHES: Final = {"pickaxe": PICKAXE_REACH, "bomb": 6, "defensive-wall": 1}
_RADII: Final = {"wrench": WRENCH_RADIUS, "bomb": BLAST_RADIUS}
_JOBS: Final = {"wrench": WRENCH_JOBS}
POWER_UP_DETAILS: Final = tuple(
    PowerUpDetails(
        item, *POWER_UP_WORDS[item], _REACHES.get(item, 0), _RADII.get(item, 0), _JOBS.get(item, 0)
    )
    for item in POWER_UPS
)
REBUILDING_POWER_UP_DETAILS: Final = tuple(
    replace(details, blurb=REBUILDING_WRENCH_BLURB) if details.id == "wrench" else details
    for details in POWER_UP_DETAILS
)
