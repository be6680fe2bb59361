from playwright.sync_api import expect

from tests.browser.brick_battles.player import Player, figure_of, open_unlit, room_left, view_of, watch_room
from tests.browser.brick_battles.staging import Battle
from tests.browser.pages import settled
from tests.support.browser import PHONE, serious_faults
from tumbledown.core.actions import Resign
from tumbledown.core.messages import english, message
from tumbledown.games.brick_battles.power_ups import POWER_UPS

# The Trident is on plate 5, a move from the river, and the other power-ups are before the tower.
TRIDENT_AHEAD = (5, *[2] * 11, 6, 1)


def test_the_starting_power_ups(server, open_page):
    battle = Battle(faces=TRIDENT_AHEAD, scatter=0)
    battle.arm(K1="defensive-wall", K2="trident", K3="bomb", K4="pickaxe", K5="wrench", K6="shield")
    # A phone's size, and a mouse.
    page = watch_room(open_unlit(open_page, {"viewport": PHONE["viewport"]}))
    table = battle.next_round().show(page, server)
    player = Player(page)

    def click_without_acting(x, y):
        step = settled(page)
        page.mouse.dblclick(x, y)
        assert settled(page) == step

    player.choose("Soldier 2")
    player.act_by_keys("Shift+ArrowUp", "Shift+ArrowUp", "Enter")
    player.hears("with the Trident")
    assert figure_of(server, table, "K2")["stance"] == "swimming"

    player.use("Henchman 1", "Set down")
    player.keys("t")
    player.confirm("Set it here")
    assert len(view_of(server, table)["board"]["defensive_walls"]) == 1

    player.use("Soldier 4", "Pickaxe")
    x, y = player.tag("KW1")
    click_without_acting(x, y)
    expect(player.prompt).to_contain_text("Careful! You would lose your wall.")
    player.confirm("Smash it")
    player.hears("A Knight wall was destroyed by the Pickaxe")

    player.use("Soldier 3", "Bomb")
    x, y = player.tag("K3")
    click_without_acting(x, y + 30)
    player.confirm("Light the fuse")
    expect(player.prompt).to_contain_text("Click a lit square to see what the blast would take")
    expect(player.button("End turn")).to_be_disabled()
    x, y = player.tag("K3")
    click_without_acting(x, y)
    expect(player.button("Throw it!")).to_be_enabled()
    player.cycle_to("A Shield saves your henchman 6")
    player.confirm("Throw it!")
    assert figure_of(server, table, "K6")["holds"] is None

    player.button("Guide").click()
    for item in POWER_UPS:
        name, about = (english(message(f"brick-battles-power-up-{item}{part}")) for part in ("", "-about"))
        page.get_by_role("button", name=name, exact=True).press("Enter")
        expect(player.prompt).to_have_text(f"{name}: {about}")
    assert not serious_faults(page)
    room_left(page)


def test_the_gifts_that_a_player_uses(server, open_page):
    battle = Battle(scatter=0).arm(K6="wrench").toward("K2", (4, 12))
    battle.next_round((1, "atomic-bomb"), (0, "extra-strike"), (0, "anywhere-wall"))
    battle.toward("K2", (0, 16)).next_round((0, "boots"), (0, "cannon")).next_round((0, "boat"))
    page = open_unlit(open_page)
    table = battle.show(page, server)
    player = Player(page)

    expect(player.prompt).to_contain_text("A gift!")
    for item, soldier, told in (("Boat", 2, "with the Boat"), ("Boots", 5, "with the Boots")):
        player.choose(item)
        page.mouse.click(*player.tag(f"K{soldier}"))
        player.confirm("Hand over")
        player.choose(f"Soldier {soldier}, yet to move, holds the {item}")
        player.act_by_keys("Shift+T", "Enter")
        player.hears(told)

    player.give_and_fire_cannon()

    player.choose("Anywhere Wall")
    player.act_by_keys("ArrowUp", "Enter")
    player.hears("built a wall")

    player.use("Henchman 6", "Clear")
    player.cycle_to("3 jobs left. Removes radioactive bricks")
    player.confirm("Clear here")
    player.hears("Knight 6 cleared")
    expect(player.prompt).to_contain_text("Wrench: 2 jobs left.")
    player.button("End turn").click()
    expect(player.prompt).to_contain_text("The Wrench\u2019s last 2 jobs would be lost.")
    player.confirm("Yes, end turn")

    while (view := view_of(server, table))["phase"] != "attacking":
        player.end_turn()
    assert view["teams"][0]["stock"] == ["extra-strike"]
    player.confirm("Fire!")
    expect(player.button("Launcher 2, ready to fire")).to_have_attribute("aria-pressed", "true")
    player.confirm("Fire!")
    expect(player.prompt).to_contain_text("This spends an Extra artillery strike")
    player.confirm("Fire!")
    assert view_of(server, table)["teams"][0]["stock"] == []


def test_the_gifts_that_act_by_themselves_in_a_replay(server, open_page):
    battle = Battle().set_up().next_round((0, "extra-soldier"), (0, "extra-henchman"), (1, "atomic-bomb"))
    first_gift = battle.match.step - 3
    table = battle.do(Resign(), actor=1).store(server)
    page = open_unlit(open_page)
    page.goto(f"{server.url}/t/{table['id']}/replay")
    player = Player(page)

    page.get_by_role("slider", name="Step").fill(str(first_gift - 1))
    settled(page, first_gift - 1)
    for told in ("a soldier, joined", "a henchman, joined", "radioactive bricks rained"):
        before = int(player.drawn()["triangles"])
        player.does(page.get_by_role("button", name="Step forward").click)
        player.hears(told)
        assert int(player.drawn()["triangles"]) > before
    expect(page.get_by_role("img", name="8 figures left")).to_be_visible()
    expect(page.locator(".bb-dock")).to_have_count(0)
