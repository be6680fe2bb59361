"""A repeated, delayed or reordered command applies at most once, and never in another's place."""

import json
from random import Random

import pytest

from tests.support.load import random_action

ATTACK = {"type": "play", "stance": "attack", "dice": [4]}
RIPOSTE = {"type": "play", "stance": "riposte", "dice": [4]}


def test_a_repeat_is_acknowledged_and_not_applied(server, seat_people, connect):
    table, ada, _ = seat_people(server)
    again = connect(server, table["id"], table["tokens"][0])
    answers = [client.act(ATTACK, step=0) for client in (ada, ada, again)]
    assert [(answer["type"], answer["step"]) for answer in answers] == [("ack", 1)] * 3
    assert ada.update["step"] == 1


def test_secret_plays_at_the_same_instant_both_count(server, seat_people):
    _, ada, bo = seat_people(server)
    sent = [client.post("act", seat=seat, step=0, action=RIPOSTE) for seat, client in enumerate((ada, bo))]
    assert {ada.answer(sent[0])["step"], bo.answer(sent[1])["step"]} == {1, 2}


def test_a_late_command_never_stands_in_for_a_later_decision(server, seat_people):
    _, ada, bo = seat_people(server)
    for step in (0, 2):  # two Ripostes cost nothing, so the same play stays legal
        ada.act(RIPOSTE, step=step)
        bo.act(RIPOSTE, step=step)
    for step in (-1, 0, 1, 3, 5):
        assert ada.act(ATTACK, step=step)["rule"] == "stale"
    assert ada.act(RIPOSTE, step=0)["rule"] == "stale"
    assert ada.act(ATTACK, step=4)["step"] == 5


def test_a_shuffled_flood_of_old_commands_changes_nothing(server, seat_people):
    rng = Random(0)
    _, *clients = seat_people(server)
    history = []
    for step in range(12):
        for client in clients:
            client.until(lambda client=client, step=step: client.update["step"] == step)
        seat = clients[0].update["to_act"][0]
        history.append((seat, step, random_action(clients[seat].sight()["offers"], rng)))
        assert clients[seat].act(history[-1][2])["step"] == step + 1
        for old_seat, old_step, action in rng.sample(history, len(history)):
            answer = clients[old_seat].act(action, step=old_step)
            assert answer.get("step", old_step + 1) == old_step + 1
        assert clients[seat].update["step"] == step + 1


def test_teammates_who_end_the_turn_together_end_one_turn(server, seat_people):
    _, *clients = seat_people(server, "brick-battles", 4, map="skirmish")
    watcher = clients[0]

    def offered(client, kind):
        client.sync()
        return any(offer["action"]["type"] == kind for offer in client.sight()["offers"])

    while setter := next((client for client in clients if offered(client, "quick-set-up")), None):
        assert setter.act({"type": "quick-set-up"})["type"] == "ack"
    team, step = watcher.update["to_act"], watcher.update["step"]
    assert len(team) == 2
    sent = [
        (clients[s], clients[s].post("act", seat=s, step=step, action={"type": "end-turn"})) for s in team * 2
    ]
    for client, number in sent:
        client.answer(number)
    watcher.sync()
    assert sorted(watcher.update["to_act"]) == sorted({0, 1, 2, 3} - set(team))
    assert watcher.update["turns"] == 1

    # The team that has just finished must now keep silent, and the other's team chat stays its own.
    quiet, talker = team[0], watcher.update["to_act"][0]
    assert clients[quiet].command("say", seat=quiet, text="psst")["rule"] == "silence"
    assert clients[talker].command("say", seat=talker, text="left flank", team=True)["type"] == "ack"
    for client in clients:
        client.sync()
    heard = [seat for seat, client in enumerate(clients) if "left flank" in json.dumps(client.frames)]
    assert heard == sorted(watcher.update["to_act"])


@pytest.mark.parametrize(
    ("aim", "rule"),
    [("NaN", "malformed"), ("1e999", "malformed"), ('"left"', "malformed"), ("1e9", "flick-range")],
)
def test_a_bad_aim_or_a_move_out_of_turn_is_refused_and_costs_nothing(server, seat_people, aim, rule):
    _, *clients = seat_people(server, "topple-towers")
    [seat] = clients[0].update["to_act"]
    mover, other = clients[seat], clients[1 - seat]
    flick = next(offer for offer in mover.sight()["offers"] if offer["ranges"])
    assert other.act(flick["action"])["rule"] == "turn-order"
    action = json.dumps(flick["action"] | {"direction": "AIM"}).replace('"AIM"', aim)
    mover.sync()
    mover.socket.send(f'{{"type": "act", "seat": {seat}, "step": 0, "action": {action}}}')
    assert mover.receive()["rule"] == rule
    assert mover.act(flick["action"])["step"] == 1
