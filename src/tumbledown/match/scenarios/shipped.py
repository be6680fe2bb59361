"""The scenarios that the installed games ship."""

import logging
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final

import msgspec

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.messages import message
from tumbledown.core.parts import HasScenarios
from tumbledown.core.registry import all_games
from tumbledown.core.scenario import VERSION, Scenario
from tumbledown.core.text import read_text

MOST_FILE_BYTES: Final = 4 * 1024 * 1024
# Of one scenario as JSON. It must fit in a record's header.
MOST_BYTES: Final = 256 * 1024


def scenario_files(game: AnyGame) -> list[Path]:
    folder = game.scenario_folder.glob("*") if isinstance(game, HasScenarios) else ()
    return sorted(
        file for file in folder if file.suffix.lower() in (".toml", ".json") and file.name[0] != "."
    )


def read_scenarios(game: AnyGame, file: Path) -> list[Scenario]:
    """A file has one scenario, or in JSON a list of them, each with a `name`."""
    text = read_text(file, MOST_FILE_BYTES)
    try:
        found = tomllib.loads(text) if file.suffix.lower() == ".toml" else msgspec.json.decode(text)
        entries = msgspec.convert(found if isinstance(found, list) else [found], list[dict[str, Any]])
        return [_scenario(f"{game.id}/{entry.pop('name', file.stem)}", entry) for entry in entries]
    except (ValueError, RecursionError) as error:
        raise Invalid(f"{file}: {error}") from None


def _scenario(scenario_id: str, entry: dict[str, Any]) -> Scenario:
    if (version := entry.get("version")) != VERSION:
        raise Invalid(f"It has format version {quoted(version)}. This Tumbledown reads version {VERSION}.")
    scenario = msgspec.convert(entry | {"id": scenario_id}, Scenario)
    if scenario.kind == "coach":
        raise Invalid("Its kind must be 'lesson' or 'puzzle'.")
    if len(msgspec.json.encode(scenario)) > MOST_BYTES:
        raise Invalid(f"A scenario may take at most {MOST_BYTES:,} bytes.")
    return scenario


@cache
def shipped_scenarios() -> dict[str, tuple[AnyGame, Scenario]]:
    """By id: each game's lessons, then its puzzles from the easiest. One bad file mustn't hide the others."""
    shipped = {}
    for game in all_games():
        found: list[Scenario] = []
        for file in scenario_files(game):
            try:
                found += read_scenarios(game, file)
            except Invalid as error:
                logging.getLogger(__name__).warning("%s", error)
        for scenario in sorted(found, key=lambda each: (each.kind, each.grade or 0, each.order)):
            shipped[scenario.id] = game, scenario
    return shipped


def find_scenario(scenario_id: str) -> tuple[AnyGame, Scenario]:
    if scenario_id not in shipped_scenarios():
        raise Invalid(message("scenario-unknown", id=quoted(scenario_id)))
    return shipped_scenarios()[scenario_id]
