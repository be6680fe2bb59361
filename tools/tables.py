"""Fills the manual's table of the server's limits from the struct that defines them."""

import re
from pathlib import Path

import msgspec

from tumbledown.server.limits import Limits

PAGE = Path(__file__).resolve().parent.parent / "docs/host/limits.md"
_BLOCK = re.compile(r"(<!-- limits -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(page: str) -> str:
    rows = ["| name | default | what it limits |", "|---|--:|---|"]
    for name, about in msgspec.json.schema_components([Limits])[1]["Limits"]["properties"].items():
        rows.append(f"| `{name}` | {about['default']:,} | {about['description']} |")
    return _BLOCK.sub(lambda block: block[1] + "\n".join(rows) + "\n" + block[2], page)


if __name__ == "__main__":
    PAGE.write_text(filled(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
