"""Confirms the Throwdown solver with OpenSpiel's LP solver, over OpenSpiel's own game tree.

For each position of the d4 and d6, it walks the tree for one exchange, puts the solver's values at the
leaves, and has OpenSpiel solve the matrix game. If every position gets the solver's value back, those values
are a fixed point of the game's equations. Usage: python benchmarks/open_spiel_check.py
"""

from collections.abc import Iterable
from functools import partialmethod
from itertools import product
from typing import Any
from unittest.mock import patch

import pyspiel
from msgspec.structs import replace
from open_spiel.python.algorithms import lp_solver

import tumbledown.envs.open_spiel  # noqa: F401
from tumbledown.core.solving import SolverListener
from tumbledown.envs.tree import Node
from tumbledown.games.throwdown.dice import Hand
from tumbledown.games.throwdown.solver.positions import show_position

HANDS: list[Hand] = [(d4, d6, 0, 0, 0) for d4, d6 in product(range(5), range(7)) if d4 or d6]
POSITIONS = list(product(HANDS, HANDS))
# OpenSpiel's default is ECOS, which needs a C compiler on many machines. HiGHS comes with cvxpy.
_SOLVE_BY_HIGHS = partialmethod(lp_solver.LinearProgram.solve, solver="HIGHS", solver_kwargs={})


def largest_gap(positions: Iterable[tuple[Hand, Hand]]) -> float:
    """The largest difference in win chance between OpenSpiel's answer and the solver's."""
    game = pyspiel.load_game("tumbledown_throwdown(dice=4;6,rounds_to_win=1)")
    solutions = game.game.solver(game.rules).solve(
        [show_position(*hands) for hands in POSITIONS], SolverListener()
    )
    solved = {hands: 2 * each.win_chance - 1 for hands, each in zip(POSITIONS, solutions, strict=True)}

    def worth(state: Any) -> float:
        if state.is_terminal():
            return float(state.returns()[0])
        if state.is_chance_node():
            return float(sum(chance * worth(state.child(roll)) for roll, chance in state.chance_outcomes()))
        if state.is_simultaneous_node():
            return float(solved[state.node.match.state.hands])
        best = min if state.current_player() else max
        return best(worth(state.child(action)) for action in state.legal_actions())

    def after(state: Any, plays: list[int]) -> float:
        child = state.clone()
        child.apply_actions(plays)
        return worth(child)

    def gap(hands: tuple[Hand, Hand]) -> float:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(0)
        match = state.node.match
        state.node = Node(
            game.game, game.rules, replace(match, state=replace(match.state, hands=hands, seen=hands))
        )
        matrix = [[after(state, [a, b]) for b in state.legal_actions(1)] for a in state.legal_actions(0)]
        opposite = [[-cell for cell in row] for row in matrix]
        value = lp_solver.solve_zero_sum_matrix_game(pyspiel.create_matrix_game(matrix, opposite))[2]
        return float(abs(value - solved[hands]) / 2)

    with patch.object(lp_solver.LinearProgram, "solve", _SOLVE_BY_HIGHS):
        return max(map(gap, positions))


if __name__ == "__main__":
    print(
        f"{len(POSITIONS):,} positions; the largest difference in win chance is {largest_gap(POSITIONS):.1e}"
    )
