"""Brick Battles' lessons and puzzles, played by someone who does only what the words say."""

import re

import pytest

from tests.browser.brick_battles.player import Player, open_unlit
from tests.browser.learning import Lesson
from tests.browser.pages import set_guard, settled
from tests.support.browser import PHONE
from tumbledown.match.scenarios.shipped import shipped_scenarios

LESSONS = [
    name
    for name, (game, scenario) in shipped_scenarios().items()
    if (game.id, scenario.kind) == ("brick-battles", "lesson")
]
_ORDERS = re.compile(
    r"Slide “Arc” to about (?P<arc>\d+)°|“(?P<button>[^”]+)”|(?P<tap>[Tt]ap the arrow)|(?P<move>to the arrow)"
)


class Learner(Lesson):
    """It knows no square and no solution. It taps the arrow, and the buttons that the words quote."""

    def __init__(self, page, server, scenario_id, touch=True):
        super().__init__(page, touch)
        self.open(server, scenario_id)
        self.player = Player(page)

    def obey(self, words):
        for order in _ORDERS.finditer(words if self._touch else re.sub(r"On a phone, .*?\.", "", words)):
            if order["arc"]:
                self.slide("Arc", int(order["arc"]))
            elif order["button"]:
                self.tap_button(order["button"])
            else:
                before = settled(self.page)
                self.tap_tag(".lesson")
                if order["move"] and not self._touch:  # a click moves at once
                    self.wait(before)
                elif order["move"]:
                    self.tap_button(re.search("Press “(.+?)”", self.player.prompt.inner_text())[1])

    def tap_button(self, name):
        """A figure's button has its number and its facts after its name."""
        before = settled(self.page)
        found = self.page.locator(".bb").get_by_role("button", name=re.compile(rf"^{name}($|,| \d)"))
        found = found.and_(self.page.locator(":enabled"))
        sends = name == "End turn" or "bb-confirm" in found.get_attribute("class")
        found.tap() if self._touch else found.click()
        if sends:
            self.wait(before)

    def tap_tag(self, selector):
        settled(self.page)
        self.player.drawn()
        box = self.page.locator(f".bb-tag{selector}").bounding_box()
        press = self.page.touchscreen.tap if self._touch else self.page.mouse.click
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def slide(self, name, value):
        """Taps the slider's track where that value lies, and so comes only roughly to it."""
        slider = self.page.get_by_role("slider", name=name)
        low, high = (float(slider.get_attribute(end)) for end in ("min", "max"))
        box = slider.bounding_box()
        press = slider.tap if self._touch else slider.click
        press(position={"x": box["width"] * (value - low) / (high - low), "y": box["height"] / 2})

    def finish(self):
        """Gives the number of prompts that it followed."""
        followed = 0
        while not self.is_finished():
            if self.status() == "solved":
                self.press("Next")
                continue
            prompt = self.prompt()
            self.obey(prompt)
            assert (self.reason(), self.prompt() == prompt) == ("", False), prompt
            followed += 1
        return followed


@pytest.mark.parametrize("lesson_id", LESSONS)
def test_a_lesson_is_finished_by_touch_from_its_prompts_alone(server, open_page, lesson_id):
    page = open_unlit(open_page, PHONE)
    set_guard(page, lesson_id == LESSONS[0])
    learner = Learner(page, server, lesson_id)
    assert learner.finish() == len(shipped_scenarios()[lesson_id][1].steps)
    assert learner.praise()


def test_the_first_lesson_is_finished_by_mouse(server, open_page):
    learner = Learner(open_unlit(open_page), server, LESSONS[0], touch=False)
    assert learner.finish() == len(shipped_scenarios()[LESSONS[0]][1].steps)


def test_a_wrong_shot_gets_a_clue_and_a_tap_on_the_right_target_solves_the_puzzle(server, open_page):
    learner = Learner(open_unlit(open_page, PHONE), server, "brick-battles/skittles")
    learner.obey("“Fire!” “Fire!”")
    assert "stand in line with one of your guns" in learner.reason()
    learner.press("Try again")
    for target in "V3", "V2":
        learner.tap_tag(f'[data-piece="{target}"]')
        learner.tap_button("Fire!")
    assert learner.is_finished()
    assert "one shot took both" in learner.praise()
