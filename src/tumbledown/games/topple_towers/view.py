"""What everyone sees. The game has no secrets."""

from functools import lru_cache

from msgspec import Struct

from tumbledown.games.topple_towers.actions import PRACTISED
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import INCH, Point, bomb_point, site_point
from tumbledown.games.topple_towers.rules.building import dice_to_roll, next_site
from tumbledown.games.topple_towers.rules.flick_physics import BRAKING
from tumbledown.games.topple_towers.rules.wobble import HARDEST, SOFTEST, counted_steadiness, spread
from tumbledown.games.topple_towers.state import Row, State, heights


class Ground(Struct, frozen=True):
    """A seat's sites and the bomb's two places, in centimetres. A base may stray `leeway` from its site."""

    sites: tuple[Point, ...]
    left: Point
    right: Point
    leeway: float


class Hand(Struct, frozen=True):
    """What a page needs to draw the cone. Each pair is for strength 0 and 1, and is linear between.

    `careless` and `perfect` are the direction's standard deviation, in degrees, at steadiness 0 and 1.
    They are equal where timing makes no difference.
    A bomb that meets nothing slides `speed² / (2 × braking)` centimetres.
    """

    careless: tuple[float, float]
    perfect: tuple[float, float]
    speed: tuple[float, float]
    braking: float
    practised: float


class Camp(Struct, frozen=True):
    """A seat's dice. A build would roll `roll` of them, and stack the first piece at `next_site`.

    `can_win` says whether that one roll could finish every tower.
    """

    towers: Row
    pool: int
    roll: int
    next_site: int | None
    ground: Ground
    standing: int
    can_win: bool


class View(Struct, frozen=True):
    """`seat` is to move. A tower is finished at `height` dice, and `goal` standing dice win."""

    camps: tuple[Camp, Camp]
    seat: int
    turns: int
    height: int
    hand: Hand
    goal: int


def view_of(state: State) -> View:
    rules, goal = state.rules, state.rules.goal
    camps = _camp(state, 0, goal), _camp(state, 1, goal)
    return View(camps, state.seat, state.turns, rules.height, _hand(rules), goal)


def _camp(state: State, seat: int, goal: int) -> Camp:
    rules, row = state.rules, state.rows[seat]
    tower_heights = heights(row)
    dice = sum(tower_heights)
    pool = rules.pool - dice
    roll = dice_to_roll(pool)
    site = next_site(tower_heights, rules.height) if dice < goal else None
    return Camp(row, pool, roll, site, _ground(rules, seat), dice, dice < goal <= dice + roll)


@lru_cache(maxsize=64)
def _ground(rules: Rules, seat: int) -> Ground:
    sites = tuple(site_point(rules, seat, site) for site in range(rules.towers))
    return Ground(sites, bomb_point(rules, seat, "left"), bomb_point(rules, seat, "right"), INCH)


@lru_cache(maxsize=64)
def _hand(rules: Rules) -> Hand:
    counted = (counted_steadiness(rules, claimed) for claimed in (0, 1))
    careless, perfect = ((spread(rules.wobble, 0, each), spread(rules.wobble, 1, each)) for each in counted)
    return Hand(careless, perfect, (SOFTEST, HARDEST), BRAKING, PRACTISED)
