"""The fourteen power-ups: their names, their numbers, and what the audience's shop sells."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.core.shop import Item, ShopSide

PowerUp: TypeAlias = Literal[
    "trident",
    "wrench",
    "pickaxe",
    "bomb",
    "shield",
    "defensive-wall",
    "boots",
    "boat",
    "extra-strike",
    "anywhere-wall",
    "extra-henchman",
    "extra-soldier",
    "cannon",
    "atomic-bomb",
]

STARTING: Final[tuple[PowerUp, ...]] = ("trident", "wrench", "pickaxe", "bomb", "shield", "defensive-wall")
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
    """`reach` is round the holder and `radius` round the chosen spot, both in bricks."""

    id: PowerUp
    name: str
    blurb: str
    reach: int = 0
    radius: int = 0


POWER_UP_DETAILS: Final = (
    PowerUpDetails("trident", "Trident", "Swim up to 8 bricks in your next move."),
    PowerUpDetails(
        "wrench",
        "Wrench",
        "Three jobs, anywhere: mend a wall, turret or power plant, or clear loose bricks.",
        radius=WRENCH_RADIUS,
    ),
    PowerUpDetails(
        "pickaxe", "Pickaxe", "Remove one wall or pile of debris within 8 bricks.", reach=PICKAXE_REACH
    ),
    PowerUpDetails(
        "bomb",
        "Bomb",
        "Throw it as far as a die roll. It wipes out friend and foe within 4 bricks.",
        reach=6,
        radius=BLAST_RADIUS,
    ),
    PowerUpDetails("shield", "Shield", "Saves its holder from one shot or blast, all by itself."),
    PowerUpDetails(
        "defensive-wall", "Defensive Wall", "Cover that you can carry. It takes one hit for you.", reach=1
    ),
    PowerUpDetails("boots", "Boots", "Go twice as far in one move."),
    PowerUpDetails("boat", "Boat", "Cross the river in one move, from the bank or the water."),
    PowerUpDetails(
        "extra-strike", "Extra artillery strike", "One more shot from the tower or a manned turret."
    ),
    PowerUpDetails("anywhere-wall", "Anywhere Wall", "Build a brick wall on any free ground."),
    PowerUpDetails("extra-henchman", "Extra henchman", "Another henchman joins at the starting blocks."),
    PowerUpDetails("extra-soldier", "Extra soldier", "Another soldier joins at the starting blocks."),
    PowerUpDetails("cannon", "Cannon", "One shot from wherever its holder stands."),
    PowerUpDetails("atomic-bomb", "Atomic Bomb", "Radioactive bricks rain on the middle, and stay there."),
)
NAMES: Final = {card.id: card.name for card in POWER_UP_DETAILS}

_PRICES: Final[dict[PowerUp, tuple[float, tuple[str, ...]]]] = {
    "boots": (0.6, ("shoes",)),
    "boat": (0.6, ("ship", "raft")),
    "extra-strike": (0.8, ("shot",)),
    "anywhere-wall": (1.2, ()),
    "extra-henchman": (2.2, ()),
    "extra-soldier": (1.8, ()),
    "cannon": (1.0, ("gun",)),
    "atomic-bomb": (3.0, ("nuke",)),
}
SHOP_ITEMS: Final = tuple(
    Item(card.id, card.name, card.blurb, *_PRICES[card.id], once_a_game=card.id == "atomic-bomb")
    for card in POWER_UP_DETAILS
    if card.id in _PRICES
)
FOR_SALE: Final[dict[str, PowerUp]] = {item: item for item in _PRICES}

SIDE_NAMES: Final = ("Future Knights", "Vampire Ninjas")
SHOP_SIDES: Final = (
    ShopSide(SIDE_NAMES[0], "knights", ("future",)),
    ShopSide(SIDE_NAMES[1], "vampires", ("ninjas", "vamps")),
)
