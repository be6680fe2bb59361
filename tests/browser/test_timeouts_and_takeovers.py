"""What each game's screen shows when time runs out, or a seat changes hands."""

from random import Random

from playwright.sync_api import expect

from tests.browser.duelling import CALM, log_text, next_decision, values
from tests.browser.pages import button, hold_seats, settled, sit_down
from tests.support.browser import PHONE


def test_brick_battles_set_up_shows_its_clock_and_is_finished_for_a_late_player(server, open_page):
    page = open_page(PHONE, **CALM)
    sit_down(page, server, "brick-battles", ["human", "casual"], map="skirmish", turn_seconds=5)
    expect(page.locator(".bb")).to_have_attribute("data-phase", "set-up")
    expect(page.get_by_role("timer")).to_be_visible()
    page.wait_for_function(
        "() => document.querySelector('.bb-banner')?.textContent.includes('last pieces')", polling=30
    )
    expect(page.locator(".bb")).not_to_have_attribute("data-phase", "set-up")
    assert "Time ran out for Future Knights. The rest of their pieces are placed" in log_text(page)


def test_throwdown_at_one_screen_seals_a_late_play_and_passes_the_screen_on(server, open_page):
    page = open_page(PHONE, **CALM)
    sit_down(page, server, "throwdown", ["human", "human"], turn_seconds=8)
    page.get_by_role("button", name="I'm Red").tap()
    expect(page.get_by_role("button", name="I'm Blue")).to_be_visible()
    expect(page.locator(".curtain")).to_contain_text("Red is out of time")
    page.get_by_role("button", name="I'm Blue").tap()
    assert next_decision(page) == "play"
    assert not page.locator("[aria-pressed='true']:is(.duel-die, .duel-space)").count()


def test_a_takeover_keeps_throwdowns_dice_covered_and_a_half_made_play(start_server, open_page, connect):
    server, page = start_server("--limit", "away_seconds=1"), open_page(PHONE, **CALM)
    table = server.open_table("throwdown", ["human", "human"])
    tokens = [server.claim(table, seat, name) for seat, name in enumerate(["Ada", "Bo"])]
    connect(server, table["id"], *tokens).close()
    host = connect(server, table["id"], tokens[0], table["host_token"])
    hold_seats(page, table, "throwdown", {0: tokens[0]})
    page.goto(f"{server.url}/t/{table['id']}")
    expect(page.locator("[data-seat='1'][data-die]").first).to_have_attribute("data-value", "-1")
    page.keyboard.press("1")
    assert host.command("hand-over", seat=1)["type"] == "ack"
    settled(page, 2)
    assert set(values(page, 1).values()) == {-1}
    expect(page.locator(".duel-die[aria-pressed='true']")).to_have_count(1)

    host.sync()
    host.play_on(Random(1))
    page.goto(f"{server.url}/t/{table['id']}/replay")
    button(page, "Review").tap()
    expect(page.locator(".review-verdict")).to_contain_text("for Bo, out of")
    page.get_by_text("Show the numbers").tap()
    expect(page.locator(".review-account")).to_contain_text("Mistakes by Casual bot (for Bo)")


def test_a_takeover_and_a_return_keep_an_aim_in_topple_towers(start_server, open_page, connect):
    server, page = start_server("--limit", "away_seconds=1"), open_page(PHONE, **CALM)
    table = server.open_table("topple-towers", ["human", "human"], piece_from=1)
    tokens = [server.claim(table, seat) for seat in (0, 1)]
    both = connect(server, table["id"], *tokens)
    both.sight()
    for _ in range(2):
        both.act({"type": "build"}, seat=both.update["to_act"][0])
    [seat] = both.update["to_act"]
    both.close()
    hold_seats(page, table, "topple-towers", {seat: tokens[seat]})
    page.goto(f"{server.url}/t/{table['id']}")
    settled(page, 2)
    page.get_by_role("button", name="Bomb").click()
    page.wait_for_timeout(1000)
    page.evaluate("""() => new MutationObserver(() => { window.aimWasDropped = true; })
        .observe(document.querySelector('.tt.aiming'), { attributeFilter: ['class'] })""")
    host = connect(server, table["id"], table["host_token"])
    assert host.command("hand-over", seat=1 - seat)["type"] == "ack"
    settled(page, 3)
    connect(server, table["id"], tokens[1 - seat])
    settled(page, 4)
    assert not page.evaluate("window.aimWasDropped")
