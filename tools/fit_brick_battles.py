"""Refits Brick Battles' estimate of who is ahead, on games between experts, and rewrites its weights.

A quarter of the games are held out of a first fit, to measure it. The saved weights use them all.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from tumbledown.games.brick_battles.bots import Expert, estimate
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import BUILT_IN
from tumbledown.match.runner import Runner

Numbers = NDArray[np.float64]

FIRST_SEED = 1_000_000
MOMENTS = 40  # from each game, so that long games count no more than short ones
SHRINKAGE = 3e-4


def self_play(games: int) -> tuple[list[str], Numbers, Numbers]:
    """The features' names, their values by game and moment, and whether the Knights won each game."""
    game, rng = BrickBattles(), Random(1)
    seen, wins = [], []
    for number in range(games):
        rules = BrickBattlesRules(map=BUILT_IN[number % len(BUILT_IN)])
        *moments, last = Runner(game, rules, [Expert(), Expert()], FIRST_SEED + number)
        if last.result and last.result.winner is not None:
            sample = rng.choices([match for match in moments if match.turns], k=MOMENTS)
            seen.append([estimate.features(rules, match.view(None)) for match in sample])
            wins.append([last.result.winner == 0] * MOMENTS)
    values = [[list(features.values()) for features in moments] for moments in seen]
    return list(seen[0][0]), np.array(values, dtype=float), np.array(wins, dtype=float)


def log_loss(weights: Numbers, features: Numbers, wins: Numbers) -> float:
    return float(np.logaddexp(0, (1 - 2 * wins) * (features @ weights)).mean())


def fit(features: Numbers, wins: Numbers) -> Numbers:
    """Every feature is an advantage, so no weight may be negative."""
    count = features.shape[-1]

    def cost(weights: Numbers) -> float:
        return log_loss(weights, features, wins) + SHRINKAGE * float(weights @ weights)

    return minimize(cost, np.zeros(count), bounds=[(0, None)] * count).x


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=160)
    names, features, wins = self_play(parser.parse_args().games)
    kept = len(wins) * 3 // 4
    trial = fit(features[:kept], wins[:kept])
    chances, won = expit(features[kept:] @ trial), wins[kept:]
    print(
        f"On {len(won)} held-out games: log loss {log_loss(trial, features[kept:], won):.3f} (a coin: 0.693)"
    )
    favourite, right = np.maximum(chances, 1 - chances), (chances > 0.5) == won
    for low, high in (0.5, 0.65), (0.65, 0.85), (0.85, 1.0):
        band = (low < favourite) & (favourite <= high)
        print(f"  given {favourite[band].mean():.0%}, the favourite won {right[band].mean():.0%}")
    weights = {name: round(float(weight), 3) for name, weight in zip(names, fit(features, wins), strict=True)}
    path = Path(estimate.__file__).with_name(estimate.WEIGHTS_FILE)
    path.write_text(json.dumps({"games": len(wins), "weights": weights}, indent=2) + "\n")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
