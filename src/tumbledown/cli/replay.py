"""`tumbledown replay`"""

from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.core.errors import quoted


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")],
    as_json: options.JsonOption = False,
    own_games: options.OwnGamesOption = None,
) -> None:
    """Check a record, and tell its match."""
    from tumbledown.cli.terminal import MatchPrinter, summary

    record, moments = options.replayed(file)  # a fault is reported before anything is told
    scenario = record.header.scenario
    if as_json:
        options.print_json(summary(moments[-1]) | ({"scenario": scenario.id} if scenario else {}))
        return
    printer = MatchPrinter(record.names, viewer=None)
    if scenario:
        printer.print(f"This is practice, not a real game: the scenario {quoted(scenario.id)}.\n", "bold")
    for match in moments:
        printer.print_step(match)
