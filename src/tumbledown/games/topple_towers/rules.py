"""The house rules."""

from typing import Annotated

from msgspec import Meta

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.text import count


class Rules(HouseRules, frozen=True):
    distance: Annotated[
        float,
        Meta(
            ge=3,
            le=36,
            title="Distance",
            description="Inches between the rows. Try 18 or 24 for a challenge.",
        ),
    ] = 12
    wobble: Annotated[
        float,
        Meta(
            ge=0,
            le=30,
            title="Wobble",
            description="How many degrees a flick typically strays, at half strength with middling timing.",
        ),
    ] = 6.2
    pool: Annotated[int, Meta(ge=1, le=30, title="Dice", description="Dice in each player's pool.")] = 11
    towers: Annotated[int, Meta(ge=1, le=5, title="Towers", description="Towers needed to win.")] = 3
    height: Annotated[int, Meta(ge=1, le=5, title="Height", description="Dice in a finished tower.")] = 3
    piece_from: Annotated[
        int, Meta(ge=1, le=6, title="Lowest piece", description="The lowest face that is a tower piece.")
    ] = 4
    turn_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=3600,
            title="Turn clock",
            description="Seconds for a turn, or 0 for no clock. When they run out, the player builds.",
        ),
    ] = 0
    turn_limit: Annotated[
        int,
        Meta(
            ge=1, le=5000, title="Turn limit", description="The game ends unfinished after this many turns."
        ),
    ] = 500

    def __post_init__(self) -> None:
        if self.pool < self.goal:
            raise Invalid(
                f"A pool of {count(self.pool, 'die', 'dice')} can't build {count(self.towers, 'tower')} of "
                f"{self.height}. Raise 'pool' to {self.goal} or more, or lower 'towers' or 'height'."
            )

    @property
    def goal(self) -> int:
        """The standing dice that win."""
        return self.towers * self.height
