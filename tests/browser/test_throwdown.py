"""Throwdown in a real browser. The dice are live, so each test holds whatever they show."""

import itertools
import re
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.duelling import CALM, confirm, die, log_text, next_decision, space, values
from tests.browser.pages import SIDEWAYS_PHONE, button, hold_seats, overlap, settled, sit_down
from tests.support.browser import PHONE, serious_faults

EXAMPLES = Path(__file__).parents[2] / "examples"
EVERY_OPTIONAL_RULE = {
    "criticals": True,
    "schools": True,
    "arena": "rocky-outcrop",
    "rerolls": "secret",
}


def test_a_whole_match_with_every_optional_rule_by_keyboard_alone(server, open_page):
    page = open_page({"viewport": {"width": 320, "height": 568}}, drawn=True, **CALM)
    table = sit_down(page, server, "throwdown", ["human", "casual"], dice=[4, 8, 12], **EVERY_OPTIONAL_RULE)
    assert next_decision(page) == "choose-school"
    assert not serious_faults(page)
    phase = confirm(page, "1")
    assert "Red joins the school of Hard Knocks" in log_text(page)
    stances = itertools.cycle("abar")
    while phase != "over":
        keys = []
        if phase == "play":
            digits = [str(place) for place, value in enumerate(values(page, 0).values(), 1) if value]
            keys = [*digits[:2], next(stances)] if len(digits) > 1 else ["a"]
        elif phase == "use-arena":
            keys = ["ArrowRight"]
        elif phase == "reroll":
            keys = ["n"]
        phase = confirm(page, [*keys, "Enter"])

    wins = server.http.get(f"/api/tables/{table['id']}").json()["update"]["sights"][0]["view"]["wins"]
    assert max(wins) == 2
    for plate, won in zip(("near", "far"), wins, strict=True):
        expect(page.locator(f".plate.{plate} .duel-rounds .won")).to_have_count(won)


def test_dice_are_placed_by_tap_and_by_drag_and_the_hint_fills_in_a_play(server, open_page):
    page = open_page(PHONE, **CALM)
    sit_down(page, server, "throwdown", ["human", "expert"])
    assert next_decision(page) == "play"
    mine, confirming = values(page, 0), page.locator(".duel-confirm")
    assert all(value > 0 for value in values(page, 1).values())

    die(page, 8).tap()
    space(page, "Block").tap()
    expect(page.locator(".duel-say")).to_contain_text("Block takes 2 or more dice")
    expect(confirming).to_be_disabled()
    die(page, 4).tap()
    expect(confirming).to_contain_text(f"Block with {mine[4] + mine[8]}")
    expect(page.get_by_role("list", name="If they attack")).to_contain_text(f"Up to {mine[4] + mine[8]}")

    for sides in (6, 10, 12):
        die(page, sides).tap()
    expect(confirming).to_contain_text(f"Block with {sum(mine.values())}")
    # Their d4 alone is an Attack that never needs all five dice.
    said = page.locator(".duel-say")
    expect(said).to_contain_text(re.compile(r"They lose 1, you lose \w+\. Against \d+, your d.* spare"))
    spare = re.findall(r"d\d+", said.inner_text())
    assert page.locator(".duel-tag.spare").all_inner_texts() == spare
    assert f"you lose {len(spare) - 1 or 'none'}." in said.inner_text()
    assert page.get_by_role("list", name="If they attack").locator(".good").count() == (len(spare) == 1)

    die(page, 12).drag_to(space(page, "Riposte"))
    expect(confirming).to_contain_text(f"Riposte with {mine[12]}")
    die(page, 12).drag_to(die(page, 6))
    expect(die(page, 12)).to_have_attribute("aria-pressed", "false")

    page.get_by_role("button", name="Hint").tap()
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text(re.compile(r"chance to win: about \d+%"))
    shares = [int(share.rstrip("%")) for share in hint.locator("li strong").all_text_contents()]
    assert 95 <= sum(shares) <= 105
    assert not serious_faults(page)
    first = hint.locator("li button").first.text_content()
    stance, dice, total = re.match(r"(\w+) with (.*) \((\d+)\)", first).groups()
    hint.locator("li button").first.tap()
    expect(confirming).to_contain_text(f"{stance} with {total}")
    step = settled(page)
    confirming.tap()
    next_decision(page, step)
    assert re.search(rf"Red {stance.lower()}s with {dice}: ([\d +]+ = )?{total}\.", log_text(page))


