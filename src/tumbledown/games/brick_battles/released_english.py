"""The English that views and events carry for outside clients. Nothing here may read it back.

It repeats the catalogue, so that rules, bots and environments never load Fluent. A test holds the two equal.
"""

from typing import Final

SIDE_NAMES: Final = ("Future Knights", "Vampire Ninjas")
# Each power-up's name and blurb.
POWER_UP_WORDS: Final = {
    "trident": ("Trident", "Swim up to 8 bricks in your next move."),
    "wrench": (
        "Wrench",
        "Three jobs, anywhere: mend a damaged wall or a toppled power plant, or clear loose bricks.",
    ),
    "pickaxe": ("Pickaxe", "Remove one wall or pile of debris within 8 bricks."),
    "bomb": ("Bomb", "Throw it as far as a die roll. It wipes out friend and foe within 4 bricks."),
    "shield": ("Shield", "Saves its holder from one shot or blast, all by itself."),
    "defensive-wall": ("Defensive Wall", "Cover that you can carry. It takes one hit for you."),
    "boots": ("Boots", "Go twice as far in one move."),
    "boat": ("Boat", "Cross the river in one move, from the bank or the water."),
    "extra-strike": ("Extra artillery strike", "One more shot from the tower or a manned turret."),
    "anywhere-wall": ("Anywhere Wall", "Build a brick wall on any free ground."),
    "extra-henchman": ("Extra henchman", "Another henchman joins at the starting blocks."),
    "extra-soldier": ("Extra soldier", "Another soldier joins at the starting blocks."),
    "cannon": ("Cannon", "One shot from wherever its holder stands."),
    "atomic-bomb": ("Atomic Bomb", "Radioactive bricks rain on the middle, and stay there."),
}
# For the rules under which a Wrench brings back what was removed.
REBUILDING_WRENCH_BLURB: Final = (
    "Three jobs, anywhere: mend a wall, turret or power plant, or clear loose bricks."
)
# `Destroyed.name`, by the piece's kind or the loose power-up.
DESTROYED_NAMES: Final = {
    "wall": "wall",
    "turret": "turret",
    "debris": "pile of debris",
    "power-plant": "ruin",
} | {item: name for item, (name, _) in POWER_UP_WORDS.items()}
