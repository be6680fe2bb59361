"""The map editor. It is driven by classes and roles, since its words are marked."""

from playwright.sync_api import expect

from tests.browser.german.test_shell import close_dialog
from tests.support.browser import serious_faults


def test_a_map_with_faults_and_without(server, marked):
    page = marked.open()
    page.goto(f"{server.url}/maps")
    page.locator(".map-faults .ready").wait_for()
    for paint in page.locator(".map-paints button").all()[:5]:
        paint.click()
    page.get_by_role("application").click()  # a tower in the river
    page.locator(".map-faults .refuses").first.click()
    assert serious_faults(page) == []
    assert page.locator(".map-editor").evaluate("all => all.scrollWidth - all.clientWidth") == 0
    page.locator(".map-actions > button").first.click()
    page.locator(".toast").wait_for()

    page.keyboard.press("Control+z")
    page.locator(".map-faults .ready").wait_for()
    page.locator(".map-editor > header button").first.click()
    close_dialog(page)
    page.locator(".map-actions > button").last.click()
    page.locator("dialog .share").wait_for()
    close_dialog(page)
    page.locator(".map-actions > button").first.click()
    expect(page.locator(".bb-own-map")).to_be_in_viewport()
    marked.assert_all_from_catalogues()

    close_dialog(page)
    page.locator(".map-actions > button").nth(1).click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
