"""What the rules work out for a flick, which the page must work out too in order to draw its cone."""

from itertools import product
from typing import Any

from msgspec.structs import replace

from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import DIE, SIDES, Side, bomb_point, direction_to, heading
from tumbledown.games.topple_towers.rules.aiming import aim_at, launch_speed, target_point
from tumbledown.games.topple_towers.rules.building import stack
from tumbledown.games.topple_towers.rules.wobble import spread, strength_for
from tumbledown.games.topple_towers.state import Row, State
from tumbledown.games.topple_towers.view import view_of
from tumbledown.physics import Pose

RULES = (
    Rules(),
    Rules(distance=3, wobble=0, towers=2, height=1),
    Rules(distance=36, wobble=30, towers=5, pool=15),
)


def cases() -> dict[str, Any]:
    return {"die": DIE, "tables": [_table(rules) for rules in RULES]}


def _table(rules: Rules) -> dict[str, Any]:
    state = State(rules, (_row(rules, 0), _row(rules, 1)), first=0)
    return {
        "view": view_of(state),
        "aims": [_aim(state, *each) for each in product((0, 1), SIDES, range(rules.towers))],
        "spreads": [
            {
                "strength": strength,
                "steadiness": steadiness,
                "degrees": spread(rules.wobble, strength, steadiness),
            }
            for strength, steadiness in product((0, 0.37, 1), (0, 0.65, 1))
        ],
        "slides": [
            {"strength": strength_for(launch_speed(length, 0)), "length": length} for length in (15, 60, 230)
        ],
    }


def _row(rules: Rules, seat: int) -> Row:
    """A finished tower on the first site, and one die that has slid from its place on the last."""
    row, _ = stack(rules, seat, ((),) * rules.towers, [6] * (rules.height + 1), None)
    die = row[-1][0]
    x, y, z = die.pose.position
    return (*row[:-1], (replace(die, pose=Pose((x + 1.7, y - 0.9, z))),))


def _aim(state: State, seat: int, side: Side, site: int) -> dict[str, Any]:
    rules, theirs = state.rules, state.rows[1 - seat]
    target = target_point(rules, seat, theirs, site)
    direction = direction_to(seat, bomb_point(rules, seat, side), target)
    return {
        "seat": seat,
        "flick": aim_at(rules, seat, target, side),
        "site": site,
        "height": len(theirs[site]),
        "target": target,
        "direction": direction,
        "heading": heading(seat, direction),
    }
