"""The pages for lessons, puzzles and the coach. A game with no screen of its own keeps these quick."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.learning import Lesson
from tests.browser.pages import button, overlap, resign, settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.installed import install
from tests.support.server import Server

# A review gives way to everything else on the machine, other tests included.
REVIEW_MS = 240_000


@pytest.fixture(scope="module")
def pig_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learn")
    running = Server(
        folder, env=install(folder / "site", "practice-pig", "tests.support.practice_pig:PracticePig")
    )
    yield running
    running.close()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_the_first_play_offers_a_lesson_which_a_keyboard_can_finish(pig_server, open_page):
    page = open_page(reduced_motion="reduce")
    page.goto(pig_server.url)
    button(page, "Play Piglet").click()
    link(page, "Take the lesson").press("Enter")
    lesson = Lesson(page)

    def enter(name):
        before = lesson.wait()
        for _ in range(12):
            if page.evaluate("document.activeElement.innerText").strip() == name:
                break
            page.keyboard.press("Tab")
        expect(button(page, name)).to_be_focused()
        page.keyboard.press("Enter")
        lesson.wait(before)

    assert lesson.prompt() == "Roll the die."
    expect(page.locator(".pieces .pointed")).to_have_text(["Roll"])
    enter("Roll")
    expect(page.locator(".pieces .pointed")).to_have_count(0)
    enter("Roll")
    page.reload()
    assert (lesson.prompt(), lesson.reason()) == ("Now bank your points.", "A 1 would lose them all.")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("A 1 would lose them all.")
    assert serious_faults(page) == []
    enter("Hold")
    assert lesson.praise() == "They were greedy, and lost theirs."
    enter("Next")
    enter("Hold")
    assert (lesson.status(), lesson.reason()) == ("failed", "They win on their next roll.")
    enter("Try again")
    enter("Roll")
    enter("Roll")
    assert lesson.is_finished()
    expect(button(page, "Play a real game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Start the game")).to_be_visible()
    expect(link(page, "Take the lesson")).to_have_count(0)
    page.goto(pig_server.url)
    expect(button(page, "Play Piglet")).to_be_visible()
    expect(page.get_by_role("heading", name="My games")).to_have_count(0)


def test_a_skipped_lesson_stays_on_the_learn_page_and_a_puzzle_counts_only_if_solved(pig_server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(pig_server.url)
    button(page, "Play Piglet").tap()
    button(page, "Skip").tap()
    page.reload()
    button(page, "Play Piglet").tap()
    expect(button(page, "Start the game")).to_be_visible()
    expect(link(page, "Take the lesson")).to_have_count(0)
    button(page, "Close").tap()
    link(page, "Learn").tap()
    pig = page.get_by_role("region", name="Piglet")
    expect(pig).to_contain_text("Roll and hold")
    assert serious_faults(page) == []

    pig.get_by_role("link", name="Today's puzzle").tap()
    puzzle = Lesson(page, touch=True)
    puzzle.press("Show me")
    assert puzzle.status() == "shown"
    assert not overlap(page.locator(".brief"), page.locator(".game-area"))
    puzzle.press("Next")
    page.go_back()
    expect(pig).to_contain_text("0 of 1 solved")
    pig.get_by_role("link", name="Puzzle 1", exact=True).tap()
    puzzle.press("Roll")
    link(page, "Lessons and puzzles").tap()
    expect(pig.get_by_role("link", name="Puzzle 1, solved")).to_be_visible()
    stored = json.loads(page.evaluate("localStorage['tumbledown.v1.learned']"))
    assert (stored["version"], list(stored["finished"])) == (1, ["practice-pig/last-roll"])


def test_the_coach_goes_back_to_a_costly_move_and_shows_a_better_one(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    # All five dice in a Block lose the spare ones. After some rolls that costs too little to be coached.
    for _ in range(8):
        sit_down(page, server, "throwdown", ["human", "expert"], query="?plain", rounds_to_win=1)
        settled(page, 1)  # the buttons are off while the bot's choice is announced
        blunder = page.locator(".plain-offers").get_by_role("button", name="Block").last
        label = blunder.inner_text()
        blunder.tap()
        settled(page, 2)
        resign(page)
        button(page, "Practise your moves").tap()
        page.locator(".brief, .coach-offer.nothing").wait_for(timeout=REVIEW_MS)
        if page.locator(".brief").count():
            break
    coach = Lesson(page, touch=True)
    assert "You chose" in coach.prompt()
    coach.press(label)
    assert "The best move" in coach.reason()
    coach.press("Show me")
    coach.press("Next")
    assert coach.is_finished()
    expect(link(page, "See the whole review")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)
