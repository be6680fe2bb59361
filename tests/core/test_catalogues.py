"""The code and the catalogues agree. For the page's own calls, tsc checks the ids and arguments."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent

from tools.catalogues import english_catalogues, message_arguments
from tumbledown.core.catalogues import catalogue_of
from tumbledown.core.house_rules import rules_schema
from tumbledown.core.registry import all_games
from tumbledown.core.words import HasCatalogue
from tumbledown.match.scenarios.shipped import scenario_files

ROOT = Path(__file__).parents[2]
SOURCES = {file: file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.py")}
GAMES = [game for game in all_games() if isinstance(game, HasCatalogue)]


def calls_of(*names):
    return [
        (f"{file.relative_to(ROOT)}:{node.lineno}", node)
        for file, source in SOURCES.items()
        if any(f"{name}(" in source for name in names)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
    ]


def test_each_entry_is_well_formed_and_found_once_in_the_catalogue_named_for_it():
    for file, catalogue in english_catalogues().items():
        assert [entry.content for entry in catalogue.body if isinstance(entry, fluent.Junk)] == []
        ids = [entry.id.name for entry in catalogue.body if isinstance(entry, fluent.Message)]
        assert len(ids) == len(set(ids)), file
        assert [each for each in ids if catalogue_of(each) != file] == []


def test_python_names_real_messages_and_gives_their_arguments():
    needed, faults = message_arguments(), []
    for place, call in calls_of("message"):
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(first, ast.Constant):
            if first.value not in needed or first.value.startswith("page-"):
                faults.append((place, first.value))
            elif None not in given and needed[first.value] - given:
                faults.append((place, needed[first.value] - given))
    assert faults == []


def test_every_message_is_used():
    files = [file for file in (ROOT / "web" / "src").rglob("*.ts*") if "generated" not in file.parts]
    files += [ROOT / "web" / "index.html"]
    files += [file for game in GAMES for file in scenario_files(game)]
    code = "\n".join([*SOURCES.values(), *(file.read_text(encoding="utf-8") for file in files)])
    catalogues = "\n".join(file.read_text(encoding="utf-8") for file in english_catalogues())
    named = {*re.findall(r'(?<=["`$])[\w-]+(?=["`$])', code), *re.findall(r"\{ *([\w-]+)[ .}]", catalogues)}
    # An id may be built from a literal start, or be one of those that `HasCatalogue` lists.
    starts = set(re.findall(r'["`]([a-z]+-[a-z-]*-)\$?\{', code))
    keys = (
        "title",
        "blurb",
        "credit",
        "side-",
        "turn",
        "lesson-",
        "ending-",
        "resigned",
        "rule-",
        "preset-",
        "bot-",
        "action-",
        "field-",
        "choice-",
    )
    starts |= {f"{game.catalogue}-{key}" for game in GAMES for key in keys}
    assert [
        each for each in message_arguments() if each not in named and not each.startswith((*starts,))
    ] == []


def test_no_refusal_that_a_player_can_meet_is_written_in_the_code():
    written = [
        place
        for place, call in calls_of("Illegal", "Refusal")
        if isinstance(call.args[-1], ast.Constant | ast.JoinedStr)
        # These tell a programmer what their own code chose.
        and not place.removeprefix("src/tumbledown/").startswith(("envs/", "match/runner", "cli/remote_seat"))
    ]
    assert written == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_catalogue_has_all_that_the_shell_says_of_its_game(game):
    keys = ["title", "blurb", "credit", "side-0", "side-1", "turn-name", "turns", "turn", "lesson-1"]
    for name, schema in rules_schema(game.rules_type)["properties"].items():
        keys += [f"rule-{name}", f"rule-{name}-about"]
        choices = schema.get("enum") or schema.get("examples") or ()
        keys += [f"rule-{name}-{choice}" for choice in choices if isinstance(choice, str)]
    keys += [f"preset-{name}{part}" for name in game.rules_type.PRESETS for part in ("", "-about")]
    assert [key for key in keys if not game.named(key, "")] == []
