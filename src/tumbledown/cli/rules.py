"""`tumbledown rules`"""

from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.core.errors import Invalid

_WIDEST_VALUE = 30


def rules(
    game_id: Annotated[
        str | None,
        typer.Argument(metavar="GAME", callback=options.game_id_of, help="With none, list the games."),
    ] = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    as_json: options.JsonOption = False,
    show_all: Annotated[
        bool, typer.Option("--all", help="Also list the house rules that few change.")
    ] = False,
) -> None:
    """Show how to play a game, its house rules and its bots."""
    from rich.table import Table

    from tumbledown.cli.console import make_console
    from tumbledown.core.house_rules import describe_values, described_schema
    from tumbledown.core.messages import english
    from tumbledown.core.registry import all_games, load_game
    from tumbledown.match.bots import bot_types

    console = make_console()
    if game_id is None:
        if rule or rules_files:
            raise Invalid("House rules belong to a game. Name it first: `tumbledown rules` lists them.")
        if as_json:
            options.print_json({"games": [game.id for game in all_games()]})
            return
        listing = Table(box=None, show_header=False)
        for game in all_games():
            listing.add_row(game.id, game.blurb)
        console.print(listing)
        return

    game = load_game(game_id)
    chosen = options.house_rules(game, rule, rules_files)
    schema = described_schema(game.rules_type, game)
    if as_json:
        about = {"id": game.id, "title": game.title, "credit": game.credit, "how_to_play": game.how_to_play}
        options.print_json(about | {"bots": list(bot_types(game)), "rules": schema, "values": chosen})
        return

    console.width = min(console.width, 110)
    console.print(game.title, style="bold")
    console.print(f"{game.blurb}\n{game.credit}")
    for lesson in game.how_to_play:
        console.print(f"\n{lesson.title}", style="bold")
        console.print(lesson.text)
    table = Table("House rule", "Value", "Meaning", box=None, pad_edge=False, padding=(0, 2, 0, 0))
    table.columns[0].no_wrap = True
    usual, left_out = game.rules_type(), []
    for name, about in schema["properties"].items():
        if "group" in about and not show_all and getattr(chosen, name) == getattr(usual, name):
            left_out.append(about["group"])
            continue
        value = _value_cell(getattr(chosen, name))
        table.add_row(name, value, f"{about.get('description', '')} ({english(describe_values(about))})")
    console.print("", table, sep="\n")
    console.print(f"\nChange one with --rule NAME=VALUE. Bots: {', '.join(bot_types(game))}.")
    if left_out:
        typer.echo(
            f"--all lists {len(left_out)} more house rules: {', '.join(dict.fromkeys(left_out))}.", err=True
        )


def _value_cell(value: object) -> str:
    """A long list has an item on each line. Any other long value is a file's text, and is cut short."""
    from tumbledown.core.house_rules import show_value
    from tumbledown.core.text import plain

    text = plain(show_value(value))
    if len(text) > _WIDEST_VALUE and isinstance(value, tuple):
        return text.replace(",", ",\n")
    return text[:_WIDEST_VALUE]
