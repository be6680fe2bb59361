"""Three servers on one PostgreSQL, the faults that befall them, and sockets to whichever is picked."""

import asyncio
import json
import signal
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.support.postgresql import Postgres
from tests.support.server import Server

FAULTS = ("kill -9", "SIGSTOP", "SIGTERM", "PostgreSQL restart")
# After this long with no answer to a ping, a client connects again.
_SILENCE_SECONDS = 3


class Dropped(Exception):
    pass


class Socket:
    """`latest` has the last frame of each type. `on_frame` sees every one."""

    def __init__(self, connection: ClientConnection, on_frame: Callable[[dict[str, Any]], None]) -> None:
        self.latest: dict[str, Any] = {}
        self._connection = connection
        self._on_frame = on_frame

    async def send(self, **frame: Any) -> None:
        await self._connection.send(json.dumps(frame))

    async def receive(self) -> dict[str, Any]:
        try:
            text = await asyncio.wait_for(self._connection.recv(), _SILENCE_SECONDS)
        except TimeoutError:
            await self.send(type="ping")
            text = await asyncio.wait_for(self._connection.recv(), _SILENCE_SECONDS)
        frame: dict[str, Any] = json.loads(text)
        if frame["type"] == "refused" and frame["id"] is None:
            assert frame["rule"] == "storage", frame
            raise Dropped
        self.latest[frame["type"]] = frame
        self._on_frame(frame)
        return frame

    async def first(self, kind: str) -> Any:
        while kind not in self.latest:
            await self.receive()
        return self.latest[kind]

    async def ask(self, **command: Any) -> dict[str, Any]:
        await self.send(id=1, **command)
        while (frame := await self.receive()).get("id") != 1:
            pass
        return frame


class Site:
    def __init__(self, folder: Path, postgres: Postgres, seed: int) -> None:
        self.url = postgres.new_database()
        self.servers = [Server(folder / str(number), database=self.url) for number in range(3)]
        self.tally = Counter[str]()
        self.is_calm = False
        self._postgres = postgres
        self._seed = seed
        self._balancer = Random(seed)
        self._http = httpx.AsyncClient(trust_env=False, timeout=15, headers={"Connection": "close"})

    def close(self) -> None:
        for server in self.servers:
            server.process.send_signal(signal.SIGCONT)
            server.stop()

    async def cause_faults(self, count: int, longest_freeze: float) -> None:
        """Each kind comes as often as the others. Two may overlap, so at worst one server is left."""
        rng, room, well = Random(self._seed), asyncio.Semaphore(2), list(self.servers)
        restarting = asyncio.Lock()

        async def cause(fault: str, seconds: float, share: float) -> None:
            if fault == "PostgreSQL restart":
                async with restarting:
                    await asyncio.to_thread(self._postgres.stop, crash=share < 0.5)
                    await asyncio.sleep(seconds)
                    await asyncio.to_thread(self._postgres.start)
            else:
                server = well.pop(int(share * len(well)))
                if fault == "SIGSTOP":
                    server.process.send_signal(signal.SIGSTOP)
                    await asyncio.sleep(seconds)
                    server.process.send_signal(signal.SIGCONT)
                else:
                    await asyncio.to_thread(
                        server.stop, signal.SIGTERM if fault == "SIGTERM" else signal.SIGKILL
                    )
                    async with restarting:  # a server doesn't start without its database
                        await asyncio.to_thread(server.start)
                well.append(server)
            self.tally[fault] += 1
            room.release()

        async with asyncio.TaskGroup() as faults:
            for fault in rng.sample((FAULTS * count)[:count], count):
                await room.acquire()
                await asyncio.sleep(rng.uniform(0.2, 2))
                seconds = rng.uniform(0.2, 1) * (longest_freeze if fault == "SIGSTOP" else 1)
                faults.create_task(cause(fault, seconds, rng.random()))
        self.is_calm = True

    async def request(self, method: str, path: str, body: Any = None) -> httpx.Response | None:
        """None if the server that was picked couldn't answer."""
        try:
            response = await self._http.request(method, self._pick().url + path, json=body)
        except httpx.TransportError:
            response = None
        if response is None or response.status_code == 507:
            await asyncio.sleep(0.1)
            return None
        assert response.status_code < 500, response.text
        return response

    async def get(self, path: str) -> httpx.Response:
        while not (response := await self.request("GET", path)):
            pass
        return response

    async def open_table(self, game: str, players: list[str], rules: dict[str, Any]) -> tuple[str, list[str]]:
        """Its id, and each person's token. If an answer is lost, that table is left and another opened."""
        wanted = {"game": game, "players": players, "rules": rules}
        while True:
            if not (response := await self.request("POST", "/api/tables", wanted)):
                continue
            table, tokens = response.raise_for_status().json(), []
            for _ in range(players.count("human")):
                claim = {"invite": table["invite"]}
                if response := await self.request("POST", f"/api/tables/{table['id']}/seats", claim):
                    tokens.append(response.raise_for_status().json()["token"])
            if len(tokens) == players.count("human"):
                return table["id"], tokens

    @asynccontextmanager
    async def socket(
        self, path: str, hello: dict[str, Any], on_frame: Callable[[dict[str, Any]], None] = lambda _: None
    ) -> AsyncIterator[Socket]:
        """Raises `Dropped` however the connection fails."""
        url = f"ws://127.0.0.1:{self._pick().port}{path}"
        try:
            async with connect(url, proxy=None, open_timeout=7, close_timeout=0, max_size=None) as connection:
                socket = Socket(connection, on_frame)
                await socket.send(type="hello", **hello)
                yield socket
        except (OSError, EOFError, WebSocketException, Dropped):
            self.tally["connections dropped"] += 1
            await asyncio.sleep(0.2)
            raise Dropped from None

    def _pick(self) -> Server:
        return self._balancer.choice(self.servers)
