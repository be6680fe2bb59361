"""Writes the JSON Schemas from which `web/scripts/types.mjs` generates the page's types."""

import importlib
import inspect
import json
from functools import reduce
from operator import or_
from typing import Any

import msgspec
from page import ROOT, WEB

from tumbledown.core.registry import all_games

GENERATED = WEB / "src" / "generated"


def write(name: str, types: dict[str, Any]) -> None:
    """One schema, whose definitions are `types` and all that they hold."""
    schemas, definitions = msgspec.json.schema_components(types.values())
    for key, schema in zip(types, schemas, strict=True):
        definitions.setdefault(key, schema)
    (GENERATED / f"{name}.schema.json").write_text(json.dumps({"$defs": definitions}))


def main() -> None:
    GENERATED.mkdir(parents=True, exist_ok=True)
    for file in (ROOT / "src" / "tumbledown" / "server").rglob("*messages.py"):
        parts = file.relative_to(ROOT / "src").with_suffix("").parts
        members = vars(importlib.import_module(".".join(parts)))
        structs = {
            name: value
            for name, value in members.items()
            if name.endswith("Message")
            or (inspect.isclass(value) and issubclass(value, msgspec.Struct) and value is not msgspec.Struct)
        }
        write("-".join(parts[2:]).replace("_", "-"), structs)
    for game in all_games():
        actions, events = reduce(or_, game.action_types), reduce(or_, game.event_types)
        write(
            game.id,
            {
                "GameRules": game.rules_type,
                "GameView": game.view_type,
                "GameAction": actions,
                "GameEvent": events,
            },
        )


if __name__ == "__main__":
    main()
