import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import Member, beat, move_each, resign
from tests.support.database import execute
from tests.support.shop_client import ShopClient
from tumbledown.server.protocol.club import Export
from tumbledown.server.store.schema import metadata


def link(server, code, route="link"):
    return server.http.post(f"/api/players/{route}", json={"code": code})


def closing_rule(client):
    with pytest.raises(ConnectionClosed):
        client.until(lambda: False)
    return client.frames[-1]["rule"]


def test_a_name_makes_a_profile_that_every_server_knows(site):
    ada = Member(site.one, "<b>Ada</b> 大砲 '; --")
    me = ada.get(server=site.other)
    assert (me["id"], me["name"], me["ratings"], me["tables"]) == (ada.id, ada.name, {}, [])
    assert site.one.http.get("/api/me").status_code == 401
    assert site.one.http.get("/api/me", headers={"Authorization": f"Bearer {ada.id}"}).status_code == 401


def test_a_name_must_show_and_not_look_like_another(site):
    Member(site.one, "Cora", exact=True)
    names = {"CORA": 409, "Сor a": 409, "Expert bot": 409, " \u200b": 400, "x" * 41: 400, "\0": 400}
    answers = {name: site.other.http.post("/api/players", json={"name": name}).status_code for name in names}
    assert answers == names


def test_a_code_adds_one_device_however_many_try_it_at_once(site):
    ada = Member(site.one)
    made = ada.do("POST", "/api/me/links")
    assert made["url"].endswith(f"/link#code={made['code']}")
    typed = f" {made['code'].lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda server: link(server, typed), [site.one, site.other] * 4))
    assert sorted(answer.status_code for answer in answers) == [201] + [403] * 7
    phone = Member(site.other, signed_in=next(a.json() for a in answers if a.is_success))
    assert phone.key != ada.key
    assert phone.get()["id"] == ada.id
    assert [device["current"] for device in phone.get("/api/me/devices")] == [False, True]


def test_a_code_ends_with_its_time_or_the_next_code_or_a_revocation(site):
    ada = Member(site.one)
    first, second = (ada.do("POST", "/api/me/links")["code"] for _ in range(2))
    assert link(site.other, first).status_code == 403
    execute(site.place, "UPDATE codes SET expires_at = expires_at - 301 WHERE player = ?", ada.id)
    assert link(site.other, second).status_code == 403
    third = ada.linked().do("POST", "/api/me/links")["code"]
    ada.do("DELETE", f"/api/me/devices/{ada.get('/api/me/devices')[1]['id']}")
    assert link(site.other, third).status_code == 403


def test_a_recovery_key_works_until_it_is_replaced_even_with_every_device_lost(site):
    ada = Member(site.one)
    devices = [
        Member(site.other, signed_in=link(site.other, ada.recovery, "recover").json()) for _ in range(3)
    ]
    assert ada.ask("GET", "/api/me").status_code == 401  # the oldest of four
    assert len(devices[0].get("/api/me/devices")) == 3
    new = devices[0].do("POST", "/api/me/recovery")["recovery"]
    assert link(site.one, ada.recovery, "recover").status_code == 403
    assert link(site.one, new, "recover").json()["id"] == ada.id


def test_guessing_is_limited_and_then_even_the_right_code_waits(start_server):
    server = start_server("--limit", "guesses_a_minute=2", "--limit", "players=1")
    ada = Member(server)
    for _ in range(3):
        ada.linked()  # a right code costs nothing
    code = ada.do("POST", "/api/me/links")["code"]
    tries = [link(server, "AAAA-AAAA"), link(server, "A" * 24, "recover"), link(server, code)]
    assert [answer.status_code for answer in tries] == [403, 403, 429]
    assert server.http.post("/api/players", json={"name": "Bo"}).status_code == 503


def test_a_browsers_seats_are_adopted_and_go_on_from_another_device(site, connect):
    table = site.one.open_table("throwdown", ["human", "human"])
    tokens = [site.one.claim(table, seat) for seat in (0, 1)]
    ada, thief = Member(site.one), Member(site.one)
    ada.do(
        "POST", "/api/me/tables", {"tables": {table["id"]: [tokens[0], table["host_token"]], "gone": ["x"]}}
    )
    thief.do("POST", "/api/me/tables", {"tables": {table["id"]: [tokens[0], table["invite"]]}})
    phone = ada.linked(site.other)
    mine, guest = connect(site.other, table["id"], phone.key), connect(site.one, table["id"], tokens[1])
    assert (mine.welcome["seats"], mine.welcome["host"]) == ([0], True)
    assert connect(site.one, table["id"], thief.key).welcome["seats"] == []
    assert thief.get()["tables"] == []
    assert [(t["id"], t["seats"], t["your_turn"]) for t in phone.get()["tables"]] == [
        (table["id"], [0], True)
    ]
    move_each(mine)
    assert not ada.get()["tables"][0]["your_turn"]

    resign(guest)
    [result] = phone.results()
    assert (result["outcome"], result["table"], result["rating"]) == ("won", table["id"], None)
    mine.command("rematch")
    mine.until(lambda: mine.table["rematch"])
    assert connect(site.one, mine.table["rematch"], ada.key).welcome["seats"] == [1]
    assert [t["status"] for t in ada.get()["tables"]] == ["waiting", "over"]

    # A match that was over before its seat was adopted counts too, but only its players see it.
    bo = Member(site.one)
    bo.do("POST", "/api/me/tables", {"tables": {table["id"]: [tokens[1]]}})
    [tally] = bo.get(f"/api/players/{bo.id}/opponents")
    assert (tally["opponent"]["id"], tally["won"], tally["lost"]) == (ada.id, 0, 1)
    bo.do("POST", "/api/me/tables", {"tables": {table["id"]: [tokens[1]]}})  # again, which counts nothing
    assert [(each["won"], each["lost"]) for each in ada.get(f"/api/players/{ada.id}/opponents")] == [(1, 0)]
    assert thief.get(f"/api/players/{bo.id}/results") == thief.get(f"/api/players/{bo.id}/opponents") == []


