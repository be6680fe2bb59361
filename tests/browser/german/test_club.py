"""The club's pages. They are driven by classes and roles, since their words are marked."""

from playwright.sync_api import expect

from tests.browser.club_pages import forgive, go, look_again, prepare
from tests.browser.german.test_shell import close_dialog, go_home
from tests.support.browser import PHONE, serious_faults
from tests.support.club import Member, beat, resign


def check_each_choice(within):
    for place in reversed(range(within.get_by_role("radio").count())):
        within.get_by_role("radio").nth(place).check()


def test_a_profile_from_its_making_to_its_deleting(start_server, marked, connect):
    server = start_server()
    page = prepare(marked.open(PHONE))
    page.goto(f"{server.url}/me")
    page.locator("main .primary").click()
    page.locator("dialog input").fill("Άδα")
    page.keyboard.press("Enter")
    page.locator("dialog footer .primary").click()
    ada = Member(server, signed_in=page.evaluate("JSON.parse(localStorage['tumbledown.v1.profile'])"))
    bo = Member(server, "Βο", exact=True)
    page.goto("about:blank")  # or it would be taken to the table
    beat(connect, ada, bo)
    bo.challenge(ada, days=1)
    bo.seek(days=2, opponent=ada.name)
    bo.seek("brick-battles", days=3, seats=4)
    go_home(page, server)
    page.locator(".club-rows").wait_for()

    go(page, "/club")
    expect(page.locator(".club-rows")).to_have_count(2)
    assert serious_faults(page) == []
    page.locator(".club-pair input").nth(1).check()
    check_each_choice(page.locator(".seek-form fieldset").nth(1))
    check_each_choice(page.locator(".club-columns > .stack > fieldset").first)
    page.locator(".club-pair input").first.check()
    page.locator(".seek-form [type=submit]").click()
    page.locator(".club-search > button").click()
    expect(page.locator(".club-search")).to_have_count(0)

    table = ada.challenge(bo, rated=True)
    look_again(page)
    page.locator(".club-countdown").wait_for()
    resign(connect(server, table, bo.key))
    page.locator(".club-rating-change span").wait_for()

    go(page, f"/players/{bo.id}")
    page.locator(".rating-chart").wait_for()
    page.locator(".page-heading button").last.click()
    page.locator("dialog .danger").click()
    page.locator(".toast").wait_for()
    page.locator(".profile-link").click()
    page.locator(".page-heading input").last.check()
    expect(page.locator(".club-rows")).to_have_count(2)
    assert [each["id"] for each in ada.get("/api/me/blocks")] == [bo.id]
    page.locator(".panel > .primary").first.click()
    page.locator(".club-code").wait_for()
    close_dialog(page)

    privacy = page.locator(".panel", has=page.locator(".club-even"))
    privacy.get_by_role("checkbox").click()
    page.locator(".page-heading .tag").wait_for()
    assert server.http.get(f"/api/players/{ada.id}").status_code == 404
    with page.expect_download() as download:
        privacy.get_by_role("button").first.click()
    assert bo.name in download.value.path().read_text(encoding="utf-8")
    privacy.get_by_role("button").last.click()
    page.locator("dialog [type=checkbox]").check()
    page.locator("dialog .danger").click()
    page.locator(".hero").wait_for()
    assert ada.ask("GET", "/api/me").status_code == 401
    marked.assert_all_from_catalogues()
    forgive(page, 40)
