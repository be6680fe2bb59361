"""A pseudo-language, in which every letter from a catalogue is Cyrillic. A Latin word came from elsewhere."""

import re
import string
from functools import cache
from pathlib import Path

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

_MARKED = str.maketrans(
    string.ascii_uppercase + string.ascii_lowercase,
    "".join(chr(first + n) for first in (0x410, 0x430) for n in range(26)),
)

# What may stay in Latin letters: a pattern for the place, and one for the text. Tests type only Greek.
_ALLOWED = [
    ("", r"Tumbledown"),
    # Keys
    (r"\.shortcut|^kbd", r"\b([A-Z]|Enter|Esc|Escape|Shift)\b"),
    # What is typed as it stands: the server's options, and commands in Twitch chat
    (r"^code", r"--[a-z-]+"),
    ("", r"![a-z]+"),
    (r"\.overlay-(command|join)$", r"^[a-z]+$"),
    # A device's code, and the address to type it at
    (r"^code", r"^\w{4}-\w{4}$|^http://\S+$"),
    # Brick Battles' pieces have ids such as K1 and VP2, and marks on the plain screen's map.
    ("", r"[KV][LPTW]?\d+"),
    (r"^pre", r"TT|PP|xx|[KV]\+"),
]


class _Marker(Visitor):
    def visit_TextElement(self, node):  # noqa: N802 - Fluent's name
        node.value = node.value.translate(_MARKED)


@cache
def mark(catalogues):
    resource = parse(catalogues, with_spans=False)
    _Marker().visit(resource)
    return serialize(resource)


def is_unmarked(text, place):
    for where, allowed in _ALLOWED:
        if re.search(where, place):
            text = re.sub(allowed, "", text)
    return bool(re.search("[A-Za-z]", text))


def use_pseudo_language(page, unmarked):
    """From now on, each unmarked text that the page shows is added to the set, with its place."""

    def note(text, place):
        if is_unmarked(text, place):
            unmarked.add(f"{place}: {text}")

    page.route(re.compile("/api/catalogues/en"), lambda route: route.fulfill(body=mark(route.fetch().text())))
    page.expose_function("noteText", note)
    page.add_init_script(path=Path(__file__).with_name("collect.js"))
