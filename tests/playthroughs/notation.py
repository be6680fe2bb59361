"""Views, events and offers as short lines of text, with no wording and only the fields that a file lists."""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from tumbledown import Offer
from tumbledown.core.messages import Message

WIDEST = 160
# Sentences and display names, unlike ids: "Power plant" and "Boots", but not "boots" or "KP1".
_WORDING = re.compile(r"\s|^[A-Z][a-z]")


class _Fields(dict[str, Any]):
    @cached_property
    def line(self) -> str:
        fields = " ".join(f"{name}={line_of(item)}" for name, item in self.items() if name != "type")
        return f"{self.get('type', '')}({fields})"


class _Items(list[Any]):
    @cached_property
    def line(self) -> str:
        return f"[{','.join(map(line_of, self))}]"

    @cached_property
    def lines_by_id(self) -> list[tuple[str, str]]:
        """Empty unless every item has an id."""
        if not all(isinstance(item, dict) and "id" in item for item in self):
            return []
        return [(item["id"], line_of(item)) for item in self]


class Notation:
    """`fields` has the names to show, by a struct's type or else its place. A place not listed is added."""

    def __init__(self, fields: dict[str, list[str]]) -> None:
        self.fields = fields
        self._trees: dict[tuple[str, str], Any] = {}

    def tree(self, value: Any, place: str) -> Any:
        """A value as dictionaries, lists and scalars. Most of a view is as it was, so each is made once."""
        key = place, repr(value)
        if key not in self._trees:
            self._trees[key] = self._new_tree(value, place)
        return self._trees[key]

    def _new_tree(self, value: Any, place: str) -> Any:
        if isinstance(value, Message) or (isinstance(value, str) and _WORDING.search(value)):
            return "…"
        if isinstance(value, Struct):
            tag, items = value.__struct_config__.tag, structs.asdict(value)
            place = str(tag or place)
            names = self.fields.setdefault(place, list(items))
            shown = {name: self.tree(items.get(name, "missing"), f"{place}.{name}") for name in names}
            return _Fields({"type": tag} | shown if tag else shown)
        if isinstance(value, Mapping):
            return _Fields({str(key): self.tree(item, place) for key, item in value.items()})
        if isinstance(value, list | tuple):
            return _Items([self.tree(item, place) for item in value])
        if isinstance(value, float):
            # Later digits differ between machines.
            return int(near) if (near := round(value, 3)).is_integer() else near
        return value

    def offers(self, offers: Sequence[Offer]) -> list[str]:
        """One line for each kind of action. Neither the order of offers nor their defaults are rules."""
        by_kind: dict[str, list[str]] = {}
        for offer in offers:
            action = _Fields(self.tree(offer.action, ""))
            kind = action.pop("type")
            for name in action:
                if span := offer.ranges.get(name):
                    action[name] = "..".join(map(line_of, self.tree([span.low, span.high], "")))
                elif name in offer.choices:
                    action[name] = "|".join(sorted(map(line_of, self.tree(list(offer.choices[name]), ""))))
            by_kind.setdefault(kind, []).append(line_of(action))
        return [f"{kind} {' '.join(sorted(forms))}" for kind, forms in sorted(by_kind.items())]


def line_of(tree: Any) -> str:
    if isinstance(tree, (_Fields, _Items)):
        return tree.line
    return "-" if tree is None else str(tree)


def facts_of(tree: Any, place: str) -> list[tuple[str, str]]:
    """Each part of a tree by its place, so that a step can show only those that changed."""
    facts = []
    if isinstance(tree, dict) and "id" not in tree:
        for name, item in tree.items():
            facts += facts_of(item, f"{place}.{name}")
    elif isinstance(tree, _Items) and tree.lines_by_id:
        facts += [(f"{place}.{name}", line) for name, line in tree.lines_by_id]
    elif isinstance(tree, list) and len(tree) <= 2 and any(isinstance(item, dict) for item in tree):
        for index, item in enumerate(tree):
            facts += facts_of(item, f"{place}.{index}")
    else:
        facts.append((place, line_of(tree)))
    return facts


def change_of(place: str, before: str | None, now: str) -> str:
    """A fact's new value. Of a piece, only the fields that changed."""
    if before and now.startswith("(id=") and len(old := before[:-1].split()) == len(new := now[:-1].split()):
        return f"{place}: {' '.join(word for was, word in zip(old, new, strict=True) if was != word)}"
    return f"{place} = {now}"


def clipped(line: str) -> str:
    """A long line's start, and a checksum of all of it. A comment stays whole."""
    if len(line) <= WIDEST or line.lstrip().startswith("#"):
        return line
    return f"{line[: WIDEST - 20]} … crc {zlib.crc32(line.encode()):08x}"
