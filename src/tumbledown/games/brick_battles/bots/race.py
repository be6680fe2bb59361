"""Forecasts the race to the towers. A run succeeds if the power plants fall in time, and the runners have
more lives between them than the enemy's guns take on the way.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from msgspec.structs import replace

from tumbledown.games.brick_battles.artillery import aiming, ballistics
from tumbledown.games.brick_battles.artillery.line_of_fire import Target
from tumbledown.games.brick_battles.battlefield import ground, reach
from tumbledown.games.brick_battles.battlefield.field import BRICK, Field, Square
from tumbledown.games.brick_battles.battlefield.pieces import ALLOWANCE, Board, Figure, PowerPlant
from tumbledown.games.brick_battles.bots import routes
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.power_ups import PowerUp
from tumbledown.games.brick_battles.view import BrickBattlesView, Gun

# The rounds that are tried, from the first in which a runner could climb.
_ROUNDS_TRIED: Final = 4
# For each round of a run, the chance that it loses one on the way.
_LATE: Final = 0.08
# The share of the hits that would topple a power plant that still do with a wall behind it.
PROPPED: Final = 0.45
_LEAST_PROP: Final = 6  # bricks
# The lives that a power-up is good for, to its holder or against the enemy.
_LIVES: Final[dict[PowerUp | None, float]] = {"shield": 1, "defensive-wall": 0.3}
_TAKES: Final[dict[PowerUp | None, float]] = {"bomb": 0.6, "cannon": 0.45}


class Runner(NamedTuple):
    """A figure, which could climb `rounds` rounds after this one. It `fires` if its turret has yet to."""

    rounds: int
    holds: PowerUp | None
    is_crew: bool
    fires: bool


class Army(NamedTuple):
    """`plants` are those that lock its own tower. Of those, the `propped` have a wall behind them.
    `launchers` is their shots left in this round. Each shot is as good as `aim` of the less steady side's.
    """

    runners: tuple[Runner, ...]
    plants: int
    mendable: bool
    launchers: int
    stock: tuple[PowerUp, ...]
    moves_first: bool
    propped: int = 0
    aim: float = 1.0


class HitRates(NamedTuple):
    """A usual shot's chance against a runner over its last move, its last two, and so on; and against a
    power plant.
    """

    runs: tuple[float, ...]
    plant: float


def moves_to_climb(field: Field, figure: Figure) -> float:
    """As the crow flies, or by the shortest way over a drawn field, with water counted double."""
    if not field.has_river_alone:
        return reach.bricks_to_top(field, figure.side, figure.at) / figure.allowance
    tower, river, y = field.camps[1 - figure.side].tower, field.river, figure.at[1]
    water = river.y + river.depth - y if figure.side == 0 else y + 1 - river.y
    bricks = tower.distance(figure.at) - 1 + reach.CLIMB + min(max(water, 0), river.depth)
    return bricks / figure.allowance


def row_behind(plant: PowerPlant) -> int:
    return plant.area.y + plant.area.depth if plant.side else plant.area.y - 1


def is_propped(board: Board, plant: PowerPlant) -> bool:
    """Whether a wall stands just behind its middle."""
    middle = plant.area.x + plant.area.width // 2, row_behind(plant)
    walls = [wall.id for wall in board.walls if middle in wall.area]
    return bool(walls) and sum(b.kind == "wall" and b.wall in walls for b in board.bricks) >= _LEAST_PROP


def army_of(rules: BrickBattlesRules, view: BrickBattlesView, side: int) -> Army:
    first, moving = side == view.first, view.phase == "movement"
    moves_later = moving and view.side != side and not first
    has_fired = view.phase == "attacking" and view.side != side and first
    attacks = view.round > 1 and view.phase != "shop" and not has_fired
    spent = {gun.muzzle[:2] for gun in view.guns if gun.status in ("spent", "extra")}
    own = [gun for gun in view.guns if gun.side == side]
    loaded = sum(gun.kind == "turret" and gun.muzzle[:2] not in spent for gun in own) * attacks
    runners = []
    for figure in view.board.figures:
        if figure.side == side:
            is_crew = figure.manning_since is not None
            fires = is_crew and loaded > 0 and figure.manning_since != view.round
            loaded -= fires
            has_moved = not (moves_later or figure.id in view.yet_to_move)
            runners.append(Runner(_moves(view, figure) - 1 + has_moved, figure.holds, is_crew, fires))
    plants = [p for p in view.board.power_plants if p.side == side and rules.power_plants]
    return Army(
        tuple(runners),
        sum(not plant.out for plant in plants),
        any(not plant.gone for plant in plants),
        sum(gun.kind == "launcher" and gun.muzzle[:2] not in spent for gun in own) * attacks,
        view.teams[side].stock,
        first,
        sum(not plant.out and is_propped(view.board, plant) for plant in plants),
        _least_steady(view).scatter / own[0].scatter if own[0].scatter else 1.0,
    )


def _least_steady(view: BrickBattlesView) -> Gun:
    return max(view.guns, key=lambda gun: gun.scatter)


def _moves(view: BrickBattlesView, figure: Figure) -> int:
    moves = moves_to_climb(view.field, figure)
    if moves <= 2 and reach.way_up(
        view.field, view.board, figure, reach.movement_item_of(figure, view.round + 1)
    ):
        return 1
    saved = (figure.holds == "boots") + 0.6 * (figure.holds == "trident")
    if figure.manning_since is None:
        moves = max(moves * 1.02, moves_round_walls(view, figure) - 0.5)
    return max(2, math.ceil(moves - saved))


def moves_round_walls(view: BrickBattlesView, figure: Figure, planned: Sequence[Square] = ()) -> float:
    """With the squares of a `planned` wall too. Of the enemy's figures, only the crews stay in the way."""
    field, (x, y) = view.field, figure.at
    crews = [f.at for f in view.board.figures if f.side != figure.side and f.manning_since is not None]
    barred = ground.obstacles(field, view.board).union(crews, planned)
    foot = field.camps[1 - figure.side].foot
    return float(routes.moves_to(field, barred, figure.allowance, foot, True)[y * field.width + x])


