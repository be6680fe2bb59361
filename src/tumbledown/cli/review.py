"""`tumbledown review`"""

from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")],
    as_json: options.JsonOption = False,
) -> None:
    """Show where a recorded match was won and lost."""
    from tumbledown.cli.console import make_console, progress_bar
    from tumbledown.core.game import at_version
    from tumbledown.core.record import read_record
    from tumbledown.core.registry import load_game
    from tumbledown.lab.review.review import review_record
    from tumbledown.lab.review.terminal import print_review

    record = read_record(file)
    with progress_bar() as bar:
        task = bar.add_task("Reviewing", total=None)
        result = review_record(record, lambda fraction: bar.update(task, total=1, completed=fraction))
    if as_json:
        options.print_json(result)
    else:
        game = at_version(load_game(result.game), record.header.game_version)
        print_review(result, game, make_console())
