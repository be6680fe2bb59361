"""The page in German, with an unseen mark after each word from a catalogue. Any other came from elsewhere."""

import re
from functools import cache
from pathlib import Path

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

LANGUAGE, LOCALE = "de", "de-DE"
# It has no width, and no line breaks at it.
MARK = "\u2061"
_WORD = "[A-Za-zÀ-ÖØ-öø-ÿ]+"

# What may be unmarked: a pattern for the place, and one for the text. Tests type only Greek.
_ALLOWED = [
    ("", r"Tumbledown"),
    # Keys
    (r"\.shortcut|^kbd", r"\b([A-Z]|Enter|Esc|Escape|Shift)\b"),
    # What is typed as it stands: the server's options
    (r"^code", r"--[a-z-]+"),
    # A device's code, and the address to type it at
    (r"^code", r"^\w{4}-\w{4}$|^http://\S+$"),
    # Brick Battles' pieces have ids such as K1 and VP2, and marks on the plain screen's map.
    ("", r"[KV][LPTW]?\d+"),
    (r"^pre", r"TT|PP|xx|[KV]\+"),
]


class _Marker(Visitor):
    def visit_TextElement(self, node):  # noqa: N802 - Fluent's name
        node.value = re.sub(_WORD, rf"\g<0>{MARK}", node.value)


@cache
def mark(catalogues):
    resource = parse(catalogues, with_spans=False)
    _Marker().visit(resource)
    return serialize(resource)


def is_unmarked(text, place):
    text = re.sub(_WORD + MARK, " ", text)
    for where, allowed in _ALLOWED:
        if re.search(where, place):
            text = re.sub(allowed, "", text)
    return bool(re.search("[A-Za-z]", text))


def watch(page, unmarked, clipped):
    """From now on, each unmarked or clipped text that the page shows is added to that set, with its place."""

    def note(texts):
        unmarked.update(f"{at}: {text}".replace(MARK, "") for text, at in texts if is_unmarked(text, at))

    words = re.compile(f"/api/catalogues/{LANGUAGE}/")
    page.route(words, lambda route: route.fulfill(body=mark(route.fetch().text())))
    page.expose_function("noteTexts", note)
    page.expose_function("noteClipped", lambda text, place: clipped.add(f"{place}: {text}".replace(MARK, "")))
    for script in ("collect.js", "clipping.js"):
        page.add_init_script(path=Path(__file__).with_name(script))
