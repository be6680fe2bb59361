"""What Brick Battles costs, in CPU time: whole expert games, each of their shots beside the bare engine, the
Atomic Bomb, and a field with ten times the usual debris. It takes about a minute.
"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from tumbledown.core.actions import AUDIENCE, Purchase
from tumbledown.core.chance import LiveChance
from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.artillery.questions import MOST_SECONDS, Shot
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import COURSE, Area, centre_of
from tumbledown.games.brick_battles.battlefield.ids import brick_id
from tumbledown.games.brick_battles.battlefield.pieces import Brick
from tumbledown.games.brick_battles.bots import Expert
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.rules.firing import guns
from tumbledown.games.brick_battles.state import State
from tumbledown.match.match import Match
from tumbledown.match.runner import Runner
from tumbledown.physics import Pose, simulate
from tumbledown.physics.world import build_world

GAME = BrickBattles()
GAMES = 8
RATE = 480

Firing = tuple[State, int, Fire]


def cpu(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def play(name: str) -> tuple[list[Firing], list[State], float]:
    """Prints what the games cost. Gives their shots, their shops before any Atomic Bomb, and their mean
    debris.
    """
    shots: list[Firing] = []
    shops, debris, games = [], [], []
    thinking: dict[object, float] = defaultdict(float)
    for seed in range(GAMES):
        runner = Runner(GAME, BrickBattlesRules(map=name), [Expert(), Expert()], seed)
        timed = [(match, time.process_time()) for match in runner]
        games.append(timed[-1][1] - timed[0][1])
        for ((match, began), (_, ended)), move in zip(pairwise(timed), runner.moves, strict=True):
            if isinstance(move.action, Fire):
                shots.append((match.state, move.actor, move.action))
            if move.actor != AUDIENCE:
                thinking[seed, GAME.turn_key(match.state)] += ended - began
            elif not match.state.atomic_bomb_fell and not match.state.turn.deliveries:
                shops.append(match.state)
        debris.append(GAME.measures(runner.match.state)["loose_bricks"])
    print(f"{name}: an expert game takes {statistics.mean(games):.2f} s, and at most {max(games):.2f} s")
    print(f"  its slowest turn, physics included, takes {1000 * max(thinking.values()):.0f} ms")
    return shots, shops, statistics.mean(debris)


def bare_engine(state: State, action: Fire, seed: int) -> float:
    """Builds the same scene and takes as many steps, reading nothing back. What the shot frees starts
    loose.
    """
    gun = next(gun for gun in guns(state) if gun.id == action.gun)
    bodies = Shot(state.field, state.board, gun, action).bodies(Random(seed))
    outcome = simulate(bodies, most_seconds=MOST_SECONDS, overlapping=True)
    bodies = [replace(body, motion="resting") if body.id in outcome.freed else body for body in bodies]
    began = time.process_time()
    world, views = build_world(bodies, RATE)
    step = world.step
    step()
    for body, view in zip(bodies, views, strict=True):
        if body.motion == "resting":
            view.sleep()
    for _ in range(round(outcome.seconds * RATE)):
        step()
    del world, views, step
    return time.process_time() - began


def whole_shot(state: State, seat: int, action: Fire, seed: int) -> float:
    """From the action to the judged state, with its trajectory."""
    return cpu(partial(GAME.apply, state, seat, action, LiveChance(Random(seed), film=True)))


def littered(state: State, count: int) -> State:
    """With just that many loose bricks, strewn over the field."""
    rng, field = Random(1), state.field
    board = replace(state.board, bricks=tuple(brick for brick in state.board.bricks if brick.kind == "wall"))
    unfree = ground.taken(field, board)
    spots = [
        (x, y)
        for x, y in Area(1, 1, field.width - 2, field.length - 2).squares
        if x % 3 == y % 3 == 1 and unfree.isdisjoint(Area(x - 1, y - 1, 3, 3).squares)
    ]
    # Two to a spot, one on the other.
    loose = [
        Brick(
            brick_id("KW0", 2 * number + course),
            2,
            Pose.upright(*centre_of(at), (course + 0.5) * COURSE, rng.uniform(0, 180)),
            "debris",
            "KW0",
            0,
        )
        for number, at in enumerate(rng.sample(spots, count // 2))
        for course in range(2)
    ]
    return replace(state, board=replace(board, bricks=(*board.bricks, *loose)))


def shot_and_decision(state: State, seat: int, action: Fire, seed: int) -> float:
    match = Match(GAME, state.rules, state.seats, state, 0, (), None)
    return cpu(lambda: Expert().choose(match.decision(seat), Random(seed))) + whole_shot(
        state, seat, action, seed
    )


def main() -> None:
    play("skirmish")
    shots, shops, debris = play("standard")
    sample = list(enumerate(Random(1).sample(shots, 300)))
    pairs = [(whole_shot(*shot, seed), bare_engine(shot[0], shot[2], seed)) for seed, shot in sample]
    whole, bare = (1000 * statistics.mean(column) for column in zip(*pairs, strict=True))
    print(f"A whole shot: {whole:.1f} ms. The bare engine: {bare:.1f} ms. That is {whole / bare:.2f}×")

    drop = Purchase(0, "atomic-bomb")
    drops = [
        1000 * cpu(partial(GAME.apply, state, AUDIENCE, drop, LiveChance(Random(seed), film=True)))
        for seed, state in enumerate(shops[:30])
    ]
    print(f"An Atomic Bomb: {statistics.mean(drops):.0f} ms, and at most {max(drops):.0f} ms")

    usual = round(debris)
    few, many = (
        1000
        * statistics.mean(
            shot_and_decision(littered(state, count), seat, action, seed)
            for seed, (state, seat, action) in sample[:60]
        )
        for count in (usual, 10 * usual)
    )
    print(
        f"Aiming and firing among {usual} loose bricks: {few:.1f} ms. Among {10 * usual}: {many:.1f} ms, "
        f"{many / few:.1f}×"
    )


if __name__ == "__main__":
    main()
