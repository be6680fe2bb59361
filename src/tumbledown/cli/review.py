"""`tumbledown review`"""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")],
    numbers: Annotated[
        bool,
        typer.Option("--numbers", help="Also show the chances of winning, and what changed them."),
    ] = False,
    as_json: options.JsonOption = False,
    own_games: options.OwnGamesOption = None,
) -> None:
    """Show where a recorded match was won and lost."""

    record, moments = options.replayed(file)  # a fault is reported before the lab's slow imports

    from tumbledown.cli.console import make_console, progress_bar
    from tumbledown.lab.review.review import review_record
    from tumbledown.lab.review.terminal import print_review

    with redirect_stdout(sys.stderr), progress_bar() as bar:  # the game may print
        task = bar.add_task("Reviewing", total=None)
        result = review_record(
            record, moments, lambda fraction: bar.update(task, total=1, completed=fraction)
        )
    if as_json:
        options.print_json(result)
    else:
        print_review(result, moments[0].game, make_console(), numbers=numbers)
