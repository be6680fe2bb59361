import math

from playwright.sync_api import expect

from tests.browser.brick_battles.player import SMALL_SCREEN, Player, figure_of, open_unlit, view_of
from tests.browser.brick_battles.staging import Battle
from tests.browser.pages import settled
from tests.support.browser import PHONE, serious_faults


def test_a_whole_battle_by_keyboard(server, open_page):
    page = open_unlit(open_page)
    table = Battle(scatter=0, audience="off", power_plants=False).show(page, server)
    player = Player(page)

    expect(player.prompt).to_contain_text("Turret")
    player.act_by_keys("ArrowUp", "ArrowLeft", "Enter")
    player.act_by_keys("2", "u", "ArrowUp", "Enter")
    (wall,) = view_of(server, table)["board"]["walls"]
    assert (wall["area"]["width"], wall["area"]["depth"]) == (1, 4)
    player.act_by_keys("2", "t", "Enter")
    player.hears("placed their Trident")
    player.act_by_keys("x")
    player.act_by_keys("x")

    mover = view_of(server, table)["yet_to_move"][2]
    start = figure_of(server, table, mover)["at"]
    player.act_by_keys("3", "Shift+ArrowUp", "Enter")
    assert abs(figure_of(server, table, mover)["at"][1] - start[1]) >= 1
    expect(player.button("Soldier 3, has moved")).to_be_visible()
    expect(page.locator(".bb-round")).to_contain_text("5 yet to move")

    # The Vampires march into the open, and the Knights take each shot as it is suggested.
    while (view := view_of(server, table))["phase"] != "over":
        assert view["round"] < 12
        if (view["phase"], view["side"]) == ("attacking", 0):
            player.act_by_keys("Enter")
        elif (view["round"], view["side"]) == (1, 1) and view["yet_to_move"]:
            player.act_by_keys("Shift+T", "Enter")
        else:
            player.act_by_keys("x")
    expect(page.locator(".game-over")).to_contain_text("Future Knights")
    assert view["teams"][1]["figures"] == 0


def test_set_up_move_and_aim_by_touch(server, open_page):
    page = open_unlit(open_page, PHONE)
    table = Battle(map="skirmish", audience="off").show(page, server)
    player = Player(page)

    # The first tap only shows the turret.
    player.drawn()
    frame = page.locator(".bb-frame").bounding_box()
    page.touchscreen.tap(frame["x"] + frame["width"] * 0.25, frame["y"] + frame["height"] * 0.72)
    expect(player.button("Place here")).to_be_visible()
    assert not view_of(server, table)["board"]["turrets"]
    assert not serious_faults(page)
    player.confirm("Place here")
    assert view_of(server, table)["board"]["turrets"][0]["at"][0] < 10
    player.confirm("Quick set-up")
    player.confirm("Quick set-up")

    soldier = view_of(server, table)["yet_to_move"][2]
    page.touchscreen.tap(*player.tag(soldier))
    expect(player.prompt).to_contain_text("Soldier 3")

    # A pinch and a drag move the camera, and never a figure.
    step, before = settled(page), player.tag(soldier)
    _drag(page, [(170, 400), (220, 400)], [(150, 400), (240, 400)])
    _drag(page, [(200, 380)], [(230, 400)])
    assert math.dist(player.tag(soldier), before) > 15
    assert settled(page) == step

    prize = page.locator(".bb-tag.item").first.get_attribute("data-piece")
    player.does(lambda: page.touchscreen.tap(*player.tag(prize)))
    assert figure_of(server, table, soldier)["holds"]

    while view_of(server, table)["phase"] != "attacking":
        player.confirm("End turn")
    player.cycle_to("power plant 1")
    x, y = player.tag(page.locator(".bb-tag.odds").get_attribute("data-piece"))
    player.cycle_to("power plant 2")
    page.touchscreen.tap(x, y + 36)
    expect(player.prompt).to_contain_text("power plant 1")
    page.get_by_role("slider", name="Power").fill("0")
    expect(player.prompt).to_contain_text("<5%")
    assert not serious_faults(page)
    player.confirm("Fire!")
    expect(player.button("Launcher 1, has fired")).to_be_visible()


def _drag(page, starts, ends):
    session = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", starts), ("touchMove", ends), ("touchEnd", [])):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_a_team_of_two_wins_by_the_tower_in_full_motion(server, open_page):
    battle = Battle(seats=4, scatter=0, power_plants=False, audience="off").set_up()
    runner = next(f.id for f in battle.view.board.figures if (f.seat, f.rank) == (0, "soldier"))
    while not battle.offers("climb"):
        battle.toward(runner, battle.view.field.camps[1].foot[0]).next_round()
    page = open_page(SMALL_SCREEN, device_scale_factor=0.5)
    table = battle.until("attacking").show(page, server)
    player = Player(page)

    expect(page.locator(".bb .plate")).to_have_count(4)
    expect(page.locator(".bb-chip")).to_have_count(1)
    page.get_by_role("slider", name="Power").fill("0.2")
    player.confirm("Fire!")
    player.hears("fired launcher KL1")
    while not player.button(f"Soldier {runner[1:]}, yet to move").count() or view_of(server, table)["side"]:
        player.confirm("End turn")
    expect(page.locator(".bb-chip")).to_have_count(3)
    player.choose(f"Soldier {runner[1:]}")
    player.confirm("Climb the tower")
    player.hears("climbed to the top")
    expect(page.locator(".game-over")).to_contain_text("Future Knights")
