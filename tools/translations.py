"""Checks translations against the English catalogues: `tools/translations.py LANGUAGE [CATALOGUE…]`."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.fluent_templates import read_catalogue
from tumbledown.core.registry import all_games

_LISTING: Final = {"LIST", "JOIN"}
_FUNCTIONS: Final = {"NUMBER", "CAPITAL", "LOWER", "LAST_LETTER", "ATTRIBUTE", *_LISTING}
_PLURALS: Final = {"zero", "one", "two", "few", "many", "other"}
# Other words for a chat command, of which a language has as many as it likes.
_OPTIONAL: Final = "also"
# The home page is sent these without the rest of their catalogue.
_SENT_ALONE: Final = ("title", "blurb", "side-0", "side-1")

# A message's value, under "", and its attributes.
Patterns = dict[str, ast.Pattern]


class _Uses(Visitor):
    """What some patterns use, with all that they refer to."""

    def __init__(self, messages: dict[str, Patterns], *patterns: ast.Pattern) -> None:
        self._messages = messages
        self._within: list[tuple[str, str]] = []
        self._selecting = self._listing = False
        self.variables: set[str] = set()
        self.shown: set[str] = set()
        self.lists: set[str] = set()
        self.keys: dict[str, set[str]] = defaultdict(set)
        self.references: set[str] = set()
        self.attributes: set[str] = set()
        self.faults: list[str] = []
        self.visit(list(patterns))

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802 - Fluent's name
        self.variables.add(node.id.name)
        if not self._selecting:
            self.shown.add(node.id.name)
        if self._listing:
            self.lists.add(node.id.name)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        self._selecting = True
        self.visit(node.selector)
        self._selecting = False
        if isinstance(node.selector, ast.VariableReference):
            keys = (each.key for each in node.variants)
            names = {key.name if isinstance(key, ast.Identifier) else key.value for key in keys}
            self.keys[node.selector.id.name] |= names - _PLURALS
        self.visit(node.variants)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:  # noqa: N802
        function, named = node.id.name, {each.name.name: each.value.value for each in node.arguments.named}
        if function not in _FUNCTIONS:
            self.faults.append(f"there is no function {function}")
        elif len(node.arguments.positional) != 1 or (function == "ATTRIBUTE" and set(named) != {"name"}):
            self.faults.append(f"{function} has the wrong arguments")
        elif function == "ATTRIBUTE":
            self.attributes.add(named["name"])
        before, self._listing = self._listing, self._listing or function in _LISTING
        self.visit(node.arguments)
        self._listing = before

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        target = name, attribute = node.id.name, node.attribute.name if node.attribute else ""
        self.references.add(name)
        if attribute:
            self.attributes.add(attribute)
        if target in self._within:
            self.faults.append(f"{_named(*target)} refers to itself")
        elif pattern := self._messages.get(name, {}).get(attribute):
            self._within.append(target)
            self.visit(pattern)
            self._within.pop()
        else:
            self.faults.append(f"there is no {_named(*target)}")

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.faults.append(f"-{node.id.name} is a term: use a message's attribute")


def _named(message_id: str, attribute: str) -> str:
    return f"{message_id}.{attribute}" if attribute else message_id


def _patterns(entry: ast.Message) -> Patterns:
    return ({"": entry.value} if entry.value else {}) | {
        each.id.name: each.value for each in entry.attributes
    }


class Catalogues:
    """One language's files, by name."""

    def __init__(self, files: dict[str, Path]) -> None:
        self.entries = {name: read_catalogue(file).body for name, file in files.items()}
        self.files = {
            name: {entry.id.name: _patterns(entry) for entry in body if isinstance(entry, ast.Message)}
            for name, body in self.entries.items()
        }
        self.messages = {key: each for file in self.files.values() for key, each in file.items()}

    def uses(self, *names: str) -> _Uses:
        patterns = (each for name in names for entry in self.files[name].values() for each in entry.values())
        return _Uses(self.messages, *patterns)


