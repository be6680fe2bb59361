"""Runs the bots of live tables, in low-priority processes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeVar

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.cache import NotCached, without_making_files
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import advice_of
from tumbledown.match.bots import bot_types
from tumbledown.server.limits import Limits
from tumbledown.server.workers.fits import Fits
from tumbledown.server.workers.pool import WorkerPool
from tumbledown.server.workers.tasks import choose_action, prepare_bot

log = logging.getLogger(__name__)

T = TypeVar("T")

NICENESS: Final = 5
SEARCH_NICENESS: Final = 8
MOST_PREPARED: Final = 1000


class _Queue:
    def __init__(self, workers: WorkerPool) -> None:
        self.workers = workers
        # Tables of bots alone share one worker, so that people never queue behind them.
        self.bots_only_place = asyncio.Semaphore(1)


class BotPool:
    """Bots that search have workers of their own, so that no other bot waits for them."""

    def __init__(self, size: int, limits: Limits) -> None:
        self._workers = WorkerPool(size, limits.bot_seconds, NICENESS, frugal=True)
        self._search_workers = WorkerPool(size, limits.bot_seconds, SEARCH_NICENESS, frugal=True)
        self.pools = {"bots": self._workers, "search": self._search_workers}
        self._queues = {False: _Queue(self._workers), True: _Queue(self._search_workers)}
        self._fits = Fits(size, limits.prepare_seconds, NICENESS)
        self._prepare_seconds = limits.prepare_seconds
        self._prepared: dict[tuple[str, int, str, HouseRules], asyncio.Task[None]] = {}

    async def choose(
        self, game: AnyGame, name: str, decision: Decision[Any, Any], *, hurry: bool
    ) -> Action | None:
        """An action that is on offer, or None if the bot fails."""
        try:
            await asyncio.shield(self.prepare(game, name, decision.rules))
            action = await self._run(game, name, partial(choose_action, game, name, decision), hurry=hurry)
            if is_offered(action, decision.offers):
                return action
            log.error("The %s bot of %s chose an action that isn't on offer.", name, game.id)
        except Exception:
            log.exception("The %s bot of %s failed.", name, game.id)
        return None

    async def advise(self, game: AnyGame, decision: Decision[Any, Any]) -> Advice | None:
        return await self.consult(game, decision.rules, partial(advice_of, game, decision))

    async def consult(self, game: AnyGame, rules: HouseRules, task: Callable[[], T]) -> T | None:
        """Runs a task that needs the strongest bot, such as a hint. None if it fails."""
        strongest, bot = list(bot_types(game).items())[-1]
        # The task fetches any file that it needs, so it needn't wait for the rest of a bot's preparation.
        if not bot.fits_are_cached:
            await asyncio.shield(self.prepare(game, strongest, rules))
        try:
            return await self._run(game, strongest, task)
        except Exception:
            log.exception("A hint or a verdict for %s failed.", game.id)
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
        self._fits.close()
        self._workers.close()
        self._search_workers.close()

    async def _prepare(self, game: AnyGame, name: str, rules: HouseRules) -> None:
        task = partial(prepare_bot, game, name, rules)
        try:
            bot = bot_types(game)[name]
            if bot.prepare is Bot.prepare or bot.fits_are_cached:
                await self._run(game, name, task)
            elif rules == game.rules_type():
                await self._workers.run(task, seconds=self._prepare_seconds)
            else:
                await self._fits.run_alone(task, may_wait=True)
        except Exception:
            log.exception("The %s bot of %s couldn't prepare.", name, game.id)

    async def _run(self, game: AnyGame, name: str, task: Callable[[], T], *, hurry: bool = True) -> T:
        """In a shared worker. That never makes a file for the cache, which could take a minute."""
        queue = self._queues[bot_types(game)[name].searches]
        given: dict[Path, bytes] = {}
        made: set[Path] = set()
        while True:
            try:
                async with nullcontext() if hurry else queue.bots_only_place:
                    return await queue.workers.run(without_making_files, task, given)
            except NotCached as missing:
                path = missing.path
            if path in self._fits.unsaved and path not in given:
                given[path] = self._fits.unsaved[path]
            elif path in made:
                raise NotCached(path)
            else:
                made.add(path)
                is_usual = path == await self._missing_for_usual_rules(game, name)
                await self._fits.make(path, task, may_wait=not is_usual)

    async def _missing_for_usual_rules(self, game: AnyGame, name: str) -> Path | None:
        try:
            await self._workers.run(
                without_making_files, partial(prepare_bot, game, name, game.rules_type()), {}
            )
        except NotCached as missing:
            return missing.path
        return None
