"""Runs the bots of live tables, in low-priority processes."""

import asyncio
import logging
from contextlib import nullcontext
from random import Random
from typing import Any, Final

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice
from tumbledown.core.bots import Bot, Decision, RandomBot
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import advice_of
from tumbledown.match.bots import bot_types
from tumbledown.server.limits import Limits
from tumbledown.server.workers.pool import WorkerPool
from tumbledown.server.workers.tasks import choose_action, prepare_bot

log = logging.getLogger(__name__)

NICENESS: Final = 5
MOST_PREPARED: Final = 1000


class BotPool:
    def __init__(self, size: int, limits: Limits) -> None:
        self._workers = WorkerPool(size, limits.worker_seconds, NICENESS)
        self._prepare_seconds = limits.prepare_seconds
        self._prepared: dict[tuple[str, int, str, HouseRules], asyncio.Task[None]] = {}
        self._preparing = asyncio.Semaphore(size)
        # Tables of bots alone share one worker, so that people never queue behind them.
        self._bots_only_place = asyncio.Semaphore(1)

    async def choose(self, game: AnyGame, name: str, decision: Decision[Any, Any], *, hurry: bool) -> Action:
        """Always a legal action: if the bot fails, the table goes on with a random one."""
        try:
            await asyncio.shield(self.prepare(game, name, decision.rules))
            async with nullcontext() if hurry else self._bots_only_place:
                action = await self._workers.run(choose_action, game, name, decision)
            if is_offered(action, decision.offers):
                return action
            log.error("The %s bot of %s chose an action that isn't on offer.", name, game.id)
        except Exception:
            log.exception("The %s bot of %s failed.", name, game.id)
        return RandomBot().choose(decision, Random())

    async def advise(self, game: AnyGame, decision: Decision[Any, Any]) -> Advice | None:
        strongest = list(bot_types(game))[-1]
        await asyncio.shield(self.prepare(game, strongest, decision.rules))
        try:
            return await self._workers.run(advice_of, game, decision)
        except Exception:
            log.exception("A hint for %s failed.", game.id)
            return None

    def prepare(self, game: AnyGame, name: str, rules: HouseRules) -> asyncio.Task[None]:
        """Starts a bot's slow work for these house rules, once."""
        key = game.id, game.version, name, rules
        if key not in self._prepared:
            if len(self._prepared) >= MOST_PREPARED:
                self._prepared = {key: task for key, task in self._prepared.items() if not task.done()}
            self._prepared[key] = asyncio.create_task(self._prepare(game, name, rules))
        return self._prepared[key]

    def close(self) -> None:
        for task in self._prepared.values():
            task.cancel()
        self._workers.close()

    async def _prepare(self, game: AnyGame, name: str, rules: HouseRules) -> None:
        try:
            if bot_types(game)[name].prepare is Bot.prepare or rules == game.rules_type():
                await self._workers.run(prepare_bot, game, name, rules, seconds=self._prepare_seconds)
                return
            # A fit for unusual rules can take a minute. It fills the disk cache from a process of its own.
            async with self._preparing:
                alone = WorkerPool(1, self._prepare_seconds, NICENESS)
                try:
                    await alone.run(prepare_bot, game, name, rules)
                finally:
                    alone.close()
        except Exception:
            log.exception("The %s bot of %s couldn't prepare.", name, game.id)
