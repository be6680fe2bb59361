"""Absent players, stand-ins, latecomers and rematches."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, hold_seats, join, leave, resign, settled, sit_down
from tests.support.browser import PHONE, serious_faults
from tests.support.server import Server

STAND_IN = "Casual bot (for Bo)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"), "--limit", "away_seconds=1")
    yield running
    running.close()


def duel_with_bo(page, server, connect, query="?plain"):
    table = sit_down(page, server, "throwdown", ["human"] * 2, seats=[0], query=query, dice=[4, 6])
    table["bo"] = server.claim(table, 1, "Bo")
    bo = connect(server, table["id"], table["bo"])
    settled(page)
    return table, bo


def test_a_bot_stands_in_after_a_minute_and_is_credited(server, open_page, connect):
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    table, bo = duel_with_bo(page, server, connect)
    leave(bo, page, page.locator(".plate .warn"), 30)
    button(page, "Menu").click()
    expect(page.locator(".seats")).to_contain_text("Not connected")
    assert not button(page, "Seat a bot").count()
    assert not page.locator(".notice").count()
    page.clock.fast_forward(30_000)
    expect(page.get_by_label("Bot level").locator("option")).to_have_text(["Casual", "Expert"])
    page.keyboard.press("Escape")
    button(page, "Let a bot play").click()
    settled(page, 2)
    expect(page.locator(".plate.side-1")).to_contain_text(STAND_IN)
    assert not page.get_by_role("button", name="Hint").count()

    resign(page)
    expect(page.locator(".game-over h2")).to_have_text(f"{STAND_IN} wins")
    returned = open_page(reduced_motion="reduce")
    hold_seats(returned, table, "throwdown", {1: table["bo"]})
    returned.goto(page.url)
    expect(returned.locator(".game-over h2")).to_have_text(f"{STAND_IN} wins")
    page.goto(server.url)
    expect(page.locator(".my-games li")).to_contain_text(f"Red against {STAND_IN}")

    page.goto(f"{table['watch_url']}/replay?plain")
    page.get_by_role("slider").fill("3")
    expect(page.locator(".top-status")).to_contain_text(f"{STAND_IN} wins")
    page.get_by_role("slider").fill("0")
    expect(page.locator(".plate.side-1 .name")).to_have_text("Bo")


def test_a_player_takes_their_seat_back_from_a_stand_in(server, open_page, connect):
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    table, bo = duel_with_bo(page, server, connect)
    leave(bo, page, page.locator(".plate .warn"), 60)
    button(page, "Let a bot play").click()
    expect(page.locator(".plate.side-1 .name")).to_have_text(STAND_IN)
    connect(server, table["id"], table["bo"])
    expect(page.locator(".plate.side-1 .name")).to_have_text("Bo")


def test_hints_are_offered_against_a_bot_but_not_a_removed_players(server, open_page, connect):
    page = open_page(reduced_motion="reduce")
    sit_down(page, server, "throwdown", ["human", "casual"], query="?plain", dice=[4, 6])
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    duel_with_bo(page, server, connect)
    button(page, "Menu").click()
    button(page, "Remove Bo").click()
    button(page, "Remove").click()
    settled(page, 2)
    assert not page.get_by_role("button", name="Hint").count()


def test_a_late_invitee_is_told_why_they_watch(server, open_page, connect):
    table = server.open_table("throwdown", ["human"] * 2)
    tokens = [server.claim(table, seat) for seat in (0, 1)]
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(table["invite_url"].replace("#", "?plain#"))
    expect(page.locator(".lobby")).to_contain_text("Every seat was taken")
    connect(server, table["id"], *tokens)
    expect(page.locator(".notice")).to_contain_text("Every seat was taken")
    assert serious_faults(page) == []
    page.goto(table["watch_url"] + "?plain")
    settled(page)
    assert not page.locator(".notice").count()


def test_a_waiting_rematch_stays_in_sight_and_in_my_games(server, open_page):
    host, guest = open_page(reduced_motion="reduce"), open_page(PHONE, reduced_motion="reduce")
    table = sit_down(host, server, "throwdown", ["human"] * 2, seats=[0], query="?plain")
    join(guest, table["invite_url"], "Bo")
    settled(guest)
    resign(guest)
    button(guest, "Look at the table").click()
    button(host, "Rematch").click()
    expect(button(guest, "Join the rematch")).to_be_visible()
    for page in (host, guest):
        page.goto(server.url)
        expect(page.locator(".my-games li").filter(has_text="A rematch is waiting")).to_have_count(1)
    for page in (host, guest):
        page.goto(server.url + page.locator(".my-games a:has(.live)").get_attribute("href") + "?plain")
    expect(guest.locator(".plate.side-0")).to_contain_text("you")


def test_a_rematch_goes_on_without_a_host_who_left(server, open_page):
    host, guest, newcomer = (open_page(reduced_motion="reduce") for _ in range(3))
    guest.clock.install()
    table = sit_down(host, server, "throwdown", ["human"] * 2, seats=[0], query="?plain")
    join(guest, table["invite_url"], "Bo")
    settled(host)
    resign(host)
    host.locator(".game-over").wait_for()
    host.goto("about:blank")
    button(guest, "Rematch").click()
    expect(guest.locator(".lobby")).to_contain_text("If a player stays away for a minute")
    assert not guest.locator(".seats button").count()
    guest.wait_for_timeout(1100)
    guest.clock.fast_forward(60_000)
    expect(button(guest, "Seat a bot")).to_be_visible()
    button(guest, "Invite someone else").click()
    link = guest.get_by_label("Invitation link", exact=True).input_value()
    expect(button(guest, "Seat a bot")).to_be_visible()
    join(newcomer, link, "Cy")
    expect(guest.locator(".plate.side-1")).to_contain_text("Cy")

    host.goto(server.url)
    rematch = host.locator(".my-games a").filter(has_text="Bo against Cy")
    host.goto(server.url + rematch.get_attribute("href") + "?plain")
    expect(host.locator(".notice")).to_contain_text("Your seat was given away")


def test_the_screen_is_kept_awake_until_the_match_is_over(server, open_page, connect):
    page = open_page(PHONE, reduced_motion="reduce")
    page.add_init_script("""
        window.locks = new Set();
        Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
            const lock = {release: async () => locks.delete(lock)};
            locks.add(lock);
            return lock;
        }}});
    """)
    table = sit_down(page, server, "throwdown", ["human"] * 2, seats=[0], query="?plain")
    page.locator(".lobby").wait_for()
    for hidden in (False, True, False):
        page.evaluate(
            """value => {
                Object.defineProperty(document, 'hidden', {value, configurable: true});
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            hidden,
        )
        page.wait_for_function("count => locks.size === count", arg=int(not hidden))
    connect(server, table["id"], server.claim(table, 1)).command("resign", seat=1)
    page.wait_for_function("() => locks.size === 0")


def test_trouble_is_shown_until_the_match_moves_on(server, open_page, connect):
    page = open_page(reduced_motion="reduce")
    page.add_init_script("delete Navigator.prototype.wakeLock")  # as over plain HTTP
    sockets = []
    page.route_web_socket("**/socket", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    _, bo = duel_with_bo(page, server, connect)
    sockets[-1].send(json.dumps({"type": "trouble", "text": "", "text_data": {"id": "table-stuck"}}))
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong on the server")
    bo.command("resign", seat=1)
    expect(page.get_by_role("alert")).to_have_count(0)
