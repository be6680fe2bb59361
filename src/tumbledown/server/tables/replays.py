"""Turns a record into the updates that the replay page plays. It runs in a worker."""

import gzip
from typing import Final

import msgspec

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.core.record import parse_record
from tumbledown.core.text import decode_text
from tumbledown.match.names import recorded_names
from tumbledown.match.replay import replay
from tumbledown.server.protocol.tables import Replay
from tumbledown.server.tables.updates import seat_info, update_for

MOST_BYTES: Final = 128 * 1024 * 1024


def encode_replay(data: bytes, zipped: bool) -> bytes:
    record = parse_record(decode_text(data, message("core-the-record")))
    updates = []
    size = 0
    for match in replay(record):
        if not match.step:
            names = recorded_names(match.game, record)
        updates.append(msgspec.Raw(msgspec.json.encode(update_for(match, (), names, words=True))))
        if (size := size + len(updates[-1])) > MOST_BYTES:
            raise Refusal("too-large", message("web-long-replay"))
    seats = [
        seat_info(n, names[n], player.bot, taken=True, connected=False)
        for n, player in enumerate(record.header.players)
    ]
    for number, bot in match.stand_ins.items():
        seats[number].bot, seats[number].stand_in = bot, True
    whole = Replay(match.game.id, msgspec.to_builtins(match.rules), seats, updates)  # type: ignore[arg-type]
    body = msgspec.json.encode(whole)
    return gzip.compress(body, compresslevel=4) if zipped else body
