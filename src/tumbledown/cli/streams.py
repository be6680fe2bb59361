"""Standard streams on which no character stops a command, whatever their encoding."""

import codecs
import sys
import unicodedata
from typing import Final

# A question mark for each would lose a figure's sign, and a bar's length.
_MARKS: Final = {"█": "#", "░": ".", "≈": "~", "×": "x", "→": "->", "•": "*", "✓": "+"}
_STAND_INS: Final = _MARKS | dict.fromkeys("−–—·", "-") | dict.fromkeys("“”", '"') | dict.fromkeys("‘’", "'")


def replace_unencodable_characters() -> None:
    codecs.register_error("stand-in", _stand_in)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "stand-in"), (sys.stderr, "stand-in"):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or unaccented or "?", error.start + 1
