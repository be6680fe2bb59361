"""Replaces the names of renamed and deleted players as a table is read. What is stored doesn't change."""

from collections.abc import Mapping

from msgspec.structs import replace

from tumbledown.core.messages import Text, english, message
from tumbledown.core.record import encode_line, read_entries
from tumbledown.core.registry import load_game
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store


async def with_new_names(store: Store, seating: Seating) -> tuple[Seating, dict[int, Text]]:
    """Also gives each new name by its seat. A deleted player is called after their side."""
    if not (by_token_hash := await store.players.new_names(seating.token_hashes)):
        return seating, {}
    seating = seating.with_names(by_token_hash)
    names = seating.names(load_game(seating.game))
    return seating, {seat: names[seat] for seat in seating.seats_of(by_token_hash)}


def record_with_names(record: bytes, names: Mapping[int, Text]) -> bytes:
    if not names:
        return record
    header, _ = read_entries(record, message("core-the-record"))
    players = (replace(p, name=english(names.get(seat, p.name))) for seat, p in enumerate(header.players))
    return encode_line(replace(header, players=tuple(players))) + record.partition(b"\n")[2]
