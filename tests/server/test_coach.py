"""The coach puts a player back at their costliest decisions."""

import json
from random import Random

import pytest

from tests.server.jobs.asking import wait
from tests.support.load import random_action
from tests.support.scenario_client import ask, sit_down, wait_for_learner

GAMES = {
    "throwdown": {"rounds_to_win": 1},
    "topple-towers": {"turn_limit": 8},
    "brick-battles": {"map": "skirmish", "round_limit": 1, "turn_seconds": 0},
}


def played_at_random(server, connect, game):
    """A finished table with a person in seat 1, and that person's client."""
    table = server.open_table(game, ["casual", "human"], **GAMES[game])
    player = connect(server, table["id"], server.claim(table))
    player.play_on(Random(3))
    return table["id"], player


def own_moves(server, table_id):
    lines = map(json.loads, server.http.get(f"/api/tables/{table_id}/record").text.splitlines())
    return [line for line in lines if line.get("actor") == 1]


@pytest.mark.parametrize("game", GAMES)
def test_each_decision_is_set_again_as_its_player_saw_it_and_judged(server, connect, game):
    table_id, player = played_at_random(server, connect, game)
    views = {f["step"]: f["sights"][0]["view"] for f in player.frames if f["type"] == "update"}
    moves = own_moves(server, table_id)[-2:][::-1]
    coach = {"table": table_id, "steps": [move["step"] for move in moves]}
    table, learner = sit_down(server, connect, coach=coach)
    assert (learner.welcome["seats"], learner.table["coached"]) == ([1], table_id)
    for number, move in enumerate(moves, 1):
        view, then = learner.sight()["view"], views[move["step"] - 1]
        # An opponent's secret choice is now always made first.
        assert view | {"to_act": None} == then | {"to_act": None}
        assert learner.update["scenario"]["step"] == number
        assert "You chose" in learner.update["scenario"]["prompt"]
        learner.act(random_action(learner.sight()["offers"], Random(number)))
        judged = wait_for_learner(learner)
        assert judged["status"] in ("solved", "failed")
        assert judged["remark_data"]["id"].startswith("review-")
        if "show" in judged["requests"]:
            assert ask(learner, "show")["status"] == "shown"
        ask(learner, "next")
    assert learner.update["result"]["ending"] == "scenario"
    assert server.http.get(f"/api/tables/{table['id']}/replay").json()["scenario"] == "coach"
    again = server.http.post("/api/tables", json={"coach": coach | {"table": table["id"]}})
    assert (again.status_code, "Only a real game" in again.text) == (400, True)


def test_the_same_move_is_no_better_and_the_one_shown_is_good(server, connect):
    steps = []
    while not steps:  # the dice are real, so a match may have no costly move
        table_id, _ = played_at_random(server, connect, "throwdown")
        job_id = server.http.post(f"/api/tables/{table_id}/review").json()["id"]
        job = wait(server, f"/api/lab/jobs/{job_id}")
        steps = job["review"]["costliest"][1]
    _, learner = sit_down(server, connect, coach={"table": table_id, "steps": steps})
    [old] = [move["action"] for move in own_moves(server, table_id) if move["step"] == steps[0]]
    learner.act(old)
    judged = wait_for_learner(learner)
    assert (judged["status"], "The best move" in judged["remark"]) == ("failed", True)
    ask(learner, "show")
    ask(learner, "again")
    [mistake] = [one for one in job["review"]["mistakes"] if one["step"] == steps[0]]
    learner.act(mistake["better"][0]["action"])
    assert wait_for_learner(learner)["status"] == "solved"


def test_nothing_of_an_unfinished_match_is_given_and_bad_steps_are_refused(server, connect, seat_people):
    table, first, second = seat_people(server, rerolls="secret")
    first.act(first.sight()["offers"][0]["action"])
    second.act(second.sight()["offers"][0]["action"])

    def coach(steps, table_id=table["id"]):
        return server.http.post(
            "/api/tables", json={"coach": {"table": table_id, "steps": steps}}
        ).status_code

    assert (coach([1]), coach([1], "nowhere")) == (409, 404)
    assert first.command("resign", seat=0)["step"] == 3
    assert [coach(steps) for steps in ([], [0], [4], [1, 1], [1, 2], [3], [1, 3])] == [400] * 7
    assert coach([1]) == 201
