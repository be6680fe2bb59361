from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pages import play_out, sit_down
from tests.support.browser import launch, new_page, serious_faults


def test_with_no_webgl_the_page_says_so_and_the_game_goes_on_in_words(server, playwright):
    with closing(launch(playwright, "--disable-3d-apis")) as browser:
        page = new_page(browser, reduced_motion="reduce")
        sit_down(page, server, "topple-towers", ["human", "human"], towers=1, height=2)
        expect(page.get_by_role("alert")).to_contain_text("no WebGL")
        assert serious_faults(page) == []
        play_out(page)
        expect(page.locator(".game-over h2")).to_contain_text("wins")
        page.get_by_role("link", name="Replay").click()
        expect(page.locator(".replay pre")).to_contain_text("Red")
        assert not page.errors
