"""A whole Topple Towers flick, from action to judged state with its trajectory, beside the bare engine.

Both get the same scenes: sixteen standing dice, and a bomb aimed at a tower with the default wobble.
"""

import time
from random import Random

import msgspec

from tumbledown.core.chance import LiveChance
from tumbledown.games.topple_towers.game import ToppleTowers
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.aiming import aim_at, target_point
from tumbledown.games.topple_towers.rules.building import stack
from tumbledown.games.topple_towers.rules.flick_physics import flick_scene
from tumbledown.games.topple_towers.state import State
from tumbledown.physics import Body
from tumbledown.physics.world import build_world

FLICKS = 500


def bare_engine(bodies: list[Body]) -> tuple[float, float]:
    """CPU seconds to build the world, and to step it until it sleeps. Nothing is read back."""
    began = time.process_time()
    world, views = build_world(bodies, 480)
    built = time.process_time()
    step, awake = world.step, world.islands
    step()
    for view in views[1:-1]:
        view.sleep()
    while len(awake):
        for _ in range(8):
            step()
    return built - began, time.process_time() - built


def main() -> None:
    game, rules = ToppleTowers(), Rules()
    near, far = (stack(rules, seat, ((),) * 3, [6] * 8, None)[0] for seat in (0, 1))
    state = State(rules, (near, far), first=0)
    chance = LiveChance(Random(1), film=True)
    whole = building = stepping = size = 0.0
    for number in range(-5, FLICKS):
        flick = aim_at(rules, 0, target_point(rules, 0, far, number % 3))
        began = time.process_time()
        game.apply(state, 0, flick, chance)
        spent = time.process_time() - began
        [landing] = chance.take()
        scene = flick_scene(rules, state.rows, 0, flick.side, landing.direction, landing.speed)
        built, stepped = bare_engine(scene)
        if number >= 0:  # the first few warm up
            whole, building, stepping = whole + spent, building + built, stepping + stepped
            size += len(msgspec.json.encode(landing))
    each = 1000 / FLICKS
    print(f"A whole flick: {whole * each:.2f} ms of CPU, and {size / FLICKS / 1000:.1f} kB in the record")
    for name, bare in (("building and stepping", building + stepping), ("stepping only", stepping)):
        print(f"The bare engine, {name}: {bare * each:.2f} ms. The flick costs {whole / bare:.2f}× that")


if __name__ == "__main__":
    main()
