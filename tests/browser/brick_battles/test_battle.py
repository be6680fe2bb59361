import math
import re

from playwright.sync_api import expect

from tests.browser.brick_battles.player import (
    SMALL_SCREEN,
    Player,
    figure_of,
    open_unlit,
    room_left,
    view_of,
    watch_room,
)
from tests.browser.brick_battles.staging import Battle
from tests.browser.pages import hold_seats, settled
from tests.support.browser import PHONE, serious_faults


def test_set_up_move_and_fire_by_keyboard(server, open_page):
    page = open_unlit(open_page)
    table = Battle(scatter=0, audience="off", power_plants=False).show(page, server)
    player = Player(page)

    expect(player.prompt).to_contain_text("Bricksylvannia")
    player.act_by_keys("ArrowUp", "ArrowLeft", "Enter")
    player.act_by_keys("2", "u", "ArrowUp", "Enter")
    (wall,) = view_of(server, table)["board"]["walls"]
    assert (wall["area"]["width"], wall["area"]["depth"]) == (1, 4)
    player.act_by_keys("2", "t", "Enter")
    player.hears("placed their Trident")
    player.act_by_keys("x", "Enter")
    player.act_by_keys("x", "Enter")

    mover = view_of(server, table)["yet_to_move"][2]
    start = figure_of(server, table, mover)["at"]
    player.act_by_keys("3", "Shift+ArrowUp", "Enter")
    player.hears("of your soldier 3")
    assert math.dist(figure_of(server, table, mover)["at"], start) >= 1
    expect(player.button("Soldier 3, has moved")).to_be_visible()
    expect(page.locator(".bb-round")).to_contain_text("5 yet to move")
    player.act_by_keys("z")
    assert figure_of(server, table, mover)["at"] == start

    while view_of(server, table)["phase"] != "attacking":
        player.act_by_keys("x", "Enter")
    player.act_by_keys("t", "ArrowUp", "Enter")
    player.hears("fired launcher 1")
    assert not re.findall(r"\b[KV][A-Z]?\d|\d,\d", page.evaluate("heard").replace(".,", ". "))


def test_a_whole_battle_by_touch(server, open_page, connect):
    page = watch_room(open_page(PHONE, reduced_motion="reduce"))
    table = Battle(map="skirmish", scatter=0).store(server)
    hold_seats(page, table, "brick-battles", {0: server.claim(table, 0)})
    vampires = connect(server, table["id"], server.claim(table, 1))
    page.goto(f"{server.url}/t/{table['id']}")
    settled(page)
    player = Player(page)

    def press(name):
        player.does(player.button(name).tap)

    def others_play():
        """The Vampires march into the open, and never fire."""
        while True:
            vampires.sync()
            vampires.until(lambda: vampires.update["to_act"] != [-1])
            if not (offers := vampires.sight()["offers"]):
                settled(page, vampires.update["step"])
                return vampires.sight()["view"]
            wanted = ["quick-set-up", "end-turn"] + ["move"] * (vampires.sight()["view"]["round"] == 1)
            vampires.act(next(offer["action"] for offer in offers if offer["action"]["type"] in wanted))

    others_play()
    expect(player.prompt).to_contain_text("Underbrick")
    _set_up_by_touch(player, lambda: view_of(server, table)["board"])
    step = settled(page)
    player.button("Quick set-up").tap()
    expect(page.locator('.bb-tag[data-piece^="place-"]')).to_have_count(6)  # a turret and five power-ups
    assert settled(page) == step
    press("Place the rest")
    others_play()
    _move_by_touch(player, lambda: figure_of(server, table, "K3"))

    while (view := others_play())["phase"] != "over":
        assert view["round"] < 14
        if view["phase"] == "attacking" and player.button("Fire!").is_enabled():
            player.drawn()
            targets = page.locator(".bb-tag.side-1:visible", has_text=re.compile(r"\d"))
            if targets.count():
                target = targets.first.get_attribute("data-piece")
                player.tap(target)
                expect(page.locator(".bb-tag.odds")).to_have_attribute("data-piece", target)
            press("Fire!")
        else:
            player.end_turn()
    assert view["teams"][1]["figures"] == 0
    expect(page.locator(".game-over")).to_contain_text("Bricksylvannia")
    assert room_left(page) == {"set-up", "movement", "attacking", "shop", "over"}


def _set_up_by_touch(player, board):
    page = player.page
    player.button("Set up myself").tap()
    player.drawn()
    frame = page.locator(".bb-frame").bounding_box()
    # No number of taps on the field places anything.
    for _ in range(2):
        page.touchscreen.tap(frame["x"] + frame["width"] * 0.2, frame["y"] + frame["height"] * 0.78)
        expect(player.button("Place here")).to_be_enabled()
    assert not [turret for turret in board()["turrets"] if turret["side"] == 0]
    assert not serious_faults(page)
    player.does(player.button("Place here").tap)
    assert [turret["at"][0] < 8 for turret in board()["turrets"] if turret["side"] == 0] == [True]

    player.button("Shield").tap()
    expect(player.prompt).to_contain_text("The die rolled 2, so it goes on baseplate 2")
    expect(page.locator(".bb-tag .bb-die circle")).to_have_count(2)
    player.tap("die")
    player.does(player.button("Place here").tap)
    player.hears("placed their Shield")


def _move_by_touch(player, soldier):
    page, start = player.page, soldier()["at"]
    player.button("Soldier 3").tap()

    # A pinch and a drag move the camera, and never a figure.
    step, before = settled(page), player.tag("K3")
    _drag(page, [(170, 400), (220, 400)], [(165, 400), (225, 400)])
    _drag(page, [(200, 400)], [(230, 380)])
    assert math.dist(player.tag("K3"), before) > 15

    prize = page.locator('.bb-tag.item:not([data-piece^="KT"])').first.get_attribute("data-piece")
    player.tap(prize)
    expect(player.prompt).to_contain_text("Reach the")
    assert settled(page) == step
    player.does(player.button("Move here").tap)
    assert soldier()["holds"]
    player.does(player.button("Take back").tap)
    assert (soldier()["at"], soldier()["holds"]) == (start, None)
    expect(player.button("Take back")).to_be_disabled()

    player.tap(page.locator('.bb-tag.item[data-piece^="KT"]').first.get_attribute("data-piece"))
    player.does(player.button("Move here").tap)
    assert soldier()["manning_since"] == 1
    player.button("End turn").tap()
    expect(player.prompt).to_contain_text("5 figures have yet to move")
    player.does(player.button("Yes, end turn").tap)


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
    page = open_page(SMALL_SCREEN)
    table = battle.until("attacking").show(page, server)
    player = Player(page)

    expect(page.locator(".bb .plate")).to_have_count(4)
    expect(page.locator(".bb-chip")).to_have_count(1)
    page.get_by_role("slider", name="Power").fill("0.2")
    player.confirm("Fire!")
    player.hears("fired launcher 1")
    while not player.button(f"Soldier {runner[1:]}, yet to move").count() or view_of(server, table)["side"]:
        player.end_turn()
    expect(page.locator(".bb-chip")).to_have_count(3)
    expect(player.prompt).to_contain_text(f"Soldier {runner[1:]}: It can climb the tower and win!")
    player.button("End turn").click()
    expect(player.prompt).to_contain_text("You could climb the tower and win!")
    player.button("Go back").click()
    player.confirm("Climb and win!")
    player.hears("climbed to the top")
    expect(page.locator(".game-over")).to_contain_text("Future Knights")
    card = page.locator(".game-over")
    assert card.inner_text().count(card.locator(".story").inner_text()) == 1
