"""Refits Brick Battles' estimate of who is ahead, on games between bots and random scripts.

A quarter of the games are held out of a first fit, to measure it. The saved weights use them all. The games
are kept in a file, so that a run can be resumed, and new features fitted without playing again.
"""

import argparse
import json
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from tumbledown.games.brick_battles.bots import Casual, Expert, Master, PlanningBot, estimate, race
from tumbledown.games.brick_battles.bots.scripted import Script, ScriptedBot
from tumbledown.games.brick_battles.bots.styles import LEVELS
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import PLAIN
from tumbledown.match.runner import Runner

Numbers = NDArray[np.float64]

FIRST_SEED = 1_000_000
MOMENTS = 24  # from each game, so that long games count no more than short ones
ROUND_LIMIT = 30
SHRINKAGE = 3e-4
# How often each bot plays. A script takes the other seats.
SHARES: dict[type[PlanningBot], float] = {Casual: 0.05, Expert: 0.35, Master: 0.15}


class Played(msgspec.Struct):
    """A moment is the Knights' army and the Vampires'. `score` is the Knights' share of the win."""

    players: list[str | Script]
    rates: race.HitRates
    moments: list[tuple[race.Army, race.Army]]
    score: float


def draw_player(rng: Random) -> PlanningBot | ScriptedBot:
    [bot] = rng.choices([*SHARES, None], [*SHARES.values(), 1 - sum(SHARES.values())])
    if bot:
        return bot()
    fields = {name: rng.choice(levels) for name, levels in LEVELS.items()}
    # Few players would leave their turrets empty, or wait so long.
    fields |= {"crews": 2} if rng.random() < 0.8 else {}
    fields |= {"start": 1} if rng.random() < 0.4 else {}
    return ScriptedBot(Script(**fields))


def play(number: int) -> Played:
    rng = Random(FIRST_SEED + number)
    rules = BrickBattlesRules(map=PLAIN[number % len(PLAIN)], round_limit=ROUND_LIMIT)
    bots = [draw_player(rng), draw_player(rng)]
    *moments, last = Runner(BrickBattles(), rules, bots, FIRST_SEED + number)
    assert last.result
    views = [match.view(None) for match in rng.choices([m for m in moments if m.turns], k=MOMENTS)]
    return Played(
        [bot.script if isinstance(bot, ScriptedBot) else type(bot).__name__ for bot in bots],
        race.hit_rates(views[0]),
        [(race.army_of(rules, view, 0), race.army_of(rules, view, 1)) for view in views],
        0.5 if last.result.winner is None else 1 - last.result.winner,
    )


def games_in(path: Path, count: int) -> list[Played]:
    """Plays those that the file lacks."""
    with path.open("a+b", buffering=0) as file:
        games = msgspec.json.Decoder(Played).decode_lines(path.read_bytes())
        for number in range(len(games), count):
            games.append(play(number))
            file.write(msgspec.json.encode(games[-1]) + b"\n")
    return games


def log_loss(weights: Numbers, features: Numbers, scores: Numbers) -> float:
    odds = features @ weights
    return float((np.logaddexp(0, odds) - scores * odds).mean())


def fit(features: Numbers, scores: Numbers) -> Numbers:
    """Every feature is an advantage, so no weight may be negative."""
    count = features.shape[-1]

    def cost(weights: Numbers) -> float:
        return log_loss(weights, features, scores) + SHRINKAGE * float(weights @ weights)

    return minimize(cost, np.zeros(count), bounds=[(0, None)] * count).x


def measure(features: Numbers, scores: Numbers) -> None:
    kept = len(scores) * 3 // 4
    trial = fit(features[:kept], scores[:kept])
    chances, held_out = expit(features[kept:] @ trial), scores[kept:]
    loss = log_loss(trial, features[kept:], held_out)
    print(f"On {len(held_out)} held-out games: log loss {loss:.3f} (a coin: 0.693)")
    favourite, won = np.maximum(chances, 1 - chances), np.where(chances > 0.5, held_out, 1 - held_out)
    for low, high in (0.5, 0.65), (0.65, 0.85), (0.85, 1.0):
        band = (low < favourite) & (favourite <= high)
        print(f"  given {favourite[band].mean():.0%}, the favourite won {won[band].mean():.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where the games are kept")
    parser.add_argument("--games", type=int, default=2000)
    arguments = parser.parse_args()
    games = games_in(arguments.file, arguments.games)
    rows = [[estimate.features(*armies, game.rates) for armies in game.moments] for game in games]
    features = np.array([[list(row.values()) for row in moments] for moments in rows], dtype=float)
    scores = np.array([[game.score] * MOMENTS for game in games])
    measure(features, scores)
    weights = dict(zip(rows[0][0], fit(features, scores).round(3).tolist(), strict=True))
    path = Path(estimate.__file__).with_name(estimate.WEIGHTS_FILE)
    path.write_text(json.dumps({"games": len(games), "weights": weights}, indent=2) + "\n")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
