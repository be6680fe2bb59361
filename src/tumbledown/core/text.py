"""Text as people really save and type it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from pathlib import Path

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import Text, message

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_BYTES = 1024 * 1024
_CHUNK_CHARACTERS = 64 * 1024
_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
# These reorder the text around them, so one name could disguise the rest of a line.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def decode_text(data: bytes, what: Text) -> str:
    """UTF-8, UTF-16 with its mark, or Windows-1252, with any kind of line ending made a newline."""
    return "".join(_chunks(data, _encoding_of(data, what), what))


def filled_lines(data: bytes, what: Text, most_characters: int) -> Iterator[tuple[int, str]]:
    """The lines of `decode_text` that aren't blank, with their numbers, decoded a little at a time.

    The encoding is judged by the lines of the first megabyte, since the whole text could take four times
    its bytes. A line of more than `most_characters` is the last, and is cut short somewhere after that many.
    """
    sample = data
    if len(data) > _SAMPLE_BYTES:
        end = data.rfind(b"\n", 0, _SAMPLE_BYTES)
        sample = data[: end // 2 * 2 if end > 0 else _SAMPLE_BYTES]  # whole characters of UTF-16
    number, rest = 1, ""
    for chunk in _chunks(data, _encoding_of(sample, what), what):
        whole, newline, tail = chunk.rpartition("\n")
        if newline:
            whole, rest, counted = rest + whole, "", 0
            for line in () if whole.isspace() else _FILLED_LINE.finditer(whole):
                number += whole.count("\n", counted, line.start())
                counted = line.start()
                yield number, line[0]
            number += whole.count("\n", counted) + 1
        rest += tail
        if len(rest) > most_characters:
            break
    if rest.strip() or len(rest) > most_characters:
        yield number, rest


def _encoding_of(data: bytes, what: Text) -> str:
    from charset_normalizer import from_bytes  # most processes never read a file

    # With no sample, the first encoding that fits is taken. Samples of maps or emoji would be misjudged.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise Invalid(message("core-not-text", file=what))
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def _chunks(data: bytes, encoding: str, what: Text) -> Iterator[str]:
    with TextIOWrapper(BytesIO(data), encoding) as file, suppress(UnicodeError):
        while "\0" not in (chunk := file.read(_CHUNK_CHARACTERS)):
            if not chunk:
                return
            yield chunk
    raise Invalid(message("core-not-text", file=what))


def read_text(path: Path, most_bytes: int) -> str:
    return decode_text(read_bytes(path, most_bytes), str(path))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Invalid(f"Can't read {path}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise Invalid(f"{path} is larger than the limit of {most_bytes:,} bytes.")
    return data


def printable(text: str) -> str:
    """The text with no control character but newlines, so that it can't command a terminal."""
    if text.isprintable():
        return text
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
