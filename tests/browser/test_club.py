"""Profiles, the lobby and arranged tables. The server starts with the release's tables, and no player."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.club_pages import choose, forgive, go, look_again, pick_name, prepare
from tests.browser.pages import SIDEWAYS_PHONE, button, first_offer, settled
from tests.released.compare import RELEASE
from tests.support.browser import DESKTOP, PHONE, serious_faults
from tests.support.club import Member, eventually, resign
from tests.support.server import Server

HOSTILE = '<img src=x onerror="alert(1)">{ $x }'
RIGHT_TO_LEFT = "مرحبا </b><script>alert(2)</script>"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    shutil.copytree(RELEASE / "server" / "data", folder / "data")
    running = Server(folder, "--limit", "bot_offer_seconds=1")
    yield running
    running.close()


@pytest.fixture
def device(club, open_page):
    def open_one(size=DESKTOP, member=None, **options):
        options |= {"base_url": club.url, "reduced_motion": "reduce", "device_scale_factor": 0.1}
        return prepare(open_page(size, **options), member)

    return open_one


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_two_strangers_pair_and_finish_a_rated_game_and_their_names_stay_text(device):
    pages = {HOSTILE: device(SIDEWAYS_PHONE), RIGHT_TO_LEFT: device(PHONE)}
    for name, page in pages.items():
        page.goto("/club")
        choose(page, "Throwdown")
        button(page, "Play now").click()
        pick_name(page, name)
        if name == HOSTILE:
            expect(button(page, re.compile(r"Play \w+ bot \(\d+\)"))).to_be_in_viewport(ratio=1)
        else:
            page.wait_for_url("**/t/*")
    for page in pages.values():
        expect(page.locator(".ribbon")).to_have_text("Rated")
        # A hidden tab doesn't wait for each event to be read.
        page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        page.evaluate("setInterval(() => document.querySelector('.plain-offers button')?.click(), 50)")
    for page in pages.values():
        page.locator(".game-over").wait_for(timeout=180_000)

    winner, loser = sorted(
        pages, key=lambda name: pages[name].locator(".game-over h2").inner_text() != "You win!"
    )
    expect(pages[winner].locator(".club-change")).to_have_text(re.compile(r"\+\d+"))
    page = pages[loser]
    expect(page.locator(".club-change")).to_have_text(re.compile(r"−\d+"))
    rating = page.locator(".club-number").inner_text()
    pages[winner].get_by_role("link", name="About").click()

    page = pages[winner]
    expect(page.locator("h1")).to_have_text(loser)
    expect(page).to_have_title(f"{loser} · Tumbledown")
    expect(page.locator(".rating-chart")).to_contain_text(rating)
    expect(page.locator(".club-rows strong")).to_contain_text(winner)
    expect(page.locator("main :is(img, script)")).to_have_count(0)
    assert serious_faults(page) == []
    choose(page, "Opponents")
    expect(page.locator("tbody :is(th, td)")).to_have_text([winner, "0", "1", "0"])
    choose(page, "Past games")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".replay .top-status")).to_contain_text(HOSTILE)


def test_a_match_moves_to_a_second_device_which_can_be_signed_out_and_restored(club, device):
    stored = json.loads((RELEASE / "page" / "local-storage.json").read_bytes())
    puzzle = next(each for each in club.http.get("/api/scenarios").json() if each["kind"] == "puzzle")
    learned = {"version": 1, "finished": {puzzle["id"]: "2026-01-02"}, "offered": []}
    entries = [{"name": name, "value": value} for name, value in stored.items()]
    entries.append({"name": "tumbledown.v1.learned", "value": json.dumps(learned)})
    laptop = device(storage_state={"origins": [{"origin": club.url, "localStorage": entries}]})
    laptop.goto("/me")
    button(laptop, "Pick a name").click()
    recovery = pick_name(laptop, "Two devices")
    # A seat that is taken later is adopted too.
    go(laptop, "/")
    button(laptop, "Play Throwdown").click()
    button(laptop, "Start the game").click()
    button(laptop, "Hint").wait_for()
    table = laptop.url.removeprefix(club.url)
    go(laptop, "/me")
    choose(laptop, "Settings")
    button(laptop, "Add a device").click()
    code = laptop.locator(".club-code").inner_text()

    phone = device(PHONE)
    phone.goto(f"/link#code={code}")
    button(phone, "Sign in").tap()
    region(phone, "Your turn").wait_for()
    key = json.loads(phone.evaluate("localStorage['tumbledown.v1.profile']"))
    member = Member(club, signed_in=key)
    listed = {each["id"] for over in ("true", "false") for each in member.get(f"/api/me/tables?over={over}")}
    held = [json.loads(value) for name, value in stored.items() if ".table." in name]
    assert listed >= {each["id"] for each in held if each["tokens"]} != set()
    assert (
        json.loads(phone.evaluate("localStorage['tumbledown.v1.learned']"))["finished"] == learned["finished"]
    )
    region(phone, "Your turn").locator(f"[href='{table}']").tap()
    step = settled(phone)
    first_offer(phone).tap()
    settled(phone, step + 1)

    laptop.locator("li", has_text="Added").get_by_role("button", name="Sign out").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(phone.get_by_role("dialog", name="You are signed out")).to_be_visible()
    button(phone, "Got it").tap()
    button(phone, "I have a profile already").tap()
    assert phone.evaluate("Object.keys(localStorage).filter(key => /profile|table|learned/.test(key))") == []
    phone.get_by_label("Code or recovery key").fill(recovery.lower().replace("-", " "))
    button(phone, "Sign in").tap()
    expect(phone.locator("h1")).to_have_text("Two devices")
    forgive(phone, 401)


def test_a_waiting_table_calls_a_player_from_a_game_and_takes_one_who_is_free(club, device, connect):
    ada, bo = Member(club), Member(club, "Bo")
    slow = bo.challenge(ada, days=2, rated=True)
    bo.seek(opponent=ada.name, days=3)
    eventually(lambda: ada.get()["tables"][0]["your_turn"])
    page = device(PHONE, ada)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    expect(region(page, "Your turn")).to_contain_text("2 days left")
    button(page, "No thanks").tap()
    expect(region(page, "Challenges")).to_have_count(0)
    assert bo.get()["seeks"] == []
    assert [url for url in asked if "/api/tables/" in url] == []

    region(page, "Your turn").get_by_role("link").tap()
    expect(page.locator(".ribbon")).to_have_text("Rated · 2 days left for this move")
    settled(page)
    live = ada.challenge(bo)
    look_again(page)
    expect(page.locator(".club-notices")).to_contain_text("Your game of Throwdown is ready.")
    assert page.url.endswith(slow)
    go(page, "/me")
    page.wait_for_url(f"**/t/{live}")
    expect(page.locator(".club-countdown")).to_contain_text("left to get here")
    resign(connect(club, live, bo.key))
    expect(page.locator(".game-over h2")).to_have_text("You win!")
    page.get_by_role("link", name="Your turn in another game").tap()
    page.wait_for_url(f"**/t/{slow}")

    go(page, "/club?game=throwdown")
    choose(page, "A bot")
    button(page, "Play now").tap()
    first_offer(page).wait_for()
    expect(page.locator(".ribbon")).to_have_text("Rated")
    expect(button(page, "Hint")).to_have_count(0)
