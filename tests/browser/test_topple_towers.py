"""Topple Towers in a real browser. The dice are live, so house rules take the luck out where it matters."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import overlap, settled, sit_down
from tests.support.browser import PHONE, serious_faults

# Every die is a piece and every flick flies true: a row goes 5, 8 and 9 dice. With no wobble at all,
# there would be no timing.
SURE = {"piece_from": 1, "wobble": 0.001}
SMALL = {"viewport": {"width": 800, "height": 600}}
STILL = {"reduced_motion": "reduce"}


def start(page, server, players=("human", "human"), **rules):
    """Gives the table, and a list that collects each action that the page sends."""
    sent = []

    def note(frame):
        message = json.loads(frame)
        if message["type"] == "act":
            sent.append(message["action"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    table = sit_down(page, server, "topple-towers", list(players), **rules)
    ready(page)
    return table, sent


def ready(page, step=0):
    settled(page, step)
    page.wait_for_selector(".tt-build:not([aria-disabled]), .game-over")


def standing(page):
    """The dice that each plate shows as stacked, fewest first."""
    return sorted(int(text.split()[0]) for text in page.locator(".tt-plates b").all_inner_texts())


def test_a_whole_game_with_flicks_by_mouse(open_page, server):
    page = open_page(SMALL, drawn=True)
    table, sent = start(page, server, towers=2, height=2, pool=6, **SURE)
    page.get_by_role("button", name="Start the next tower on site 2").click()
    page.get_by_role("button", name="Build").click()
    ready(page, 1)
    assert (sent, standing(page)) == ([{"type": "build", "site": 1}], [0, 3])

    page.get_by_role("button", name="Bomb").click()
    page.mouse.move(400, 220)
    page.mouse.down()
    page.mouse.move(410, 300, steps=3)
    expect(page.locator(".tt-lock")).to_be_visible()
    page.wait_for_selector(".tt-cone:not(.sweet)")
    page.wait_for_function("() => document.querySelector('.tt-cone.sweet')")
    page.mouse.up()
    ready(page, 2)
    assert sent[1]["type"] == "flick"
    assert standing(page) == [0, 1]

    for step in (3, 4, 5):
        page.get_by_role("button", name="Build").click()
        ready(page, step)
    expect(page.locator(".game-over")).to_be_visible()
    record = server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()
    assert json.loads(record[-1])["ending"] == "towers"


def test_a_whole_game_against_a_bot_by_keyboard(open_page, server):
    page = open_page(SMALL, **STILL)
    _, sent = start(page, server, ("human", "builder"), **SURE)
    page.keyboard.press("f")
    page.keyboard.press("Escape")
    expect(page.locator(".tt-cone")).to_have_count(0)
    step = settled(page)
    page.keyboard.press("b")
    ready(page, step + 2)

    page.keyboard.press("f")
    expect(page.get_by_role("button", name="Flick", exact=True)).to_be_focused()
    for key in ("s", "3", "ArrowLeft", "Shift+ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("[aria-live]", has_text="at tower 3, 3 high")).to_have_count(1)
    page.keyboard.press("Enter")
    ready(page, step + 4)
    # Under reduced motion the cone holds still, and the timing is a practised player's.
    assert sent[1] == {
        "type": "flick",
        "side": "left",
        "direction": 31.76,
        "strength": 0.46,
        "steadiness": 0.65,
    }
    expect(page.get_by_text("toppled 3 of Builder bot's dice").first).to_be_attached()

    while 9 not in standing(page):
        step = settled(page)
        page.keyboard.press("b")
        ready(page, step + 1)
    expect(page.locator(".game-over")).to_be_visible()


def test_only_one_finger_that_pulls_back_and_lifts_fires(open_page, server):
    page = open_page(PHONE, **STILL)
    _, sent = start(page, server, **SURE)
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    assert serious_faults(page) == []
    page.get_by_role("button", name="Bomb").tap()
    band = page.locator(".tt-band")

    def pull(to=(210, 480)):
        touch("Start", (200, 350))
        touch("Move", to)
        expect(band).to_have_count(1)

    pull()
    touch("Cancel")
    expect(band).to_have_count(0)

    for second_finger in ((90, 300), (200, 25)):  # on the table, and on the bar above it
        pull()
        touch("Start", (210, 480), second_finger)
        expect(band).to_have_count(0)
        touch("Move", (215, 500), second_finger)
        touch("End")

    pull()
    touch("Move", (202, 353))
    expect(page.get_by_text("Pull down towards you")).to_be_visible()
    touch("End")
    pull(to=(200, 220))
    touch("End")

    assert serious_faults(page) == []
    assert (sent, settled(page)) == ([], 0)
    pull()
    touch("End")
    ready(page, 1)
    assert [action["type"] for action in sent] == ["flick"]


def test_a_short_phone_shows_the_target_and_a_miss_says_how_to_aim(open_page, server):
    page = open_page(PHONE | {"viewport": {"width": 375, "height": 553}}, **STILL)
    start(page, server, **SURE)
    page.keyboard.press("b")
    ready(page, 1)
    page.keyboard.press("f")
    page.wait_for_selector('.tt.aiming canvas[data-at-rest="true"]')
    assert not overlap(page.locator(".tt-how"), page.locator(".tt-lock"))
    assert page.locator(".tt-line").bounding_box()["height"] > 130

    page.get_by_label("Time it for me").focus()
    for key in ("Shift+ArrowRight",) * 6:
        page.keyboard.press(key)
    expect(page.locator(".tt-lock")).to_have_count(0)
    page.keyboard.press("Enter")
    page.wait_for_function(
        "() => document.querySelector('.tt-callout')?.textContent.includes('until a ring')"
    )


def test_a_reload_resumes_even_in_the_middle_of_a_roll(open_page, server):
    page = open_page(SMALL, **STILL)
    start(page, server, **SURE)
    page.keyboard.press("b")
    page.wait_for_selector(".tt-faces")
    page.reload()
    ready(page, 1)
    assert standing(page) == [0, 5]
    expect(page.get_by_role("img", name=re.compile("towers of 3, 0, 2, and 6 in the pool"))).to_be_visible()
    page.keyboard.press("b")
    ready(page, 2)
    assert standing(page) == [5, 5]


def test_a_hint_aims_the_bomb_and_even_timing_drops_the_timing_control(open_page, server):
    page = open_page(SMALL, **STILL)
    rules = SURE | {"timing": "even", "towers": 1, "pool": 3}  # each build stacks one die
    _, sent = start(page, server, ("human", "builder"), **rules)
    while not settled(page):  # whoever starts wins by building, and needs no bomb
        _, sent = start(page, server, ("human", "builder"), **rules)
    while True:
        step = settled(page)
        page.get_by_role("button", name="Hint").click()
        hinted = page.locator(".tt-dock .pointed").inner_text()
        if hinted.startswith("Bomb"):
            break
        expect(page.locator(".tt-label")).to_have_text("Build")
        page.keyboard.press("b")
        ready(page, step + 2)
    expect(page.locator(".tt-dock .prompt")).to_contain_text("A bomb would nearly always hit")
    expect(page.locator(".tt-lock")).to_have_count(1)
    page.keyboard.press("f")
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page.get_by_label("Time it for me")).to_have_count(0)
    page.keyboard.press("Enter")
    ready(page, step + 2)
    expect(page.get_by_text(re.compile("toppled . of Builder bot's dice")).first).to_be_attached()
    assert sent[-1]["strength"] > 0.4  # the expert's, and not the suggestion's

    page.goto(f"{page.url}?plain")
    expect(page.get_by_role("spinbutton", name="Strength")).to_be_visible()
    expect(page.get_by_label("Steadiness")).to_have_count(0)
