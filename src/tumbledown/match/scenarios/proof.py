"""Checks that a scenario can be solved, and that its obvious moves fail."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from tumbledown.core.actions import ScenarioCommand
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import Text
from tumbledown.core.scenario import Scenario
from tumbledown.core.words import HasCatalogue
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.match.scenarios.texts import text_of

MOST_RUNS: Final = 20


def faults(game: AnyGame, scenario: Scenario) -> list[str]:
    """Empty for a sound scenario. It is played with other luck until two runs have the same outcomes."""
    found = list(_faults_of_form(game, scenario))
    last = None
    for seed in range(MOST_RUNS):
        chance = LiveChance(Random(seed))
        found += _faults_in_play(game, scenario, chance)
        if found or not (outcomes := chance.take()) or outcomes == last:
            break
        last = outcomes
    return found


def _faults_of_form(game: AnyGame, scenario: Scenario) -> Iterator[str]:
    if scenario.kind == "puzzle" and not (scenario.grade and scenario.steps[0].obvious):
        yield "A puzzle needs a grade and an obvious move."
    if scenario.kind == "lesson" and not scenario.title:
        yield "A lesson needs a title."
    texts: list[Text] = [scenario.title, scenario.about]
    for step in scenario.steps:
        texts += step.prompt, step.praise, step.reason
        texts += [wrong.reason for wrong in step.refuse] + [miss.reason for miss in step.misses]
    for text in texts if isinstance(game, HasCatalogue) else ():
        if text and isinstance(worded := text_of(game, text), str):
            yield f"'{worded}' is in no catalogue, or lacks an argument."


def _faults_in_play(game: AnyGame, scenario: Scenario, chance: LiveChance) -> Iterator[str]:
    match = ScenarioMatch.open(game, parse_rules(game.rules_type, scenario.rules), scenario, chance)
    for number, step in enumerate(scenario.steps):
        if step.obvious and (outcome := _follow(match, step.obvious, chance)[0]) not in ("failed", "refused"):
            yield f"Step {number + 1}: the obvious move should fail, but the try is {outcome}."
        outcome, match = _follow(match, step.solution, chance)
        assert match.progress
        if outcome != "solved":
            yield f"Step {number + 1}: the solution's try is {outcome}. {match.progress.remark}"
            return
        if match.progress.number == number and not match.result:
            match = match.after(scenario.seat, ScenarioCommand("next"), chance)


def _follow(
    match: ScenarioMatch, actions: tuple[dict[str, Any], ...], chance: LiveChance
) -> tuple[str, ScenarioMatch]:
    """Play these actions, and the replies, until the try is judged."""
    assert match.progress
    number = match.progress.number
    while (progress := match.progress) and progress.number == number:
        if progress.status != "playing":
            return progress.status, match
        if progress.remark:
            return "refused", match
        if not (move := progress.due or progress.attempt.next_of(actions, match.game_match)):
            return "unfinished, with no next action on offer", match
        match = match.after(move.actor, move.action, chance)
    return "solved", match