def faults(english: Catalogues, translated: Catalogues) -> Iterator[str]:
    """Each starts with its catalogue's name."""
    asked_for = translated.uses(*translated.files).attributes
    # `.screen-dative` is the dative of `.screen`.
    wordings = {name for patterns in english.messages.values() for name in patterns}
    asked_for |= {f"{wording}-{name}" for wording in wordings for name in asked_for}
    for name in sorted({*english.files, *translated.files}):
        if name in english.files and name in translated.files:
            found = [
                *_faults_of_form(translated.entries[name]),
                *_faults_in(name, english, translated, asked_for),
            ]
            yield from (f"{name}.ftl: {fault}" for fault in dict.fromkeys(found))
        else:
            yield f"{name}.ftl: " + ("is missing" if name in english.files else "isn't in English")


def _faults_of_form(entries: list[ast.EntryType]) -> Iterator[str]:
    ids: Counter[str] = Counter()
    for entry in entries:
        if isinstance(entry, ast.Junk):
            yield f"{entry.annotations[0].message}, in: {(entry.content or '').splitlines()[0]}"
        elif isinstance(entry, ast.Term):
            yield f"-{entry.id.name} is a term: use a message's attribute"
        elif isinstance(entry, ast.Message):
            ids.update([entry.id.name, *(_named(entry.id.name, each.id.name) for each in entry.attributes)])
    yield from (f"{name} is there twice" for name, count in ids.items() if count > 1)


def _faults_in(name: str, english: Catalogues, translated: Catalogues, asked_for: set[str]) -> Iterator[str]:
    originals, own = english.files[name], translated.files[name]
    yield from (f"{key} is missing" for key in originals if key not in own)
    yield from (f"{key} isn't in English" for key in own if key not in originals)
    loaded_together = {*originals, *english.uses(name).references}
    messages = english.messages | translated.messages
    for key in (key for key in own if key in originals):
        given = _Uses(english.messages, *originals[key].values())
        for attribute in originals[key].keys() - own[key].keys() - {_OPTIONAL}:
            yield f"{_named(key, attribute)} is missing"
        for attribute in own[key].keys() - originals[key].keys() - asked_for - {_OPTIONAL}:
            yield f"{_named(key, attribute)} isn't in English, and no message asks for it"
        for attribute, pattern in own[key].items():
            uses = _Uses(messages, pattern)
            found = [*uses.faults, *_wrong_arguments(given, uses)]
            if original := originals[key].get(attribute):
                found += _left_out(_Uses(english.messages, original), uses)
            loaded = {key} if key.removeprefix(f"{name}-") in _SENT_ALONE else loaded_together
            unloaded = (uses.references & messages.keys()) - loaded - given.references
            found += [f"{each} may not be loaded with it" for each in sorted(unloaded)]
            yield from (f"{_named(key, attribute)}: {fault}" for fault in found)


def _wrong_arguments(given: _Uses, uses: _Uses) -> Iterator[str]:
    yield from (f"it isn't given ${each}" for each in sorted(uses.variables - given.variables))
    for each in sorted((uses.lists ^ given.lists) & uses.variables & given.variables):
        yield f"${each} is a list, and needs LIST or JOIN" if each in given.lists else f"${each} isn't a list"


def _left_out(original: _Uses, uses: _Uses) -> Iterator[str]:
    yield from (f"it doesn't show ${each}" for each in sorted(original.shown - uses.shown))
    for variable, keys in original.keys.items():
        yield from (f"${variable} has no [{key}]" for key in sorted(keys - uses.keys[variable]))


def same_as_english(english: Catalogues, translated: Catalogues) -> Iterator[str]:
    """Those with words in them. Some, such as names, are right as they are."""
    for name, messages in translated.files.items():
        for key, patterns in messages.items():
            for attribute, pattern in patterns.items():
                original = english.messages.get(key, {}).get(attribute)
                words = "".join(each.value for each in pattern.elements if isinstance(each, ast.TextElement))
                if original and pattern.equals(original) and any(map(str.isalpha, words)):
                    yield f"{name}.ftl: {_named(key, attribute)} is as in English: {words.strip()}"


def main(language: str, *names: str) -> int:
    all_games()  # loading a game adds its catalogues
    english, translated = Catalogues(catalogue_files(ENGLISH)), Catalogues(catalogue_files(language))
    wanted = tuple(f"{name.removesuffix('.ftl')}.ftl:" for name in names or english.files | translated.files)
    for line in same_as_english(english, translated):
        if line.startswith(wanted):
            print("note ", line)
    found = [line for line in faults(english, translated) if line.startswith(wanted)]
    for line in found:
        print("FAULT", line)
    print(f"Faults: {len(found)}")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
