"""What a table may change. The titles and descriptions are in the catalogue."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tumbledown.core.house_rules import HouseRules
from tumbledown.core.shop import AudienceMode
from tumbledown.games.brick_battles.maps import BUILT_IN, MOST_CHARACTERS, load_map


class BrickBattlesRules(HouseRules, frozen=True):
    map: Annotated[str, Meta(max_length=MOST_CHARACTERS, examples=list(BUILT_IN))] = "standard"
    power_plants: bool = True
    scatter: Annotated[float, Meta(ge=0, le=20)] = 3.25
    movement_items: Literal["next-turn", "until-used"] = "next-turn"
    friendly_fire: bool = False
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 120
    audience: AudienceMode = "simulated"
    drinking: bool = False
    round_limit: Annotated[int, Meta(ge=1, le=200)] = 60

    PRESETS: ClassVar = {
        "classic": {},
        "relaxed": {"turn_seconds": 0, "audience": "off", "movement_items": "until-used"},
        "tower-race": {"power_plants": False},
    }
    RULEBOOK_OPTIONS: ClassVar = ("turn_seconds", "audience", "drinking")

    def __post_init__(self) -> None:
        load_map(self.map)
