import csv

import psutil
import pytest

from tests.released.compare import RELEASE
from tests.server.jobs.asking import LONG, QUICK, lab_processes, start, wait
from tests.support.club import eventually
from tests.support.processes import has_ended


def test_a_playtest_runs_at_a_low_priority_and_a_stop_keeps_its_games(server):
    running, queued = start(server, LONG), start(server, QUICK)
    wait(server, running, lambda job: job["fraction"] > 0 and not job["doing"].startswith("0"))
    busy = lab_processes(server)
    assert len(busy) >= 2
    assert server.http.get(queued).json()["status"] == "waiting"
    assert server.http.delete(queued).json()["status"] == "stopped"

    server.http.delete(running)
    job = wait(server, running)
    results = server.http.get(f"{running}/results.json").json()
    rows = list(csv.DictReader(server.http.get(f"{running}/games.csv").text.splitlines()))
    assert job["sheet"]["notice"] == f"Stopped after {results['games']} of 20,000 games."
    assert len(rows) == results["games"]
    assert job["sheet"]["notice"] in server.http.get(f"{running}/report.html").text
    assert not set(busy) & set(lab_processes(server))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": ["tests.lab.tiny:Keen", "builder"]}, "Unknown bot"),
        ({"players": ["human", "builder"]}, "Unknown bot"),
        ({"players": ["builder"]}, "takes 2 players"),
        ({"cluster": "nowhere://"}, "unknown field"),
        ({"games": 0}, "from 1 to 20,000"),
        ({"games": 10_001, "vary": ["distance=12,18"]}, "10,000 games of each variant"),
        ({"vary": ["distance=12,13,14", "wobble=1,2,3"]}, "The limit is 8"),
        ({"rules": {"distanse": 18}}, "Did you mean 'distance'"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_faulty_playtest_is_refused_at_once(server, change, words):
    response = server.http.post("/api/lab/playtests", json=QUICK | change)
    assert (response.status_code, words in response.json()["error"]) == (400, True), response.text


def test_a_map_file_is_never_opened(server, tmp_path):
    (tmp_path / "mine.map").write_text("private")
    body = {
        "game": "brick-battles",
        "players": ["random"] * 2,
        "vary": [f"map=standard,{tmp_path / 'mine.map'}"],
    }
    response = server.http.post("/api/lab/playtests", json=body)
    assert response.status_code == 400
    assert "private" not in response.text


def test_the_lab_is_bounded(start_server):
    limits = ["lab_jobs=3", "lab_jobs_an_address=2", "lab_unwatched_seconds=3", "lab_seconds=3600"]
    server = start_server(*(word for limit in limits for word in ("--limit", limit)))
    guest = {"headers": {"X-Forwarded-For": "192.0.2.7"}}
    forgotten, second = start(server, LONG, **guest), start(server, LONG, **guest)
    assert server.http.post("/api/lab/playtests", json=LONG, **guest).status_code == 429
    third = start(server, LONG)
    assert server.http.post("/api/lab/playtests", json=LONG).status_code == 503
    server.http.delete(third)
    wait(server, second, lambda job: job["status"] != "waiting")
    assert server.http.get(forgotten).json()["status"] in ("stopped", "done")
    assert server.http.get(f"{forgotten}/results.json").json().get("games", 0) < LONG["games"]


def test_a_killed_server_leaves_no_lab_process(start_server):
    server = start_server()
    wait(server, start(server, LONG), lambda job: job["fraction"] > 0)
    left = psutil.Process(server.process.pid).children(recursive=True)
    assert lab_processes(server)
    server.kill()
    eventually(lambda: all(has_ended(each.pid) for each in left))


def test_a_live_match_is_not_reviewed_and_a_faulty_record_is_explained(server):
    table = server.open_table("topple-towers", ["human", "human"])
    assert server.http.post(f"/api/tables/{table['id']}/review").status_code == 409
    assert server.http.get("/api/lab/jobs/nothing").status_code == 404
    started = server.http.post("/api/lab/reviews", content=b"hello").json()
    job = wait(server, f"/api/lab/jobs/{started['id']}")
    assert (job["status"], "isn't a Tumbledown record" in job["error"]) == ("failed", True)
    assert job["error_data"] == {"id": "core-record-no-header", "args": {}}
    assert started["doing_data"]["id"] in ("jobs-waiting", "jobs-starting")


def test_a_league_of_styles_is_a_job_like_any_other(server):
    body = QUICK | {"players": ["builder", "random/no-flick"]}
    path = f"/api/lab/jobs/{server.http.post('/api/lab/league', json=body).json()['id']}"
    assert wait(server, path)["sheet"]["answer"][0].startswith("No player is clearly dominant.")
    assert [one["score"]["count"] for one in server.http.get(f"{path}/results.json").json()["standings"]] == [
        4,
        4,
    ]


@pytest.mark.parametrize(
    ("route", "change", "words"),
    [
        ("worth", {"options": ["flik"]}, "Did you mean 'flick'"),
        ("worth", {"players": ["builder", "casual"]}, "Name one bot"),
        ("worth", {"players": ["tests.lab.tiny:Keen/no-flick"]}, "Unknown bot"),
        ("league", {"players": ["builder", "builder/tests.lab.tiny:Keen"]}, "Unknown bot"),
        (
            "league",
            {"players": ["builder", "casual", "random"], "games": 7000},
            "6,666 games of each pairing",
        ),
        ("minutes", {"decision_seconds": -1}, "A decision takes"),
        ("tune", {"vary": ["distance=10..24"]}, "Name a goal"),
        ("tune", {"vary": ["distance=10..24"], "goals": ["turns=9"], "games": 700}, "games of each trial"),
    ],
)
def test_a_faulty_study_is_refused_at_once(server, route, change, words):
    response = server.http.post(f"/api/lab/{route}", json=QUICK | change)
    assert (response.status_code, words in response.json()["error"]) == (400, True), response.text


def test_an_uploaded_rule_file_may_name_its_game_but_no_other_file(server):
    def upload(game, text):
        return server.http.post(f"/api/lab/rule-files/{game}", content=text.encode("utf-16")).json()

    opened = upload("topple-towers", "Game: “Throwdown”\r\ndice = 4,6")
    assert (opened["game"], opened["rules"]["dice"]) == ("throwdown", [4, 6])
    assert "Unknown map" in upload("brick-battles", f"map = {RELEASE / 'files' / 'moat.map'}")["error"]
