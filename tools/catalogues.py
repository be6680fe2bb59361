"""Reads the catalogues' ids, and the arguments that each message needs."""

from pathlib import Path

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.fluent_templates import read_catalogue
from tumbledown.core.registry import all_games


class _Variables(Visitor):
    """Gathers a message's variables, with those of each message or attribute that it refers to."""

    def __init__(self, messages: dict[str, ast.Message], start: ast.Message) -> None:
        self._messages = messages
        self.names: set[str] = set()
        self.visit(start)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802 - Fluent's name
        self.names.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802 - Fluent's name
        other = self._messages[node.id.name]
        attributes = {attribute.id.name: attribute for attribute in other.attributes}
        self.visit(attributes[node.attribute.name] if node.attribute else other.value)


def english_catalogues() -> dict[Path, ast.Resource]:
    all_games()  # loading a game adds its catalogues
    return {file: read_catalogue(file) for file in catalogue_files(ENGLISH).values()}


def message_arguments() -> dict[str, set[str]]:
    messages = {
        entry.id.name: entry
        for catalogue in english_catalogues().values()
        for entry in catalogue.body
        if isinstance(entry, ast.Message)
    }
    return {message_id: _Variables(messages, entry).names for message_id, entry in messages.items()}
