"""Turns a record into the updates that the replay page plays."""

import gzip
from collections.abc import Awaitable, Callable
from typing import Final

import msgspec
from litestar import Response

from tumbledown.core.errors import Illegal
from tumbledown.core.game import side_of
from tumbledown.core.messages import english
from tumbledown.core.record import parse_record
from tumbledown.core.registry import load_game
from tumbledown.core.text import decode_text
from tumbledown.match.names import recorded_names
from tumbledown.match.replay import replay
from tumbledown.server.protocol.tables import Replay, SeatInfo
from tumbledown.server.services import Services
from tumbledown.server.tables.updates import update_for
from tumbledown.server.web.http import AnyRequest

MOST_BYTES: Final = 128 * 1024 * 1024


class Replays:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._in_hand = 0

    async def respond(self, request: AnyRequest, fetch: Callable[[], Awaitable[bytes]]) -> Response[bytes]:
        if self._in_hand >= self._services.limits.replays:
            raise Illegal("full", "The server is busy with other replays. Try again in a moment.")
        zipped = "gzip" in request.headers.get("accept-encoding", "")
        self._in_hand += 1
        try:
            body = await self._services.chores.run(encode_replay, await fetch(), zipped)
        finally:
            self._in_hand -= 1
        return Response(
            body, media_type="application/json", headers={"Content-Encoding": "gzip"} if zipped else {}
        )


def encode_replay(data: bytes, zipped: bool) -> bytes:
    record = parse_record(decode_text(data, "The record"))
    names = recorded_names(load_game(record.header.game), record)
    updates = []
    size = 0
    for match in replay(record):
        updates.append(msgspec.Raw(msgspec.json.encode(update_for(match, (), names, words=True))))
        if (size := size + len(updates[-1])) > MOST_BYTES:
            raise Illegal(
                "too-large", "This match is too long for the replay page. `tumbledown replay` tells it."
            )
    seats = [
        SeatInfo(english(names[n]), names[n], side_of(n), player.bot, True, False)
        for n, player in enumerate(record.header.players)
    ]
    whole = Replay(match.game.id, msgspec.to_builtins(match.rules), seats, updates)  # type: ignore[arg-type]
    body = msgspec.json.encode(whole)
    return gzip.compress(body, compresslevel=4) if zipped else body
