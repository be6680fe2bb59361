from playwright.sync_api import expect

from tests.browser.pages import settled, sit_down
from tests.support.browser import SMALL_PHONE
from tumbledown.core.languages import worded
from tumbledown.core.messages import message


def test_two_at_one_table_each_read_their_own_language_until_the_menu_changes_it(server, open_page):
    host, guest = open_page(SMALL_PHONE, locale="en-US"), open_page(SMALL_PHONE, locale="de-CH")
    requests = []
    guest.on("request", lambda request: requests.append(request.url))
    table = sit_down(host, server, "topple-towers", ["human"] * 2, seats=[0], query="?plain", distance=18.5)
    guest.goto(table["invite_url"].replace("#", "?plain#"))
    guest.locator(".seats .primary").click()
    settled(guest)
    assert {url.split("/")[5] for url in requests if "/api/catalogues/" in url} == {"de"}

    def reads(page, language, distance):
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.locator(".top-start button").click()
        name = worded(message("core-record-player", number=2), language)
        expect(page.locator("dialog .seats .name").last).to_have_text(name)
        page.locator(".menu-actions button").first.click()
        expect(page.locator(".rule-list dd").first).to_have_text(distance)
        page.keyboard.press("Escape")

    # Swiss German has a decimal point, and Germany's a comma.
    reads(guest, "de", "18.5 Zoll (47 cm)")
    reads(host, "en", "18.5 inches (47 cm)")
    host.locator(".top-start button").click()
    host.get_by_label("Language").select_option(label="Deutsch")
    reads(host, "de", "18,5 Zoll (47 cm)")
    host.goto(server.url)
    expect(host.locator(".language-menu select")).to_have_value("de")
