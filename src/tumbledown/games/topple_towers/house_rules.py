"""The house rules. Their titles and descriptions are in the catalogue."""

from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules, in_group
from tumbledown.core.messages import message

_HANDICAP: Final = in_group("handicap")


class Rules(HouseRules, frozen=True):
    PRESETS: ClassVar = {
        "standard": {},
        "quick": {"towers": 2, "pool": 8},
        "long-table": {"distance": 18},
        "even": {"timing": "even"},
    }
    RULEBOOK_OPTIONS: ClassVar = ("distance",)

    distance: Annotated[float, Meta(ge=3, le=36, extra_json_schema={"unit": "inch"})] = 12
    wobble: Annotated[float, Meta(ge=0, le=30)] = 6.2  # degrees
    pool: Annotated[int, Meta(ge=1, le=30)] = 11
    towers: Annotated[int, Meta(ge=1, le=5)] = 3
    height: Annotated[int, Meta(ge=1, le=5)] = 3
    piece_from: Annotated[int, Meta(ge=1, le=6)] = 4
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    turn_limit: Annotated[int, Meta(ge=1, le=5000)] = 500
    timing: Literal["own", "even"] = "own"
    handicap: Annotated[int, Meta(ge=0, le=8), _HANDICAP] = 0
    handicap_side: Annotated[Literal["first", "second"], _HANDICAP] = "first"

    def __post_init__(self) -> None:
        if self.pool < self.goal:
            raise Invalid(
                message(
                    "topple-towers-pool-too-small",
                    pool=self.pool,
                    towers=self.towers,
                    height=self.height,
                    goal=self.goal,
                )
            )
        if self.handicap >= self.goal:
            raise Invalid(message("topple-towers-handicap-too-big", handicap=self.handicap, goal=self.goal))

    def head_start(self, seat: int) -> int:
        """The seat's dice that stand before the first turn."""
        return self.handicap if seat == (self.handicap_side == "second") else 0

    @property
    def goal(self) -> int:
        """The standing dice that win."""
        return self.towers * self.height
