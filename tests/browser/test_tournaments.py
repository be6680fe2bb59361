"""Four players follow a link and finish a tournament."""

import re

from playwright.sync_api import expect

from tests.browser.club_pages import choose, look_again, prepare
from tests.browser.pages import button, first_offer, resign
from tests.server.club.tournaments.hosting import Hosted
from tests.support.browser import PHONE, serious_faults
from tests.support.club import Member

NAME = "<b>Cup</b>"


def play(winner, loser):
    """Each has been taken to the table. One resigns, and both go back to the tournament."""
    for page in (winner, loser):
        first_offer(page).wait_for()
    resign(loser)
    for page in (winner, loser):
        expect(page.locator(".game-over .primary")).to_have_text("Back to the tournament")
        page.get_by_role("link", name="Back to the tournament").click()


def tables_of(pages):
    """The pages at each table, in the order given."""
    at = {}
    for page in pages:
        page.wait_for_url(re.compile("/t/"))
        at.setdefault(page.url, []).append(page)
    return list(at.values())


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_four_players_finish_a_knockout(server, open_page):
    members = [Member(server, name) for name in ("Ada", "Bo", "Cy")]
    for member in members[1:]:
        members[0].challenge(member, days=3)  # a slow game mustn't lead them away
    host, *others = [prepare(open_page(reduced_motion="reduce"), member) for member in members]
    host.goto(f"{server.url}/tournaments")
    button(host, "Host a tournament").click()
    host.get_by_label("Tournament's name").fill(NAME)
    choose(host, "Throwdown", "Knockout")
    host.get_by_text("More choices").click()
    host.get_by_label("Seconds between rounds").fill("0")
    button(host, "Open it").click()
    link = host.get_by_role("textbox", name="Invitation link").input_value()
    button(host, "Play in it too").click()
    expect(button(host, "Start")).to_be_disabled()
    for page in others:
        page.goto(link)
        button(page, "Join").click()

    newcomer = prepare(open_page(PHONE, reduced_motion="reduce"))
    newcomer.goto(link)
    expect(newcomer.get_by_role("heading", level=1)).to_have_text(NAME)
    button(newcomer, "Join").tap()
    newcomer.get_by_label("Your name").fill("<i>Di</i>")
    button(newcomer, "That's me").tap()
    expect(host.get_by_role("heading", name="4 players")).to_be_visible()
    button(newcomer, "I've kept it").tap()
    button(host, "Start").click()

    first, second = tables_of([newcomer, host, *others])
    play(*first)
    expect(first[0].get_by_text("You won!")).to_be_visible()
    expect(first[1].get_by_text("You're out")).to_be_visible()
    assert fits(newcomer)
    assert not serious_faults(newcomer)
    resign(second[1])
    # The second finalist is taken on from the table that has just finished.
    newcomer.wait_for_url(re.compile("/t/"))
    second[0].wait_for_url(newcomer.url)
    play(newcomer, second[0])
    for page in (newcomer, first[1]):
        look_again(page)
        expect(page.get_by_role("heading", name="Champion <i>Di</i>")).to_be_visible()
    expect(newcomer.get_by_text("You came 1st of 4.")).to_be_visible()
    expect(first[1].get_by_text("You came 3rd of 4.")).to_be_visible()
    first[1].get_by_role("link", name="Open this table").last.click()
    expect(first[1].locator(".game-over")).to_contain_text("<i>Di</i>")


def test_a_host_adds_bots_to_a_swiss_and_a_phone_follows_it(server, open_page):
    hosted = Hosted(server, player := Member(server), rounds=2, break_seconds=3600)
    page = prepare(open_page(PHONE, reduced_motion="reduce"), hosted.host)
    page.goto(f"{server.url}/tournaments")
    page.get_by_role("link", name="Throwdown tournament").tap()
    button(page, f"Take out {player.name}").tap()
    button(page, "Take out").tap()
    button(page, "Add bots").tap()
    choose(page, "Random")
    page.get_by_label("How many?").fill("3")
    button(page, "Add").tap()
    button(page, "Start").tap()
    expect(page.get_by_text("The next round starts in")).to_be_visible()
    rows = page.get_by_role("row").filter(has_text="Random bot")
    assert sorted(rows.locator(".points").all_inner_texts()) in (["0", "1", "1"], ["1", "½", "½"])
    assert fits(page)
    assert not serious_faults(page)
    expect(page.get_by_text("Next game: Throwdown")).to_be_visible()
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("still going after 60 minutes")
    button(page, "Close").tap()
    button(page, "Stop early").tap()
    page.get_by_role("dialog").get_by_role("button", name="Stop early").tap()
    expect(page.locator(".champion")).to_contain_text("Random bot")
    choose(page, "Matches")
    page.locator("a.match-card").tap()
    page.locator(".game-over").wait_for()
