"""Whether a player must remember the opponent's dice."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

MemoryAid: TypeAlias = Literal["auto", "on", "off"]


class Covered(Struct, frozen=True):
    """Whether the opponent's dice are covered after a look. The rules don't know who holds a seat."""

    between_people: bool
    against_bot: bool


COVERED: Final[dict[MemoryAid, Covered]] = {
    "auto": Covered(between_people=True, against_bot=False),
    "on": Covered(between_people=False, against_bot=False),
    "off": Covered(between_people=True, against_bot=True),
}
