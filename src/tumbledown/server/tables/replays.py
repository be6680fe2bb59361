"""Turns a record into the updates that the replay page plays. It runs in a worker."""

import gzip
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Final

import msgspec

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.core.messages import Text, message
from tumbledown.match.match import Match
from tumbledown.match.names import recorded_names
from tumbledown.match.replay import replay_data
from tumbledown.server.protocol.tables import Replay
from tumbledown.server.tables.changes import change_between
from tumbledown.server.tables.pieces import add_pieces
from tumbledown.server.tables.updates import seat_info, update_for

MOST_BYTES: Final = 192 * 1024 * 1024


def encode_replay(held: list[bytes], zipped: bool, as_changes: bool) -> bytes:
    """It takes the record out of `held`, which the task and its error would otherwise keep."""
    try:
        return _encode(held.pop(), zipped, as_changes)
    except TumbledownError as error:
        without_traceback = copy(error)
    raise without_traceback


def _encode(data: bytes, zipped: bool, as_changes: bool) -> bytes:
    record, moments = replay_data(data, message("core-the-record"))
    match = moments[-1]
    names = recorded_names(match.game, record)
    updates = []
    size = 0
    for update in (
        _changes(moments, names) if as_changes else (update_for(m, (), names, words=True) for m in moments)
    ):
        updates.append(msgspec.Raw(msgspec.json.encode(update)))
        if (size := size + len(updates[-1])) > MOST_BYTES:
            raise Refusal("too-large", message("web-long-replay"))
    seats = [
        seat_info(n, names[n], player.bot, taken=True, connected=False)
        for n, player in enumerate(record.header.players)
    ]
    for number, bot in match.stand_ins.items():
        seats[number].bot, seats[number].stand_in = bot, True
    whole = Replay(match.game.id, msgspec.to_builtins(match.rules), seats, updates)  # type: ignore[arg-type]
    whole.scenario = record.header.scenario.id if record.header.scenario else None
    body = msgspec.json.encode(whole)
    return gzip.compress(body, compresslevel=4) if zipped else body


def _changes(moments: Sequence[Match], names: Sequence[Text]) -> Iterator[Any]:
    """Each update as its change from the last, which is a twentieth of its size in a long battle.

    The page words a view from `text_data`, so the English `text` is left out.
    """
    last = None
    for match in moments:
        update = update_for(match, (), names)
        for sight in update.sights:
            sight.text_data = list(match.game.view_text(sight.view, match.playing(names)))
            add_pieces(sight, match, ())
        plain = msgspec.json.decode(msgspec.json.encode(update))
        yield change_between(last, plain)
        last = plain
