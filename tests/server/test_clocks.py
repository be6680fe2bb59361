"""Pauses, one screen, and a wait for the table."""

import json
import sqlite3
import time
from contextlib import closing

ATTACK = {"type": "play", "stance": "attack", "dice": [4]}


def clock_of(client):
    client.sync()
    return next(frame for frame in reversed(client.frames) if frame["type"] == "clock")


def test_a_pause_takes_everyones_word_survives_a_restart_and_anyone_ends_it(
    start_server, seat_people, connect
):
    server = start_server()
    table, ada, bo = seat_people(server, turn_seconds=60)
    assert connect(server, table["id"]).command("pause")["rule"] == "players-only"
    ada.command("pause")
    assert (clock_of(bo)["asking"], clock_of(bo)["paused_for"]) == ([0], 0)
    bo.command("pause", paused=False)
    bo.command("pause")
    assert (clock_of(ada)["asking"], clock_of(ada)["paused_for"]) == ([1], 0)
    ada.command("pause")
    stopped = clock_of(bo)
    assert stopped["paused_for"] > 890

    server.kill()
    server.start()
    time.sleep(0.5)
    bo = connect(server, table["id"], table["tokens"][1])
    bo.sight()
    assert abs(bo.update["seconds_left"] - stopped["seconds_left"]) < 0.02
    bo.command("pause", paused=False)
    assert clock_of(bo)["paused_for"] == 0
    assert 0 <= stopped["seconds_left"] - clock_of(bo)["seconds_left"] < 5


def test_a_player_alone_with_bots_pauses_at_once_and_a_pause_runs_out(start_server, connect):
    server = start_server("--limit", "pause_seconds=1")
    table = server.open_table("throwdown", ["human", "random"], turn_seconds=1)
    ada = connect(server, table["id"], server.claim(table))
    ada.command("pause")
    assert 0 < clock_of(ada)["paused_for"] <= 1
    ada.until(lambda: ada.update["turns"] == 1)


def test_there_is_nothing_to_pause_without_a_clock(server, seat_people):
    assert seat_people(server)[1].command("pause")["rule"] == "pause"


def at_one_screen(server, connect, seconds):
    table = server.open_table("throwdown", ["human", "human"], turn_seconds=seconds)
    both = connect(server, table["id"], server.claim(table), server.claim(table))
    both.sight()
    return table, both


def test_at_one_screen_the_second_chooser_has_a_whole_turn(server, connect):
    _, both = at_one_screen(server, connect, 3)
    time.sleep(both.update["seconds_left"] - 2)
    both.act(ATTACK, seat=0)
    assert both.update["to_act"] == [1]
    assert both.update["seconds_left"] > 2.5


def test_at_one_screen_the_first_choosers_timeout_costs_the_second_nothing(server, connect):
    table, both = at_one_screen(server, connect, 1)
    both.until(lambda: both.update["step"] == 1)
    assert both.update["to_act"] == [1]
    assert '"stance"' not in json.dumps([both.sight(1)["view"], both.sight(1)["events"]])
    both.command("resign", seat=0)
    record = server.http.get(f"/api/tables/{table['id']}/record")
    header, first = map(json.loads, record.text.splitlines()[:2])
    assert (header["version"], first["action"]) == (2, {"type": "timeout", "seat": 0})
    assert server.http.post("/api/replays", content=record.content).status_code == 200


def test_an_action_that_arrived_in_time_counts_however_long_it_waits(start_server, seat_people):
    server = start_server()
    _, ada, bo = seat_people(server, turn_seconds=3)
    time.sleep(max(0, bo.update["seconds_left"] - 3))
    # While this holds the database, the first play holds the table's lock past the deadline.
    with closing(sqlite3.connect(server.folder / "data" / "tumbledown.sqlite3")) as database:
        database.execute("BEGIN IMMEDIATE")
        sent = [client.post("act", seat=seat, step=0, action=ATTACK) for seat, client in enumerate((ada, bo))]
        time.sleep(3.5)
    assert {ada.answer(sent[0]).get("step"), bo.answer(sent[1]).get("step")} == {1, 2}


def test_a_set_up_that_nobody_finishes_times_out_into_a_record_of_version_2(server, seat_people):
    table, ada, _ = seat_people(server, "brick-battles", turn_seconds=1, map="skirmish")
    assert ada.update["turn_seconds"] == 3
    ada.until(lambda: ada.update["step"] == 1)
    assert ada.sight()["events"][0]["text"].startswith("Time ran out for Player 0 and Player 1.")
    ada.command("resign", seat=0)
    record = server.http.get(f"/api/tables/{table['id']}/record")
    assert json.loads(record.text.splitlines()[0])["version"] == 2
    assert server.http.post("/api/replays", content=record.content).status_code == 200
