"""Keeps a scenario's table moving: the replies, a solution that is shown, and the coach's verdict."""

import asyncio
from functools import partial
from typing import Final

from tumbledown.core.actions import TABLE, ScenarioVerdict
from tumbledown.core.messages import message
from tumbledown.lab.coach import verdict_on
from tumbledown.match.match import Match
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.server.tables.autoplay import Autoplay

# The learner sees the position again before the solution starts.
LOOKING_SECONDS: Final = 0.8


class ScriptPlay(Autoplay):
    def _actors(self, match: Match) -> list[int]:
        assert isinstance(match, ScenarioMatch)
        if match.result or not (progress := match.progress):
            return []
        return [progress.due.actor] if progress.due else [TABLE] if progress.status == "judging" else []

    async def _play(self, match: Match, actor: int) -> None:
        assert isinstance(match, ScenarioMatch)
        assert match.progress
        table, due = self._table, match.progress.due
        if not due:
            verdict = await self._bots.consult(match.game, match.rules, partial(verdict_on, match))
            await table.act(
                TABLE, None, verdict or ScenarioVerdict(False, message("scenario-coach-unjudged"))
            )
            return
        if due.reply is None and not match.progress.attempt.moves:
            await asyncio.sleep(LOOKING_SECONDS)
        if table.match is match:
            await table.act(
                actor, None, due.action, bot=table.seating.seats[actor].bot if actor >= 0 else None
            )