def test_at_one_screen_a_curtain_hides_the_first_choice_and_rerolls_are_covered(server, open_page):
    page = open_page(PHONE, **CALM)
    sit_down(page, server, "throwdown", ["human", "human"], dice=[4, 6, 8])

    def take_turn(name, keys):
        assert next_decision(page) == "curtain"
        page.get_by_role("button", name=f"I'm {name}").tap()
        assert next_decision(page) == "play"
        assert not page.locator("[aria-pressed='true']:is(.duel-die, .duel-space)").count()
        seen = values(page, 0), values(page, 1)
        expect(page.locator(".plate.acting")).to_have_text(re.compile(name))
        assert confirm(page, [*keys, "Enter"]) == "curtain"
        return seen

    opening = take_turn("Red", "1r")
    assert min(*opening[0].values(), *opening[1].values()) > 0
    assert "on riposte" not in page.content()
    page.get_by_role("button", name="I'm Blue").tap()
    assert next_decision(page) == "play"
    for key in (*"12b", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".duel-banner")).to_have_text("Both of you, look!")
    assert not re.search("on (riposte|block)", page.content())
    assert set(values(page, 1).values()) == {-1}
    continue_was = page.locator(".duel-confirm").bounding_box()
    page.get_by_role("button", name="We're looking").tap()
    assert next_decision(page) == "curtain"
    expect(page.locator(".curtain")).to_contain_text("Red loses the d4, because a riposte always loses")

    red, blue = take_turn("Red", "23b")
    assert (red, blue) == (opening[0] | {4: 0}, {4: -1, 6: -1, 8: -1})
    assert not re.search(r"rolls.*=", log_text(page))
    take_turn("Blue", "3r")

    page.get_by_role("button", name="I'm Red").tap()
    assert next_decision(page) == "retrieve"
    assert not serious_faults(page)
    die(page, 4).tap()
    expect(page.locator(".duel-confirm")).to_contain_text("Take none")
    die(page, 4).tap()
    expect(page.locator(".duel-confirm")).to_contain_text("Take back d4")
    assert confirm(page) == "curtain"
    assert values(page, 0) == {4: -1, 6: -1, 8: -1}

    # Blue's d8 was lost. "Take none" only picks that answer, and lies clear of where Continue was.
    take_turn("Red", "1r")
    take_turn("Blue", "12b")
    page.get_by_role("button", name="I'm Blue").tap()
    assert next_decision(page) == "retrieve"
    assert page.locator(".duel-confirm").bounding_box() == continue_was
    button(page, "Take none").tap()
    expect(page.locator(".duel-say")).to_contain_text("Your lost dice will stay lost")
    assert confirm(page) == "curtain"
    assert "Blue chooses to take no die back. The dice are re-rolled and covered." in log_text(page)


def test_on_a_sideways_phone_the_recap_names_just_the_dice_that_stay_lost_after_a_reload(server, open_page):
    page = open_page(SIDEWAYS_PHONE, **CALM)
    sit_down(page, server, "throwdown", ["human", "human"], dice=[4, 6, 8, 10], memory_aid="on")

    def raise_curtain():
        assert next_decision(page) == "curtain"
        expect(page.locator(".curtain button")).to_be_in_viewport(ratio=1)
        page.locator(".curtain button").tap()
        return next_decision(page)

    # Four dice always hold against a d4. Those that weren't needed are lost, and one of them comes back.
    for keys in ("1a", "1234b"):
        raise_curtain()
        for key in keys:
            page.keyboard.press(key)
        assert not overlap(page.locator(".duel-forecast li").last, page.locator(".duel-count"))
        confirm(page)
    while raise_curtain() != "play":
        confirm(page)

    lost = {
        (name, str(sides))
        for seat, name in enumerate(("Red", "Blue"))
        for sides, value in values(page, seat).items()
        if not value
    }
    page.reload()
    assert raise_curtain() == "play"
    recap = re.findall(r"(\w+) lost the (.*?):", page.locator(".duel-recap").text_content())
    assert {(name, sides) for name, dice in recap for sides in re.findall(r"\d+", dice)} == lost


def test_text_only_shows_covered_numbers_once_and_then_nowhere(server, open_page, connect):
    page = open_page(**CALM)
    page.clock.install()
    table = server.open_table("throwdown", ["human", "human"], dice=[10, 12])
    connect(server, table["id"], server.claim(table, 1, "Bo"))
    hold_seats(page, table, "throwdown", {0: server.claim(table, 0, "Ada")})
    page.goto(f"{server.url}/t/{table['id']}?plain")
    expect(page.locator(".plain-screen")).to_contain_text(re.compile(r"Remember: .* Bo rolls \d+ and \d+"))
    expect(page.locator("pre")).to_contain_text(re.compile(r"Bo +\? +\? .*Ada +\d+ +\d+ ", re.DOTALL))
    settled(page)
    page.clock.fast_forward(9000)
    expect(page.locator(".table")).not_to_contain_text("Bo rolls")
    expect(page.locator(".log")).to_contain_text("All the dice are rolled")


def test_the_hint_takes_the_keyboard_and_gives_it_back(server, open_page):
    page = open_page({"viewport": {"width": 1120, "height": 640}}, **CALM)
    sit_down(page, server, "throwdown", ["human", "expert"], dice=[4, 6])
    assert next_decision(page) == "play"
    page.keyboard.press("h")
    plays = page.get_by_role("region", name="Hint").locator("li button")
    expect(plays.first).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(plays.last).to_be_focused()
    stance, total = re.match(r"(\w+) with .* \((\d+)\)", plays.last.text_content()).groups()
    page.keyboard.press("Enter")
    expect(page.locator(".duel-confirm")).to_contain_text(f"{stance} with {total}")
    expect(page.locator(".duel-confirm")).to_be_focused()


def test_a_designers_school_and_our_arena_are_played_in_their_own_words(start_server, open_page):
    school = {"TUMBLEDOWN_THROWDOWN": f"{EXAMPLES / 'my_throwdown.py'}:Bargain"}
    server = start_server(env=school, python=sys.executable)
    page = open_page(PHONE, **CALM)
    rules = {"extra_schools": ["bargain"], "extra_arena": "beanstalk", "stances": ["attack"]}
    sit_down(page, server, "throwdown", ["human", "casual"], handicap=1, **rules)
    assert next_decision(page) == "choose-school"
    step = settled(page)
    page.get_by_role("button", name=re.compile("The Bargain.*give up a smaller one")).tap()
    assert next_decision(page, step) == "play"
    expect(page.locator(".plate.near")).to_contain_text("The Bargain")
    expect(page.locator(".duel-recap")).to_contain_text("Beanstalk: Each die that you hold back grows")
    expect(space(page, "Block")).to_contain_text("Not in this match.")
    assert values(page, 1)[4] == 0
