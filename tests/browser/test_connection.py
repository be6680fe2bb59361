from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.pages import first_offer, join, play_out, say, settled, sit_down
from tests.support import browser as chromium
from tests.support.proxy import StallingProxy


def forgive_failed_sockets(page):
    page.errors[:] = [error for error in page.errors if not error.startswith("WebSocket connection to")]


@pytest.mark.parametrize("arrives", [False, True], ids=["the move is lost", "its answer is lost"])
def test_a_silent_stall_is_shown_and_the_move_counts_once(server, open_page, connect, arrives):
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    with closing(StallingProxy(server)) as proxy:
        through = SimpleNamespace(url=proxy.url, open_table=server.open_table, claim=server.claim)
        table = sit_down(
            page, through, "throwdown", ["human", "human"], seats=[0], query="?plain", dice=[4, 6]
        )
        rival = connect(server, table["id"], server.claim(table, 1))
        settled(page)

        proxy.stall(only_answers=arrives)
        first_offer(page).click()
        say(page, "Still there?")
        rival.until(lambda: rival.update and rival.update["step"] == int(arrives))
        assert rival.act(rival.sight()["offers"][0]["action"])["type"] == "ack"
        assert rival.command("say", seat=1, text="Yes")["type"] == "ack"
        page.clock.run_for(9_000)
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")

        proxy.heal()
        expect(page.get_by_role("alert")).to_have_count(0)
        assert settled(page, 2) == 2
        expect(page.locator(".chat li")).to_have_count(2)
        rival.sync()
        assert rival.update["step"] == 2
        assert sum(frame.get("text") == "Still there?" for frame in rival.frames) == 1
        assert not page.locator(".toast").count()
    forgive_failed_sockets(page)


def test_two_browsers_finish_a_game_across_a_server_restart(start_server, open_page, playwright):
    server = start_server()
    with closing(chromium.launch(playwright)) as second_browser:
        host = open_page(reduced_motion="reduce")
        guest = chromium.new_page(second_browser, chromium.PHONE, reduced_motion="reduce")
        rules = {"dice": [4, 6], "rounds_to_win": 1}
        table = sit_down(host, server, "throwdown", ["human", "human"], seats=[0], query="?plain", **rules)
        join(guest, table["invite_url"], "Bea")
        first_offer(host).click()
        settled(host, 1)
        settled(guest, 1)

        server.kill()
        for page in (host, guest):
            expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
        first_offer(guest).click()
        server.start()
        settled(host, 2)
        play_out(host, guest)

        winner = server.http.get(f"/api/tables/{table['id']}").json()["update"]["result"]["winner"]
        headlines = [page.locator(".game-over h2").inner_text() for page in (host, guest)]
        assert headlines == (["You win!", "Red wins"] if winner == 0 else ["Bea wins", "You win!"])
        forgive_failed_sockets(host)
        forgive_failed_sockets(guest)
        assert not guest.errors
