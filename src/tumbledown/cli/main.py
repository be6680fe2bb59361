"""The `tumbledown` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import errno
import os
import sys
from typing import Annotated, NoReturn

import typer

from tumbledown.cli.backup import backup, restore
from tumbledown.cli.check import check
from tumbledown.cli.club import club
from tumbledown.cli.delete import delete
from tumbledown.cli.join import join
from tumbledown.cli.league import league
from tumbledown.cli.play import play
from tumbledown.cli.playtest import minutes, playtest
from tumbledown.cli.replay import replay
from tumbledown.cli.review import review
from tumbledown.cli.rules import rules
from tumbledown.cli.serve import serve
from tumbledown.cli.solve import solve
from tumbledown.cli.streams import replace_unencodable_characters
from tumbledown.cli.tune import tune
from tumbledown.cli.worth import worth
from tumbledown.core.errors import TumbledownError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(delete)
app.command()(rules)
app.command()(play)
app.command()(join)
app.command()(replay)
app.command()(solve)
app.command()(playtest)
app.command()(worth)
app.command()(minutes)
app.command()(tune)
app.command()(league)
app.command()(review)
app.command()(check)
app.add_typer(club, name="club")


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A tabletop with real rules and real physics. With no command, it opens the tables in your browser."""
    if version:
        from importlib import metadata

        print(metadata.version("tumbledown"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    replace_unencodable_characters()
    try:
        app(prog_name="tumbledown")
    except TumbledownError as error:
        _fail(str(error))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        # What is still buffered would fail again at the exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail("The disk is full.")


def _fail(message: str) -> NoReturn:
    from tumbledown.core.text import printable

    print(f"Error: {printable(message)}", file=sys.stderr)
    sys.exit(2)
