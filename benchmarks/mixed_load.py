"""Tables as people really use them: a third in each game, each with a person against the expert.

The person makes a random move every 2 to 3 s, on the light wire as the page does. A match that ends is
followed by a new one.
"""

import asyncio
import gc
import time
from dataclasses import dataclass, field
from random import Random

from steady_load import cpu_seconds, megabytes, processes

from tests.support.load import Seat
from tests.support.server import Server

# With the most moves that a table makes before it counts, so that they aren't all in their openings.
GAMES = {"topple-towers": 4, "throwdown": 4, "brick-battles": 30}
BEAT_SECONDS = (2, 3)
# The refusals of a move that the clock or the bot has just overtaken.
LOST_RACES = ("stale", "turn-order", "match-over")


@dataclass
class Tally:
    """`acks` are the waits for an acknowledgement, and `turns` those for the bot's whole reply."""

    acks: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    # The share of the moves that were due which were made. It falls if the bots can't keep up.
    pace: float = 0
    cores: float = 0
    server_cores: float = 0
    megabytes: float = 0


class MixedLoad:
    def __init__(self, server: Server, *, light: bool = True) -> None:
        self._server = server
        self._light = light
        self._tables: list[asyncio.Task[None]] = []
        self._tally = Tally()

    async def grow_to(self, count: int) -> None:
        """Returns once each new table is under way."""
        at_once = asyncio.Semaphore(16)

        async def start(number: int) -> tuple[str, Seat, Random]:
            game, rng = list(GAMES)[number % len(GAMES)], Random(number)
            async with at_once:
                seat = await self._sit_down(game)
                for _ in range(rng.randint(1, GAMES[game])):
                    seat = await self._move(game, seat, rng)
            return game, seat, rng

        started = await asyncio.gather(*map(start, range(len(self._tables), count)))
        self._tables += (asyncio.create_task(self._keep_playing(*table)) for table in started)
        await asyncio.sleep(BEAT_SECONDS[1])

    async def measure(self, seconds: float) -> Tally:
        main = processes(self._server)[0]
        gc.disable()  # a pause in this process would count against the server
        tally = self._tally = Tally()
        before, main_before = cpu_seconds(self._server), sum(main.cpu_times()[:2])
        await asyncio.sleep(seconds)
        self._tally = Tally()
        gc.enable()
        for table in self._tables:
            if table.done():
                table.result()
        tally.pace = len(tally.acks) / (len(self._tables) * seconds / (sum(BEAT_SECONDS) / 2))
        tally.cores = (cpu_seconds(self._server) - before) / seconds
        tally.server_cores = (sum(main.cpu_times()[:2]) - main_before) / seconds
        tally.megabytes = megabytes(self._server)
        return tally

    async def close(self) -> None:
        for table in self._tables:
            table.cancel()
        await asyncio.gather(*self._tables, return_exceptions=True)

    async def _keep_playing(self, game: str, seat: Seat, rng: Random) -> None:
        """Moves are due on a beat, so a slow answer can't thin out the load unseen."""
        due = time.monotonic() + rng.uniform(0, BEAT_SECONDS[0])
        try:
            while True:
                await asyncio.sleep(due - time.monotonic())
                seat = await self._move(game, seat, rng)
                due = max(due + rng.uniform(*BEAT_SECONDS), time.monotonic())
        finally:
            await seat.close()

    async def _move(self, game: str, seat: Seat, rng: Random) -> Seat:
        """Gives the seat that may make the next move, which is at a new table if this match has ended."""
        if await _has_turn(seat):
            sent = time.perf_counter()
            _, answer = await seat.move(rng)
            self._tally.acks.append(time.perf_counter() - sent)
            if answer["type"] != "ack" and answer["rule"] not in LOST_RACES:
                raise RuntimeError(f"A move was refused: {answer}")
            if await _has_turn(seat):
                self._tally.turns.append(time.perf_counter() - sent)
                return seat
        await seat.close()
        return await self._sit_down(game)

    async def _sit_down(self, game: str) -> Seat:
        table = await asyncio.to_thread(self._server.open_table, game, ["human", "expert"])
        token = await asyncio.to_thread(self._server.claim, table, 0)
        seat = await Seat.join(self._server, table["id"], 0, token, light=self._light)
        await seat.reach(0)
        await _has_turn(seat)
        return seat


async def _has_turn(seat: Seat) -> bool:
    """Waits for it. False if the match ends first."""
    while not seat.offers and not seat.update["result"]:
        await seat.news()
    return bool(seat.offers)
