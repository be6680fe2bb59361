"""What the page tells a newcomer, and whether there is room to read it."""

import re

from playwright.sync_api import expect

from tests.browser.brick_battles.player import Player, figure_of, open_unlit, room_left, watch_room
from tests.browser.brick_battles.staging import Battle
from tests.browser.pages import resign, settled, sit_down
from tests.support.browser import DESKTOP, PHONE, serious_faults
from tumbledown.games.brick_battles import actions

# The pairs of controls that overlap, and the ones that spill out of their box or off the screen.
_CRAMPED = """() => {
    const parts = [...document.querySelectorAll(
        '.bb-team, .bb-round, .bb-toolbar, .bb .prompt, .bb-slider span, .bb-tray, .bb-actions button')];
    const faults = [];
    parts.forEach((part, i) => {
        const a = part.getBoundingClientRect();
        if (a.left < 0 || a.right > innerWidth || a.bottom > innerHeight) faults.push(part.innerText);
        if (!part.matches('.bb-tray') && part.scrollWidth > part.clientWidth + 1) faults.push(part.innerText);
        for (const other of parts.slice(0, i)) {
            const b = other.getBoundingClientRect();
            if (a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom)
                faults.push([part.innerText, other.innerText]);
        }
    });
    return faults;
}"""


def test_the_log_drops_ids_and_squares_but_leaves_names_as_typed(server, open_page):
    name = "wall KW1 fired at 1,2"
    battle = Battle(scatter=0, drinking=True).arm(K4="pickaxe")
    battle.toward("K2", battle.view.board.turrets[0].at).next_round()
    battle.do(actions.SwingPickaxe("K4", "KW1")).until("attacking")
    page = open_unlit(open_page, DESKTOP)
    battle.show(page, server, name)
    player = Player(page)

    page.get_by_role("slider", name="Arc").fill("45")
    for power, reading in (("0", "0%"), ("1", "100%")):
        page.get_by_role("slider", name="Power").fill(power)
        expect(page.locator(".bb-slider").last).to_have_text(f"Power {reading}")
    player.confirm("Fire!")
    player.cycle_to("power plant 1")
    player.confirm("Fire!")
    log = page.get_by_role("complementary", name="Log and chat")
    for line in (
        "The Vampire Ninjas placed their Pickaxe.",
        "The Vampire Ninjas built a wall.",
        "Knight 2 moved onto a turret.",
        "A Knight wall was destroyed by the Pickaxe.",
        f"{name} fired launcher 1, and missed the field.",
        f"{name} takes a drink for missing the field.",
        f"{name} fired launcher 2, and hit Vampire power plant 1.",
    ):
        expect(log).to_contain_text(line)
    assert not re.findall(r"\b[KV][A-Z]?\d|\d,\d", log.inner_text().replace(name, ""))


def test_a_crew_is_left_in_place_and_a_stray_tap_and_a_raider_are_explained(server, open_page):
    battle = Battle(power_plants=False, audience="off").set_up()
    battle.toward("K2", battle.view.board.turrets[0].at)
    for _ in range(5):
        battle.do(actions.EndTurn()).toward("V3", (0, 9)).next_round()
    page = watch_room(open_unlit(open_page, PHONE))
    battle.show(page, server)
    player = Player(page)

    expect(player.prompt).to_contain_text("Your tower is open! Stop the enemy\u2019s soldier 3.")
    player.act_by_keys("Shift+T", "Enter")
    expect(player.button("Soldier 3")).to_have_attribute("aria-pressed", "true")
    player.choose("Soldier 2, yet to move, mans a turret")
    expect(player.prompt).to_contain_text("Leave it there to fire")

    player.choose("Henchman 6")
    x, y = player.tag("K6")
    page.touchscreen.tap(x, y - 200)
    expect(player.prompt).to_contain_text("Out of reach")
    assert not serious_faults(page)

    for figure in "3456":
        player.act_by_keys(figure, "Shift+T", "Enter")
    expect(player.prompt).to_contain_text("Leave your crews on their turrets, to fire.")
    expect(player.prompt).to_contain_text("press “End turn”")
    player.confirm("End turn")
    player.end_turn()
    player.cycle_to("henchman 1")
    player.tap("V3")
    expect(player.prompt).to_contain_text("hit the enemy\u2019s soldier 3")
    player.button("Adjust").tap()
    page.get_by_role("slider", name="Arc").fill("45")
    page.get_by_role("slider", name="Power").fill("1")
    expect(player.prompt).to_contain_text("<5%")
    assert not serious_faults(page)
    room_left(page)


