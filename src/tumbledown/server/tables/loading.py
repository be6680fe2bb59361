"""Brings a table back from the store, by replaying its steps."""

import asyncio
from typing import NamedTuple

from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.game import at_version
from tumbledown.core.house_rules import with_later_rules
from tumbledown.core.messages import Text, message
from tumbledown.core.record import Record
from tumbledown.core.registry import load_game
from tumbledown.match.in_play import MatchInPlay
from tumbledown.server.limits import Limits
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.new_names import with_new_names
from tumbledown.server.tables.soundness import check_seating, check_series, sound_clock
from tumbledown.server.tables.uptime import Uptime


class Loaded(NamedTuple):
    """`in_play` is None until the match starts. `new_names` are by seat."""

    seating: Seating
    in_play: MatchInPlay | None
    new_names: dict[int, Text]


async def load_table(store: Store, table_id: str, seating: Seating, uptime: Uptime, limits: Limits) -> Loaded:
    """A damaged table is refused, and a damaged clock is mended."""
    in_play = await _replayed(store, table_id)
    check_seating(seating, in_play.match if in_play else None)
    await check_series(store, table_id, seating)
    seating, new_names = await with_new_names(store, seating)
    if in_play:
        in_play.names = [new_names.get(seat, name) for seat, name in enumerate(in_play.names)]
        now = uptime.now()
        clock = sound_clock(in_play.clock, in_play.match, now, limits.pause_seconds)
        if clock.deadline != in_play.clock.deadline:
            await store.save_clock(table_id, in_play.match.step, clock.deadline, None, now)
            in_play.clock = clock
    rules = with_later_rules(load_game(seating.game).rules_type, seating.rules)
    return Loaded(replace(seating, rules=rules), in_play, new_names)


async def _replayed(store: Store, table_id: str) -> MatchInPlay | None:
    if not (saved := await store.load_steps(table_id)):
        return None
    try:
        at_version(load_game(saved.header.game), saved.header.game_version)
    except Invalid as error:
        raise Refusal("damaged", error.text) from None
    try:
        return await asyncio.to_thread(
            MatchInPlay.resume, Record(saved.header, saved.moves), saved.deadline, saved.paused_until
        )
    except Exception:  # a game's rules may fail in any way on a damaged outcome
        # The cause could quote a live match's secret, so it isn't passed on.
        raise Refusal("damaged", message("store-damaged-record")) from None
