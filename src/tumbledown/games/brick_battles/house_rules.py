"""What a table may change."""

from typing import Annotated, Literal

from msgspec import Meta

from tumbledown.core.house_rules import HouseRules
from tumbledown.core.shop import AudienceMode
from tumbledown.games.brick_battles.maps import BUILT_IN, MOST_CHARACTERS, load_map


class BrickBattlesRules(HouseRules, frozen=True):
    map: Annotated[
        str,
        Meta(
            title="Map",
            description="The battlefield: standard, or the smaller skirmish. The command line takes a "
            "map file too.",
            max_length=MOST_CHARACTERS,
            examples=list(BUILT_IN),
        ),
    ] = "standard"
    power_plants: Annotated[
        bool,
        Meta(
            title="Power plants", description="Both enemy power plants must be out before a tower is climbed."
        ),
    ] = True
    scatter: Annotated[
        float,
        Meta(
            title="Scatter",
            description="How far a shot typically strays from its aim, in degrees.",
            ge=0,
            le=20,
        ),
    ] = 3.25
    movement_items: Annotated[
        Literal["next-turn", "until-used"],
        Meta(
            title="Movement power-ups",
            description="Whether a Trident, Boots or a Boat lasts for the next Movement only, or until it"
            " helps.",
        ),
    ] = "next-turn"
    friendly_fire: Annotated[
        bool,
        Meta(title="Friendly fire", description="Figures that their own artillery knocks over are removed."),
    ] = False
    turn_seconds: Annotated[
        int,
        Meta(title="Seconds a turn", description="The time for each turn, or 0 for no clock.", ge=0, le=3600),
    ] = 120
    audience: Annotated[
        AudienceMode,
        Meta(
            title="Audience",
            description="Who buys power-ups: a simulated crowd until a real viewer takes part, only real "
            "viewers, or nobody.",
        ),
    ] = "simulated"
    drinking: Annotated[
        bool,
        Meta(
            title="Drinking tally",
            description="Count a drink for each shot that misses the field, and for each figure lost.",
        ),
    ] = False
    round_limit: Annotated[
        int, Meta(title="Round limit", description="The game ends unfinished after this round.", ge=1, le=200)
    ] = 60

    def __post_init__(self) -> None:
        load_map(self.map)
