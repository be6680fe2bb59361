"""Tournaments on real servers, with both databases."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from tests.server.club.tournaments.hosting import Hosted
from tests.support.club import Member, eventually, move_each, resign
from tests.support.database import execute, refusing
from tumbledown.match.replay import replay_file
from tumbledown.server.club.tournaments.standings import standings
from tumbledown.server.club.tournaments.state import decode_tournament, encode_tournament
from tumbledown.server.store.schema import metadata


def members(site, count):
    return [Member((site.one, site.other)[index % 2]) for index in range(count)]


def refusal(member, method, path, body=None):
    answer = member.ask(method, path, body)
    return answer.status_code, answer.json()["error"]


def test_a_rated_knockout_starts_by_itself_takes_players_to_their_tables_and_crowns_one(site, connect):
    players = members(site, 3)
    hosted = Hosted(site.one, *players[:2], system="knockout", rated=True, start_minutes=0.001, name="Cup")
    assert refusal(hosted.host, "POST", f"{hosted.path}/start")[1].startswith("A tournament needs at least 3")
    hosted.enter(players[2])
    for number in (1, 2):
        [pairing] = hosted.round(number)
        winner, loser = hosted.players_of(pairing)
        mine = winner.get()["tables"][0]
        assert (mine["id"], mine["status"], mine["seats"]) == (pairing["table"], "waiting", [0])
        assert mine["terms"] == {"rated": True, "days": None, "tournament": hosted.id}
        clients = [connect(each.server, pairing["table"], each.key) for each in (winner, loser)]
        move_each(*clients)
        resign(clients[1])
    shown = hosted.over()
    assert shown["bracket"][-1] == [hosted.numbers[winner]]
    assert [row["place"] for row in shown["standings"]] == [1, 2, 3]
    assert winner.rating()["rating"] > 1500
    assert refusal(Member(site.other), "POST", f"{hosted.path}/entrants")[0] == 409

    [exported] = winner.get("/api/me/export")["tournaments"]
    assert (exported["name"], exported["place"], exported["is_host"]) == ("Cup", 1, False)
    [exported] = hosted.host.get("/api/me/export")["tournaments"]
    assert (exported["place"], exported["is_host"]) == (None, True)
    hosted.as_host("", method="DELETE")
    assert site.one.http.get(hosted.path).status_code == 404
    assert winner.get("/api/me/tournaments") == []


def test_a_round_and_its_tables_are_saved_together_and_each_odd_ending_is_counted(site, connect):
    players = members(site, 9)
    hosted = Hosted(site.one, *players, rounds=2, break_seconds=3600)
    with refusing(site.place, "tournament_matches"):
        hosted.as_host("/start")
        time.sleep(2)
        assert (hosted.show()["rounds"], players[0].get()["tables"]) == ([], [])
    no_show, abandoned, deleted, resigned, bye = hosted.round(1)

    present, absent = hosted.players_of(no_show)
    with refusing(site.place, "steps"):
        for pairing in (no_show, abandoned):
            execute(site.place, "UPDATE tables SET due_at = 0 WHERE id = ?", pairing["table"])
        connect(present.server, no_show["table"], present.key)
    execute(site.place, "DELETE FROM tables WHERE id = ?", deleted["table"])
    leaver = hosted.players_of(resigned)[0]
    leaver.do("DELETE", f"{hosted.path}/entrants/{hosted.numbers[leaver]}")
    resign(connect(leaver.server, resigned["table"], leaver.key))

    shown = hosted.once(lambda shown: shown["next_at"])
    assert [(each["ending"], each["points"]) for each in shown["rounds"][0]["pairings"]] == [
        ("no-show", [1, 0]),
        ("abandoned", [0, 0]),
        ("deleted", [0.5, 0.5]),
        ("resignation", [0, 1]),
        ("bye", [1]),
    ]
    assert [hosted.row(each, shown).get("absence") for each in (present, absent, leaver)] == [
        None,
        "no-show",
        "withdrew",
    ]
    hosted.enter(absent)
    hosted.enter(late := Member(site.one))
    hosted.as_host("/stop")
    shown = hosted.over()
    assert "absence" not in hosted.row(absent, shown)
    assert (hosted.row(late, shown)["points"], hosted.row(*hosted.players_of(bye), shown)["points"]) == (0, 1)


def test_a_round_that_drags_on_is_ended_at_its_tables_as_a_draw(site, connect):
    hosted = Hosted(site.one, *members(site, 3), rounds=1)
    hosted.as_host("/start")
    match, _ = hosted.round(1)
    clients = [connect(each.server, match["table"], each.key) for each in hosted.players_of(match)]
    move_each(*clients)
    execute(site.place, "UPDATE tournament_matches SET ends_at = 0 WHERE tournament = ?", hosted.id)
    clients[0].until(lambda: clients[0].update["result"])
    assert clients[0].update["result"] == {"winner": None, "ending": "out-of-time", "finished": False}
    counted = hosted.over()["rounds"][0]["pairings"][0]
    assert (counted["ending"], counted["points"]) == ("out-of-time", [0.5, 0.5])
    record = site.other.http.get(f"/api/tables/{match['table']}/record").text.splitlines()
    assert (json.loads(record[0])["version"], json.loads(record[-2])["action"]) == (3, {"type": "call-time"})


def test_a_renamed_hidden_banned_or_deleted_player_shows_as_such_and_isnt_paired(site):
    renamed, hidden, banned, deleted = players = members(site, 4)
    hosted = Hosted(site.one, *players, Member(site.one), name="<b>Cup</b>", listed=True, break_seconds=3600)
    waiting = Hosted(site.one, deleted, banned)
    unstarted = hosted.host.do("POST", "/api/tournaments", {"game": "throwdown"})
    with refusing(site.place, "tournament_matches"):
        hosted.as_host("/start")
        hidden.do("PATCH", "/api/me", {"hidden": True})
        execute(site.place, "UPDATE players SET name = '<i>Bo' WHERE id = ?", renamed.id)
        execute(site.place, "UPDATE players SET banned_at = 1 WHERE id = ?", banned.id)
        assert (hosted.show()["name"], hosted.show()["host"]) == ("<b>Cup</b>", hosted.host.name)
        for each in (deleted, hosted.host):
            each.do("DELETE", "/api/me")
    paired = {player for pairing in hosted.round(1) for player in hosted.players_of(pairing)}
    assert paired == set(hosted.numbers) - {banned, deleted}

    shown = hosted.show()
    assert [tuple(map(hosted.row(each, shown).get, ("name", "id", "absence"))) for each in players] == [
        ("<i>Bo", renamed.id, None),
        (hidden.name, None, None),
        (None, None, "withdrew"),
        (None, None, "withdrew"),
    ]
    assert (shown["name"], shown["host"], waiting.show()["standings"]) == ("", "", [])
    assert hosted.id not in site.one.http.get("/api/tournaments").text
    eventually(lambda: site.one.http.get(f"/api/tournaments/{unstarted['id']}").status_code == 404)
    names = [name for name in metadata.tables if name.startswith("tournament")]
    stored = str([execute(site.place, f"SELECT * FROM {name}") for name in names])
    assert not any(trace in stored for trace in (deleted.id, deleted.name, hosted.host.id, "<b>Cup"))


def test_it_is_private_until_listed_and_only_its_host_may_manage_it(site):
    ada, bo, cy = members(site, 3)
    hosted = Hosted(site.one, ada, bo, seats=3)
    assert hosted.id not in site.other.http.get("/api/tournaments").text
    hosted.as_host("", {"listed": True}, "PATCH")
    assert site.other.http.get("/api/tournaments").json()[0]["id"] == hosted.id
    assert site.other.http.get("/api/tournaments?page=2").json() == []
    assert [each["players"] for each in ada.get("/api/me/tournaments")] == [2]
    roles = [each.get(f"{hosted.path}/me") for each in (hosted.host, ada)]
    assert [(role["is_host"], role["entrant"]) for role in roles] == [(True, None), (False, 1)]

    for method, route, body in [
        ("POST", "/start", None),
        ("POST", "/stop", None),
        ("POST", "/bots", {"bot": "casual"}),
        ("PATCH", "", {"listed": False}),
        ("DELETE", "/entrants/2", None),
        ("DELETE", "", None),
    ]:
        assert refusal(ada, method, hosted.path + route, body) == (
            403,
            "Only the tournament's host can do that.",
        )
        assert site.one.http.request(method, hosted.path + route, json=body).status_code == 401

    hosted.as_host("/entrants/2", method="DELETE")
    hosted.host.do("POST", "/api/me/blocks", {"name": cy.name})
    for unwanted in (bo, cy):
        assert refusal(unwanted, "POST", f"{hosted.path}/entrants")[0] == 403
    ada.do("DELETE", f"{hosted.path}/entrants/1")
    assert ada.get("/api/me/tournaments") == bo.get("/api/me/tournaments") == []
    hosted.enter(ada)
    hosted.enter(ada)
    assert [row["name"] for row in hosted.show()["standings"]] == [ada.name]


def test_players_who_enter_at_once_fill_its_seats_exactly(site):
    hosted, players = Hosted(site.one, seats=20), members(site, 24)
    hosted.as_host("/bots", {"bot": "casual", "count": 5})
    with ThreadPoolExecutor(len(players)) as pool:
        answers = list(pool.map(lambda each: each.ask("POST", f"{hosted.path}/entrants"), players))
    assert sorted(answer.status_code for answer in answers) == [201] * 20 + [409] * 4
    shown = hosted.once(lambda shown: all("name" in row for row in shown["standings"]))
    assert (len({row["name"] for row in shown["standings"]}), shown["may_enter"]) == (20, False)


def test_an_unchanged_tournament_isnt_sent_again(server):
    hosted = Hosted(server)
    seen = {"If-None-Match": server.http.get(hosted.path).headers["ETag"]}
    assert server.http.get(hosted.path, headers=seen).status_code == 304
    hosted.enter(Member(server))
    assert server.http.get(hosted.path, headers=seen).json()["players"] == 1


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("", {"game": "throwdwn"}, "throwdown"),
        ("", {"game": "throwdown", "seats": 257}, "seats"),
        ("", {"game": "throwdown", "system": "ladder"}, "system"),
        ("", {"game": "throwdown", "system": "knockout", "rounds": 3}, "as many rounds as it needs"),
        ("", {"game": "throwdown", "name": "x" * 41}, "40"),
        ("/bots", {"bot": "builder"}, "casual"),
    ],
)
def test_bad_settings_are_refused_by_name(server, route, body, cause):
    hosted = Hosted(server, game="triathlon")
    status, error = refusal(hosted.host, "POST", hosted.path + route if route else "/api/tournaments", body)
    assert status == 400
    assert cause in error


def test_a_wrong_link_or_a_damaged_tournament_is_refused(site):
    for wrong in ("0" * 16, "%00", "0" * 16 + "/me"):
        assert site.one.http.get(f"/api/tournaments/{wrong}").status_code == 404
    hosted = Hosted(site.one)
    execute(site.place, "UPDATE tournaments SET state = ? WHERE id = ?", b"{", hosted.id)
    assert "damaged" in refusal(hosted.host, "POST", f"{hosted.path}/entrants")[1]
    assert hosted.host.get("/api/me/export")["tournaments"][0]["place"] is None
    hosted.as_host("", method="DELETE")


def test_a_tournament_whose_bot_is_no_longer_installed_holds_up_no_other(start_server):
    server = start_server()
    place, broken, sound = server.place, Hosted(server), Hosted(server)
    for hosted, bot in ((broken, "gone"), (sound, "casual")):
        hosted.as_host("/bots", {"bot": "casual", "count": 3})
        [(stored,)] = execute(place, "SELECT state FROM tournaments WHERE id = ?", hosted.id)
        state = stored.replace(b"casual", bot.encode()).replace(b'"next_at":null', b'"next_at":1')
        execute(place, "UPDATE tournaments SET state = ?, due_at = 1 WHERE id = ?", state, hosted.id)
    assert sound.round(1)
    eventually(lambda: "A tournament can't go on" in server.log())


def test_bots_take_turns_at_a_few_tables_and_old_or_too_many_tournaments_go(start_server, connect):
    limits = ["tournament_bot_tables=1", "bot_tables=2", "tournaments_a_host=1", "tournaments=2"]
    server = start_server("--keep-finished", "1", *(part for each in limits for part in ("--limit", each)))
    place, unstarted, hosted = server.place, Hosted(server), Hosted(server, rounds=1)
    assert refusal(hosted.host, "POST", "/api/tournaments", {"game": "throwdown"})[0] == 409
    assert refusal(Member(server), "POST", "/api/tournaments", {"game": "throwdown"})[0] == 503

    hosted.as_host("/bots", {"bot": "random", "count": 6})
    hosted.as_host("/start")
    assert sum(row["points"] for row in hosted.over()["standings"]) == 3
    spans = execute(place, "SELECT started_at, ended_at FROM tables ORDER BY started_at")
    assert all(earlier[1] <= later[0] for earlier, later in pairwise(spans))

    # Watched bots play slowly. With `bot_tables` of those, the rest wait even if they are watched too.
    watched = Hosted(server, rounds=1)
    watched.as_host("/bots", {"bot": "random", "count": 20})
    with refusing(place, "steps"):
        watched.as_host("/start")
        for pairing in watched.round(1):
            connect(server, pairing["table"])
    playing = "SELECT count(*) FROM tables WHERE started_at IS NOT NULL AND NOT over"
    eventually(lambda: execute(place, playing) == [(2,)])
    time.sleep(1.5)
    assert execute(place, playing) <= [(2,)]

    execute(place, "UPDATE tournaments SET changed_at = 0")
    server.stop()
    server.start()
    eventually(lambda: execute(place, "SELECT id FROM tournaments") == [(watched.id,)])
    assert server.http.get(unstarted.path).status_code == 404
    assert execute(place, "SELECT tournament FROM tournament_hosts") == [(watched.id,)]


@pytest.mark.parametrize(("system", "order"), [("swiss", [4, 3, 1, 5, 2]), ("knockout", [1, 2, 3, 5, 4])])
def test_the_first_stored_format_still_reads(system, order):
    stored = Path(__file__).with_name(f"{system}-1.json").read_bytes()
    tournament = decode_tournament(stored)
    assert json.loads(encode_tournament(tournament)) == json.loads(stored)
    assert [row.entrant for row in standings(tournament)] == order


def test_a_record_of_a_match_that_ran_out_of_time_still_replays():
    _, matches = replay_file(Path(__file__).with_name("out-of-time-3.jsonl"))
    assert (matches[-1].result.winner, matches[-1].result.ending) == (None, "out-of-time")
