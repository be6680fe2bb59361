"""Each of Throwdown's lessons is finished by touch, by a reader who does just what its prompts say."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.duelling import CALM, die, space, values
from tests.browser.learning import Lesson
from tests.browser.pages import button, set_guard
from tests.support.browser import PHONE

SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
# The captions would take a minute.
HURRY = """setInterval(() => {
    const button = document.querySelector('.duel-confirm');
    if (!button?.textContent.startsWith('Continue')) return;
    button.dispatchEvent(new MouseEvent('click', { detail: 1 }));
}, 30)"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('.duel *')]
    .filter(each => each.checkVisibility() && [...each.childNodes].some(node => node.data?.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def dice_meant(prompt, shown):
    """The dice that a prompt asks for, of those `shown` with their numbers."""
    pairs = [(sum(shown[sides] for sides in pair), pair) for pair in combinations(shown, 2)]
    if found := re.search(r"Tap your d(\d+)", prompt):
        return [int(found[1])]
    if found := re.search(r"(?:Tap|with) (?:your|their) (\d+)\.$", prompt):
        return [sides for sides, value in shown.items() if value == int(found[1])]
    if found := re.search(r"two dice that add up to (\d+)", prompt):
        return next(pair for total, pair in pairs if total == int(found[1]))
    if found := re.search(r"shows (\d+)\. .* two dice that add up to more", prompt):
        return next(pair for total, pair in pairs if total > int(found[1]))
    if "the die that shows its best number" in prompt:
        return [sides for sides, value in shown.items() if value == sides]
    assert re.search("with all five|with both your dice", prompt), prompt
    return list(shown)


def obey(page, prompt):
    if found := re.search("Press “(.+)”", prompt):
        page.get_by_role("button", name=found[1]).tap()
        return
    shown = {sides: value for sides, value in values(page, int("Tap their" in prompt)).items() if value}
    for sides in dice_meant(prompt, shown):
        die(page, sides).tap()
    # "They will attack with" is what the other side does.
    if found := re.search(r"(?:[.?:] |and |tap )(attack|block|riposte)(?: with|,)", prompt, re.IGNORECASE):
        space(page, found[1].capitalize()).tap()
    page.locator(".duel-confirm.primary").tap()


def finish(lesson):
    while not lesson.is_finished():
        if lesson.status() == "solved":
            expect(lesson.page.locator(".duel-recap")).to_be_visible()
            lesson.press("Next")
            continue
        step = lesson.wait()
        assert lesson.page.evaluate(SMALLEST_TEXT) >= 12
        obey(lesson.page, lesson.prompt())
        lesson.wait(step)
        assert not lesson.reason()


def open_lesson(server, open_page, name, guard):
    page = open_page(SHORT_PHONE, **CALM)
    set_guard(page, guard)
    page.add_init_script(HURRY)
    return Lesson(page, touch=True).open(server, f"throwdown/{name}")


def test_the_first_lesson_gives_a_wrong_move_its_reason_and_is_then_finished(server, open_page):
    lesson = open_lesson(server, open_page, "first-duel", guard=True)
    page, step = lesson.page, lesson.wait()
    expect(page.locator(".pointed")).to_have_accessible_name(re.compile("^d12,"))
    obey(page, lesson.prompt().replace("d12", "d4"))
    lesson.wait(step)
    assert "Tap a die again to put it back" in lesson.reason()
    button(page, "Take your dice back").tap()
    finish(lesson)
    assert "You won!" in lesson.praise()


@pytest.mark.parametrize("name", ["critical-hits", "rocky-outcrop", "schools"])
def test_an_optional_rules_lesson_is_finished(server, open_page, name):
    lesson = open_lesson(server, open_page, name, guard=False)
    finish(lesson)
    assert lesson.praise()
