"""`tumbledown join`"""

import sys
from contextlib import nullcontext, redirect_stdout
from typing import Annotated

import typer

from tumbledown.cli import options


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation link, in quotes.")],
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help="A bot's name, or my_module:MyBot.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What the others see. [default: the bot's]")
    ] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="From 0. [default: the first free]")] = None,
    token: Annotated[
        str | None, typer.Option("--token", metavar="TOKEN", help="Return to a seat that was left.")
    ] = None,
    seed: options.SeedOption = None,
    own_games: options.OwnGamesOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Seat a bot at a live table, and play to the end."""
    from random import Random

    from tumbledown.cli.remote_seat import RemoteSeat
    from tumbledown.cli.remote_table import RemoteTable
    from tumbledown.core.errors import TumbledownError
    from tumbledown.core.game import side_of
    from tumbledown.core.messages import english
    from tumbledown.core.text import count, printable
    from tumbledown.match.bots import import_bot
    from tumbledown.match.names import bot_name
    from tumbledown.server.names import MOST_NAME_CHARACTERS

    table = RemoteTable(link)
    bot = bot.strip() if ":" in bot else bot.strip().lower()
    with redirect_stdout(sys.stderr) if as_json else nullcontext():  # someone's bot may print
        game, rules = table.game_and_rules()
        # First, so that a bot which can't play takes no seat.
        player = import_bot(game, bot)
        player.prepare(rules)
        token = token or table.claim(seat, name or english(bot_name(bot))[:MOST_NAME_CHARACTERS], bot)
        playing = RemoteSeat(
            game, rules, player, Random(seed), lambda text: print(printable(text), flush=True)
        )
        try:
            result = playing.play(table, token)
        except BaseException as error:
            if playing.seat is not None or not isinstance(error, TumbledownError):
                print(f"To return to this seat, add: --token={printable(token)}", file=sys.stderr)
            raise
        assert playing.seat is not None
        if result.winner is None:
            outcome = "A draw" if result.finished else "Unfinished"
        else:
            outcome = "Your bot won" if result.winner == side_of(playing.seat) else "Your bot lost"
        print(printable(f"{outcome} after {count(playing.turns, game.turn_name)} (ending: {result.ending})."))
    if as_json:
        summary = {"game": game.id, "table": table.id, "seat": playing.seat, "turns": playing.turns}
        options.print_json(
            summary | {"winner": result.winner, "ending": result.ending, "finished": result.finished}
        )
