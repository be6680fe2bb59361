"""What each step of handicap is worth in Throwdown and Topple Towers: the helped player's share of wins.

python benchmarks/handicaps.py [MATCHES]
"""

import sys
from statistics import fmean

import tumbledown
from tumbledown import Match, RecordedChance
from tumbledown.games.throwdown.bots.advice import race_chance
from tumbledown.games.throwdown.bots.analysis import opening_value
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.topple_towers.game import ToppleTowers


def share(game: str, players: list[str], handicap: int, matches: int) -> float:
    results = (
        tumbledown.play(game, players, {"handicap": handicap}, seed=seed).result for seed in range(matches)
    )
    return fmean(result is not None and result.winner == 0 for result in results)


def between_duel_experts(handicap: int) -> float:
    rules = ThrowdownRules(handicap=handicap)
    return race_chance(2, 2, (1 + opening_value(rules, 0, Expert().evaluator(rules).worth)) / 2)


def between_tower_experts(handicap: int) -> float:
    """Either player may win the opening roll."""
    game = ToppleTowers()
    rules = game.rules_type(handicap=handicap)
    openings = (Match.start(game, rules, 2, RecordedChance(rolls)) for rolls in ([6, 1], [1, 6]))
    return fmean(game.estimate(rules, opening.state).win_chance for opening in openings)


def main(matches: int = 400) -> None:
    for game, most, by_solver, pairs in (
        ("throwdown", 4, between_duel_experts, (["casual", "casual"], ["casual", "expert"])),
        ("topple-towers", 8, between_tower_experts, (["builder", "builder"], ["builder", "expert"])),
    ):
        steps = range(most + 1)
        print(f"{game}, handicaps 0 to {most}")
        print("  two experts, by the solver:", *(f"{by_solver(step):.1%}" for step in steps))
        for pair in pairs:
            shares = (share(game, pair, step, matches) for step in steps)
            print(f"  {pair[0]}, helped, against {pair[1]}:", *(f"{one:.1%}" for one in shares), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
