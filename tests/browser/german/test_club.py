"""The club's pages. They are driven by classes and roles, since their words are marked."""

from playwright.sync_api import expect

from tests.browser.club_pages import forgive, go, look_again, prepare
from tests.browser.german.test_shell import close_dialog, go_home
from tests.browser.pages import hold_seats
from tests.support.browser import serious_faults
from tests.support.club import Member, beat, eventually, resign


def check_each_choice(within):
    for place in reversed(range(within.get_by_role("radio").count())):
        within.get_by_role("radio").nth(place).check()


def test_a_profile_from_its_making_to_its_deleting(start_server, marked, connect):
    server = start_server()
    page = prepare(marked.open())
    page.goto(f"{server.url}/me")
    page.locator("main .primary").click()
    page.locator("dialog input").fill("Άδα")
    assert serious_faults(page) == []
    page.keyboard.press("Enter")
    page.locator("dialog footer .primary").click()
    ada = Member(server, signed_in=page.evaluate("JSON.parse(localStorage['tumbledown.v1.profile'])"))
    bo = Member(server, "Βο", exact=True)
    page.goto("about:blank")  # or it would be taken to the table
    beat(connect, ada, bo)
    bo.challenge(ada, days=1)
    bo.seek(days=2, opponent=ada.name)
    bo.seek("brick-battles", days=3, seats=4)
    eventually(lambda: ada.get()["tables"][0]["your_turn"])
    hosted = server.open_table("throwdown", ["human"] * 2)
    hold_seats(page, hosted, "throwdown", {})
    go_home(page, server)
    page.locator(".club-rows").wait_for()
    listed = page.locator("#my-games + ul > li")
    expect(listed).to_have_count(2)
    expect(listed.first.get_by_role("link")).to_have_attribute("href", f"/t/{hosted['id']}")
    expect(page.locator(".your-turn:not(:has(button))")).to_have_count(1)  # a slow game can't be forgotten
    assert serious_faults(page) == []
    for left in (1, 2):  # the bin, and then the undo in its place
        listed.last.get_by_role("button").click()
        expect(page.locator(".forgotten")).to_have_count(2 - left)
        eventually(lambda left=left: len(ada.get()["tables"]) == left)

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
    page.reload()
    expect(page.locator(".page-heading .primary")).to_be_disabled()
    page.locator(".profile-link").click()
    page.locator(".page-heading input").last.check()
    expect(page.locator(".club-rows")).to_have_count(2)
    assert [each["id"] for each in ada.get("/api/me/blocks")] == [bo.id]
    assert serious_faults(page) == []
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
    go(page, "/link")
    page.locator(".club-code-field").wait_for()
    assert serious_faults(page) == []
    marked.assert_all_from_catalogues()
    forgive(page, 40)