def hit_rates(view: BrickBattlesView) -> HitRates:
    pace = next((f.allowance for f in view.board.figures if f.rank == "soldier"), ALLOWANCE["soldier"])
    gun = _least_steady(view)
    launcher = replace(view.guns[0], scatter=gun.scatter, speed_scatter=gun.speed_scatter)
    return _hit_rates(view.field, aiming.at_rest(launcher), pace)


@lru_cache(maxsize=16)
def _hit_rates(field: Field, launcher: Gun, pace: int) -> HitRates:
    x, y, _ = launcher.muzzle
    turret = replace(launcher, muzzle=(x, y + 3 * BRICK, ballistics.muzzle_of(field, "turret", (0, 0))[2]))

    def chance(target: Target) -> float:
        both = sum(aiming.aim_at(gun, target, (), rolling=True).chance for gun in (launcher, turret))
        return min(max(both / 2, 0.01), 0.9)

    rows = range(reach.CLIMB, field.length, pace)
    steps = [chance(aiming.figure_target("", x + pace, y + row * BRICK, "one-leg")) for row in rows]
    plant = chance(aiming.target_of(PowerPlant("", 1, field.camps[1].power_plants[0])))
    return HitRates(tuple(total / count for count, total in enumerate(accumulate(steps), 1)), 0.9 * plant)


def climb_chances(army: Army, enemy: Army, rates: HitRates) -> list[tuple[int, float]]:
    """For a few rounds from now: the army's chance to have climbed by then, if the enemy hasn't won first."""
    if not army.runners:
        return []
    soonest = min(runner.rounds for runner in army.runners)
    boots = army.stock.count("boots")
    wrench = enemy.mendable and any(runner.holds == "wrench" for runner in enemy.runners)
    weapons = sum(_TAKES.get(each, 0) for each in (*enemy.stock, *(runner.holds for runner in enemy.runners)))
    chances, best, rate = [], 0.0, rates.runs[min(max(soonest, 1), len(rates.runs)) - 1]
    for rounds in range(max(soonest - (boots > 0), 0), soonest + _ROUNDS_TRIED):
        lives = sum(1 + _LIVES.get(runner.holds, 0) for runner in army.runners if runner.rounds <= rounds)
        lives += min(0.8 * boots, sum(0.8 for r in army.runners if r.rounds == rounds + 1 and not r.holds))
        ours, theirs = _shots(army, rounds), _shots(enemy, rounds)
        ours = min(ours, 0.6 * ours + 1.6)  # some are needed for the enemy's runners
        opens = 1 - _fewer_hits(_hits_to_open(enemy), ours, rates.plant)
        if wrench and (rounds or enemy.moves_first):
            opens = 0.3 * opens + 0.7 * (1 - _fewer_hits(_hits_to_open(enemy) + 2, ours, rates.plant))
        at_runners = max(theirs - _hits_to_open(army) / rates.plant, 0.7 * theirs) + weapons / rate * (
            rounds > 0
        )
        on_time = 1 - min(_LATE * rounds, 0.7) ** max(rounds - soonest + 1, 1)
        best = max(best, on_time * opens * _fewer_hits(lives, at_runners, rate))
        chances.append((rounds, best))
    return chances


def race(army: Army, enemy: Army, rates: HitRates) -> tuple[float, float]:
    """The chances that the army climbs first, and that the enemy does."""
    arrivals = sorted(
        (rounds, not one.moves_first, place, chance)
        for place, (one, other) in enumerate(((army, enemy), (enemy, army)))
        for rounds, chance in climb_chances(one, other, rates)
    )
    climbed, wins = [0.0, 0.0], [0.0, 0.0]
    for _, _, place, chance in arrivals:
        wins[place] += (chance - climbed[place]) * (1 - climbed[1 - place])
        climbed[place] = chance
    return wins[0], wins[1]


def _hits_to_open(army: Army) -> float:
    return army.plants + army.propped * (1 / PROPPED - 1)


def _shots(army: Army, rounds: int) -> float:
    """Those that it fires before its move that many rounds from now."""
    if not rounds:
        return 0
    turrets = sum(runner.fires + runner.is_crew * (rounds - 1) for runner in army.runners)
    return army.aim * (army.launchers + 2 * (rounds - 1) + turrets + army.stock.count("extra-strike"))


def _fewer_hits(hits: float, shots: float, chance: float) -> float:
    """The binomial chance of fewer than that many hits. Fractions count in proportion."""
    term, total, count = (1 - chance) ** shots, 0.0, 0
    while count < hits:
        total += term * min(hits - count, 1)
        term *= max(shots - count, 0) / (count + 1) * chance / (1 - chance)
        count += 1
    return min(total, 1)
