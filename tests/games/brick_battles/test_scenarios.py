"""What Brick Battles' lessons and puzzles must have, beyond the proof that every scenario gets."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.brick_battles.battle import GAME
from tools import brick_battles_puzzles as maker
from tumbledown.core.actions import ScenarioCommand
from tumbledown.core.chance import LiveChance
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import english, message
from tumbledown.games.brick_battles.events import Used
from tumbledown.games.brick_battles.power_ups import POWER_UPS
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.match.scenarios.proof import faults
from tumbledown.match.scenarios.shipped import shipped_scenarios

SCENARIOS = [scenario for game, scenario in shipped_scenarios().values() if game.id == GAME.id]
LESSONS = [scenario for scenario in SCENARIOS if scenario.kind == "lesson"]
STEADY_SEED = 27158


def test_the_tool_makes_the_shipped_puzzles():
    assert maker.text() == maker.FILE.read_text("utf-8")
    grades = [scenario.grade for scenario in SCENARIOS if scenario.kind == "puzzle"]
    assert all(grades.count(grade) >= 5 for grade in (1, 2, 3))


@pytest.mark.parametrize("design", [d for d in maker.designs() if any(d.shots())], ids=lambda d: d.name)
def test_a_puzzles_shot_still_works_when_a_slider_is_nudged(design):
    for shot in design.shots():
        for slider in maker.NOTCHES:
            assert shot.window(slider, maker.MARGIN) == (maker.MARGIN, maker.MARGIN), slider


# Each turns a shot by about a third of a degree: one to the left and up, and one to the right and down.
@pytest.mark.parametrize("seed", [22794, 146880])
def test_no_lesson_depends_on_one_exact_flight(seed):
    for lesson in LESSONS:
        steps = tuple(replace(step, seed=seed) if step.seed == STEADY_SEED else step for step in lesson.steps)
        assert faults(GAME, replace(lesson, steps=steps)) == [], lesson.id


def events_of(lesson):
    chance = LiveChance(Random(0))
    match = ScenarioMatch.open(GAME, parse_rules(GAME.rules_type, lesson.rules), lesson, chance)
    while not match.result:
        progress = match.progress
        if progress.status == "solved":
            match = match.after(0, ScenarioCommand("next"), chance)
        else:
            move = progress.due or progress.attempt.next_of(progress.solution, match.game_match)
            match = match.after(move.actor, move.action, chance)
        yield from match.events


def test_the_lessons_put_every_power_up_to_use():
    used = {event.item for lesson in LESSONS for event in events_of(lesson) if isinstance(event, Used)}
    assert used == set(POWER_UPS)


def test_every_prompt_fits_a_phone():
    texts = {
        text for each in SCENARIOS for step in each.steps for text in (step.prompt, step.praise, step.reason)
    }
    assert [text for text in texts if text and len(english(message(text))) > 120] == []