def test_a_hint_waits_to_be_confirmed_and_a_click_moves_only_if_it_can_be_taken_back(server, open_page):
    page = open_unlit(open_page)
    table = sit_down(page, server, "brick-battles", ["human", "casual"], map="skirmish", turn_seconds=0)
    settled(page, 1)
    player = Player(page)

    def own_turn(phase):
        page.locator(f'.table[data-busy=false] .bb[data-phase="{phase}"] .bb-actions').wait_for()
        return settled(page)

    def hinted():
        player.button("Hint").click()
        expect(player.prompt).to_have_text(re.compile(r"Hint: .{20,} Press “\w+ here”"))
        expect(page.locator(".bb-tag.hint")).to_be_visible()

    hinted()
    player.confirm("Place here")
    player.hears("The Future Knights placed a turret")
    player.quick_set_up()
    step = own_turn("movement")
    hinted()
    assert settled(page) == step

    player.choose("Soldier 3")
    turret = page.locator('.bb-tag[data-piece^="KT"]').first.get_attribute("data-piece")
    player.does(lambda: page.mouse.click(*player.tag(turret)))
    player.confirm("Take back")
    page.mouse.click(*player.tag(turret))
    expect(player.prompt).to_contain_text("Press “Move here”")
    assert figure_of(server, table, "K3")["manning_since"] is None

    pressed = None
    while pressed != "Yes, end turn":
        player.button("Hint").click()
        expect(player.prompt).to_have_text(re.compile(r"Hint: .+ Press “.+”"))
        pressed = re.findall("“(.+?)”", player.prompt.inner_text())[-1]
        player.confirm(pressed)


def test_a_number_key_chooses_the_figure_that_bears_it(server, open_page):
    page = open_unlit(open_page)
    Battle(seats=4).set_up().do(actions.EndTurn()).show(page, server)
    player = Player(page)

    expect(page.locator(".bb-chip-mark")).to_have_text(["4", "5", "6"])
    player.keys("5")
    expect(player.prompt).to_contain_text("Soldier 5")


def test_the_controls_fit_small_phones_and_leave_room_for_the_field(server, open_page):
    page = open_unlit(open_page, PHONE)
    Battle(seats=4, map="skirmish", audience="off").show(page, server, "Bartholomew Featherstone")
    player = Player(page)

    def check():
        for width, height, least in ((360, 640, 330), (844, 390, 230), (390, 844, 562)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(_CRAMPED) == [], width
            assert page.locator(".bb-frame").bounding_box()["height"] > least

    check()
    player.button("Set up myself").tap()
    check()
    # Were it missing, a second tap on it would land on Quick set-up.
    expect(player.button("Place here")).to_be_disabled()
    while player.button("Quick set-up").count():
        player.quick_set_up()
    check()
    # Other fonts may wrap a prompt once more.
    player.prompt.evaluate("prompt => prompt.style.minHeight = '4lh'")
    assert (
        page.locator(".bb-bottom").bounding_box()["y"] - page.locator(".bb-frame").bounding_box()["y"] > 563
    )
    player.prompt.evaluate("prompt => prompt.style.minHeight = ''")
    while not player.button("Fire!").count():
        player.end_turn()
    check()
    player.button("Adjust").tap()
    player.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight")
    check()
    resign(page)
    expect(page.locator(".bb-round [aria-current=step]")).to_have_text("The end")