def test_a_forgotten_table_and_an_unanswered_rematch_leave_the_list(site, connect):
    ada, bo = Member(site.one), Member(site.one)
    table = beat(connect, ada, bo)

    def listed(member):
        return [(each["status"], each["is_rematch"]) for each in member.get()["tables"]]

    def forget(member, forgotten):
        member.do("PATCH", f"/api/me/tables/{table}", {"forgotten": forgotten}, server=site.other)

    forget(ada, True)
    forget(Member(site.one), False)
    assert (listed(ada), listed(bo)) == ([], [("over", False)])
    assert (ada.get("/api/me/tables?over=true"), len(ada.results())) == ([], 1)
    forget(ada, False)
    assert listed(ada) == listed(bo)
    assert ada.ask("PATCH", "/api/me/tables/%00", {"forgotten": True}).status_code == 404

    client = connect(site.one, table, ada.key)
    client.command("rematch")
    client.until(lambda: client.table["rematch"])
    assert listed(bo) == [("waiting", True), ("over", False)]
    execute(
        site.place, "UPDATE tables SET created_at = created_at - 90000 WHERE id = ?", client.table["rematch"]
    )
    assert listed(bo) == [("over", False)]


def test_a_revoked_device_loses_its_sockets_its_key_and_the_tokens_that_it_held(site, connect):
    table = site.one.open_table("brick-battles", ["human", "human"])
    token, laptop = site.one.claim(table, 0), Member(site.one)
    lost = [connect(site.one, table["id"], token)]  # from before the seat was the profile's
    laptop.do("POST", "/api/me/tables", {"tables": {table["id"]: [token, table["host_token"]]}})
    phone = laptop.linked(site.other)
    lost += [connect(site.one, table["id"], secret) for secret in (laptop.key, token)]
    shop = ShopClient(site.one, table["id"], host=laptop.key)
    shop.until(lambda: shop.controls)
    kept = connect(site.one, table["id"], phone.key)

    [device] = [each["id"] for each in phone.get("/api/me/devices") if not each["current"]]
    assert Member(site.one).ask("DELETE", f"/api/me/devices/{device}").status_code == 404
    phone.do("DELETE", f"/api/me/devices/{device}")
    assert [closing_rule(client) for client in (*lost, shop)] == ["revoked"] * 4
    assert laptop.ask("GET", "/api/me").status_code == 401
    again = connect(site.one, table["id"], laptop.key, token, table["host_token"])
    assert (again.welcome["seats"], again.welcome["host"]) == ([], False)
    assert kept.command("lock", locked=True)["type"] == "ack"


def test_progress_from_two_devices_is_merged(site):
    ada = Member(site.one)
    first, second = [each["id"] for each in site.one.http.get("/api/scenarios").json()[:2]]
    ada.do("POST", "/api/me/progress", {"finished": {first: "2031-02-03", "nonsense": "2031-01-01"}})
    added = {"finished": {first: "2030-01-01", second: "2031-03-01"}, "offered": ["throwdown", "chess"]}
    assert ada.linked(site.other).do("POST", "/api/me/progress", added) == {
        "finished": {first: "2031-02-03", second: "2031-03-01"},
        "offered": ["throwdown"],
    }


