"""Games that aren't installed, at a server: their pieces, and a screen of their own."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.server import Server

SAMPLER = Path(__file__).parents[1] / "support" / "sampler.py"
PLAYERS = ["human", "random"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    games = ("--game", f"{SAMPLER}:Sampler", "--game", f"{SAMPLER}:ScreenedSampler")
    running = Server(tmp_path_factory.mktemp("own-games"), *games)
    yield running
    running.close()


def test_a_keyboard_makes_every_kind_of_move_and_the_match_replays(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "sampler", PLAYERS)

    def answer(first, keys):
        """From the control that has the focus, which is named `first`."""
        step = settled(page)
        expect(page.get_by_role(first[0], name=first[1], exact=True).first).to_be_focused()
        for key in keys.split():
            page.keyboard.press(key)
        settled(page, step + 1)

    settled(page)
    assert serious_faults(page) == []
    expect(button(page, "Row 1, column 4: Blue K, lit up")).to_be_disabled()
    expect(button(page, "Slide First pick the start")).to_be_disabled()
    expect(
        page.get_by_role("region", name="Random bot").get_by_role("img", name="Hidden card")
    ).to_have_count(3)
    expect(button(page, "<b>Go</b>")).to_have_text("<b>Go</b>")
    answer(("button", "Row 5, column 1: Red"), "Enter ArrowUp ArrowRight Enter Tab Tab Enter")
    answer(("button", "7♥"), "ArrowRight Enter ArrowRight Enter Tab Enter")
    answer(("button", "2"), "Space ArrowRight Space ArrowRight Space ArrowLeft Space Tab Tab Enter")
    assert serious_faults(page) == []
    expect(page.get_by_role("group", name="Face").get_by_role("radio", name="4")).to_be_disabled()
    expect(page.locator(".pieces-dock button")).to_have_text("Guess (count 2, face 5)")
    answer(("radio", "2"), "ArrowRight Tab ArrowRight Tab Enter")
    answer(("slider", "Share"), "ArrowRight ArrowRight Tab Enter")

    record = server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()
    assert [json.loads(line)["action"] for line in record[1:-1]] == [
        {"type": "slide", "start": 20, "end": 16},
        {"type": "lead", "card": "10♦"},
        {"type": "keep", "dice": [0, 2]},
        {"type": "guess", "count": 3, "face": 2},
        {"type": "wager", "share": 0.52},
    ]
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("Wager(share=0.52)")
    # A worker makes the replay, so it too must have found the game.
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".replay .pieces").get_by_role("region", name="Red")).to_contain_text("Points 12")


def test_a_screen_of_version_1_gets_all_that_it_was_promised(server, open_page):
    page = open_page()
    sit_down(page, server, "screened-sampler", PLAYERS)
    settled(page)
    assert page.evaluate("table.act(table.offers[0].action)") is True
    settled(page, 1)
    page.evaluate("tools.fail(new Error('gave up'))")
    expect(page.get_by_role("alert")).to_contain_text("the game is safe")
    played = "play did 0 1 Slide(start=20, end=15)"
    assert page.evaluate("calls") == ["mount", "update 0", played, "update 1", "destroy"]
    assert "gave up" in page.errors.pop()

    for source, cause in {"export {": "SyntaxError", "export const contract = 2": "contract = 1"}.items():
        page.route(
            "**/screen.js", lambda route, _, s=source: route.fulfill(body=s, content_type="text/javascript")
        )
        page.reload()
        expect(page.locator(".pieces")).to_be_visible()
        expect(page.get_by_text("own table didn't load").first).to_be_visible()
        assert cause in page.errors.pop()


def test_a_client_can_name_no_module_and_fetch_only_a_screens_files(server):
    name = "tests.support.practice_pig:PracticePig"
    asked = server.http.post("/api/tables", json={"game": name, "players": PLAYERS})
    header = {"format": "tumbledown-record", "version": 1, "game": name, "game_version": 1}
    header |= {"rules": {}, "players": [{"name": "A"}, {"name": "B"}], "outcomes": []}
    uploaded = server.http.post("/api/replays", content=json.dumps(header))
    for answer in (asked, uploaded):
        assert (answer.status_code, answer.json()["error"][:12]) == (400, "Unknown game")

    module = server.http.get("/screens/screened-sampler/screen.js")
    assert (module.headers["content-type"][:15], module.headers["cache-control"]) == (
        "text/javascript",
        "no-cache",
    )
    for path in (
        "",
        "missing.js",
        "notes.py",
        "%2e%2e/%2e%2e/watch_choices.js",
        "a%00.js",
        "x" * 300 + ".js",
    ):
        assert server.http.get(f"/screens/screened-sampler/{path}").status_code == 404, path
