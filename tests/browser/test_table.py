"""One device at a table, on the plain screen."""

import re

from playwright.sync_api import expect

from tests.browser.pages import SIDEWAYS_PHONE, button, first_offer, set_guard, settled, sit_down
from tests.support.browser import PHONE, serious_faults


def test_a_game_is_finished_by_keyboard_announced_and_rematched(server, open_page):
    page = open_page(reduced_motion="reduce")
    set_guard(page, True)
    table = sit_down(
        page, server, "throwdown", ["human", "random"], query="?plain", dice=[6], rounds_to_win=1
    )
    step = settled(page)
    assert serious_faults(page) == []
    while not page.locator(".game-over").count():
        expect(page.locator(".plain-offers :focus, .game-over")).to_have_count(1)
        page.keyboard.press("Enter")
        step = settled(page, step + 1)

    winner = server.http.get(f"/api/tables/{table['id']}").json()["update"]["result"]["winner"]
    expect(page.locator(".game-over h2")).to_have_text("You win!" if winner == 0 else re.compile("wins$"))
    expect(page.get_by_role("log")).to_contain_text(page.locator(".log li").last.inner_text())
    assert serious_faults(page) == []
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(button(page, "Rematch")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".plate.side-1")).to_contain_text("you")
    assert table["id"] not in page.url


def test_a_curtain_hides_each_players_view_at_one_screen(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    set_guard(page, True)
    sit_down(page, server, "throwdown", ["human", "human"], query="?plain", dice=[4, 6])
    expect(page.locator(".curtain h2")).to_have_text("Pass to Red")
    assert serious_faults(page) == []
    button(page, "I'm Red").click()
    chosen = first_offer(page).inner_text()
    first_offer(page).click()

    for _ in ("as played", "after a reload"):
        expect(page.locator(".curtain h2")).to_have_text("Pass to Blue")
        page.keyboard.press("Enter")  # Red's key, pressed once too often
        expect(page.locator(".curtain")).to_be_visible()
        assert not page.locator(".plain-offers button").count()
        assert chosen.lower() not in page.content().lower()
        page.reload()
    button(page, "I'm Blue").click()
    first_offer(page).click()
    assert settled(page, 2) == 2


def test_ranges_and_choices_are_played_as_typed(server, open_page):
    page = open_page(SIDEWAYS_PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "topple-towers", ["human", "human"], query="?plain")
    settled(page)
    page.locator("[name=side]").select_option(label="right")
    page.locator("[name=strength]").fill("2")
    button(page, "Flick").click()
    assert settled(page) == 0
    page.locator("[name=strength]").fill("0.25")
    button(page, "Flick").click()
    settled(page, 1)
    button(page, "Menu").click()
    assert serious_faults(page) == []
    button(page, "Resign").click()
    button(page, "Resign").click()
    expect(page.locator(".game-over")).to_contain_text("resigned")
    expect(page.locator(".game-over .panel")).to_be_in_viewport(ratio=1)
    flick = server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()[1]
    assert '"side":"right"' in flick
    assert '"strength":0.25' in flick


def test_the_clock_runs_down_and_a_reload_does_not_reset_it(server, open_page):
    page = open_page(reduced_motion="reduce")
    sit_down(page, server, "topple-towers", ["human", "human"], query="?plain", turn_seconds=120)
    running = re.compile(r"1:[0-5]\d")
    expect(page.get_by_role("timer")).to_have_text(running)
    before = page.get_by_role("timer").inner_text()
    page.reload()
    assert page.get_by_role("timer").inner_text() <= before


def test_a_hidden_tab_keeps_up_without_showing_events(server, open_page):
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    sit_down(page, server, "topple-towers", ["human", "builder"], query="?plain")
    expect(page.locator(".top-status")).to_have_text("Your turn")
    step = settled(page)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # as there, no timer or frame comes
    button(page, "Build").dispatch_event("click")
    expect(page.locator(".table")).to_have_attribute("data-step", str(step + 2))


def test_the_bar_shows_a_whole_team_and_resigning_names_the_teammate(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    table = sit_down(page, server, "brick-battles", ["human"] * 4, query="?plain", map="skirmish")
    settled(page)

    def assert_bar_is_whole():
        for width in (1120, 390):
            page.set_viewport_size({"width": width, "height": 844})
            hidden = "e => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth)"
            assert page.locator(".top-status .words").evaluate(hidden) <= 2
            assert page.locator(".top-bar").evaluate(hidden) == 0

    assert_bar_is_whole()
    button(page, "Menu").click()
    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("so Future Knights 2 would lose too")
    button(page, "Resign").click()
    expect(page.locator(".top-status")).to_have_text("Vampire Ninjas 1 and Vampire Ninjas 2 win")
    assert_bar_is_whole()
    page.goto(f"{server.url}/t/{table['id']}/replay?plain")
    page.get_by_role("slider").press("End")
    settled(page, 1)
    assert_bar_is_whole()
