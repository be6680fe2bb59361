"""How often `tune` finds a planted optimum, beside random search with as many trials."""

from itertools import product
from random import Random

from tests.lab.planted import OPTIMUM
from tests.lab.test_tune import BOTH, tune

SEEDS = 40
GAMES = 30


def main() -> None:
    runs = [tune(BOTH, seed=seed, games=GAMES).json for seed in range(SEEDS)]
    found = sum(OPTIMUM.items() <= run["best"][0]["rules"].items() for run in runs)
    spent = max(run["games"] / (run["grid"] * GAMES) for run in runs)
    print(f"tune found it with {found} of {SEEDS} seeds, in at most {spent:.0%} of the grid's games.")
    grid, planted = list(product(range(21), repeat=2)), tuple(OPTIMUM.values())
    lucky = sum(planted in Random(seed).sample(grid, run["games"] // GAMES) for seed, run in enumerate(runs))
    print(f"Random settings, for as many games, included it with {lucky}.")


if __name__ == "__main__":
    main()
