"""A fault in another process is answered, and the next request is served."""

import asyncio
import os

import pytest

from tests.lab.tiny import Race, RaceRules
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Illegal
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.pool import Workers


def test_a_worker_that_keeps_dying_is_a_refusal():
    async def scene():
        workers = Workers(1)
        try:
            with pytest.raises(Illegal, match="rule: fault"):
                await workers.run(os._exit, 1)
            return await workers.run(abs, -3)
        finally:
            workers.close()

    assert asyncio.run(scene()) == 3


def test_a_hint_that_fails_is_no_hint(caplog):
    async def scene():
        bots = BotPool(1)
        try:
            return await bots.advise(Race(), Decision(RaceRules(), 0, view=None, offers=[]))
        finally:
            bots.close()

    assert asyncio.run(scene()) is None
    assert "A hint for race failed" in caplog.text
