"""Text as people really save and type it."""

import unicodedata
from pathlib import Path

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import Text, message

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# These reorder the text around them, so one name could disguise the rest of a line.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def decode_text(data: bytes, what: Text) -> str:
    """UTF-8, UTF-16 with its mark, or Windows-1252, with any kind of line ending made a newline."""
    from charset_normalizer import from_bytes  # most processes never read a file

    # With no sample, the first encoding that fits is taken. Samples of maps or emoji would be misjudged.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise Invalid(message("core-not-text", file=what))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Invalid(f"Can't read {path}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise Invalid(f"{path} is larger than the limit of {most_bytes:,} bytes.")
    return decode_text(data, str(path))


def printable(text: str) -> str:
    """The text with no control character but newlines, so that it can't command a terminal."""
    return "".join(
        c
        for c in text
        if c == "\n" or (unicodedata.category(c) not in ("Cc", "Cs") and c not in _DIRECTION_OVERRIDES)
    )


def plain(text: str) -> str:
    """One printable line, with single spaces."""
    return " ".join(printable(" ".join(text.split())).split())


def count(number: int, one: str, many: str | None = None) -> str:
    """`count(2, "die", "dice")` is "2 dice"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
