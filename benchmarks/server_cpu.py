"""Server CPU for a Throwdown move stored durably, beside boardgame.io's for a dice move kept in memory.

Both serve two WebSockets a table, and each table moves as soon as its last move is answered. Connecting
isn't counted, and both are warmed up first. Ours is measured on the light wire, which the page asks for, and
with whole updates. boardgame.io is installed from npm into a temporary folder.
"""

import asyncio
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

import psutil
import uvloop
from steady_load import cpu_seconds, long_duel, serving

from tests.support.load import Pair
from tests.support.server import Server

PEER = Path(__file__).with_name("boardgame_io.cjs")
MOVES_A_TABLE = 60
# By the tables at once. The three take turns, a batch each, since a shared machine's speed drifts.
BATCHES = {1: 40, 10: 12, 50: 5}


async def ours(server: Server, tables: int, *, light: bool) -> tuple[float, int]:
    pairs = [long_duel(server) for _ in range(tables)]
    for pair in pairs:
        await pair.connect(light=light)

    async def play(pair: Pair, rng: Random) -> int:
        moves = 0
        while moves < MOVES_A_TABLE and (seat := await pair.mover()):
            moves += (await seat.move(rng))[1]["type"] == "ack"
        return moves

    before = cpu_seconds(server)
    moves = sum(await asyncio.gather(*(play(pair, Random(n)) for n, pair in enumerate(pairs))))
    spent = cpu_seconds(server) - before
    await asyncio.gather(*(pair.close() for pair in pairs))
    return spent, moves


def node(modules: Path, *arguments: object) -> "subprocess.Popen[str]":
    env = os.environ | {"NODE_PATH": str(modules), "NODE_ENV": "production"}
    command = ["node", str(PEER), *map(str, arguments)]
    return subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )


def hear(process: "subprocess.Popen[str]", word: str) -> str:
    assert process.stdout
    return next(line for line in process.stdout if line.startswith(word))


def theirs(server: psutil.Process, modules: Path, port: str, tables: int) -> tuple[float, int]:
    with node(modules, "players", port, tables, MOVES_A_TABLE) as players:
        hear(players, "ready")
        before = sum(server.cpu_times()[:2])
        print(file=players.stdin)
        hear(players, "done")
        spent = sum(server.cpu_times()[:2]) - before
        print(file=players.stdin)
    return spent, tables * MOVES_A_TABLE


def per_move(runs: Sequence[tuple[float, int]]) -> float:
    return 1000 * sum(spent for spent, _ in runs) / sum(moves for _, moves in runs)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving() as server:
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "boardgame.io@0.50"], check=True)
        modules = Path(folder) / "node_modules"
        peer = node(modules, "server")
        try:
            port, process = hear(peer, "port").split()[1], psutil.Process(peer.pid)
            uvloop.run(ours(server, 50, light=False))
            theirs(process, modules, port, 50)
            print("tables at once  boardgame.io, ms     light, ms  ratio     whole, ms  ratio")
            for tables, count in BATCHES.items():
                batches = [
                    [uvloop.run(ours(server, tables, light=light)) for light in (True, False)]
                    + [theirs(process, modules, port, tables)]
                    for _ in range(count)
                ]
                *wires, their = map(per_move, zip(*batches, strict=True))
                figures = "".join(f"{our:>14.3f}{our / their:>7.2f}" for our in wires)
                print(f"{tables:<16}{their:>16.3f}{figures}", flush=True)
        finally:
            peer.kill()


if __name__ == "__main__":
    main()
