"""A solver at the terminal: its progress, and its answers."""

from collections.abc import Sequence
from typing import Self

from tumbledown.cli.console import make_console, progress_bar
from tumbledown.core.solving import Solution, Solver, SolverListener


class SolverProgressBar(SolverListener):
    """Writes to standard error: a bar on a terminal, and elsewhere a line for each step of a long job."""

    def __init__(self) -> None:
        self._bar = progress_bar()
        self._console = self._bar.console
        self._task = self._bar.add_task("Getting ready", total=None)
        self._is_long = False
        self._step = ""

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._bar.stop()

    def announce(self, text: str) -> None:
        self._is_long = True
        self._console.print(text, soft_wrap=True)

    def advance(self, step: str, done: float) -> None:
        # A task that reaches its total stops its clock, and another step may follow.
        self._bar.update(self._task, description=step, completed=min(done, 0.999), total=1)
        if step != self._step and self._is_long and not self._console.is_terminal:
            self._console.print(step, soft_wrap=True)
        self._step = step


def print_solutions(solver: Solver, solutions: Sequence[Solution]) -> None:
    console = make_console(soft_wrap=True)
    if solver.caveat:
        console.print(solver.caveat, end="\n\n")
    if not solutions:
        console.print(f'Ready. Ask about a position, such as --position "{solver.example}".')
    for number, solution in enumerate(solutions):
        console.print(("\n" if number else "") + solution.position, style="bold")
        chance = (
            f"{solution.win_chance:.4%} (exact)" if solution.exact else f"about {solution.win_chance:.1%}"
        )
        console.print(f"Chance that the first player wins the {solver.prize}: {chance}")
        for player, mix in (("First player", solution.strategy), ("Second player", solution.reply)):
            for row, option in enumerate(mix):
                share = f"{option.share:.1%}" if option.share >= 0.0005 else "<0.1%"
                console.print(f"  {'' if row else player:<13} {share:>7}  {option.label}")
