"""Sets a scene on a map of the tests' own, and plays actions on it.

The field is 24 by 46, with the river on rows 21 to 24. The Vampires' tower is x 10–13 from row 43, and their
power plants are x 4–6 and x 17–19 on rows 43 and 44.
"""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tumbledown.core.actions import AUDIENCE, CloseShop
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.errors import Illegal
from tumbledown.core.offers import is_offered
from tumbledown.games.brick_battles.actions import EndTurn, Fire, Move
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.battlefield import ground, pieces
from tumbledown.games.brick_battles.battlefield.field import Area, centre_of
from tumbledown.games.brick_battles.battlefield.walls import bricks_of, wall_area
from tumbledown.games.brick_battles.events import Used
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import load_map
from tumbledown.games.brick_battles.rules.transition import Transition
from tumbledown.games.brick_battles.rules.turns import carry_on
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.versions import NEWEST
from tumbledown.physics import Pose

GAME = BrickBattles()
NAMES = ["Ada", "Bo", "Cy", "Di"]
MAP = """version = 1
plate = 8
river = 4
tower_height = 7
yard =
.......TTTT.......
.PPP...TTTT...PPP.
.PPP...LTTL...PPP.
..................
......SSSSSS......
"""
FIELD = load_map(MAP)
FILES = Path(__file__).parent / "files"
DRAWN_MAP = (FILES / "format-2.map").read_text()
FALLEN = Pose((5.0, 5.0, 0.4), (0.70711, 0.0, 0.0, 0.70711))
SHOVED = Pose((5.0, 5.0, 0.0))
MISS = PhysicsResult(strikes=(("ground", "ball"),))
_KINDS = {
    "figures": pieces.Figure,
    "bricks": pieces.Brick,
    "walls": pieces.Wall,
    "defensive_walls": pieces.DefensiveWall,
    "turrets": pieces.Turret,
    "pickups": pieces.Pickup,
}


def side_of(name):
    return "KV".index(name[0])


def soldier(name, at, holds=None, rank="soldier", **fields):
    figure = pieces.Figure(
        name,
        side_of(name),
        side_of(name),
        rank,
        at,
        ground.stance_on(FIELD, rank, at),
        holds,
        number=int(name[1:]),
    )
    return replace(figure, **fields)


def henchman(name, at, holds=None, **fields):
    return soldier(name, at, holds, "henchman", **fields)


def wall(name, at, along="x"):
    site = pieces.Wall(name, side_of(name), wall_area(at, along))
    return site, *bricks_of(site)


def panel(name, middle, owner="V1"):
    return pieces.DefensiveWall(name, side_of(name), owner, Area(middle[0] - 1, middle[1], 3, 1))


def lying(at, course=0):
    return Pose((*centre_of(at), 0.48 + 0.96 * course))


def debris(name, at, kind="debris", course=0):
    """A half brick, on just that square."""
    laid_in = () if kind == "radioactive" else (name.partition(".")[0], side_of(name))
    return pieces.Brick(name, 1, lying(at, course), kind, *laid_in)


def hit(*names, pose=FALLEN):
    """The projectile strikes the first, which strikes the next, and all end in that pose."""
    return PhysicsResult(
        dict.fromkeys(names, pose), strikes=tuple(zip(("ball", *names), names, strict=False))
    )


class Battle:
    """Round two, with the Knights first. Each side has a figure in a corner, so that no scene ends by
    accident.
    """

    def __init__(
        self,
        *things,
        phase="movement",
        number=2,
        seats=2,
        stock=(),
        out=(),
        spares=True,
        version=NEWEST,
        **rules,
    ):
        field = load_map(rules.setdefault("map", MAP))
        things += (soldier("K9", (0, 0)), soldier("V9", (23, 45))) if spares else ()
        plants = tuple(
            pieces.PowerPlant(name := f"{letter}P{place}", side, area, name in out, place)
            for side, (letter, camp) in enumerate(zip("KV", field.camps, strict=True))
            for place, area in enumerate(camp.power_plants, 1)
        )
        found = {kind: tuple(t for t in things if isinstance(t, wanted)) for kind, wanted in _KINDS.items()}
        state = State(BrickBattlesRules(**rules), field, seats, (0,) * seats, version=version)
        board = pieces.Board(power_plants=plants, **found)
        issued = ("K", "V", "KW", "VW", "KU", "VU") * 10
        transition = Transition(
            replace(state, board=board, round=number, phase=phase, stock=tuple(stock), issued=issued), None
        )
        carry_on(transition)
        self.state, self.events, self.rng = transition.state, [], Random(1)

    @property
    def view(self):
        return GAME.view(self.state, None)

    def __getitem__(self, name):
        board = self.state.board
        return next(
            (p for kind in board.__struct_fields__ for p in getattr(board, kind) if p.id == name), None
        )

    def offers(self, seat=None):
        return GAME.offers(self.state, self.state.acting[0] if seat is None else seat)

    def reach(self, name):
        moves = [o for o in self.offers() if isinstance(o.action, Move) and o.action.figure == name]
        return set(moves[0].choices["to"]) if moves else set()

    def do(self, action, *outcomes, seat=None):
        """With no outcomes given, dice and physics decide."""
        seat = self.state.acting[0] if seat is None else seat
        assert seat < AUDIENCE or is_offered(action, self.offers(seat))
        chance = RecordedChance(outcomes) if outcomes else LiveChance(self.rng)
        self.state, self.events = GAME.apply(self.state, seat, action, chance)
        self.sentences = [GAME.tell(event, NAMES) for event in self.events]
        return self

    def fire(self, gun, *outcomes, seat=None):
        return self.do(Fire(gun, 90, 30, 0.5), *(outcomes or [MISS]), seat=seat)

    def refuses(self, action, rule, seat=None):
        seat = self.state.acting[0] if seat is None else seat
        assert not is_offered(action, self.offers(seat))
        with pytest.raises(Illegal) as refusal:
            GAME.apply(self.state, seat, action, RecordedChance([]))
        assert refusal.value.rule == rule

    def skip_to(self, number, phase, side=0):
        while GAME.turn_key(self.state) != (number, phase, side):
            self.do(CloseShop() if self.state.acting == (AUDIENCE,) else EndTurn())
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def used(self):
        return [event.item for event in self.told(Used)]
