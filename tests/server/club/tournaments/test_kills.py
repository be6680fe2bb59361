"""64 players finish a Swiss, although a server is killed in mid-round."""

import asyncio
import json
import signal
from collections import Counter
from contextlib import suppress
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.server.club.tournaments.hosting import Hosted
from tests.support.club import Member
from tests.support.database import execute
from tests.support.load import Seat

PLAYERS, ROUNDS = 64, 4
MATCHES = PLAYERS // 2 * ROUNDS
# The kill comes after this many matches, in the middle of the second round.
KILL_AT = 40


async def play(servers, table, seat, key, resigns):
    """Makes a move, and then resigns or waits for the end. After any failure it connects again."""
    rng = Random(table)
    while True:
        with suppress(OSError, WebSocketException):
            player = await Seat.join(servers[rng.randrange(len(servers))], table, seat, key)
            try:
                await player.reach(0)
                while not player.update["result"]:
                    if player.update["step"] < 2 and player.offers:
                        await player.move(rng)
                    elif player.update["step"] >= 2 and resigns:
                        await player.socket.send(json.dumps({"type": "resign", "seat": seat}))
                        await player.news()
                    else:
                        await player.news()
                return
            finally:
                await player.close()
        await asyncio.sleep(0.3)


async def run(hosted, servers, kill):
    """Gives the last standings, and the winner of each table."""
    winners, finished = {}, 0

    async def play_match(pairing):
        nonlocal finished
        table, players = pairing["table"], hosted.players_of(pairing)
        await asyncio.gather(
            *(play(servers, table, n, p.key, n != winners[table]) for n, p in enumerate(players))
        )
        finished += 1
        if finished == KILL_AT:
            await kill()

    async with asyncio.TaskGroup() as matches, httpx.AsyncClient(trust_env=False, timeout=60) as http:
        while True:
            await asyncio.sleep(0.2)
            with suppress(httpx.TransportError):
                shown = (await http.get(servers[-1].url + hosted.path)).json()
                if shown["status"] == "over":
                    return shown, winners
                for pairing in (p for each in shown["rounds"] for p in each["pairings"]):
                    if pairing["table"] not in winners:
                        winners[pairing["table"]] = len(winners) % 3 % 2
                        matches.create_task(play_match(pairing))


def test_each_result_of_a_swiss_is_counted_once_across_a_kill(database_url, start_server):
    servers = [start_server(database=database_url) for _ in range(2 if database_url else 1)]
    place = servers[0].place
    players = [Member(servers[index % len(servers)]) for index in range(PLAYERS)]
    hosted = Hosted(servers[0], *players, rated=True, rounds=ROUNDS)
    hosted.as_host("/start")
    first_process = servers[0].process

    async def kill():
        """On PostgreSQL, the other server carries on while this one is down."""
        servers[0].kill()
        await asyncio.to_thread(servers[0].start)

    shown, winners = asyncio.run(run(hosted, servers, kill))

    pairings = [pairing for each in shown["rounds"] for pairing in each["pairings"]]
    assert first_process.returncode == -signal.SIGKILL
    assert len({frozenset(pairing["entrants"]) for pairing in pairings}) == MATCHES
    assert {pairing["table"]: pairing["points"].index(1) for pairing in pairings} == winners
    assert dict(execute(place, "SELECT id, winner FROM tables")) == winners
    wins = Counter(pairing["entrants"][winners[pairing["table"]]] for pairing in pairings)
    assert {row["entrant"]: row["points"] for row in shown["standings"] if row["points"]} == wins
    assert execute(place, "SELECT count(*), min(games), max(games) FROM ratings") == [
        (PLAYERS, ROUNDS, ROUNDS)
    ]
    assert execute(place, "SELECT count(*) FROM results") == [(2 * MATCHES,)]
    assert execute(place, "SELECT count(*) FROM tournament_matches") == [(0,)]
