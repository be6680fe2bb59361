"""The record of a match: JSON Lines with a header, each action with its outcomes, and the end."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Final

import msgspec
from msgspec import UNSET, Struct, UnsetType

from tumbledown.core.actions import TABLE
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import Text, english, message
from tumbledown.core.scenario import Scenario
from tumbledown.core.text import filled_lines, plain

FORMAT: Final = "tumbledown-record"
# A record has the lowest version that can hold it, so that most open in every release.
VERSIONS: Final = (1, 2, 3)
MOST_BYTES: Final = 64 * 1024 * 1024
MOST_HEADER_CHARACTERS: Final = 1024 * 1024
MOST_LINE_CHARACTERS: Final = 4 * 1024 * 1024
# In one line. A list takes 30 times more room in memory than in a file.
MOST_BRACKETS: Final = 200_000
# How far to look for the format's name in a record that was pretty-printed.
_MOST_LAID_OUT_LINES: Final = 10


class Player(Struct, frozen=True):
    name: str
    bot: str | None = None


class Header(Struct, frozen=True, kw_only=True):
    """`rules` has every house rule, so that a later change of default can't alter the match.

    For the same reason, `scenario` is the whole of any scenario that was played.
    """

    format: str = FORMAT
    version: int = 1
    game: str
    game_version: int
    rules: dict[str, Any]
    players: tuple[Player, ...]
    outcomes: list[Any]
    scenario: Scenario | UnsetType = UNSET


class Move(Struct, frozen=True, tag="move"):
    """`step` counts from 1. Read from a file, `action` and `outcomes` are still plain JSON values."""

    step: int
    actor: int
    action: Any
    outcomes: list[Any]


class End(Struct, frozen=True, tag="end"):
    winner: int | None
    ending: str
    turns: int


class Record(Struct, frozen=True):
    """With no `end`, the match is still being played."""

    header: Header
    moves: list[Move]
    end: End | None = None

    @property
    def names(self) -> list[str]:
        return [
            plain(player.name) or english(message("core-record-player", number=number))
            for number, player in enumerate(self.header.players, 1)
        ]


class _Stamp(Struct):
    format: str
    version: Any


def encode_line(entry: Header | Move | End) -> bytes:
    return msgspec.json.encode(entry) + b"\n"


def encode_record(record: Record) -> bytes:
    entries: list[Header | Move | End | None] = [record.header, *record.moves, record.end]
    return b"".join(encode_line(entry) for entry in entries if entry)


def with_needed_version(record: bytes) -> bytes:
    """For a header that was written before its moves.

    Version 2 has stand-ins, one seat's timeout, and a timeout that finishes a set-up.
    Version 3 has forfeits, and a round's running out of time.
    """
    timeouts = b'{"type":"timeout","seat":', b'{"type":"timeout"},"outcomes":[{"placements":'
    if b'"actor":%d,' % TABLE in record or any(timeout in record for timeout in timeouts):
        stamp = b'{"format":"%s","version":' % FORMAT.encode()
        endings = b'"action":{"type":"forfeit-match"', b'"action":{"type":"call-time"'
        version = b"3," if any(ending in record for ending in endings) else b"2,"
        return record.replace(stamp + b"1,", stamp + version, 1)
    return record


def parse_record(text: str) -> Record:
    """The record of a whole match, checked only for its form. For an untrusted one, see `replay_data`."""
    header, entries = read_entries(text.encode(), message("core-the-record"))
    *moves, end = entries
    assert isinstance(end, End)
    return Record(header, [move for move in moves if isinstance(move, Move)], end)


def read_entries(data: bytes, what: Text) -> tuple[Header, Iterator[Move | End]]:
    """A whole match's header, then its moves and its end. A line is read only when it is asked for."""
    lines = filled_lines(data, what, MOST_LINE_CHARACTERS)
    if not (first := next(lines, None)):
        raise Invalid(message("core-record-empty"))
    _check_size(*first, MOST_HEADER_CHARACTERS)
    _check_layout(first[1], lines)
    _check_stamp(first[1])
    return _decode(*first, Header, later=None), _entries(lines)


def _entries(lines: Iterator[tuple[int, str]]) -> Iterator[Move | End]:
    step = 0
    for number, line in lines:
        _check_size(number, line, MOST_LINE_CHARACTERS)
        entry = _decode(number, line, Move | End, later=lines)
        if isinstance(entry, End):
            if extra := next(lines, None):
                raise Invalid(message("core-record-after-end", line=extra[0]))
            yield entry
            return
        if entry.step != (step := step + 1):
            raise Invalid(
                message("core-record-wrong-step", line=number, step=quoted(entry.step), wanted=step)
            )
        yield entry
    raise Invalid(message("core-record-no-end", step=step))


def _check_size(number: int, line: str, most_characters: int) -> None:
    if len(line) > most_characters or line.count("[") + line.count("{") > MOST_BRACKETS:
        raise Invalid(message("core-record-large-line", line=number))


def _check_layout(first: str, later: Iterator[tuple[int, str]]) -> None:
    """An editor or `jq` may have laid the record out again. That is no damage, and can be undone."""
    start = first.strip()
    if start.startswith("[") or (start.startswith("{") and not start.endswith("}")):
        following = [line[:100] for _, line in islice(later, _MOST_LAID_OUT_LINES)]
        if any(FORMAT in line for line in (first, *following)):
            if start.startswith("["):
                raise Invalid(message("core-record-in-a-list"))
            if following and not following[0].lstrip().startswith('{"type"'):
                raise Invalid(message("core-record-pretty-printed"))


def _check_stamp(line: str) -> None:
    try:
        stamp = msgspec.json.decode(line, type=_Stamp)
    except (msgspec.MsgspecError, RecursionError) as error:
        if FORMAT in line[:100] or f'{{"format":"{FORMAT}'.startswith(line):
            raise Invalid(message("core-record-bad-header", cause=str(error))) from None
        raise Invalid(message("core-record-no-header")) from None
    if stamp.format != FORMAT:
        raise Invalid(message("core-record-other-format", format=quoted(stamp.format)))
    if stamp.version not in VERSIONS:
        raise Invalid(
            message("core-record-other-version", version=quoted(stamp.version), wanted=VERSIONS[-1])
        )


def _decode(number: int, line: str, kind: Any, later: Iterator[object] | None) -> Any:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.ValidationError as error:
        raise Invalid(
            message("core-record-malformed", line=number, cause=plain(str(error)[:1000])[:200])
        ) from None
    except (msgspec.DecodeError, RecursionError) as error:
        if later and "truncated" in str(error) and not next(later, None):
            raise Invalid(message("core-record-cut-off", line=number, cause=str(error))) from None
        if line.strip() == "{":
            raise Invalid(message("core-record-pretty-printed")) from None
        raise Invalid(message("core-record-not-json", line=number, cause=str(error))) from None
