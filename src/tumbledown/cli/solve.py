"""`tumbledown solve`"""

from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.core.errors import Invalid


def solve(
    game_id: options.GameArgument,
    position: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help='Such as "d4=2 d6=5 vs d4=1 d8=7". Repeat it for more.'),
    ] = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Find a position's win chance, and how to play it perfectly."""
    from tumbledown.cli.solving import SolverProgressBar, print_solutions
    from tumbledown.core.parts import HasSolver
    from tumbledown.core.registry import load_game

    game = load_game(game_id)
    rules = options.house_rules(game, rule, rules_files)
    solver = game.solver(rules) if isinstance(game, HasSolver) else None
    if solver is None:
        raise Invalid(f"{game.title} has no solver.")
    with SolverProgressBar() as listener:
        solutions = solver.solve(position or [], listener)
    if as_json:
        options.print_json(
            {"game": game.id, "rules": rules, "note": solver.caveat or None, "positions": solutions}
        )
    else:
        print_solutions(solver, solutions)
