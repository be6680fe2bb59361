"""Lessons and puzzles at a real table, and their records."""

import json
import shutil
from random import Random

import pytest

from tests.support.installed import install
from tests.support.practice_pig import FOLDER
from tests.support.scenario_client import ask, sit_down, wait_for_learner
from tests.support.server import Server

LESSON, PUZZLE = "practice-pig/basics", "practice-pig/last-roll"
ROLL, HOLD = {"type": "roll"}, {"type": "hold"}


@pytest.fixture(scope="module")
def pig_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenarios")
    env = install(folder / "site", "practice-pig", "tests.support.practice_pig:PracticePig")
    shipped = shutil.copytree(FOLDER, folder / "shipped")
    (shipped / "broken.toml").write_text("version = ")
    running = Server(folder, env=env | {"PRACTICE_PIG_FOLDER": str(shipped)})
    yield running
    running.close()


def test_any_game_lists_its_lessons_and_then_its_puzzles_despite_a_broken_file(pig_server):
    listed = [one for one in pig_server.http.get("/api/scenarios").json() if one["game"] == "practice-pig"]
    assert [(one["id"], one["kind"], one["title"], one["grade"]) for one in listed] == [
        (LESSON, "lesson", "Roll and hold", None),
        (PUZZLE, "puzzle", "", 1),
    ]
    assert "broken.toml" in pig_server.log()


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"scenario": "nope"}, "no lesson or puzzle called 'nope'"),
        ({"scenario": ""}, "no lesson or puzzle"),
        ({"scenario": {"steps": []}}, "Expected `str | null`"),
        ({"scenario": PUZZLE, "rules": {"target": 2}}, "or only `scenario`"),
        ({"game": "practice-pig"}, "`game` and `players`"),
        ({"game": "practice-pig", "players": ["human", "practice"]}, "practice"),
    ],
)
def test_a_bad_request_is_refused(pig_server, body, says):
    answer = pig_server.http.post("/api/tables", json=body)
    assert answer.status_code == 400
    assert says in answer.json()["error"]


def test_a_script_that_only_knows_offers_reaches_the_end(pig_server, connect):
    table, learner = sit_down(pig_server, connect, scenario=LESSON, words=True)
    learner.play_on(Random(1))
    assert learner.update["result"]["ending"] == "scenario"
    assert pig_server.http.get(f"/api/tables/{table['id']}/replay").json()["scenario"] == LESSON


def test_only_the_learner_is_told_the_prompt_and_nobody_the_solution(pig_server, connect):
    table, learner = sit_down(pig_server, connect, scenario=PUZZLE)
    spectator = connect(pig_server, table["id"])
    learner.act(HOLD)
    assert learner.update["scenario"]["remark"] == "Banking leaves you short."
    spectator.sync()
    assert (spectator.table["scenario"], "scenario" in spectator.update) == (PUZZLE, False)
    assert "solution" not in json.dumps(learner.frames)
    assert pig_server.http.get(f"/api/tables/{table['id']}/record").status_code == 409
    for command in "rematch", "pause":
        assert learner.command(command)["rule"] == "scenario"
    assert learner.command("hint", seat=0)["rule"] == "scenario"
    assert learner.act({"type": "scenario-verdict", "good": True, "text": ""})["type"] == "refused"
    assert ask(learner, "show")["status"] == "shown"
    assert learner.sight()["view"]["scores"] == [20, 19]


def test_a_damaged_scenario_in_a_record_is_refused_clearly(pig_server):
    record = (FOLDER.parent / "record-v2.jsonl").read_text()
    assert pig_server.http.post("/api/replays", content=record).status_code == 200
    for old, new, says in [
        ('"scenario":{"version":1', '"scenario":{"version":2', "scenario.version"),
        ('"scores":[12,19]', '"scores":"many"', "position is malformed"),
        ('"d6":[6]', '"d6":[7]', "step 1"),
        ('"at_most":7', '"at_most":"seven"', "makes no sense"),
        ('"kind":"lesson"', '"kind":"lesson","seats":4', "another number of seats"),
        ('"kind":"lesson"', '"kind":"coach"', "needs `at`"),
        ('"request":"again"', '"request":"next"', "can't be done just now"),
    ]:
        assert old in record
        answer = pig_server.http.post("/api/replays", content=record.replace(old, new))
        assert (answer.status_code, says in answer.json()["error"]) == (400, True), answer.text


def test_a_table_and_its_record_outlive_a_restart_and_the_shipped_file(pig_server, connect):
    table, learner = sit_down(pig_server, connect, scenario=LESSON)
    learner.act(ROLL)
    learner.act(ROLL)
    before = learner.update["scenario"]
    assert (before["step"], before["remark"]) == (2, "A 1 would lose them all.")
    pig_server.kill()
    (pig_server.folder / "shipped" / "basics.toml").rename(hidden := pig_server.folder / "basics.toml")
    pig_server.start()
    try:
        assert LESSON not in pig_server.http.get("/api/scenarios").text
        learner = connect(pig_server, table["id"], table["token"])
        assert wait_for_learner(learner) == before
        learner.act(HOLD)
        assert wait_for_learner(learner)["remark"] == "They were greedy, and lost theirs."
        ask(learner, "next")
        learner.act(HOLD)
        assert ask(learner, "again")["tries"] == 2
        learner.act(ROLL)
        learner.act(ROLL)
        assert learner.update["result"] == {"winner": 0, "ending": "scenario", "finished": True}
        record = pig_server.http.get(f"/api/tables/{table['id']}/record").text
        assert record == (FOLDER.parent / "record-v2.jsonl").read_text()
        assert len(pig_server.http.post("/api/replays", content=record).json()["updates"]) == 11
    finally:
        hidden.rename(pig_server.folder / "shipped" / "basics.toml")
