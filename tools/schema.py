"""Writes `web/src/generated`: the messages' ids, cases for the page's tests, and JSON Schemas.

`web/scripts/types.mjs` then generates the page's types from the schemas.
"""

import importlib
import inspect
import json
import pkgutil
from functools import reduce
from operator import or_
from typing import Any

import msgspec
import page_cases
from catalogues import message_arguments
from page import WEB

from tumbledown.core.parts import HasMaps, HasPreview
from tumbledown.core.registry import all_games
from tumbledown.server.protocol import club, jobs, push, shop, tables, tournaments

GENERATED = WEB / "src" / "generated"


def write(name: str, types: dict[str, Any]) -> None:
    """One schema, whose definitions are `types` and all that they hold."""
    schemas, definitions = msgspec.json.schema_components(types.values())
    for key, schema in zip(types, schemas, strict=True):
        definitions.setdefault(key, schema)
    (GENERATED / f"{name}.schema.json").write_text(json.dumps({"$defs": definitions}))


def write_message_ids() -> None:
    lines = [
        f'  "{message_id}": {" | ".join(map(json.dumps, sorted(names))) or "never"};'
        for message_id, names in message_arguments().items()
    ]
    (GENERATED / "catalogue.ts").write_text("\n".join(["export interface Catalogue {", *lines, "}\n"]))


def write_cases() -> None:
    for found in pkgutil.iter_modules(page_cases.__path__):
        cases = importlib.import_module(f"{page_cases.__name__}.{found.name}").cases()
        (GENERATED / "cases" / f"{found.name.replace('_', '-')}.json").write_bytes(msgspec.json.encode(cases))


def main() -> None:
    (GENERATED / "cases").mkdir(parents=True, exist_ok=True)
    write_message_ids()
    write_cases()
    for module in (club, jobs, push, shop, tables, tournaments):
        structs = {
            name: value
            for name, value in vars(module).items()
            if name.endswith("Frame")
            or (inspect.isclass(value) and issubclass(value, msgspec.Struct) and value is not msgspec.Struct)
        }
        write(module.__name__.rpartition(".")[2], structs)
    for game in all_games():
        actions, events = reduce(or_, game.action_types), reduce(or_, game.event_types)
        write(
            game.id,
            {
                "GameRules": game.rules_type,
                "GameView": game.view_type,
                "GameAction": actions,
                "GameEvent": events,
                **({"GamePreview": game.preview_type} if isinstance(game, HasPreview) else {}),
                **({"GameMapReport": game.map_report_type} if isinstance(game, HasMaps) else {}),
            },
        )


if __name__ == "__main__":
    main()
