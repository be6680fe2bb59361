"""Matrix solutions, against SciPy's HiGHS."""

from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog

from tumbledown.games.throwdown.dice import hand_of
from tumbledown.games.throwdown.solver.matrix import equilibrium
from tumbledown.games.throwdown.solver.sources import expert_evaluator
from tumbledown.games.throwdown.solver.variant import Variant


def highs(matrix):
    """By the column player's programme, with the payoffs made positive."""
    rows, columns = matrix.shape
    return -1 / linprog(-np.ones(columns), matrix + 2, np.ones(rows), method="highs").fun - 2


def check(matrix):
    value, mine, theirs = equilibrium(matrix)
    assert value == pytest.approx(highs(matrix), abs=1e-6)
    assert min(*mine, *theirs) >= 0
    assert (mine @ matrix).min() > value - 1e-7
    assert (matrix @ theirs).max() < value + 1e-7
    return value


def test_rock_paper_scissors():
    value, mine, theirs = equilibrium(np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]))
    assert [value, *mine, *theirs] == pytest.approx([0, *[1 / 3] * 6], abs=1e-11)


@pytest.mark.parametrize("levels", [1, 2, 3, 1000])
def test_random_games_full_of_ties(levels):
    rng = np.random.default_rng(levels)
    for shape in [(1, 1), (1, 46), (46, 1), (46, 46), *rng.integers(2, 47, (15, 2))]:
        check(rng.choice(np.linspace(-1, 1, levels), shape))


@pytest.mark.parametrize("dice", [(4, 6, 8), (4, 6, 8, 10, 12)])
def test_the_games_of_real_positions(dice):
    rng, evaluator = Random(0), expert_evaluator(Variant(dice))
    for _ in range(60):
        mine, theirs = (
            hand_of({die: rng.randint(1, die) for die in rng.sample(dice, rng.randint(2, len(dice)))})
            for _ in range(2)
        )
        value = check(evaluator.matrices(mine, [theirs])[0])
        if evaluator.exact:
            assert evaluator.worth(mine, theirs) == pytest.approx(value, abs=1e-6)
