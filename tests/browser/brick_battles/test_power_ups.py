from playwright.sync_api import expect

from tests.browser.brick_battles.player import Player, figure_of, open_unlit, view_of
from tests.browser.brick_battles.staging import Battle
from tests.browser.pages import settled
from tests.support.browser import serious_faults
from tumbledown.core.actions import Resign
from tumbledown.games.brick_battles.power_ups import POWER_UP_DETAILS

# The Trident is on plate 5, a move from the river, and the other power-ups are before the tower.
TRIDENT_AHEAD = (5, *[2] * 11, 6, 1)


def test_the_starting_power_ups(server, open_page):
    battle = Battle(faces=TRIDENT_AHEAD, scatter=0)
    battle.arm(K1="defensive-wall", K2="trident", K3="bomb", K4="pickaxe", K5="wrench", K6="shield")
    page = open_unlit(open_page)
    table = battle.next_round().show(page, server)
    player = Player(page)

    player.choose("Soldier 2")
    player.act_by_keys("Shift+ArrowUp", "Shift+ArrowUp", "Enter")
    player.hears("with the Trident")
    assert figure_of(server, table, "K2")["stance"] == "swimming"

    player.choose("Henchman 1")
    player.button("Set the wall down").click()
    player.keys("t")
    player.confirm("Set it here")
    assert len(view_of(server, table)["board"]["defensive_walls"]) == 1
    player.confirm("Take up the wall")
    assert figure_of(server, table, "K1")["holds"] == "defensive-wall"

    player.choose("Soldier 4")
    player.button("Use the Pickaxe").click()
    player.cycle_to("Removes a wall")
    player.confirm("Smash it")
    player.hears("KW1 was destroyed by the Pickaxe")

    player.choose("Soldier 5")
    player.button("Mend").click()
    player.cycle_to("Mends this wall")
    player.confirm("Mend it")
    player.hears("mended wall KW1")

    player.choose("Soldier 3")
    player.button("Use the Bomb").click()
    player.confirm("Light the fuse")
    expect(player.prompt).to_contain_text("You rolled a")
    expect(player.button("End turn")).to_be_disabled()
    player.cycle_to("Spares the Knights’ henchman 6")
    player.confirm("Throw it!")
    assert figure_of(server, table, "K6")["holds"] is None

    player.button("Power-ups").click()
    for card in POWER_UP_DETAILS:
        page.get_by_role("button", name=card.name, exact=True).press("Enter")
        expect(player.prompt).to_have_text(f"{card.name}: {card.blurb}")
    assert not serious_faults(page)


def test_the_gifts_that_a_player_uses(server, open_page):
    battle = Battle(scatter=0).arm(K6="wrench").toward("K2", (4, 12))
    battle.next_round((1, "atomic-bomb"), (0, "extra-strike"), (0, "anywhere-wall"))
    battle.toward("K2", (0, 16)).next_round((0, "boots"), (0, "cannon")).next_round((0, "boat"))
    page = open_unlit(open_page)
    table = battle.show(page, server)
    player = Player(page)

    expect(player.prompt).to_contain_text("From the audience!")
    for item, soldier, told in (("Boat", 2, "sailed"), ("Boots", 5, "with the Boots")):
        player.choose(item)
        player.does(lambda soldier=soldier: page.mouse.click(*player.tag(f"K{soldier}")))
        player.choose(f"Soldier {soldier}, yet to move, holds the {item}")
        player.act_by_keys("Shift+T", "Enter")
        player.hears(told)

    player.give_and_fire_cannon()

    player.choose("Anywhere Wall")
    player.act_by_keys("ArrowUp", "Enter")
    player.hears("built wall KW2")

    player.choose("Henchman 6")
    player.button("Clear bricks").click()
    player.cycle_to("Removes radioactive bricks")
    player.confirm("Clear here")
    player.hears("Knight K6 cleared")

    while (view := view_of(server, table))["phase"] != "attacking":
        player.confirm("End turn")
    assert view["teams"][0]["stock"] == ["extra-strike"]
    player.confirm("Fire!")
    player.choose("Launcher 1, can fire an Extra artillery strike")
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
