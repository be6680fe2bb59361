"""Fills a server's database with a table in each state that one can be in."""

import time
from contextlib import ExitStack, closing
from random import Random
from typing import Any

from tests.support.client import Client
from tests.support.load import random_action
from tests.support.server import Server
from tests.support.shop_client import ShopClient

NAMES = ("Ada", "Bo 大砲", "Cy", "Dée")
SMALL_TOWERS = {"pool": 6, "towers": 2, "height": 2}


class Tables:
    """`listed` has each table's id, tokens and secrets, under a name that says what it is for."""

    def __init__(self, server: Server, clients: ExitStack) -> None:
        self.server = server
        self.listed: dict[str, dict[str, Any]] = {}
        self.rng = Random(1)
        self._clients = clients

    def open(self, name: str, game: str, players: list[str], *, free: int = 0, **rules: Any) -> Client:
        """Seats people at all but the last `free` seats, and gives a client that holds every token."""
        table = self.server.open_table(game, players, **rules)
        table["tokens"] = [
            self.server.claim(table, seat, NAMES[seat])
            if player == "human" and seat < len(players) - free
            else None
            for seat, player in enumerate(players)
        ]
        self.listed[name] = {key: table[key] for key in ("id", "host_token", "invite", "tokens")}
        return self.connect(name)

    def connect(self, name: str) -> Client:
        table = self.listed[name]
        client = Client(self.server, table["id"], table["host_token"], *filter(None, table["tokens"]))
        return self._clients.enter_context(closing(client))

    def shop(self, name: str, **hello: str) -> ShopClient:
        return self._clients.enter_context(closing(ShopClient(self.server, self.listed[name]["id"], **hello)))

    def move(self, client: Client) -> None:
        """One random move, and then whatever the bots and the audience do before a person must act."""
        client.play_on(self.rng, client.update["step"] + 1)
        client.until(lambda: client.update["result"] or any(s["offers"] for s in client.update["sights"]))


def do(client: Client, kind: str, **fields: Any) -> None:
    answer = client.command(kind, **fields)
    assert answer["type"] == "ack", answer


def fill(tables: Tables) -> None:
    """It ends by killing the server, so that a bot is left with a move to make."""
    _waiting(tables)
    _finished(tables)
    _rematched(tables)
    _live(tables)
    _sealed(tables)
    _audience(tables)
    _bot_to_move(tables)


def _waiting(tables: Tables) -> None:
    client = tables.open("waiting", "throwdown", ["human", "human"], free=1, rounds_to_win=1)
    do(client, "say", seat=0, text="Anyone there?")


def _finished(tables: Tables) -> None:
    client = tables.open("finished", "throwdown", ["human", "casual"], rounds_to_win=1, dice=[4, 8, 12])
    client.play_on(tables.rng)

    client = tables.open("unfinished", "topple-towers", ["human", "human"], turn_limit=2)
    client.play_on(tables.rng)

    client = tables.open("resigned", "brick-battles", ["human", "human"], map="skirmish", turn_seconds=0)
    client.play_on(tables.rng, 12)
    do(client, "resign", seat=1)

    _timeout(tables, "throwdown")
    _timeout(tables, "topple-towers")
    _timeout(tables, "brick-battles", map="skirmish")


def _timeout(tables: Tables, game: str, **rules: Any) -> None:
    client = tables.open(f"{game}-timeout", game, ["human", "human"], turn_seconds=1, **rules)
    client.sight()
    while not client.update["turn_seconds"]:
        tables.move(client)
    step = client.update["step"]
    client.until(lambda: client.update["step"] > step)
    do(client, "resign", seat=0)


def _rematched(tables: Tables) -> None:
    client = tables.open("rematched", "topple-towers", ["human", "human"], **SMALL_TOWERS)
    client.play_on(tables.rng)
    do(client, "say", seat=1, text="Again?")
    do(client, "rematch")
    first = tables.listed["rematched"]
    following = tables.server.http.get(f"/api/tables/{first['id']}").json()["rematch"]
    tables.listed["rematch"] = first | {"id": following, "tokens": first["tokens"][::-1]}
    del tables.listed["rematch"]["invite"]
    tables.connect("rematch").play_on(tables.rng, 1)

    # Nobody has come to this one's next table yet.
    client = tables.open("rematch-offered", "throwdown", ["human", "human"], rounds_to_win=1)
    client.play_on(tables.rng, 2)
    do(client, "resign", seat=0)
    do(client, "rematch")


def _live(tables: Tables) -> None:
    client = tables.open("clock", "topple-towers", ["human", "human"], turn_seconds=3600, distance=18)
    client.play_on(tables.rng, 3)

    client = tables.open("locked", "throwdown", ["human", "casual"], arena="rocky-outcrop", schools=True)
    client.sight()
    for _ in range(4):
        tables.move(client)
    do(client, "lock", locked=True)

    rules: dict[str, Any] = {"map": "skirmish", "turn_seconds": 0, "round_limit": 4}
    client = tables.open("teams", "brick-battles", ["human"] * 4, **rules)
    do(client, "say", seat=0, text="Good luck, <b>all</b> 🎲", key="first")
    do(client, "say", seat=2, text="Knights: go left", team=True)
    do(client, "say", seat=1, text="Vampires: guard the plants", team=True)
    with closing(Client(tables.server, tables.listed["teams"]["id"])) as spectator:
        do(spectator, "say", name="Passer-by", text="Who's winning?")
    client.sight()
    while client.update["turns"] < 2:
        tables.move(client)


def _sealed(tables: Tables) -> None:
    client = tables.open("sealed", "throwdown", ["human", "human"], rounds_to_win=1, rerolls="secret")
    play = {"type": "play", "stance": "attack", "dice": [4, 12]}
    client.sight()
    assert client.act(play, 0)["type"] == "ack"
    tables.listed["sealed"]["play"] = play


def _audience(tables: Tables) -> None:
    rules: dict[str, Any] = {"map": "skirmish", "turn_seconds": 0, "round_limit": 4, "audience": "live"}
    client = tables.open("audience", "brick-battles", ["human", "human"], **rules)
    table = tables.listed["audience"]
    table["viewers"] = {name: f"the secret of {name:_<8}" for name in ("Ann", "Béa", "Troll")}
    ann, bea, troll = (tables.shop("audience", viewer=secret) for secret in table["viewers"].values())
    for name, viewer, side in (("Ann", ann, 0), ("Béa", bea, 1), ("Troll", troll, 1)):
        viewer.do("join", side=side, name=name)
    ann.do("pledge", item="boots")
    client.sight()
    while client.update["turns"] < 2:
        tables.move(client)
    host = tables.shop("audience", host=table["host_token"])
    host.do("set-item", item="boat", enabled=False)
    host.do("set-item", item="cannon", price=12)
    ann.do("pledge", item="atomic-bomb", coins=7)
    bea.do("pledge", item="cannon")
    troll.do("pledge", item="extra-soldier", coins=3)
    host.do("mute", viewer=host.do("find", name="Troll")["viewers"][0]["id"])


def _bot_to_move(tables: Tables) -> None:
    client = tables.open("bot-to-move", "topple-towers", ["human", "expert"], distance=15)
    client.until(lambda: client.update and client.sight()["offers"])
    time.sleep(2)  # for the writes that follow an acknowledgement at the other tables
    while client.sight()["offers"]:
        assert client.act(random_action(client.sight()["offers"], tables.rng))["type"] == "ack"
    tables.server.kill()
    tables.listed["bot-to-move"]["update"] = client.update
