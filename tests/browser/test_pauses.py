"""Pauses by agreement, and those that the page makes for a help sheet or the curtain."""

from playwright.sync_api import expect

from tests.browser.pages import button, first_offer, join, settled, sit_down
from tests.support.browser import PHONE, serious_faults


def clock_of(server, table):
    return server.http.get(f"/api/tables/{table['id']}").json()["update"]


def expect_paused(page, server, table, paused):
    expect(page.locator(".clock.paused" if paused else ".clock:not(.paused)")).to_be_visible()
    assert bool(clock_of(server, table)["paused_for"]) == paused


def test_a_pause_is_asked_for_declined_agreed_and_ended(server, open_page):
    host, guest = open_page(reduced_motion="reduce"), open_page(PHONE, reduced_motion="reduce")
    table = sit_down(host, server, "throwdown", ["human"] * 2, seats=[0], query="?plain", turn_seconds=600)
    join(guest, table["invite_url"], "Bo")
    button(guest, "Ask for a pause").click()
    expect(guest.locator(".notice")).to_contain_text("Waiting for Red to agree")
    expect(host.locator(".notice")).to_contain_text("Bo asks for a pause")
    button(host, "Play on").click()
    expect(guest.locator(".toast")).to_contain_text("No pause this time")

    host.get_by_role("button", name="How to play").click()  # it asks nothing of a person online
    button(host, "Got it").click()
    assert not guest.locator(".notice").count()
    button(guest, "Ask for a pause").click()
    host.reload()
    button(host, "Agree").click()
    expect_paused(guest, server, table, True)
    assert serious_faults(guest) == []
    guest.clock.install()
    guest.reload()
    before = guest.get_by_role("timer").inner_text()
    guest.clock.run_for(3000)
    expect(guest.locator(".notice")).to_contain_text("The clock is paused")
    assert guest.get_by_role("timer").inner_text() == before
    button(guest, "Resume").click()
    expect_paused(host, server, table, False)
    assert not host.locator(".notice").count()


def test_a_pause_ends_by_itself_unless_a_help_sheet_is_open(start_server, open_page):
    server = start_server("--limit", "pause_seconds=2")
    page = open_page(reduced_motion="reduce")
    table = sit_down(page, server, "throwdown", ["human", "random"], query="?plain", turn_seconds=600)
    button(page, "Pause the clock").click()
    expect(button(page, "Resume")).to_be_visible()
    expect(button(page, "Resume")).to_have_count(0)
    expect_paused(page, server, table, False)
    page.get_by_role("button", name="How to play").click()
    page.wait_for_timeout(2500)
    expect_paused(page, server, table, True)


def test_a_help_sheet_stops_the_clock_against_a_bot(server, open_page):
    page = open_page(reduced_motion="reduce")
    table = sit_down(page, server, "throwdown", ["human", "random"], query="?plain", turn_seconds=600)
    settled(page, 1)
    page.get_by_role("button", name="How to play").click()
    expect_paused(page, server, table, True)
    assert not page.locator(".notice").count()
    button(page, "Got it").click()
    expect_paused(page, server, table, False)

    button(page, "Menu").click()
    button(page, "House rules").click()
    expect_paused(page, server, table, True)
    page.reload()
    expect_paused(page, server, table, False)

    button(page, "Pause the clock").click()
    button(page, "How to play").click()
    button(page, "Got it").click()
    page.reload()
    expect(button(page, "Resume")).to_be_visible()
    expect_paused(page, server, table, True)


def test_a_games_own_guide_stops_the_clock(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "brick-battles", ["human", "casual"], map="skirmish", turn_seconds=300)
    settled(page, 1)
    button(page, "Quick set-up").click()
    button(page, "Place the rest").click()
    expect(page.locator(".top-status")).to_have_text("Your turn")
    settled(page, 2)
    for paused in (True, False):
        button(page, "Guide").click()
        expect_paused(page, server, table, paused)


def test_the_clock_stands_still_behind_the_curtain(start_server, open_page):
    server = start_server()
    page = open_page(PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "throwdown", ["human"] * 2, query="?plain", dice=[4, 6], turn_seconds=600)
    expect_paused(page, server, table, True)
    button(page, "I'm Red").click()
    expect_paused(page, server, table, False)
    first_offer(page).click()
    expect(page.locator(".curtain h2")).to_have_text("Pass to Blue")
    expect_paused(page, server, table, True)

    page.reload()
    expect_paused(page, server, table, True)
    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    server.start()
    expect_paused(page, server, table, True)
    assert not page.locator(".notice").count()
    button(page, "I'm Blue").click()
    expect_paused(page, server, table, False)
    page.errors[:] = [error for error in page.errors if not error.startswith("WebSocket connection to")]
