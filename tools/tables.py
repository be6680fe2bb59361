"""Fills the docs' tables of house rules and limits from the structs that define them."""

import re
from pathlib import Path

import msgspec

from tumbledown.core.house_rules import describe_values, described_schema, show_value
from tumbledown.core.messages import english
from tumbledown.core.registry import load_game
from tumbledown.server.limits import Limits

DOCS = Path(__file__).resolve().parent.parent / "docs"
_BLOCK = re.compile(r"(<!-- (?:house-rules: (\S+)|limits) -->\n).*?(<!-- end -->)", re.DOTALL)


def house_rules_table(game_id: str) -> list[str]:
    rows = ["| name | default | takes | meaning |", "|---|---|---|---|"]
    game = load_game(game_id)
    for name, about in described_schema(game.rules_type, game)["properties"].items():
        default = show_value(about["default"])
        rows.append(
            f"| `{name}` | `{default}` | {english(describe_values(about))} | {about['description']} |"
        )
    return rows


def limits_table() -> list[str]:
    rows = ["| name | default | what it limits |", "|---|--:|---|"]
    for name, about in msgspec.json.schema_components([Limits])[1]["Limits"]["properties"].items():
        rows.append(f"| `{name}` | {about['default']:,} | {about['description']} |")
    return rows


def filled(page: str) -> str:
    def fill(block: re.Match[str]) -> str:
        rows = house_rules_table(block[2]) if block[2] else limits_table()
        return block[1] + "\n".join(rows) + "\n" + block[3]

    return _BLOCK.sub(fill, page)


if __name__ == "__main__":
    for file in DOCS.rglob("*.md"):
        file.write_text(filled(file.read_text(encoding="utf-8")), encoding="utf-8")
