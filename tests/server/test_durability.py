import json
import resource
import time
from random import Random

import psutil

from benchmarks import kill_server
from tests.support.club import eventually
from tests.support.database import execute
from tests.support.load import random_action
from tests.support.processes import has_ended, workers_of


def stored(server, query, *values):
    return execute(server.place, query, *values)


def last_step(server, table):
    return stored(server, "SELECT max(step) FROM steps WHERE table_id = ?", table["id"])[0][0]


def test_no_acknowledged_move_is_lost_to_kill_9(capsys):
    kill_server.main(4)
    assert capsys.readouterr().out.startswith("4 kills, nothing lost.")


def test_a_full_disk_refuses_the_move_and_corrupts_nothing(start_server, seat_people, connect):
    server = start_server()
    table, ada, bo = seat_people(server)
    play = random_action(ada.sight()["offers"], Random(0))
    process = psutil.Process(server.process.pid)
    log_size = (server.folder / "data" / "tumbledown.sqlite3-wal").stat().st_size
    process.rlimit(
        resource.RLIMIT_FSIZE, (log_size + 100, resource.RLIM_INFINITY)
    )  # part of a write still fits

    refusal = ada.act(play)
    assert refusal["rule"] == "storage"
    assert "disk may be full" in refusal["message"]
    assert ada.command("say", seat=0, text="hello")["rule"] == "storage"
    assert (
        server.http.post("/api/tables", json={"game": "throwdown", "players": ["human"] * 2}).status_code
        == 507
    )
    bo.sync()
    assert bo.update["step"] == last_step(server, table) == 0

    process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert ada.act(play)["step"] == last_step(server, table) == 1
    server.kill()
    server.start()
    assert stored(server, "PRAGMA integrity_check") == [("ok",)]
    back = connect(server, table["id"], table["tokens"][0])
    assert back.act(play, step=0) == {"type": "ack", "id": 1, "step": 1}
    assert back.update["to_act"] == [1]


def test_clocks_ignore_reloads_and_time_that_the_server_was_down(start_server, seat_people, connect):
    server = start_server()
    table, ada, _ = seat_people(server, turn_seconds=600)

    def seconds_left():
        client = connect(server, table["id"], table["tokens"][0])
        client.until(lambda: client.update)
        return client.update["seconds_left"]

    time.sleep(2.5)
    before_kill, at_kill = seconds_left(), time.monotonic()
    assert before_kill <= ada.update["seconds_left"] - 2.4
    server.kill()
    went_down = time.monotonic()
    time.sleep(3)
    down = time.monotonic() - went_down
    server.start()
    after = seconds_left()
    assert before_kill - after <= time.monotonic() - at_kill - down
    assert after < ada.update["seconds_left"] - 1


def test_clocks_and_bots_go_on_after_a_restart_with_nobody_connected(start_server, seat_people):
    server = start_server()
    clocked, *_ = seat_people(server, turn_seconds=1)
    bots = server.open_table("throwdown", ["random", "random"], hit="none", rounds_to_win=3)
    workers = psutil.Process(server.process.pid).children()
    server.kill()
    steps = {table["id"]: last_step(server, table) for table in (clocked, bots)}
    server.start()
    for table in (clocked, bots):
        eventually(lambda table=table: last_step(server, table) > steps[table["id"]])
    [(line,)] = stored(server, "SELECT lines FROM steps WHERE table_id = ? AND step = 1", clocked["id"])
    assert json.loads(line)["action"] == {"type": "timeout"}
    assert workers
    eventually(lambda: all(has_ended(worker.pid) for worker in workers))


def test_a_move_at_the_deadline_has_exactly_one_outcome(server, seat_people):
    offsets = [-0.5, -0.01, -0.004, -0.001, 0, 0.001, 0.004, 0.3]
    races = []
    for offset in offsets:
        table, *clients = seat_people(server, "topple-towers", turn_seconds=1)
        mover = clients[clients[0].update["to_act"][0]]
        races.append((time.monotonic() + clients[1].update["seconds_left"] + offset, table, mover))
    races.sort(key=lambda race: race[0])
    for moment, _, mover in races:
        time.sleep(max(0, moment - time.monotonic()))
        first = next(frame for frame in mover.frames if frame["type"] == "update")
        mover.post(
            "act", seat=mover.welcome["seats"][0], step=0, action=first["sights"][0]["offers"][0]["action"]
        )
    outcomes = set()
    for _, table, mover in races:
        accepted = mover.answer(1)["type"] == "ack"
        mover.command("resign", seat=mover.welcome["seats"][0])
        moves = [
            json.loads(line)
            for line in server.http.get(f"/api/tables/{table['id']}/record").text.splitlines()
        ]
        kinds = [move["action"]["type"] for move in moves[1:-1]]
        assert kinds[0] == ("build" if accepted else "timeout")
        assert "build" not in kinds[1:]
        outcomes.add(accepted)
    assert False in outcomes


def test_an_idle_table_leaves_memory_and_comes_back_whole(start_server, seat_people, connect):
    server = start_server("--limit", "tables=1", "--limit", "idle_seconds=1")
    table, ada, bo = seat_people(server)
    ada.act(random_action(ada.sight()["offers"], Random(0)))
    ada.command("say", seat=0, text="back soon")

    def another():
        return server.http.post("/api/tables", json={"game": "throwdown", "players": ["human", "human"]})

    assert (another().status_code, "limit of 1 tables" in another().text) == (503, True)
    ada.close()
    bo.close()
    eventually(lambda: another().status_code == 201)
    eventually(lambda: server.http.get(f"/api/tables/{table['id']}").status_code == 200)
    back = connect(server, table["id"], table["tokens"][0])
    assert back.sight()["view"] == ada.sight()["view"]
    assert [line["text"] for line in back.welcome["chat"]] == ["back soon"]


def test_a_crashed_worker_costs_no_move(start_server, seat_people):
    server = start_server()
    _, *clients = seat_people(server, "topple-towers")
    for step in (0, 1):
        for client in clients:
            client.sync()
        mover = clients[clients[0].update["to_act"][0]]
        flick = next(offer for offer in mover.sight()["offers"] if offer["ranges"])
        assert mover.act(flick["action"])["step"] == step + 1
        workers = workers_of(server.process.pid)
        assert workers
        for worker in workers:
            worker.kill()
