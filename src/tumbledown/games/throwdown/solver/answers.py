"""Throwdown's answers to `tumbledown solve`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from tumbledown.core.advice import Option
from tumbledown.core.messages import english
from tumbledown.core.solving import Solution, Solver, SolverListener
from tumbledown.games.throwdown.dice import Hand, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.positions import example_position, parse_position, show_position
from tumbledown.games.throwdown.solver.variant import beyond_tables, effects_of, variant_of
from tumbledown.games.throwdown.state import Carryover, State
from tumbledown.games.throwdown.view import view_of
from tumbledown.games.throwdown.words.labels import label

if TYPE_CHECKING:
    from tumbledown.games.throwdown.solver.evaluator import Evaluator

# A smaller share is rounding.
_LEAST_SHARE: Final = 1e-9


class ThrowdownSolver(Solver):
    prize = "round"

    def __init__(self, rules: ThrowdownRules) -> None:
        self._rules = rules
        self.example = example_position(rules.dice)
        gaps = " or ".join(beyond_tables(rules))
        self.caveat = gaps and f"The solver can't be exact with {gaps}, so it gives the expert's estimate."

    def solve(self, positions: Sequence[str], listener: SolverListener) -> list[Solution]:
        pairs = [parse_position(position, self._rules.dice) for position in positions]
        from tumbledown.games.throwdown.solver.sources import exact_evaluator, fitted_evaluator

        variant = variant_of(self._rules)
        source = fitted_evaluator if self.caveat and not variant.is_quick else exact_evaluator
        evaluator = source(variant, listener)
        solutions = []
        for mine, theirs in pairs:
            chance, strategy = self._side(evaluator, mine, theirs)
            _, reply = self._side(evaluator, theirs, mine)
            solutions.append(Solution(show_position(mine, theirs), chance, not self.caveat, strategy, reply))
        return solutions

    def _side(self, evaluator: "Evaluator", mine: Hand, theirs: Hand) -> tuple[float, tuple[Option, ...]]:
        analysis = evaluator.analyse(
            mine, theirs, criticals=self._rules.criticals, effects=effects_of(self._rules)
        )
        view = view_of(State(self._rules, Carryover(), (mine, theirs), (mine, theirs)), 0)
        options = [
            Option(play, english(label(play, view)), share, (1 + value) / 2)
            for play, share, value in zip(
                plays_with(owned(mine), self._rules.stances), analysis.shares, analysis.values, strict=True
            )
            if share >= _LEAST_SHARE
        ]
        return (1 + analysis.value) / 2, tuple(sorted(options, key=lambda option: -option.share))
