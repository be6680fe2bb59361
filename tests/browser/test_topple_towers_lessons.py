"""Topple Towers' lessons, finished by a player who does only what the words on the page say."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learning import Lesson
from tests.browser.pages import button, overlap, set_guard, settled
from tests.support.browser import PHONE, SMALL_PHONE

STILL = {"reduced_motion": "reduce"}
# All that this player understands. Given a choice, they take the exciting one.
ORDERS = re.compile(
    r"(?:press|then) (?P<press>Build|Bomb|Flick)|(?P<choose>Build or Bomb\?)|(?P<pick>Pick the middle tower)"
    r"|(?P<soften>Slide Power all the way)|(?P<pull>pull down)",
    re.IGNORECASE,
)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Thumb:
    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)

    def _touch(self, kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{name}\\b(?! from)")).tap()

    def pick(self):
        label = self.page.locator(".tt-label.hit")
        assert not overlap(label, self.page.locator(".tt-how"))
        self._tap(*middle(label))

    def _tap(self, x, y):
        self.page.touchscreen.tap(x, y)

    def soften(self):
        self.page.get_by_role("slider").tap(position={"x": 1, "y": 12})

    def pull(self, wait=lambda: None, by=(0, 76)):
        """As the demonstration does: from the die, straight down."""
        x, y = middle(self.page.locator(".stage-pin:has(.tt-grip)"))
        self._touch("Start", (x, y))
        self._touch("Move", (x + by[0], y + by[1]))
        wait()
        self._touch("End")


class Mouse(Thumb):
    def _touch(self, kind, *points):
        for point in points:
            self.page.mouse.move(*point)
        if kind != "Move":
            self.page.mouse.down() if kind == "Start" else self.page.mouse.up()

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{name}\\b(?! from)")).click()

    def _tap(self, x, y):
        self.page.mouse.click(x, y)


class Keyboard:
    def __init__(self, page):
        self.page = page

    def press(self, name):
        """By the key that is printed on the button, or else by Enter, since it has the focus."""
        found = self.page.get_by_role("button", name=re.compile(f"^{name}\\b"))
        key = found.get_attribute("aria-keyshortcuts")
        if not key:
            expect(found).to_be_focused()
        self.page.keyboard.press(key or "Enter")

    def pick(self):
        expect(self.page.get_by_text("use the arrow keys, then Enter")).to_be_visible()
        mark = middle(self.page.locator(".tt-label.hit"))[0]
        for _ in range(60):
            ring = self.page.locator(".tt-lock")
            if ring.count() and abs(middle(ring)[0] - mark) < 20:
                return
            self.page.keyboard.press("ArrowLeft")

    def pull(self, wait):
        wait()
        self.page.keyboard.press("Enter")


def at_rest(page):
    settled(page)
    page.wait_for_selector('canvas[data-at-rest="true"]')


def obey(player, words):
    page = player.page

    def wait_for_the_cone():
        if 'tick "Time it for me"' in words:
            return
        if "cone is thin" in words and page.locator(".tt-narrowest").count():
            page.wait_for_function("() => !document.querySelector('.tt-cone.sweet')")
            page.wait_for_function("() => document.querySelector('.tt-cone.sweet')")

    orders = list(ORDERS.finditer(words))
    assert orders, f"Nothing to do in: {words}"
    for order in orders:
        at_rest(page)
        if order["press"] or order["choose"]:
            player.press(order["press"] or "Bomb")
        elif order["pull"]:
            if 'tick "Time it for me"' in words:
                page.get_by_label("Time it for me").check()
            player.pull(wait_for_the_cone)
        else:
            getattr(player, order.lastgroup)()
    if page.locator(".tt.aiming").count() and not orders[-1]["pull"] and orders[-1]["press"] != "Flick":
        at_rest(page)
        obey(player, page.locator(".tt-how").inner_text())


def finish(lesson, player):
    """Gives each reason that was met on the way."""
    reasons = []
    for _ in range(20):
        step = lesson.wait()
        if lesson.is_finished():
            return reasons
        reason = lesson.reason()
        reasons += [reason] * bool(reason)
        if lesson.status() == "solved":
            player.press("Next")
        elif lesson.status() == "failed":
            player.press("Try again")
            step = lesson.wait(step)
            obey(player, f"{lesson.prompt()} {reason}" if "tick" in reason else lesson.prompt())
        else:
            obey(player, reason or lesson.prompt())
        lesson.wait(step)
    raise AssertionError(f"The lesson didn't end: {reasons}")


def test_the_first_lesson_by_touch(open_page, server):
    page = open_page(SMALL_PHONE, **STILL)
    page.add_init_script(
        "if (location.host) localStorage['tumbledown.v1.topple-towers.steady-hand'] ??= false"
    )
    lesson = Lesson(page, touch=True).open(server, "topple-towers/first-game")
    *earlier, last = finish(lesson, Thumb(page))
    # A busy machine may let go too late.
    assert all("The cone was wide" in reason for reason in earlier)
    assert "only building wins" in last
    assert "You win!" in lesson.praise()


def test_the_first_lesson_by_mouse(open_page, server):
    page = open_page(**STILL)
    set_guard(page, False)
    lesson = Lesson(page).open(server, "topple-towers/first-game")
    assert len(finish(lesson, Mouse(page))) == 1
    assert "You win!" in lesson.praise()


def test_the_first_lesson_by_keyboard(open_page, server):
    page = open_page({"viewport": {"width": 1120, "height": 640}}, **STILL)
    set_guard(page, False)
    lesson = Lesson(page).open(server, "topple-towers/first-game")
    assert len(finish(lesson, Keyboard(page))) == 1
    assert "You win!" in lesson.praise()


@pytest.mark.parametrize(
    ("name", "wrong_moves"), [("what-falls", 0), ("long-table", 1), ("two-feet", 0), ("even-timing", 0)]
)
def test_an_extra_lesson_by_touch(open_page, server, name, wrong_moves):
    page = open_page(PHONE, **STILL)
    set_guard(page, False)
    lesson = Lesson(page, touch=True).open(server, f"topple-towers/{name}")
    assert len(finish(lesson, Thumb(page))) == wrong_moves


def test_a_trick_shot_starts_each_try_from_the_last_aim(open_page, server):
    page = open_page(PHONE, **STILL)
    set_guard(page, False)
    shot, thumb = Lesson(page, touch=True).open(server, "topple-towers/twins"), Thumb(page)
    step = shot.wait()
    at_rest(page)
    thumb.pull(by=(0, 230))
    shot.wait(step)
    assert "Aim between the two" in shot.reason()
    shot.press("Try again")
    expect(page.locator(".tt-power b")).to_have_text("100%")
    for _ in range(6):
        button(page, "Aim a little to the left").tap()
    step = shot.wait()
    button(page, "Flick").tap()
    shot.wait(step)
    assert shot.status() == "solved"
