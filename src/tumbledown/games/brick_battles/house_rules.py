"""What a table may change. The titles and descriptions are in the catalogue."""

from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from msgspec import Meta

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules, in_group
from tumbledown.core.messages import message
from tumbledown.core.shop import AudienceMode
from tumbledown.games.brick_battles.battlefield.pieces import ALLOWANCE, Rank
from tumbledown.games.brick_battles.maps import MOST_CHARACTERS, PLAIN, load_map
from tumbledown.games.brick_battles.power_ups import BOUGHT, STARTING, BoughtPowerUp, StartingPowerUp

_STEADIER_A_STEP: Final = 0.12
_HANDICAP: Final = in_group("handicap")
_ARMIES: Final = in_group("armies")
_POWER_UPS: Final = in_group("power-ups")
_Price: TypeAlias = Annotated[int, Meta(ge=1, le=999), in_group("prices")]
# In the order in which a form lists them.
_ALL_STARTING: Final = tuple(sorted(STARTING))
_ALL_BOUGHT: Final = tuple(sorted(BOUGHT))


class BrickBattlesRules(HouseRules, frozen=True):
    map: Annotated[str, Meta(max_length=MOST_CHARACTERS, examples=list(PLAIN))] = "standard"
    power_plants: bool = True
    scatter: Annotated[float, Meta(ge=0, le=20)] = 3.25
    movement_items: Literal["next-turn", "until-used"] = "next-turn"
    friendly_fire: bool = False
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 120
    audience: AudienceMode = "simulated"
    drinking: bool = False
    round_limit: Annotated[int, Meta(ge=1, le=200)] = 60
    handicap: Annotated[int, Meta(ge=0, le=6), _HANDICAP] = 0
    handicap_side: Annotated[Literal["first", "second"], _HANDICAP] = "first"
    soldiers: Annotated[int, Meta(ge=0, le=6), _ARMIES] = 4
    henchmen: Annotated[int, Meta(ge=0, le=4), _ARMIES] = 2
    # A shorter move couldn't pay for a climb.
    soldier_move: Annotated[int, Meta(ge=4, le=12), _ARMIES] = ALLOWANCE["soldier"]
    henchman_move: Annotated[int, Meta(ge=4, le=12), _ARMIES] = ALLOWANCE["henchman"]
    on_field: Annotated[tuple[StartingPowerUp, ...], Meta(max_length=len(STARTING)), _POWER_UPS] = (
        _ALL_STARTING
    )
    for_sale: Annotated[tuple[BoughtPowerUp, ...], Meta(max_length=len(BOUGHT)), _POWER_UPS] = _ALL_BOUGHT
    # docs/design/findings.md has what these rest on.
    price_boots: _Price = 24
    price_boat: _Price = 6
    price_extra_strike: _Price = 9
    price_anywhere_wall: _Price = 15
    price_extra_henchman: _Price = 15
    price_extra_soldier: _Price = 18
    price_cannon: _Price = 36
    price_atomic_bomb: _Price = 45

    PRESETS: ClassVar = {
        "classic": {},
        "relaxed": {"turn_seconds": 0, "audience": "off", "movement_items": "until-used"},
        "tower-race": {"power_plants": False},
    }
    RULEBOOK_OPTIONS: ClassVar = ("turn_seconds", "audience", "drinking")
    FORMER_VALUES: ClassVar = {
        "price_boots": 9,
        "price_boat": 9,
        "price_extra_strike": 12,
        "price_anywhere_wall": 18,
        "price_extra_henchman": 33,
        "price_extra_soldier": 27,
        "price_cannon": 15,
        "price_atomic_bomb": 45,
    }

    def __post_init__(self) -> None:
        load_map(self.map)
        if not self.soldiers + self.henchmen:
            raise Invalid(message("brick-battles-rule-no-army", soldiers=0, henchmen=0))

    @property
    def has_shop(self) -> bool:
        return self.audience != "off" and bool(self.for_sale)

    def move_of(self, rank: Rank) -> int:
        return self.soldier_move if rank == "soldier" else self.henchman_move

    def price_of(self, item: BoughtPowerUp) -> int:
        price: int = getattr(self, f"price_{item.replace('-', '_')}")
        return price

    def handicap_of(self, side: int) -> int:
        return self.handicap if side == (self.handicap_side == "second") else 0

    def scatter_of(self, side: int) -> float:
        steps = self.handicap_of(side)
        return round(self.scatter * (1 - steps * _STEADIER_A_STEP), 4) if steps else self.scatter
