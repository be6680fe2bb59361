"""`tumbledown play`"""

import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.cli.files import check_outputs, writing
from tumbledown.core.errors import Invalid


def play(
    game_id: options.GameArgument,
    players: Annotated[
        str, typer.Option(metavar="A,B", help="Each is human, a bot's name, or my_module:MyBot.")
    ] = "human,casual",
    seed: options.SeedOption = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the match's record.")] = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Play one match at the terminal, or watch bots play it."""
    from tumbledown.cli.terminal import KeyboardPlayer, MatchPrinter, summary
    from tumbledown.core.messages import english
    from tumbledown.core.parts import HasCommandLine
    from tumbledown.core.record import Player, encode_record
    from tumbledown.core.registry import load_game
    from tumbledown.match.bots import import_bot
    from tumbledown.match.names import HUMAN, seat_names
    from tumbledown.match.runner import Runner

    game = load_game(game_id)
    rules = options.house_rules(game, rule, rules_files)
    bot_names = [None if name == HUMAN else name for name in options.player_names(game, players)]
    names = [english(name) for name in seat_names(game, bot_names)]
    people = [seat for seat, name in enumerate(bot_names) if name is None]
    if isinstance(game, HasCommandLine):
        rules = game.settle_rules(rules, against_bot=len(people) < len(bot_names))
    printer = MatchPrinter(names, people[0] if len(people) == 1 else None, stderr=as_json)
    person = KeyboardPlayer(printer, shared=len(people) > 1)
    seats = [Player(name, bot) for name, bot in zip(names, bot_names, strict=True)]
    seed = options.seed_or_random(seed)
    check_outputs({"--record": record}, rules_files)

    with redirect_stdout(sys.stderr) if as_json else nullcontext():  # someone's bot may print
        bots = [person if name is None else import_bot(game, name) for name in bot_names]
        for bot in bots:
            bot.prepare(rules)
        runner = Runner(game, rules, bots, seed, players=seats, film=record is not None)
        try:
            for match in runner:
                if people or not as_json:
                    printer.print_step(match)
        except EOFError:
            raise Invalid("The input ended before the match did.") from None
        finally:
            # An interrupted match is worth keeping too, though not at the cost of another record.
            if record and (runner.match.result or not record.exists()):
                with writing(record) as file:
                    file.write(encode_record(runner.record).decode())
    if as_json:
        options.print_json(summary(runner.match) | {"seed": seed})
