"""Presses that were meant for the last screen, on each game's own screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import first_offer, hold_seats, set_guard, settled, sit_down
from tests.support.browser import PHONE

TAPPER, OPPONENT = 0, 1
TAP_EVERY_MS = 150
MOST_TAPS = 600
# A lone tap needs the first. Someone who was tapping all along needs the second, to notice and stop.
TO_READ_MS, TO_STOP_MS = 500, 1500
# A slow machine can leave such a pause between taps.
PAUSE_MS = 700


def offered(sight, *kinds):
    return [offer["action"] for offer in sight["offers"] if offer["action"]["type"] in kinds]


def duel_move(sight, _):
    """The spot can't place dice. Blocking a small attack with every die brings up questions for it."""
    plays = offered(sight, "play")
    if sight["seat"] == TAPPER:
        return max(plays, key=lambda play: (len(play["dice"]), play["stance"] == "block"), default=None)
    return plays[0] if plays else sight["offers"][0]["action"]


def towers_move(sight, _):
    return None if sight["seat"] == TAPPER else offered(sight, "build")[0]


def battle_move_but_for_shots(sight, _):
    if sight["seat"] == TAPPER and offered(sight, "fire"):
        return None
    return offered(sight, "quick-set-up", "end-turn")[0]


def battle_move_after_a_warning(sight, choices):
    """The spot can't confirm that a turn should end with moves left. It can only go back."""
    if sight["seat"] == TAPPER and not (choices and choices[-1]["label"].startswith("Go back")):
        return None
    return offered(sight, "quick-set-up", "end-turn")[0]


DUEL = {"dice": [4, 6, 8], "rounds_to_win": 1, "exchange_limit": 2}
TOWERS = {"piece_from": 6, "turn_limit": 4}
BATTLE = {"map": "skirmish", "audience": "off", "turn_seconds": 0, "round_limit": 2}
# The game, its house rules, the spot, and the moves that a socket makes for either seat.
MATCHES = {
    "Continue": ("throwdown", DUEL, ".duel-confirm", duel_move),
    "Bomb": ("topple-towers", TOWERS, ".tt-bomb", towers_move),
    "Fire": ("brick-battles", BATTLE, ".bb-actions > :nth-last-child(2)", battle_move_but_for_shots),
    "End turn": ("brick-battles", BATTLE, ".bb-actions > :last-child", battle_move_after_a_warning),
}


@pytest.fixture
def tap_through(server, open_page, connect):
    """Taps one spot from the start of a match until after its result. Gives the choices that this made."""

    def play(name, guard):
        game, rules, spot, move_for = MATCHES[name]
        table = server.open_table(game, ["human", "human"], **rules)
        tokens = [server.claim(table, seat) for seat in (0, 1)]
        client = connect(server, table["id"], *tokens)
        choices = []

        def move(*seats):
            client.sync()
            for sight in client.update["sights"]:
                if action := sight["seat"] in seats and sight["offers"] and move_for(sight, choices):
                    assert client.act(action, sight["seat"])["type"] == "ack"
                    return

        page = open_page(PHONE, reduced_motion="reduce")
        page.expose_function("noteChoice", lambda choice: choices.append(choice))
        page.add_init_script(path=Path(__file__).with_name("watch_choices.js"))
        set_guard(page, guard)
        hold_seats(page, table, game, {TAPPER: tokens[TAPPER]})
        move(OPPONENT)
        page.goto(table["watch_url"])
        settled(page)
        box = page.locator(spot).bounding_box()

        def tap():
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(TAP_EVERY_MS)

        for _ in range(MOST_TAPS):
            tap()
            move(TAPPER, OPPONENT)
            if client.update["result"] and (
                page.url != table["watch_url"] or page.locator(".game-over").count()
            ):
                break
        assert client.update["result"], choices
        for _ in range(4):
            tap()
        return choices

    return play


def hasty(choices):
    return [
        choice
        for choice in choices
        if choice["shown_ms"] < (TO_STOP_MS if choice["longest_pause_ms"] < PAUSE_MS else TO_READ_MS)
    ]


@pytest.mark.parametrize("name", MATCHES)
def test_tapping_one_spot_through_a_match_makes_no_choice_that_could_not_be_read(tap_through, name):
    choices = tap_through(name, guard=True)
    assert choices
    assert hasty(choices) == []


def test_without_the_guard_the_same_taps_do(tap_through):
    assert hasty(tap_through("Bomb", guard=False))


def test_a_held_key_or_button_answers_only_the_question_that_it_went_down_on(server, open_page):
    page = open_page(reduced_motion="reduce")
    set_guard(page, True)
    sit_down(page, server, "topple-towers", ["human", "human"], query="?plain")
    settled(page)
    expect(first_offer(page)).to_be_focused()
    page.keyboard.down("Enter")
    settled(page, 1)
    expect(first_offer(page)).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")  # repeats
    page.keyboard.up("Enter")
    assert settled(page) == 1

    first_offer(page).click()
    first_offer(page).hover()
    page.mouse.down()
    settled(page, 2)
    first_offer(page).hover()
    page.mouse.up()
    assert settled(page) == 2
    page.keyboard.press("Space")
    assert settled(page, 3) == 3
