"""Reads a catalogue, and turns each message that is only words and arguments into a format string."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

from fluent.syntax import FluentParser, ast

from tumbledown.core.catalogues import catalogue_of

# Fluent refuses a part of over 2,500 characters, and an uploaded record may hold a name of any length.
MOST_CHARACTERS: Final = 500


def read_catalogue(file: Path) -> ast.Resource:
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig"))


def has_message(message_id: str) -> bool:
    return message_id in _templates(catalogue_of(message_id))


def plain_argument(value: Any) -> Any:
    """A string or a number as English shows it."""
    if isinstance(value, str):
        return value[:MOST_CHARACTERS]
    if isinstance(value, float):
        return f"{value:,.3f}".rstrip("0").rstrip(".")
    return f"{value:,}" if isinstance(value, int) else value


@lru_cache(maxsize=4096)
def template_of(message_id: str) -> str | None:
    """None if the message needs Fluent's runtime."""
    return _templates(catalogue_of(message_id))[message_id]


@cache
def _templates(file: Path) -> dict[str, str | None]:
    messages = (entry for entry in read_catalogue(file).body if isinstance(entry, ast.Message))
    return {entry.id.name: _template(entry.value) for entry in messages if entry.value}


def _template(pattern: ast.Pattern) -> str | None:
    parts = []
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            parts.append(element.value)  # Fluent allows no brace in it
        elif isinstance(element.expression, ast.VariableReference):
            parts.append(f"{{{element.expression.id.name}}}")
        else:
            return None
    return "".join(parts)
