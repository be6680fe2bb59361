"""A host's tournaments. They are driven by classes and roles, since their words are marked."""

from playwright.sync_api import expect

from tests.browser.club_pages import look_again, prepare
from tests.browser.german.test_shell import close_dialog
from tests.support.browser import serious_faults
from tests.support.club import Member, resign


def test_a_swiss_and_a_knockout(server, marked, connect):
    host, *players = (Member(server, name, exact=True) for name in ("Ζωή", "Ήρα", "Ίων", "Λέων"))
    page = prepare(marked.open(), host)
    # Other tests' tournaments have Latin names.
    page.route("**/api/tournaments?*", lambda route: route.fulfill(json=[]))
    page.goto(f"{server.url}/tournaments")
    for system in ("swiss", "knockout"):
        page.locator(".page-heading .primary").click()
        for game in (3, 1):
            page.get_by_role("radio").nth(game).check()
        page.get_by_role("radio").nth(4 + (system == "knockout")).check()
        page.locator("summary").click()
        page.locator("[name=break_seconds]").fill("3600")
        page.locator("[name=start_minutes]").fill("600" if system == "swiss" else "")
        page.locator("dialog [type=submit]").click()
        page.locator(".tournament-invitation").wait_for()
        path = page.url.replace(server.url, "/api")
        for player in players:
            player.do("POST", f"{path}/entrants")
        look_again(page)
        expect(page.locator(".entrant-list li")).to_have_count(3)
        for opener in (".page-heading button", ".host-controls .plain", ".entrant-list button"):
            page.locator(opener).first.click()
            close_dialog(page)
        if system == "swiss":
            assert serious_faults(page) == []

        page.locator(".host-controls .primary").click()
        if system == "swiss":
            page.locator(".swiss [type=radio]").last.check()
        page.locator(".match-card:is(.playing, :has(.live))").wait_for()
        [table] = (one["table"] for one in host.get(path)["rounds"][0]["pairings"] if one.get("table"))
        clients = [connect(server, table, player.key) for player in players]
        resign(next(client for client in clients if client.welcome["seats"]))
        look_again(page)
        page.locator(".next-game").wait_for()
        page.locator(".host-controls .quiet").click()
        page.locator("dialog .danger").click()
        expect(page.locator(".host-controls [type=checkbox]")).to_have_count(0)
        page.locator("nav [href='/tournaments']").click()
    expect(page.locator(".tournament-list li")).to_have_count(2)
    assert serious_faults(page) == []
    marked.assert_all_from_catalogues()
