from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.audience.twitch.scripted import ScriptedTwitch, privmsg
from tests.browser.pages import settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.shop_client import ShopClient

STREAM = {"viewport": {"width": 1920, "height": 1080}}


@pytest.fixture
def twitch():
    with ScriptedTwitch() as scripted:
        yield scripted


def back_a_side(page, url, name, side):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=side).press("Enter")
    expect(page.get_by_role("heading", name=side)).to_be_visible()


def test_a_streamer_connects_twitch_and_runs_the_shop(start_server, twitch, open_page):
    server = start_server(env={"TUMBLEDOWN_TWITCH_SERVER": twitch.address})
    host, overlay, phone = open_page(), open_page(STREAM), open_page(PHONE)
    sit_down(host, server, "brick-battles", ["human", "human"], query="?plain", map="skirmish")
    host.get_by_role("button", name="Menu").click()
    host.get_by_role("button", name="Streaming").click()
    host.get_by_label("Twitch channel").fill("not a channel")
    host.keyboard.press("Enter")
    expect(host.get_by_role("alert")).to_contain_text("isn't a Twitch channel")
    host.get_by_label("Twitch channel").fill("https://www.twitch.tv/Castle")
    host.keyboard.press("Enter")
    chat = twitch.accept().admit()
    expect(host.locator(".streaming-status")).to_contain_text("Connected. Reading #castle.")
    expect(host.get_by_role("dialog")).to_contain_text("This link works only on this computer")
    expect(host.get_by_alt_text("QR code")).to_have_count(0)
    assert not serious_faults(host)

    overlay.goto(host.get_by_label("Overlay link", exact=True).input_value())
    expect(overlay.get_by_text("Simulated viewers")).to_be_visible()
    for element in ("html", "body", "main"):
        expect(overlay.locator(element)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    chat.send(privmsg("!vampires buy nuke", name="<b>Troll</b>"), privmsg("!shop"))
    expect(overlay.locator(".overlay-guide")).to_contain_text("Atomic Bomb")
    expect(overlay.locator(".overlay-feed")).to_contain_text("<b>Troll</b> put 20 toward Atomic Bomb")
    expect(overlay.locator("[data-item=atomic-bomb] .side-1").first).to_have_text("20")
    assert not serious_faults(overlay)

    back_a_side(phone, host.get_by_label("Audience link", exact=True).input_value(), "Ann", "Future Knights")
    assert not serious_faults(phone)
    host.get_by_role("radio", name="Shop").check()
    host.get_by_label("Sell Boat").uncheck()
    host.get_by_label("Price of Boots").fill("4")
    host.keyboard.press("Enter")
    expect(phone.locator("[data-item=boots]")).to_contain_text("0 of 4")
    expect(overlay.locator("[data-item=boat]")).to_have_count(0)
    phone.locator("[data-item=boots]").dblclick()
    expect(phone.locator("[data-item=boots]")).to_contain_text("Paid!")
    expect(phone.locator("[data-item=boots]")).to_contain_text("Another 4")
    host.get_by_label("Pause the shop").check()
    expect(overlay.get_by_text("Shop paused")).to_be_visible()

    host.get_by_role("radio", name="Viewers").check()
    host.get_by_role("button", name="Mute <b>Troll</b>").click()
    expect(overlay.locator(".overlay-feed")).not_to_contain_text("Troll")
    host.get_by_label("Twitch viewers only").check()
    expect(phone.get_by_role("alert")).to_contain_text("Twitch chat only")
    expect(phone.get_by_text("Tap an item")).to_have_count(0)
    phone.reload()
    expect(phone.locator(".viewer-coins")).to_have_text("You have 16 coins")


def test_after_a_rematch_viewers_still_back_their_player(start_server, twitch, open_page, connect):
    server = start_server(env={"TUMBLEDOWN_TWITCH_SERVER": twitch.address})
    table = server.open_table("brick-battles", ["human", "human"], map="skirmish", audience="live")
    players = connect(server, table["id"], server.claim(table, 0, "Ada"), server.claim(table, 1, "Bo"))
    with closing(ShopClient(server, table["id"], host=table["host_token"])) as host:
        host.do("set-channel", channel="castle")
        host.do("set-item", item="boots", price=19)
    twitch.accept().admit()
    overlay, phone = open_page(STREAM), open_page(PHONE)
    overlay.goto(f"{table['watch_url']}/overlay")
    back_a_side(phone, f"{table['watch_url']}/audience", "Ann", "Future Knights")
    expect(overlay.locator(".overlay-sides > .side-0")).to_contain_text("!knightsAda1 backer")
    phone.locator("[data-item=boots]").tap()
    expect(phone.locator(".viewer-coins")).to_have_text("You have 1 coin")

    players.command("resign", seat=0)
    players.command("rematch")
    expect(phone.locator(".viewer-purse")).to_contain_text("Vampire NinjasAda")
    expect(phone.get_by_text("swapped sides")).to_be_visible()
    expect(overlay.locator(".overlay-swap")).to_contain_text("!knights now backs Bo.!vampires now backs Ada.")
    expect(overlay.locator(".overlay-sides > .side-1")).to_contain_text("!vampiresAda1 backer")


def pass_until_knights_act(vampires, after):
    """The Vampires set up and end each turn. Gives the step of the Knights' turn."""
    while True:
        vampires.until(
            lambda: vampires.update and vampires.update["step"] > after and vampires.update["to_act"] != [-1]
        )
        if 1 not in vampires.update["to_act"]:
            return vampires.update["step"]
        vampires.act(
            {"type": "quick-set-up" if vampires.sight()["view"]["phase"] == "set-up" else "end-turn"}
        )


def test_a_viewer_buys_a_cannon_the_overlay_announces_it_and_a_player_fires_it(server, open_page, connect):
    player = open_page(PHONE, reduced_motion="reduce")
    viewer, overlay = open_page(PHONE), open_page(STREAM, reduced_motion="reduce")
    rules = {"map": "skirmish", "turn_seconds": 0, "price_cannon": 15}
    table = sit_down(player, server, "brick-battles", ["human", "human"], seats=[0], **rules)
    vampires = connect(server, table["id"], server.claim(table, 1))

    overlay.goto(f"{table['watch_url']}/overlay")
    expect(overlay.locator("[data-item=cannon]")).to_contain_text("Cannon")
    expect(overlay.locator("main")).not_to_contain_text("!")  # no channel, so no commands
    back_a_side(viewer, f"{table['watch_url']}/audience", "Ann", "Future Knights")
    viewer.get_by_role("button", name="Cannon").tap()
    expect(viewer.locator(".viewer-coins")).to_have_text("You have 5 coins")
    expect(overlay.locator("[data-item=cannon] .side-0").first).to_have_text("Paid!")
    # The banner comes and goes while the players' page is being driven, so the overlay keeps its words.
    overlay.evaluate("""() => {
        const banners = document.querySelector('[role=status]');
        const keep = () => { window.announced ||= banners.textContent };
        new MutationObserver(keep).observe(banners, {childList: true});
    }""")

    step = pass_until_knights_act(vampires, -1)
    for buttons in (["Quick set-up", "Place the rest"], ["End turn", "Yes, end turn"]):
        settled(player, step)
        for button in buttons:
            player.get_by_role("button", name=button).tap()
        step = pass_until_knights_act(vampires, step)
    announced = overlay.wait_for_function("() => window.announced", polling=100).json_value()
    assert " ".join(announced.split()) == "Cannon for the Future Knights Thanks to Ann"
    expect(viewer.locator(".viewer-deliveries")).to_contain_text("Cannon for the Future Knights")

    settled(player, step)
    expect(player.get_by_role("button", name="Cannon, 1 from the audience")).to_have_attribute(
        "aria-pressed", "true"
    )
    player.keyboard.press("t")
    player.get_by_role("button", name="Hand over").tap()
    settled(player, step + 1)
    player.get_by_role("button", name="holds the Cannon").tap()
    player.get_by_role("button", name="Cannon", exact=True).tap()
    player.get_by_role("button", name="Fire!").tap()
    vampires.until(lambda: vampires.update["step"] == step + 2)
    [shot] = [told["event"] for told in vampires.sight()["events"] if told["event"]["type"] == "fired"]
    assert (shot["seat"], shot["kind"]) == (0, "cannon")
    expect(player.get_by_role("log", name="Announcements")).to_contain_text("'s Cannon, and")
