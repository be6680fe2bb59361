"""Prints a similar character where a standard stream's encoding lacks one, instead of failing."""

import codecs
import sys
import unicodedata
from typing import Final

# A question mark for each would lose a figure's sign, and a bar's length.
_MARKS: Final = {"█": "#", "░": ".", "≈": "~", "×": "x", "→": "->", "•": "*", "✓": "+"}
_SUBSTITUTES: Final = (
    _MARKS | dict.fromkeys("−–—·", "-") | dict.fromkeys("“”", '"') | dict.fromkeys("‘’", "'")
)


def replace_unencodable_characters() -> None:
    codecs.register_error("substitute", _substitute)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "substitute"), (sys.stderr, "substitute"):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors=errors)


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _SUBSTITUTES.get(character) or unaccented or "?", error.start + 1
