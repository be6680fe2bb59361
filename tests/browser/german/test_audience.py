"""The streaming panel, the overlay and the viewer's shop."""

from contextlib import closing

from playwright.sync_api import expect

from tests.audience.twitch.scripted import ScriptedTwitch, privmsg
from tests.browser.pages import sit_down
from tests.support.browser import DESKTOP, serious_faults
from tests.support.shop_client import ShopClient

COMMANDS = ["!coins", "!buy cannon", "!vampire", "!kaufe nuke", "!buy boat", "!buy ώ", "!coins", "!shop"]


def test_the_streaming_panel_the_overlay_and_the_shop(start_server, marked, connect):
    with ScriptedTwitch() as twitch:
        server = start_server(env={"TUMBLEDOWN_TWITCH_SERVER": twitch.address})
        host, overlay, phone = marked.open(), marked.open(DESKTOP), marked.open()
        rules = {"map": "skirmish", "turn_seconds": 0, "price_cannon": 15}
        table = sit_down(host, server, "brick-battles", ["human"] * 2, seats=[], query="?plain", **rules)
        players = connect(server, table["id"], server.claim(table, 0), server.claim(table, 1))
        host.locator(".top-start button").click()
        host.locator(".menu-actions button").nth(1).click()
        channel = host.locator(".streaming-field input")
        channel.fill("ώ ώ")
        channel.press("Enter")
        host.locator(".streaming .problem").wait_for()
        channel.fill("1234")
        channel.press("Enter")
        chat = twitch.accept().admit()
        host.locator(".streaming-status[data-state=connected]").wait_for()

        # Chat knows German only once a German overlay has come.
        with closing(ShopClient(server, table["id"])) as viewer:
            assert viewer.board["languages"] == []
        overlay.goto(host.locator(".streaming .share input").first.input_value())
        overlay.locator("[data-item]").first.wait_for()
        expect(overlay.locator(".overlay-join").first).to_contain_text("!ritter")
        for number, command in enumerate(COMMANDS):
            chat.send(privmsg(command, user=str(number // 2), name="Άννα", channel="1234"))
        overlay.locator(".overlay-guide").wait_for()

        phone.goto(f"{table['watch_url']}/audience")
        expect(phone.locator(".viewer-pick")).to_contain_text("!ritter")
        expect(phone.locator(".language-menu select")).to_have_value("de")
        assert serious_faults(phone) == []
        phone.locator("button.side-0").click()
        phone.locator("[data-item=cannon]").click()
        expect(phone.locator(".viewer-coins")).to_contain_text("5")

        while not (players.update and players.update["turns"] > 1):
            players.until(lambda: players.update and any(s["offers"] for s in players.update["sights"]))
            sight = next(sight for sight in players.update["sights"] if sight["offers"])
            kind = "quick-set-up" if sight["view"]["phase"] == "set-up" else "end-turn"
            assert players.act({"type": kind}, sight["seat"])["type"] == "ack"
        phone.locator(".viewer-deliveries").wait_for()

        for tab in (1, 2):
            host.get_by_role("radio").nth(tab).check()
            host.locator(".streaming [type=checkbox]").first.click()
        host.locator(".streaming li button").first.click()
        host.locator(".streaming li:first-child .warn").wait_for()  # the muted viewer keeps their place
        assert serious_faults(host) == []
        phone.locator(".problem").wait_for()
        assert players.command("resign", seat=0)["type"] == "ack"
        host.locator(".game-over").wait_for()
        marked.assert_all_from_catalogues()
