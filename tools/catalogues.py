"""Reads the catalogues' ids, and the arguments that each message needs."""

from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.registry import all_games


class _References(Visitor):
    def __init__(self, entry: ast.Message) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()
        self.visit(entry)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802 - Fluent's name
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802 - Fluent's name
        self.messages.add(node.id.name)


def english_catalogues() -> dict[Path, ast.Resource]:
    all_games()  # loading a game adds its catalogues
    return {file: parse(file.read_text(encoding="utf-8")) for file in catalogue_files(ENGLISH).values()}


def message_arguments() -> dict[str, set[str]]:
    """By id. A message also needs the arguments of those that it refers to."""
    references = {
        entry.id.name: _References(entry)
        for catalogue in english_catalogues().values()
        for entry in catalogue.body
        if isinstance(entry, ast.Message)
    }

    def needs(message_id: str) -> set[str]:
        own = references[message_id]
        return own.variables.union(*map(needs, own.messages - {message_id}))

    return {message_id: needs(message_id) for message_id in references}
