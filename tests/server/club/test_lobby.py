from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.club import Member, eventually, resign
from tests.support.database import execute


@pytest.fixture(autouse=True)
def _empty_lobby(site):
    execute(site.place, "DELETE FROM seeks")


def rate(site, member, rating, game="throwdown"):
    execute(site.place, "INSERT INTO ratings VALUES (?, ?, ?, 100, 20, 3, true)", member.id, game, rating)


def wait_longer(site, seconds):
    execute(site.place, "UPDATE seeks SET opened_at = opened_at - ?", seconds)


def test_two_strangers_are_paired_under_the_rated_rules(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    first = ada.seek("topple-towers", rated=True)
    assert first["table"] is None
    assert ada.seek("topple-towers", rated=True)["id"] == first["id"]
    assert [seek["player"]["name"] for seek in site.other.http.get("/api/seeks").json()] == [ada.name]
    assert Member(site.one).seek("topple-towers", rated=False)["table"] is None
    table = bo.seek("topple-towers", rated=True)["table"]
    assert ada.get(f"/api/seeks/{first['id']}")["table"] == table
    assert bo.ask("GET", f"/api/seeks/{first['id']}").status_code == 404
    assert ada.ask("DELETE", f"/api/seeks/{first['id']}").status_code == 409
    assert [(each["id"], each["status"], each["your_turn"]) for each in ada.get()["tables"]] == [
        (table, "waiting", True)
    ]

    clients = [connect(each.server, table, each.key) for each in (ada, bo)]
    assert sorted(client.welcome["seats"] for client in clients) == [[0], [1]]
    assert not any(client.welcome["host"] for client in clients)
    clients[1].until(lambda: clients[1].update)
    assert (clients[1].table["rules"]["timing"], clients[1].update["turn_seconds"]) == ("even", 30)
    assert site.one.http.get("/api/tables").json() == []

    assert ada.seek("topple-towers", rated=True)["table"] == table
    assert ada.ask("POST", "/api/seeks", {"game": "throwdown"}).status_code == 409
    resign(clients[0])
    assert ada.seek("throwdown")["table"] is None


def test_asking_again_for_a_private_table_withdraws_the_leave_to_list_it(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    ada.seek(public=True)
    ada.seek(public=False)
    client = connect(site.one, bo.seek(public=True)["table"], ada.key)
    assert not client.table["public"]
    resign(client)


def test_a_damaged_live_table_bars_neither_player_from_another(site):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    damaged = ada.challenge(bo)
    execute(site.place, "UPDATE tables SET seating = ? WHERE id = ?", b"{", damaged)
    assert ada.challenge(bo) not in (None, damaged)


def test_a_damaged_slow_table_stops_counting_when_its_time_is_up(database_url, start_server):
    server = start_server("--limit", "slow_games=1", database=database_url)
    ada, slow = Member(server), {"game": "throwdown", "days": 1}
    damaged = ada.challenge(Member(server, "Bo"), days=1)
    assert ada.ask("POST", "/api/seeks", slow).status_code == 409
    server.stop()  # a slow table starts by itself, and the sound copy in memory would hide the damage
    execute(server.place, "UPDATE tables SET seating = ?, due_at = 1 WHERE id = ?", b"{", damaged)
    server.start()
    eventually(lambda: ada.ask("POST", "/api/seeks", slow).is_success)


def test_a_rematch_gives_no_result_to_someone_who_stays_away_and_a_block_refuses_it(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    first = connect(site.one, ada.challenge(bo), ada.key)
    resign(first)
    bo.do("POST", "/api/me/blocks", {"name": ada.name})
    assert first.command("rematch")["rule"] == "terms"
    bo.do("DELETE", f"/api/me/blocks/{ada.id}")
    first.command("rematch")
    first.until(lambda: first.table["rematch"])
    second = connect(site.one, first.table["rematch"], ada.key)
    assert second.command("resign", seat=second.welcome["seats"][0])["rule"] == "waiting"
    assert len(bo.results()) == 1


def test_the_range_widens_with_waiting_and_then_a_bot_is_offered(site):
    strong, near, far = (Member(site.one) for _ in range(3))
    for member, rating in ((strong, 9000), (near, 6000), (far, 1000)):
        rate(site, member, rating)
    seeks = [member.seek() for member in (strong, far, near)]
    assert [(seek["table"], seek["bot"]) for seek in seeks] == [(None, None)] * 3
    wait_longer(site, 60)
    table = eventually(lambda: strong.get(f"/api/seeks/{seeks[0]['id']}")["table"])
    assert near.get()["tables"][0]["id"] == table
    offered = far.get(f"/api/seeks/{seeks[1]['id']}")["bot"]
    bots = far.get("/api/club")["games"]["throwdown"]["bots"]
    assert offered == min(bots, key=lambda name: abs(bots[name] - 1000))
    assert far.seek(bot=offered)["table"]
    assert far.get("/api/seeks") == []


def test_a_seek_lasts_only_while_its_player_asks_after_it(site):
    ada, bo = Member(site.one), Member(site.one, "Bo")
    seek = ada.seek()
    for _ in range(2):
        execute(site.place, "UPDATE seeks SET expires_at = expires_at - 25")
        assert [each["id"] for each in ada.get()["seeks"]] == [seek["id"]]
    execute(site.place, "UPDATE seeks SET expires_at = expires_at - 46")
    assert bo.seek()["table"] is None
    assert ada.ask("GET", f"/api/seeks/{seek['id']}").status_code == 404


def test_a_challenge_is_for_one_player_who_may_decline(site):
    ada, bo, other = Member(site.one), Member(site.other, "Bo"), Member(site.one)
    seek = ada.seek(opponent=f" {bo.name.upper()} ")
    assert other.get("/api/seeks") == []
    assert other.seek()["table"] is None
    for method, path in (("POST", "/accept"), ("DELETE", "")):
        assert other.ask(method, f"/api/seeks/{seek['id']}{path}", {}).status_code == 404
    assert ada.ask("POST", f"/api/seeks/{seek['id']}/accept", {}).status_code == 404
    assert [each["player"]["id"] for each in bo.get()["challenges"]] == [ada.id]
    bo.do("DELETE", f"/api/seeks/{seek['id']}")
    assert ada.get()["seeks"] == []
    assert ada.challenge(bo) == bo.get()["tables"][0]["id"]


def test_slow_seeks_do_not_crowd_out_live_ones(start_server):
    server = start_server("--limit", "seeks=2")
    ada, bo, cy = (Member(server) for _ in range(3))

    def status(member, **terms):
        asked = {"game": "throwdown", "opponent": cy.name if member is not cy else ada.name}
        return member.ask("POST", "/api/seeks", asked | terms).status_code

    assert [status(ada, days=7) for _ in range(3)] == [201, 201, 503]
    assert [status(member) for member in (ada, bo, cy)] == [201, 201, 503]


def test_a_block_keeps_two_players_apart_both_ways(site):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    bo.seek(opponent=ada.name, days=2)
    ada.do("POST", "/api/me/blocks", {"name": bo.name})
    assert ada.get()["challenges"] == []
    for one, other in ((ada, bo), (bo, ada)):
        assert one.ask("POST", "/api/seeks", {"game": "throwdown", "opponent": other.name}).status_code == 404
    seeks = [ada.seek(), bo.seek()]
    assert [seek["table"] for seek in seeks] == [None, None]
    assert [seek["id"] for seek in bo.get("/api/seeks")] == [seeks[1]["id"]]
    assert bo.ask("POST", f"/api/seeks/{seeks[0]['id']}/accept", {}).status_code == 404
    blocking = [ada.ask("POST", "/api/me/blocks", {"name": Member(site.one).name}) for _ in range(2)]
    assert [answer.status_code for answer in blocking] == [201, 409]
    ada.do("DELETE", f"/api/me/blocks/{bo.id}")
    eventually(lambda: ada.get()["tables"])


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"days": 0},
        {"days": 8},
        {"seats": 3},
        {"bot": "os:system"},
        {"rules": {"dice": [4]}},
    ],
)
def test_a_seek_that_cannot_be_met_is_refused(site, wrong):
    assert Member(site.one).ask("POST", "/api/seeks", {"game": "throwdown"} | wrong).status_code == 400


