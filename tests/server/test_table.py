"""A table by itself, for races that a socket can't be timed to hit."""

import asyncio
from contextlib import closing

import pytest

from tumbledown.core.errors import Illegal
from tumbledown.server.seating import Seat, new_seating
from tumbledown.server.store.store import Store
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.physics import PhysicsPool


def test_one_bots_move_is_never_credited_to_the_bot_that_replaced_it(tmp_path):
    async def race():
        with closing(Store(tmp_path)) as store:
            seating = new_seating("throwdown", ["human", "random"], {}, "host")
            seating = seating.with_seat(0, Seat("Ada", "random", "hash"))
            table = Table("t", "", seating, None, store=store, uptime=Uptime(0), physics=PhysicsPool(None))
            await table.reseat(seating)
            step, chosen = table.step, table.match.offers(0)[0].action
            await table.reseat(seating.with_seat(0, Seat(bot="casual", removed=True)))
            with pytest.raises(Illegal, match="stale"):
                await table.act(0, step, chosen, bot="random")
            assert await table.act(0, step, chosen, bot="casual") == table.step

    asyncio.run(race())
