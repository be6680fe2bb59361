"""A browser that the release's page wrote to, with today's page and the release's tables."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, first_offer, settled
from tests.released.compare import RELEASE

STORED = json.loads((RELEASE / "page" / "local-storage.json").read_bytes())
TABLES = json.loads((RELEASE / "server" / "tables.json").read_bytes())


@pytest.fixture
def page(open_released, open_page):
    origin = open_released().url
    entries = [{"name": name, "value": value} for name, value in STORED.items()]
    state = {"origins": [{"origin": origin, "localStorage": entries}]}
    return open_page(base_url=origin, storage_state=state, reduced_motion="reduce")


def test_my_games_lists_each_table_as_it_was_left_and_a_seat_resumes(page):
    kept = [json.loads(value) for name, value in STORED.items() if ".table." in name]
    # The page looks for a rematch only on the day after a game was last opened.
    page.clock.set_system_time(max(table["opened"] for table in kept) / 1000)
    page.goto("/")
    links = page.get_by_role("region", name="My games").get_by_role("link")
    # The rematch of one of them is found, and listed too.
    expect(links).to_have_count(len(kept) + 1)
    expect(links.and_(page.locator(f"[href='/t/{TABLES['rematch']['id']}']"))).to_be_visible()
    for table in kept:
        link = links.and_(page.locator(f"[href='/t/{table['id']}']"))
        expect(link).to_contain_text(table["players"])
        expect(link).to_contain_text(table["standing"])

    page.goto(f"/t/{TABLES['sealed']['id']}?plain")
    settled(page, 1)
    expect(page.locator(".top-status")).to_have_text("Your turn")
    first_offer(page).click()
    assert settled(page, 2) == 2


def test_the_name_the_sound_and_the_viewers_purse_are_remembered(page):
    waiting = TABLES["waiting"]
    page.goto(f"/t/{waiting['id']}?plain#invite={waiting['invite']}")
    expect(page.get_by_label("Your name")).to_have_value("Bo 大砲")
    page.goto(f"/t/{TABLES['clock']['id']}?plain")
    expect(button(page, "Turn the sound on")).to_be_visible()
    page.goto(f"/t/{TABLES['audience']['id']}/audience")
    expect(page.get_by_text("You have 14 coins")).to_be_visible()