def test_a_table_is_listed_only_while_it_is_public_and_in_play(site, connect):
    def listed():
        return [table["id"] for table in site.other.http.get("/api/tables").json()]

    table = site.one.open_table("throwdown", ["human", "human"])
    host = connect(site.one, table["id"], site.one.claim(table, 0), table["host_token"])
    guest = connect(site.one, table["id"], site.one.claim(table, 1))
    assert guest.command("list", public=True)["rule"] == "host-only"
    seen = [listed()]
    for command in (
        {"kind": "list", "public": True},
        *({"kind": "lock", "locked": on} for on in (True, False)),
    ):
        host.command(**command)
        seen.append(listed())
    resign(guest)
    host.command("list", public=True)
    assert [*seen, listed()] == [[], [table["id"]], [], [table["id"]], []]

    ada, bo = Member(site.one), Member(site.one, "Bo")
    arranged = ada.challenge(bo, days=1, public=True)
    client = connect(site.one, arranged, ada.key)
    assert listed() == [arranged]
    resign(client)


def test_500_seeks_at_once_give_no_player_two_tables(site, monkeypatch):
    servers = [site.one, site.other]
    for server in servers:
        # Among 100 threads, one can be given a kept connection and not run until the server has closed it.
        monkeypatch.setitem(server.http.headers, "Connection", "close")
    with ThreadPoolExecutor(100) as pool:
        members = list(pool.map(lambda n: Member(servers[n % 2]), range(250)))
        games = ["throwdown", "throwdown", "topple-towers", "throwdown"]  # half ask for two different games

        def seek(n):
            return members[n // 2].ask("POST", "/api/seeks", {"game": games[n % 4]}, server=servers[n % 2])

        answers = list(pool.map(seek, range(500)))
    assert {answer.status_code for answer in answers} <= {201, 409}
    eventually(lambda: len(site.one.http.get("/api/seeks").json()) <= 2)
    ids = {member.id for member in members}
    seats = [row for row in execute(site.place, "SELECT player, table_id FROM seats") if row[0] in ids]
    assert len(seats) >= 248
    assert set(Counter(player for player, _ in seats).values()) == {1}
    assert set(Counter(table for _, table in seats).values()) == {2}
    assert {answer.json().get("table") for answer in answers} <= {None, *(table for _, table in seats)}
    execute(site.place, "UPDATE tables SET due_at = NULL")  # no later test need wait for these no-shows


def test_only_players_talk_at_an_arranged_table_and_a_block_ends_that(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    table = ada.challenge(bo, days=1)
    client = connect(site.other, table, bo.key)
    spectator = connect(site.one, table)
    assert client.command("say", text="Hello", seat=client.welcome["seats"][0])["type"] == "ack"
    assert spectator.command("say", text="Pick Block")["rule"] == "terms"
    assert "Hello" not in str(spectator.frames + connect(site.one, table).frames)
    assert "Hello" in str(connect(site.one, table, ada.key).welcome["chat"])
    ada.do("POST", "/api/me/blocks", {"name": bo.name})
    assert client.command("say", text="Hello?", seat=client.welcome["seats"][0])["rule"] == "muted"
