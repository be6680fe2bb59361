"""The options that several commands share, and how they are read."""

import json
import os
import secrets
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tumbledown.core.errors import Invalid, quoted

if TYPE_CHECKING:
    from tumbledown.core.game import AnyGame
    from tumbledown.core.house_rules import HouseRules
    from tumbledown.core.record import Record
    from tumbledown.match.match import Match


def game_id_of(name: str | None) -> str | None:
    """A game of the user's own is imported here, so that every command sees only an id."""
    if name is None or not (":" in name or "." in name):
        return name
    from tumbledown.core.registry import add_game

    with redirect_stdout(sys.stderr):  # a module that prints mustn't spoil --json
        return add_game(name).id


def _add_games(names: list[str] | None) -> None:
    for name in names or []:
        from tumbledown.core.registry import load_game

        load_game(game_id_of(name) or "")


GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME", callback=game_id_of, help="One that `tumbledown rules` lists, or my_module:MyGame."
    ),
]
# For a command that learns a game's id from a record or a client. Its callback does all the work.
OwnGamesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--game",
        metavar="MODULE:CLASS",
        callback=_add_games,
        help="A game that isn't installed. Repeat it for more.",
    ),
]
RuleOption = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. Repeat it for more.")
]
RulesFileOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--rules",
        metavar="FILE",
        help="A rule file. Repeat it for more: the last wins, and --rule beats them all.",
    ),
]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same result.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def rule_values(game: "AnyGame", rule: list[str] | None, rules_files: list[Path] | None) -> dict[str, Any]:
    """What `--rules` and `--rule` say, under the rules' exact names but not yet checked."""
    from tumbledown.core.house_rules import name_rules
    from tumbledown.core.parts import with_files_inlined
    from tumbledown.core.rule_files import read_rule_file

    values: dict[str, Any] = {}
    for path in rules_files or []:
        if "=" in path.name and not os.path.lexists(path):
            raise Invalid(f"--rules takes a file. For {quoted(str(path))}, use --rule.")
        values |= read_rule_file(game, path)
    for setting in rule or []:
        name, equals, value = setting.partition("=")
        if not equals:
            for_file = " For a rule file, use --rules." if os.path.lexists(setting) else ""
            raise Invalid(f"--rule takes NAME=VALUE, not {quoted(setting)}.{for_file}")
        values |= with_files_inlined(game, name_rules(game.rules_type, {name: value.strip()}), Path())
    return values


def house_rules(game: "AnyGame", rule: list[str] | None, rules_files: list[Path] | None) -> "HouseRules":
    from tumbledown.core.house_rules import parse_rules

    rules: HouseRules = parse_rules(game.rules_type, rule_values(game, rule, rules_files))
    return rules


def player_names(game: "AnyGame", players: str) -> list[str]:
    """`--players` as a list with one name for each seat."""
    from tumbledown.match.match import check_seats

    names = bot_names(players)
    try:
        check_seats(game, len(names))
    except Invalid as error:
        raise Invalid(f"{error} Name one for each seat, with commas: --players casual,expert.") from None
    return names


def replayed(file: Path) -> "tuple[Record, list[Match]]":
    """A record names its game by id alone, so that opening one can never run a stranger's code."""
    from tumbledown.core.registry import UnknownGame
    from tumbledown.match.replay import replay_file

    try:
        with redirect_stdout(sys.stderr):  # a game that prints mustn't spoil --json
            return replay_file(file)
    except UnknownGame as error:
        raise Invalid(f"{error} For a game that isn't installed, add --game my_module:MyGame.") from None


def bot_names(players: str) -> list[str]:
    return [name.strip() if ":" in name else name.strip().lower() for name in players.split(",")]


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


def print_json(value: object) -> None:
    import msgspec

    print(json.dumps(msgspec.to_builtins(value), indent=2), flush=True)
