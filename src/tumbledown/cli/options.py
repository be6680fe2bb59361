"""The options that several commands share, and how they are read."""

import json
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tumbledown.core.errors import Invalid, quoted

if TYPE_CHECKING:
    from tumbledown.core.game import AnyGame
    from tumbledown.core.house_rules import HouseRules

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="`tumbledown rules` lists the games.")]
RuleOption = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. Repeat it for more.")
]
RulesFileOption = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="FILE", help="A rule file. A later one overrides it, and --rule does."),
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
        values |= read_rule_file(game, path)
    for setting in rule or []:
        name, equals, value = setting.partition("=")
        if not equals:
            raise Invalid(f"--rule takes NAME=VALUE, not {quoted(setting)}.")
        values |= with_files_inlined(game, name_rules(game.rules_type, {name: value.strip()}), Path())
    return values


def house_rules(game: "AnyGame", rule: list[str] | None, rules_files: list[Path] | None) -> "HouseRules":
    from tumbledown.core.house_rules import parse_rules

    rules: HouseRules = parse_rules(game.rules_type, rule_values(game, rule, rules_files))
    return rules


def player_names(game: "AnyGame", players: str) -> list[str]:
    """`--players` as a list with one name for each seat."""
    from tumbledown.match.match import check_seats

    names = [name.strip() if ":" in name else name.strip().lower() for name in players.split(",")]
    check_seats(game, len(names))
    return names


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


def print_json(value: object) -> None:
    import msgspec

    print(json.dumps(msgspec.to_builtins(value), indent=2), flush=True)
