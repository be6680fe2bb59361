"""Plays a scenario over a real WebSocket."""


def sit_down(server, connect, words=False, **request):
    """Opens the table that `request` asks for. Gives it, with the learner's `token`, and their client."""
    created = server.http.post("/api/tables", json=request)
    assert created.status_code == 201, created.text
    table = created.json()
    table["token"] = server.claim(table)
    learner = connect(server, table["id"], table["token"], words=words)
    wait_for_learner(learner)
    return table, learner


def wait_for_learner(learner):
    """Until the script has done all that it has to. Gives the progress."""
    learner.until(lambda: learner.update and (learner.update["result"] or learner.sight()["offers"]))
    return learner.update["scenario"]


def ask(learner, request):
    answer = learner.act({"type": "scenario-command", "request": request})
    assert answer["type"] == "ack", answer
    return wait_for_learner(learner)
