"""Clients do everything in any order, sometimes at once, across restarts of a real server.

`TUMBLEDOWN_SEEDS=5,6,7` runs other seeds. A seed fixes the clients' choices, but the server's dice and
timing are its own, so a failure prints every step that led to it.
"""

import os
from random import Random

import pytest

from tests.server.stateful.steps import Steps
from tests.server.stateful.world import World

SEEDS = [int(seed) for seed in os.environ.get("TUMBLEDOWN_SEEDS", "1").split(",")]
LIMITS = ["away_seconds=1", "pause_seconds=1", "idle_seconds=1", "stall_seconds=300"]
LIMITS += ["messages_a_second=10000", "chat_lines_a_minute=10000"]
RESTARTS = ["kill", "stop", "kill"]
STEPS_BETWEEN_RESTARTS = 150
MUST_HAPPEN = {"claim", "several seats", "act", "say", "pause", "hand-over", "free-seat", "remove"}
MUST_HAPPEN |= {"resign", "rematch"}


@pytest.mark.timeout(1200)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_table_is_fair_whatever_its_clients_do(start_server, seed):
    rng = Random(seed)
    world = World(start_server(*(word for limit in LIMITS for word in ("--limit", limit))))
    try:
        steps = Steps(world, rng)
        for restart in rng.sample(RESTARTS, len(RESTARTS)):
            for _ in range(STEPS_BETWEEN_RESTARTS):
                steps.take()
            steps.take(restart)
        for _ in range(STEPS_BETWEEN_RESTARTS):
            steps.take()
        while MUST_HAPPEN - set(+world.done):
            steps.take()
        world.finish()
        assert "Traceback" not in world.server.log(), world.server.log()
    except BaseException:
        print(*world.steps, f"Seed {seed} failed after these steps.", world.server.log(), sep="\n")
        raise
    finally:
        print(f"Seed {seed}: {sum(len(series.tables) for series in world.series)} tables, {dict(world.done)}")
        for series in world.series:
            for visitor in series.visitors:
                visitor.close()
