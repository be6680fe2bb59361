"""How often the lab's 95% interval holds the exact first-player chance of two Topple Towers builders."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from tumbledown.core.registry import load_game
from tumbledown.lab.figures import share
from tumbledown.lab.plan import Plan, read_variants
from tumbledown.lab.run import run_playtest
from tumbledown.lab.words import with_span
from tumbledown.lab.workers import Workers

FIRST_PLAYER_WINS = 0.579529
SEEDS = 1000
GAMES = 100


def main() -> None:
    game, covered, first_player_wins = load_game("topple-towers"), 0, 0
    variants, players = read_variants(game, {}, []), ("builder", "builder")
    with ThreadPoolExecutor(1) as executor:
        for seed in range(SEEDS):
            plan = Plan(game=game, variants=variants, players=players, games=GAMES, seed=seed, extras=False)
            [summary] = run_playtest(plan, nullcontext(Workers(executor, 1))).variants
            interval = summary.intervals.first_player
            covered += bool(interval and interval.low <= FIRST_PLAYER_WINS <= interval.high)
            first_player_wins += summary.first_player_wins
    print(
        f"Of {SEEDS:,} playtests of {GAMES} games, {with_span(share(covered, SEEDS))} cover the exact chance."
    )
    pooled = with_span(share(first_player_wins, SEEDS * GAMES), "{:.2%}".format)
    print(f"Together they put it at {pooled}. It is {FIRST_PLAYER_WINS:.2%}.")


if __name__ == "__main__":
    main()
