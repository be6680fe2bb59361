"""Quick, asynchronous players, for runs with many tables."""

import asyncio
from random import Random
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from tests.support.light import LightReader
from tests.support.server import Server


def random_action(offers: list[dict[str, Any]], rng: Random) -> dict[str, Any]:
    offer = rng.choice(offers)
    chosen = {field: rng.choice(values) for field, values in offer["choices"].items()}
    chosen |= {field: rng.uniform(span["low"], span["high"]) for field, span in offer["ranges"].items()}
    return {**offer["action"], **chosen}


class Seat:
    """One player's socket. A task keeps reading, so `update` is always the latest."""

    def __init__(self, socket: ClientConnection, seat: int) -> None:
        self.socket = socket
        self.seat = seat
        self.update: dict[str, Any] = {}
        self._news = asyncio.Event()
        self._answer: dict[str, Any] | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def join(
        cls, server: Server, table_id: str, seat: int, token: str, *, light: bool = False
    ) -> "Seat":
        socket = await connect(server.socket_url(table_id), proxy=None, ping_interval=None, open_timeout=60)
        hello = {"type": "hello", "tokens": [token]} | ({"light": 1} if light else {})
        await socket.send(msgspec.json.encode(hello), text=True)
        return cls(socket, seat)

    @property
    def offers(self) -> list[dict[str, Any]]:
        offers: list[dict[str, Any]] = self.update["sights"][0]["offers"]
        return offers

    async def reach(self, step: int) -> None:
        while self.update.get("step", -1) < step:
            await self.news()

    async def news(self) -> None:
        """Waits for a frame. Raises `ConnectionError` once the socket has closed."""
        if self._reader.done():
            raise ConnectionError
        self._news.clear()
        await self._news.wait()

    async def move(self, rng: Random) -> tuple[dict[str, Any], dict[str, Any]]:
        """A random action, and the server's answer to it."""
        action = random_action(self.offers, rng)
        self._answer = None
        command = {"type": "act", "seat": self.seat, "step": self.update["step"], "action": action}
        await self.socket.send(msgspec.json.encode(command), text=True)
        while self._answer is None:
            await self.news()
        return action, self._answer

    async def close(self) -> None:
        await self.socket.close()
        await asyncio.gather(self._reader, return_exceptions=True)

    async def _read(self) -> None:
        reader = LightReader()
        try:
            async for data in self.socket:
                frame = reader.read(data)
                if frame["type"] == "update":
                    self.update = frame
                elif frame["type"] in ("ack", "refused"):
                    self._answer = frame
                self._news.set()
        finally:
            self._news.set()


class Pair:
    """Two people at a table."""

    def __init__(self, server: Server, game: str, **rules: Any) -> None:
        self.server = server
        table = server.open_table(game, ["human", "human"], **rules)
        self.id: str = table["id"]
        self.tokens = [server.claim(table, seat) for seat in (0, 1)]
        self.seats: list[Seat] = []

    async def connect(self, *, light: bool = False) -> None:
        self.seats = [
            await Seat.join(self.server, self.id, n, token, light=light)
            for n, token in enumerate(self.tokens)
        ]
        for seat in self.seats:
            await seat.reach(0)

    async def mover(self) -> Seat | None:
        """A seat that must act, or None once the match is over."""
        while True:
            step = max(seat.update["step"] for seat in self.seats)
            for seat in self.seats:
                await seat.reach(step)
            if self.seats[0].update["result"]:
                return None
            if mover := next((seat for seat in self.seats if seat.offers), None):
                return mover
            await self.seats[0].reach(step + 1)

    async def close(self) -> None:
        for seat in self.seats:
            await seat.close()
