from playwright.sync_api import expect

from tests.browser.brick_battles.player import SMALL_SCREEN, Player
from tests.browser.brick_battles.staging import Battle

MOST_DRAW_CALLS = 150


def test_a_crowded_field_takes_few_draw_calls_and_no_idle_frames(server, open_page):
    battle = Battle(map="standard").arm(K1="shield", K2="bomb").next_round((0, "atomic-bomb"))
    for item in ("extra-soldier", "extra-henchman") * 2:
        battle.next_round((0, item), (0, "extra-soldier"), (1, item), (1, "extra-soldier"))
    page = open_page(SMALL_SCREEN, reduced_motion="reduce", drawn=True)
    battle.until("attacking").show(page, server)
    player = Player(page)

    picture = player.drawn()
    print(f"{picture['drawCalls']} draw calls, {picture['triangles']} triangles")
    assert 30 < int(picture["drawCalls"]) < MOST_DRAW_CALLS
    assert int(picture["triangles"]) < 250_000
    page.wait_for_timeout(800)
    assert player.drawn()["frames"] == picture["frames"]

    target = page.locator(".bb-tag.odds").get_attribute("data-piece")
    whole = player.tag(target)
    page.mouse.move(300, 300)
    page.mouse.down()
    page.mouse.move(360, 310)
    page.mouse.up()
    orbited = player.tag(target)
    player.keys("-")
    assert len({whole, orbited, player.tag(target)}) == 3
    player.keys("0")
    assert player.tag(target) == whole

    frames = int(player.drawn()["frames"])
    loss = player.canvas.evaluate_handle("c => c.getContext('webgl2').getExtension('WEBGL_lose_context')")
    loss.evaluate("loss => loss.loseContext()")
    expect(page.locator(".stage-trouble")).to_contain_text("paused the 3D picture")
    loss.evaluate("loss => loss.restoreContext()")
    expect(page.locator(".stage-trouble")).to_have_count(0)
    again = player.drawn()
    assert int(again["frames"]) > frames
    assert again["drawCalls"] == picture["drawCalls"]
