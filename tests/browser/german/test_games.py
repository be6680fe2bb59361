"""A socket plays each game, while its own screen and the plain one have their controls pressed."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.browser.pages import SIDEWAYS_PHONE, hold_seats, settled
from tests.support.browser import LABEL_IN_NAME, serious_faults
from tests.support.load import random_action

# One screen waits for both duellists before each reveal.
BOTH_LOOK = "setInterval(() => document.querySelector('[data-gathering] .duel-confirm')?.click(), 100)"
OPTIONAL = {"criticals": True, "schools": True, "arena": "rocky-outcrop", "rerolls": "secret"}
BATTLE = {"map": "skirmish", "audience": "simulated", "turn_seconds": 0}
# The game, its players, its house rules, whether to see its plain screen and its replay too, the keys to try,
# and the steps before resigning.
MATCHES = {
    "duel": ("throwdown", ["human", "random"], {"dice": [4, 6], "rounds_to_win": 1}, False, [], 20),
    "duel at one phone": ("throwdown", ["human"] * 2, OPTIONAL, True, [], 24),
    "towers": ("topple-towers", ["human", "builder"], {}, True, ["1", "ArrowLeft"], 12),
    "battle": ("brick-battles", ["human"] * 2, BATTLE, True, ["t"], 50),
    "teams at one phone": ("brick-battles", ["human"] * 4, BATTLE, False, ["t"], 8),
}
ALSO_SIDEWAYS = ("duel", "towers", "teams at one phone")
DRAWN_TO_FIT = """() => {
    const { width, height, dataset } = document.querySelector('.stage canvas');
    return dataset.atRest === 'true' && width > height === innerWidth > innerHeight;
}"""


def turn_phone(page, size):
    """Words that lie on the 3D table move only when it is next drawn, so they are measured after that."""
    page.evaluate("window.isTurning = true")
    page.set_viewport_size(size)
    page.wait_for_function(DRAWN_TO_FIT, polling=50)
    page.evaluate("window.isTurning = false; findClipped()")


def try_sideways(page, keys):
    """Checks the screen with axe, and presses its controls with the phone on its side."""
    assert serious_faults(page, LABEL_IN_NAME) == []
    upright = page.viewport_size
    turn_phone(page, SIDEWAYS_PHONE["viewport"])
    page.evaluate("keys => tryControls('sideways', keys)", keys)
    turn_phone(page, upright)


def rarest_move(sight, made, rng):
    """One of the kind made least so far, so that a short match has many kinds."""
    fewest = min(made[offer["action"]["type"]] for offer in sight["offers"])
    action = random_action([o for o in sight["offers"] if made[o["action"]["type"]] == fewest], rng)
    # Ending a turn or the set-up early would leave the other kinds untried.
    made[action["type"]] += 3 if action["type"] in ("end-turn", "quick-set-up") else 1
    return action


@pytest.mark.parametrize("name", MATCHES)
def test_a_match_and_its_replay_are_all_from_catalogues(server, marked, connect, name):
    game, players, rules, in_full, keys, steps = MATCHES[name]
    table = server.open_table(game, players, **rules)
    tokens = {seat: server.claim(table, seat) for seat, player in enumerate(players) if player == "human"}
    own, *plain = pages = [marked.open() for _ in range(1 + in_full)]
    for page, query in zip(pages, ("", "?plain"), strict=False):
        page.add_init_script(BOTH_LOOK)
        page.add_init_script(path=Path(__file__).with_name("explore.js"))
        hold_seats(page, table, game, tokens)
        page.goto(table["watch_url"] + query)
    client = connect(server, table["id"], *tokens.values())
    own.locator(".stage canvas").wait_for()

    made, rng, tried = Counter(), Random(1), 0

    def movers():
        return [sight for sight in client.update["sights"] if sight["offers"]]

    while True:
        client.until(lambda: client.update and (client.update["result"] or movers()))
        if client.update["result"]:
            break
        sight = movers()[0]
        for page in pages:
            settled(page, client.update["step"])
        for page in plain:
            page.evaluate("tryControls('', [])")
        tried = own.evaluate(
            "([phase, keys]) => tryControls(phase, keys)", [sight["view"].get("phase"), keys]
        )
        if not made and name in ALSO_SIDEWAYS:
            try_sideways(own, keys)
        client.sync()
        if client.update["step"] >= steps:
            assert client.command("resign", seat=sight["seat"])["type"] == "ack"
        else:
            client.act(rarest_move(sight, made, rng), sight["seat"])
    assert tried >= 3

    for page in pages:
        page.locator(".game-over").wait_for()
    if in_full:
        own.locator(".game-over a[href*=replay]").click()
        settled(own)
        own.locator(".replay-controls .primary").click()
        settled(own, 1)
        own.get_by_role("slider").press("End")
        settled(own, client.update["step"])
    marked.assert_all_from_catalogues()
