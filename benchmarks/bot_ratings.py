"""Measures each game's `bot_ratings`: its bots play each other under its `rated_rules`, changing sides.

The ratings are the likeliest on the club's scale, where a lead of 400 wins ten times to one, with `casual` at
1500. A game with no winner counts as half. Each pairing is also given one draw, or a bot that never wins
would have no finite rating: such a bot's gap is only the least that so many games can show, and it is marked.
The 95% intervals come from fits to 1,000 draws of each pairing's chance, from its Jeffreys posterior.

Usage: python benchmarks/bot_ratings.py [GAME[=GAMES-A-PAIRING]]...
"""

import sys
import time
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.registry import load_game
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner
from tumbledown.server.club.arranging import bot_ratings, club_rules

GAMES = {"throwdown": 3000, "topple-towers": 4000, "brick-battles": 80}
ANCHOR, ANCHOR_RATING = "casual", 1500
POINTS = 400 / np.log(10)


def score(game: AnyGame, names: tuple[str, str], seeds: range) -> float:
    """The first bot's."""
    rules, bots = parse_rules(game.rules_type, club_rules(game)), [make_bot(game, name) for name in names]
    for bot in bots:
        bot.prepare(rules)
    total = 0.0
    for seed in seeds:
        result = Runner(game, rules, bots[::-1] if seed % 2 else bots, seed).finish().result
        assert result
        total += 0.5 if result.winner is None else result.winner == seed % 2
    return total


def fit(names: list[str], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """`shares` has the first bot's for each pairing, in the order of `combinations`."""
    sides = np.array([[(name == a) - (name == b) for name in names] for a, b in combinations(names, 2)])

    def surprise(strengths: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        gaps = sides @ strengths
        return -(shares @ log_expit(gaps) + (1 - shares) @ log_expit(-gaps)), (expit(gaps) - shares) @ sides

    best = minimize(surprise, np.zeros(len(names)), jac=True, tol=1e-9).x
    return np.asarray(ANCHOR_RATING + POINTS * (best - best[names.index(ANCHOR)]))


def measure(game: AnyGame, games: int) -> None:
    names, start = list(bot_ratings(game)), time.process_time()
    pairings = list(combinations(names, 2))
    # Each has its own seeds, so that their luck is independent.
    scores = np.array(
        [score(game, pair, range(n * games, (n + 1) * games)) for n, pair in enumerate(pairings)]
    )
    ratings = fit(names, (scores + 0.5) / (games + 1))
    draws = np.random.default_rng(0).beta(scores + 0.5, games - scores + 0.5, (1000, len(pairings)))
    lows, highs = np.percentile([fit(names, shares) for shares in draws], [2.5, 97.5], axis=0)
    print(f"{game.title}: {games} games a pairing, in {time.process_time() - start:.0f} CPU-s")
    won = dict.fromkeys(names, 0.0)
    for (one, other), points in zip(pairings, scores, strict=True):
        won[one], won[other] = won[one] + points, won[other] + games - points
        expected = expit((ratings[names.index(one)] - ratings[names.index(other)]) / POINTS)
        print(f"  {one} scores {points / games:.1%} against {other}; the ratings say {expected:.1%}")
    for name, rating, low, high in zip(names, ratings, lows, highs, strict=True):
        mark = {0: ", never won", games * (len(names) - 1): ", never lost"}.get(int(won[name] + 0.5), "")
        print(
            f"  {name}: {rating:.0f} ({low:.0f} to {high:.0f}){mark}; now {bot_ratings(game)[name]}",
            flush=True,
        )


if __name__ == "__main__":
    for typed in sys.argv[1:] or GAMES:
        game_id, _, number = typed.partition("=")
        measure(load_game(game_id), int(number or GAMES.get(game_id, 200)))
