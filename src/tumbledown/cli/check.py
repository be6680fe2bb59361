"""`tumbledown check`"""

import sys
from contextlib import redirect_stdout
from typing import Final

import typer

from tumbledown.cli import options

_STYLES: Final = {"passed": "green", "failed": "bold red", "skipped": "dim"}


def check(game_id: options.GameArgument, as_json: options.JsonOption = False) -> None:
    """Check that a game keeps the contract, and explain each fault. It exits with 1 if there are any."""
    from rich.padding import Padding

    from tumbledown.cli.console import make_console
    from tumbledown.conformance.suite import run_suite
    from tumbledown.core.registry import load_game
    from tumbledown.core.text import count, printable

    game = load_game(game_id)
    console = make_console()
    console.file, console.quiet = sys.stdout, as_json
    verdicts = []
    with redirect_stdout(sys.stderr):  # the game may print
        for verdict in run_suite(game):
            verdicts.append(verdict)
            line = f"{verdict.outcome:<8}{verdict.check:<16}{verdict.asks}"
            console.print(line, style=_STYLES[verdict.outcome], soft_wrap=True)
    faults = [verdict.fault for verdict in verdicts if verdict.fault]
    for fault in faults:
        console.print(f"\n{fault.check}", style="bold red")
        state = [f"The state: {fault.state}"] if fault.state else []
        for line in (fault.found, *state, f"To mend it: {fault.mend}"):
            console.print(Padding.indent(printable(line), 2))
    console.print(printable(f"\n{game.title} has {count(len(faults), 'fault') if faults else 'no faults'}."))
    if as_json:
        outcomes = {verdict.check: verdict.outcome for verdict in verdicts}
        options.print_json({"game": game.id, "faults": faults, "checks": outcomes})
    if faults:
        raise typer.Exit(1)
