"""The list of lessons and puzzles."""

import asyncio
from functools import cache

from litestar import get

from tumbledown.core.game import AnyGame
from tumbledown.core.messages import english
from tumbledown.core.scenario import Scenario
from tumbledown.match.scenarios.shipped import shipped_scenarios
from tumbledown.match.scenarios.texts import text_of
from tumbledown.server.protocol.tables import ScenarioInfo


@get("/api/scenarios")
async def list_scenarios() -> list[ScenarioInfo]:
    return await asyncio.to_thread(_listed)  # the first call reads every file


@cache
def _listed() -> list[ScenarioInfo]:
    return [_describe(game, scenario) for game, scenario in shipped_scenarios().values()]


def _describe(game: AnyGame, scenario: Scenario) -> ScenarioInfo:
    title, about = text_of(game, scenario.title), text_of(game, scenario.about)
    return ScenarioInfo(
        id=scenario.id,
        game=game.id,
        kind=scenario.kind,
        grade=scenario.grade,
        steps=len(scenario.steps),
        seat=scenario.seat,
        title=english(title),
        about=english(about),
        title_data=title,
        about_data=about,
    )
