"""A table by itself, for races that a socket can't be timed to hit."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from tumbledown.core.errors import Illegal
from tumbledown.server.protocol.tables import Say
from tumbledown.server.seating import Seat, new_seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.physics import PhysicsPool


@pytest.fixture
def at_a_table(tmp_path):
    """Runs a race at a duel in which a bot stands in for Ada."""

    async def run(race):
        seating = new_seating("throwdown", ["human", "random"], {}, "host")
        seating = seating.with_seat(0, Seat("Ada", "random", "hash"))
        with closing(Store(tmp_path)) as store:
            table = Table("t", "", seating, None, store=store, uptime=Uptime(0), physics=PhysicsPool(None))
            await table.reseat(seating)
            await race(table)

    return lambda race: asyncio.run(run(race))


def test_one_bots_move_is_never_credited_to_the_bot_that_replaced_it(at_a_table):
    async def race(table):
        step, chosen = table.step, table.match.offers(0)[0].action
        await table.reseat(table.seating.with_seat(0, Seat(bot="casual", removed=True)))
        with pytest.raises(Illegal, match="stale"):
            await table.act(0, step, chosen, bot="random")
        assert await table.act(0, step, chosen, bot="casual") == table.step

    at_a_table(race)


def test_a_players_line_goes_ahead_of_a_crowds_and_none_needs_the_tables_lock(at_a_table):
    async def race(table):
        guest = Guest(SimpleNamespace(address=None), "key", words=False, seats=(), host=False)
        lines = [*[Say("noise")] * 40, Say("hello", seat=0)]
        async with table.lock:
            kept = await asyncio.gather(*(table.chat.add(line, "Ada", guest) for line in lines))
        assert kept[-1].number == 2

    at_a_table(race)
