"""Kills the server at random moments in live games, and checks that no acknowledged move is lost.

Usage: python benchmarks/kill_server.py [KILLS]
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from websockets.exceptions import ConnectionClosed

from tests.support.load import Pair
from tests.support.server import Server
from tumbledown import Action, load_game
from tumbledown.match.match import parse_action

GAMES: list[tuple[str, dict[str, Any]]] = [
    *[("throwdown", {})] * 4,
    ("topple-towers", {}),
    ("brick-battles", {"map": "skirmish"}),
]


class Witness:
    """Plays at one table, and remembers all that the server acknowledged."""

    def __init__(self, server: Server, game: str, rules: dict[str, Any]) -> None:
        self.pair = Pair(server, game, **rules)
        self.game = game
        self.rules = rules
        self.acknowledged: dict[int, tuple[int, Action]] = {}
        self.views: dict[int, tuple[int, Any]] = {}

    async def resume(self, tally: Counter[str]) -> None:
        await self.pair.connect()
        for seat in self.pair.seats:
            step, view = seat.update["step"], seat.update["sights"][0]["view"]
            require(step >= max(self.acknowledged, default=0), "an acknowledged move was lost")
            old_step, old_view = self.views.get(seat.seat, (step, view))
            require(step > old_step or view == old_view, "a restart changed a seat's view")
        tally["tables resumed"] += 1

    async def play(self, rng: Random) -> None:
        with suppress(ConnectionError, ConnectionClosed):
            while seat := await self.pair.mover():
                self.views = {
                    s.seat: (s.update["step"], s.update["sights"][0]["view"]) for s in self.pair.seats
                }
                action, answer = await seat.move(rng)
                require(answer["type"] == "ack", f"a legal move was refused: {answer}")
                self.acknowledged[answer["step"]] = seat.seat, self._parsed(action)
                await asyncio.sleep(rng.uniform(0, 0.004))

    def check_record(self, tally: Counter[str]) -> None:
        lines = self.pair.server.http.get(f"/api/tables/{self.pair.id}/record").text.splitlines()
        moves = {m["step"]: (m["actor"], self._parsed(m["action"])) for m in map(json.loads, lines[1:-1])}
        require(self.acknowledged.items() <= moves.items(), "the record differs from what was acknowledged")
        tally["acknowledged moves found in records"] += len(self.acknowledged)

    def _parsed(self, action: dict[str, Any]) -> Action:
        """A record may leave out a field that has its default."""
        return parse_action(load_game(self.game), action)


class Commitment:
    """A Throwdown table at which one seat has played in secret, and the other never does."""

    def __init__(self, server: Server) -> None:
        self.pair = Pair(server, "throwdown")
        self.known: Any = None

    async def check(self, rng: Random, tally: Counter[str]) -> None:
        pair = self.pair
        await pair.connect()
        if self.known is None:
            await pair.seats[0].move(rng)
            await pair.seats[1].reach(1)
        spectated = pair.server.http.get(f"/api/tables/{pair.id}").json()["update"]
        sight = pair.seats[1].update["sights"][0]
        known = [spectated, sight["view"], sight["offers"]]
        self.known = self.known or known
        require(known == self.known, "a restart changed what others know of a commitment")
        require(spectated["to_act"] == [1], "a commitment was lost")
        require(
            pair.server.http.get(f"/api/tables/{pair.id}/record").status_code == 409, "a live record leaked"
        )
        tally["secrets checked"] += 1
        await pair.close()


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {fault}")


async def run(server: Server, kills: int) -> Counter[str]:
    rng, tally = Random(1), Counter[str]()
    commitment = Commitment(server)
    witnesses = [Witness(server, game, rules) for game, rules in GAMES]
    for _ in range(kills):
        await commitment.check(rng, tally)
        for place, witness in enumerate(witnesses):
            await witness.resume(tally)
            if witness.pair.seats[0].update["result"]:
                witness.check_record(tally)
                await witness.pair.close()
                witnesses[place] = Witness(server, witness.game, witness.rules)
                await witnesses[place].pair.connect()
        playing = [asyncio.create_task(witness.play(rng)) for witness in witnesses]
        await asyncio.sleep(rng.uniform(0.02, 0.8))
        tally["kills in the middle of play"] += not all(task.done() for task in playing)
        server.kill()
        await asyncio.gather(*playing)
        for witness in witnesses:
            await witness.pair.close()
        server.start()
    await commitment.check(rng, tally)
    for witness in witnesses:
        await witness.resume(tally)
        await witness.pair.seats[0].socket.send('{"type": "resign", "seat": 0}')
        while not witness.pair.seats[0].update["result"]:
            await witness.pair.seats[0].news()
        witness.check_record(tally)
        await witness.pair.close()
    return tally


def main(kills: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            tally = asyncio.run(run(server, kills))
        finally:
            server.stop()
        require("Traceback" not in server.log(), server.log())
    print(f"{kills} kills, nothing lost.", ", ".join(f"{name}: {count}" for name, count in tally.items()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
