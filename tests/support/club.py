"""A member of a real server's club."""

import time
from itertools import count
from random import Random

from tests.support.client import PATIENCE
from tests.support.load import random_action

_numbers = count(100_000)


class Member:
    """One device of a player. Its name is made unique, unless it is `exact`."""

    def __init__(self, server, name="Ada", *, exact=False, signed_in=None):
        self.server = server
        if not signed_in:
            joined = server.http.post(
                "/api/players", json={"name": name if exact else f"{name} {next(_numbers)}"}
            )
            assert joined.status_code == 201, joined.text
            signed_in = joined.json()
        self.id, self.name, self.key = signed_in["id"], signed_in["name"], signed_in["key"]
        self.recovery = signed_in.get("recovery")

    def ask(self, method, path, body=None, *, server=None):
        headers = {"Authorization": f"Bearer {self.key}"}
        return (server or self.server).http.request(method, path, json=body, headers=headers)

    def do(self, method, path, body=None, **options):
        answer = self.ask(method, path, body, **options)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def get(self, path="/api/me", **options):
        return self.do("GET", path, **options)

    def seek(self, game="throwdown", **more):
        return self.do("POST", "/api/seeks", {"game": game, **more})

    def challenge(self, other, game="throwdown", **more):
        """The id of the table that the other's accepting makes."""
        seek = self.seek(game, opponent=other.name, **more)
        return other.do("POST", f"/api/seeks/{seek['id']}/accept", {"public": more.get("public", False)})[
            "table"
        ]

    def linked(self, server=None):
        """Another device of this player."""
        code = self.do("POST", "/api/me/links")["code"]
        answer = (server or self.server).http.post("/api/players/link", json={"code": code})
        assert answer.status_code == 201, answer.text
        return Member(server or self.server, signed_in=answer.json())

    def rating(self, game="throwdown"):
        return self.get()["ratings"].get(game)

    def results(self):
        return self.get(f"/api/players/{self.id}/results")


def eventually(look):
    """What `look` gives, once that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def move_each(*clients):
    """Each client makes a move at a Throwdown table."""
    for client in clients:
        client.until(lambda client=client: client.update and client.update["sights"][0]["offers"])
        assert client.act(random_action(client.update["sights"][0]["offers"], Random(0)))["type"] == "ack"


def resign(client):
    assert client.command("resign", seat=client.welcome["seats"][0])["type"] == "ack"


def beat(connect, winner, loser, **terms):
    """A rated match of Throwdown, which the loser resigns once both have moved. Gives its table."""
    table = winner.challenge(loser, **{"rated": True} | terms)
    clients = [connect(each.server, table, each.key) for each in (winner, loser)]
    move_each(*clients)
    resign(clients[1])
    for client in clients:
        client.close()
    return table
