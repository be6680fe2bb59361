"""How well ratings rank players of known strength: Spearman's correlation with their skill.

Forty players make the expert's move with chances from 0 to 1, and otherwise a weaker bot's. In each round the
lobby's own rule pairs them, they play real matches of Throwdown, and the server rates and stores those.
Usage: python benchmarks/rating_order.py [SEEDS]
"""

import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from scipy.stats import spearmanr

from tests.support.simulated_club import ratings_by_skill

PLAYERS = 40


def main(seeds: int) -> None:
    for weaker in ("random", "casual"):
        seasons = []
        for seed in range(seeds):
            with TemporaryDirectory() as folder:
                seasons.append(ratings_by_skill(Path(folder), PLAYERS, weaker, seed))
        print(f"From {weaker} to expert, over {seeds} seeds:")
        for matches in (10, 25, 50):
            found = [spearmanr(range(PLAYERS), season[matches - 1]).statistic for season in seasons]
            print(f"  after {matches} matches each: {mean(found):.3f} ({min(found):.3f} to {max(found):.3f})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
