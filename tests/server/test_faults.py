"""When a game, a bot or a worker fails, the players hear of it and nobody else is held up."""

import asyncio
import os
from contextlib import suppress

import psutil
import pytest

from tests.lab.tiny import Dash
from tests.server.faulty_game import FaultyRace, FaultyRules
from tests.support.club import eventually
from tests.support.installed import install
from tests.support.processes import workers_of
from tests.support.server import Server
from tumbledown.core.bots import Decision
from tumbledown.core.offers import Offer
from tumbledown.server.limits import Limits
from tumbledown.server.workers.bots import BotPool


@pytest.fixture
def faulty(tmp_path):
    """It has room for one table, so another can open only once that has left memory."""
    env = install(tmp_path / "site", "faulty", "tests.server.faulty_game:FaultyRace")
    server = Server(tmp_path, "--limit=tables=1", "--limit=idle_seconds=1", env=env)
    yield server
    server.stop()


def troubles(client):
    return [frame["text"] for frame in client.frames if frame["type"] == "trouble"]


@pytest.mark.parametrize(
    ("players", "rules", "says"),
    [
        (["keen", "human"], {"fault": "move"}, "can't go on just now"),
        (["broken", "human"], {}, "Broken bot couldn't choose"),
        (["human", "keen"], {"fault": "timeout", "turn_seconds": 1}, "can't go on just now"),
        (["keen", "human"], {"fault": "view"}, "can't be shown"),
        (["human", "keen"], {"fault": "move"}, None),
    ],
    ids=["a bot's move", "a bot", "a timeout", "a view", "a person's move"],
)
def test_players_hear_of_a_fault_and_their_table_leaves_memory_and_can_be_resigned(
    faulty, connect, players, rules, says
):
    table, seat = faulty.open_table("faulty", players, **rules), players.index("human")
    token = faulty.claim(table, seat)
    client = connect(faulty, table["id"], token)
    if says:
        client.until(lambda: troubles(client))
        assert says in troubles(client)[0]
    else:
        assert client.act({"type": "dash"}, step=0)["rule"] == "fault"
    assert "ZeroDivisionError" in faulty.log()
    assert all(f"table={table['id']} " in line for line in faulty.log().splitlines() if " ERROR " in line)
    client.close()

    another = {"game": "faulty", "players": ["human", "human"]}
    eventually(lambda: faulty.http.post("/api/tables", json=another).status_code == 201)
    eventually(lambda: faulty.http.get(f"/api/tables/{table['id']}").status_code == 200)
    back = connect(faulty, table["id"], token)
    assert back.command("resign", seat=seat)["type"] == "ack"
    assert back.table["status"] == "over"


def test_stopped_workers_cost_no_flick_bot_move_or_hint(start_server, connect):
    server = start_server("--limit=physics_seconds=3600", "--limit=bot_seconds=3600")
    table = server.open_table("topple-towers", ["human", "builder"])
    client = connect(server, table["id"], server.claim(table, 0))
    for _ in range(2):
        client.until(lambda: client.update and client.update["to_act"] == [0])
        assert client.command("hint", seat=0)["type"] == "hint"
        flick = next(offer for offer in client.sight()["offers"] if offer["ranges"])
        step = client.act(flick["action"])["step"]
        client.until(lambda step=step: client.update["step"] > step)
        for worker in workers_of(server.process.pid):
            with suppress(psutil.NoSuchProcess):
                worker.suspend()
    assert not troubles(client)


@pytest.fixture
def fits(tmp_path, monkeypatch):
    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("FITS", str(tmp_path))
    return tmp_path


def with_bots(scene):
    async def run():
        bots = BotPool(1, Limits())

        async def move(**rules):
            decision = Decision(FaultyRules(**rules), 0, None, [Offer(Dash())])
            assert await bots.choose(FaultyRace(), "fitted", decision, hurry=True) == Dash()

        try:
            await asyncio.wait_for(scene(bots, move), 120)
        finally:
            bots.close()

    asyncio.run(run())


def test_only_a_new_unusual_fit_waits_for_other_peoples(fits):
    async def scene(_, move):
        await move(goal=7)
        (fits / "hold-8").touch()
        held = asyncio.create_task(move(goal=8))
        await asyncio.to_thread(eventually, lambda: list(fits.glob("fit-8-*")))
        await move(turn_seconds=60)
        await move(goal=7, turn_seconds=60)
        (fits / "hold-8").unlink()
        await held

    with_bots(scene)
    assert len(list(fits.glob("fit-*"))) == 3


def test_with_an_unwritable_cache_a_fit_is_made_once_and_in_no_shared_worker(fits):
    (fits / "cache").write_text("a file, where the folder belongs")

    async def scene(bots, move):
        for seconds in (0, 0, 60):
            await move(goal=7, turn_seconds=seconds)
        (fit,) = fits.glob("fit-*")
        assert int(fit.name.split("-")[2]) != await bots._workers.run(os.getpid)

    with_bots(scene)