def test_a_stranger_sees_a_profile_without_its_tables_and_nothing_of_a_hidden_one(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    table = beat(connect, ada, bo)

    def seen(path):
        return site.other.http.get(f"/api/players/{path}")

    [result] = seen(f"{ada.id}/results").json()
    assert {person["name"] for person in result["players"]} == {ada.name, bo.name}
    replay = site.one.http.get(result["replay"])
    assert replay.json()["updates"][-1]["result"]["ending"] == "resignation"
    assert table not in replay.text + json.dumps(result)
    assert (
        seen(f"{ada.id}/ratings/throwdown").json()[0]["rating"] == result["rating"] == 1500 + result["change"]
    )

    assert bo.do("PATCH", "/api/me", {"hidden": True})["hidden"]
    assert {
        seen(bo.id + path).status_code for path in ("", "/results", "/opponents", "/ratings/throwdown")
    } == {404}
    shown = seen(f"{ada.id}/results").text + seen(f"{ada.id}/opponents").text
    assert bo.name not in shown
    assert bo.id not in shown
    assert site.one.http.get(result["replay"]).status_code == 404
    assert bo.get(f"/api/players/{bo.id}")["ratings"]["throwdown"]["games"] == 1
    assert bo.name in json.dumps(ada.results())


def test_a_profile_is_exported_and_then_deleted_whole(site, connect):
    ada, bo = Member(site.one), Member(site.one, "Bo")
    beat(connect, ada, bo)
    slow = ada.challenge(bo, days=1, rated=True)
    ada.do("POST", "/api/me/blocks", {"name": bo.name})
    ada.do("POST", "/api/me/links")
    ada.do("POST", "/api/me/progress", {"offered": ["throwdown"]})
    exported = msgspec.convert(ada.get("/api/me/export"), Export)
    assert [len(part) for part in (exported.devices, exported.blocks, exported.tables, exported.results)] == [
        1
    ] * 4

    clients = [connect(site.other, slow, each.key) for each in (ada, bo)]
    move_each(*clients)
    ada.do("DELETE", "/api/me")
    assert closing_rule(clients[0]) == "revoked"
    assert ada.id not in str([execute(site.place, f'SELECT * FROM "{name}"') for name in metadata.tables])
    assert ada.name not in json.dumps([bo.results(), bo.get()])
    assert bo.get(f"/api/players/{bo.id}/opponents") == []
    resign(clients[1])
    assert bo.rating()["games"] == 2
    assert Member(site.one, ada.name, exact=True).id != ada.id


def test_exports_are_limited(server):
    ada = Member(server)
    assert [ada.ask("GET", "/api/me/export").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_the_first_export_format_still_reads():
    exported = msgspec.json.decode(Path(__file__).with_name("profile-1.json").read_bytes(), type=Export)
    assert (exported.version, exported.results[0].outcome) == (1, "won")


def test_no_key_or_code_is_stored_logged_or_shown_to_another(site, connect):
    ada, bo = Member(site.one), Member(site.other, "Bo")
    code = ada.do("POST", "/api/me/links")["code"]
    table = ada.challenge(bo, rated=True)
    mine, theirs = connect(site.one, table, ada.key), connect(site.other, table, bo.key)
    move_each(mine, theirs)
    resign(mine)
    theirs.sync()
    site.one.http.post("/api/players/link", content=f'{{"code": ["{code}"]}}')
    paths = [
        "/api/me",
        "/api/me/export",
        f"/api/players/{ada.id}",
        f"/api/players/{ada.id}/results",
        "/api/seeks",
    ]
    paths += [f"/api/tables/{table}{more}" for more in ("", "/record", "/replay")]
    rows = [execute(site.place, f'SELECT * FROM "{name}"') for name in metadata.tables]
    everything = str(
        [theirs.frames, rows, site.one.log(), site.other.log(), [bo.ask("GET", p).text for p in paths]]
    )
    assert ada.name in everything
    for secret in (ada.key, code, ada.recovery):
        assert secret not in everything
        assert secret.replace("-", "") not in everything


@pytest.mark.parametrize("page", ["0", "-1", "x", "1e3", "10000", "%00", "9" * 5000])
def test_a_bad_page_is_named(server, page):
    answer = server.http.get(f"/api/leaderboards/throwdown?page={page}")
    assert (answer.status_code, answer.json()["error"]) == (400, "A page is a number from 1 to 9999.")


def test_an_id_of_any_text_is_only_not_found(site):
    ada = Member(site.one)
    for odd in ("%00", "%ff", "'%20OR%201=1"):
        for method, path in [
            ("GET", "players"),
            ("GET", "seeks"),
            ("DELETE", "seeks"),
            ("DELETE", "me/devices"),
        ]:
            assert ada.ask(method, f"/api/{path}/{odd}").status_code == 404
        assert ada.ask("DELETE", f"/api/me/blocks/{odd}").status_code == 204
    assert ada.ask("POST", "/api/me/blocks", {"name": "\0"}).status_code == 404


def test_a_table_or_a_seat_that_is_asked_for_with_a_key_is_the_players(site, connect):
    ada = Member(site.one)
    table = ada.do("POST", "/api/tables", {"game": "throwdown", "players": ["human", "human"]})
    ada.do(
        "POST", f"/api/tables/{table['id']}/seats", {"invite": table["invite"], "seat": 1}, server=site.other
    )
    client = connect(site.other, table["id"], ada.linked().key)
    assert (client.welcome["seats"], client.welcome["host"], client.table["seats"][1]["name"]) == (
        [1],
        True,
        ada.name,
    )
