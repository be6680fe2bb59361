"""A fault in another process is answered, and the next request is served."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from threading import get_ident

import psutil
import pytest

from tests.lab.tiny import Dash, Race, RaceRules
from tests.server.searching import RaceWithASearch, wait_for_file
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Refusal
from tumbledown.core.offers import Offer
from tumbledown.core.processes import ProcessPool
from tumbledown.server.limits import Limits
from tumbledown.server.workers import pool
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.pool import WorkerPool
from tumbledown.server.workers.worker import Worker


def test_a_worker_that_keeps_dying_is_a_refusal():
    async def scene():
        workers = WorkerPool(1, 60)
        try:
            with pytest.raises(Refusal, match="worker died"):
                await workers.run(os._exit, 1)
            return await workers.run(abs, -3)
        finally:
            workers.close()

    assert asyncio.run(scene()) == 3


def with_workers(size, scene, **options):
    async def run():
        workers = WorkerPool(size, 60, **options)
        try:
            await scene(workers)
        finally:
            workers.close()

    asyncio.run(run())


def test_an_error_in_a_task_or_in_passing_it_is_raised_and_costs_no_worker():
    async def scene(workers):
        pid = await workers.run(os.getpid)
        with pytest.raises(ValueError, match=r"(?s)invalid literal.*In the worker: Traceback"):
            await workers.run(int, "x")
        with pytest.raises(TypeError, match="pickle"):
            await workers.run(abs, threading.Lock())
        with pytest.raises(TypeError, match="pickle"):
            await workers.run(threading.Lock)
        assert await workers.run(bytes.upper, b"x" * 5_000_000) == b"X" * 5_000_000
        assert await workers.run(os.getpid) == pid

    with_workers(1, scene)


def test_a_task_is_tried_again_if_its_worker_was_killed():
    async def scene(workers):
        os.kill(first := await workers.run(os.getpid), signal.SIGKILL)
        assert await workers.run(os.getpid) != first

    with_workers(1, scene)


def test_a_retry_is_not_spent_on_another_dead_worker():
    async def scene(workers):
        pids = await asyncio.gather(*(workers.run(os.getpid) for _ in range(3)))
        for pid in pids:
            os.kill(pid, signal.SIGKILL)
        assert await workers.run(os.getpid) not in pids

    with_workers(3, scene)


@pytest.mark.parametrize("when", ["loading", "idle", "working"])
def test_a_stopped_worker_is_killed_and_another_does_its_task(when):
    async def scene(workers):
        before = set(psutil.Process().children())
        if when != "loading":
            await workers.run(os.getpid)
        task = asyncio.create_task(workers.run(time.sleep, 0.5, seconds=3600))
        if when != "idle":
            await asyncio.sleep(0.1 if when == "working" else 0)
        children = set(psutil.Process().children()) - before
        (stopped,) = [child for child in children if "resource_tracker" not in str(child.cmdline())]
        stopped.suspend()
        await asyncio.wait_for(task, 60)
        while stopped.is_running():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    with_workers(1, scene)


def test_ending_a_worker_never_holds_up_the_event_loop(monkeypatch):
    threads, shutdown = [], ProcessPool.shutdown
    monkeypatch.setattr(ProcessPool, "shutdown", lambda pool: (threads.append(get_ident()), shutdown(pool)))

    async def scene(workers):
        os.kill(await workers.run(os.getpid), signal.SIGSTOP)
        await workers.run(os.getpid)

    with_workers(1, scene)
    assert threads
    assert get_ident() not in threads


def test_time_spent_waiting_for_a_core_is_not_counted(monkeypatch):
    monkeypatch.setattr(Worker, "seconds_without_core", lambda _: time.monotonic())

    async def scene(workers):
        pid = await workers.run(os.getpid)
        await workers.run(time.sleep, 2, seconds=1)
        assert await workers.run(os.getpid) == pid

    with_workers(1, scene)


def test_a_task_over_its_limit_is_refused_and_harms_no_other(monkeypatch):
    async def scene(workers):
        pids = await asyncio.gather(workers.run(os.getpid), workers.run(os.getpid))
        monkeypatch.setattr(pool, "LOAD_SECONDS", 0)
        with pytest.raises(Refusal, match="limit of 1 second, so") as refusal:
            await workers.run(time.sleep, 3600, seconds=1)
        assert refusal.value.reason == "fault"
        assert await workers.run(os.getpid) in pids

    with_workers(2, scene)


def test_one_worker_serves_tasks_in_turn_and_outlives_a_cancelled_one():
    async def scene(workers):
        pid = await workers.run(os.getpid)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(workers.run(time.sleep, 1.5), 0.1)
        assert await asyncio.gather(*(workers.run(os.getpid) for _ in range(3))) == [pid] * 3

    with_workers(1, scene)


def test_a_frugal_pool_grows_only_once_a_task_has_waited_and_shrinks_when_idle(monkeypatch, tmp_path):
    async def scene(workers):
        monkeypatch.setattr(pool, "PATIENCE_SECONDS", 3600)
        [first] = set(await asyncio.gather(*(workers.run(os.getpid) for _ in range(3))))
        monkeypatch.setattr(pool, "PATIENCE_SECONDS", 0.1)
        monkeypatch.setattr(pool, "SHRINK_SECONDS", 0.1)
        slow = asyncio.create_task(workers.run(wait_for_file, tmp_path / "over"))
        await asyncio.sleep(0)
        second = await workers.run(os.getpid)
        assert second != first
        (tmp_path / "over").touch()
        await slow
        async with asyncio.timeout(50):
            while psutil.pid_exists(first) and psutil.pid_exists(second):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await asyncio.sleep(0.3)
        assert await workers.run(os.getpid) in (first, second)

    with_workers(2, scene, frugal=True)


def test_the_server_imports_nothing_that_only_a_job_needs():
    script = "import sys, tumbledown.server.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    heavy = {"numpy", "scipy", "matplotlib", "jinja2", "tumbledown.lab.run", "tumbledown.lab.review.review"}
    assert not heavy & set(loaded.split())


def test_a_hint_that_fails_is_no_hint(caplog):
    async def scene():
        bots = BotPool(1, Limits())
        try:
            return await bots.advise(Race(), Decision(RaceRules(), 0, view=None, offers=[]))
        finally:
            bots.close()

    assert asyncio.run(scene()) is None
    assert "A hint or a verdict for race failed" in caplog.text


def test_no_other_bot_waits_for_one_that_searches(tmp_path):
    async def scene():
        bots, game, over = BotPool(1, Limits()), RaceWithASearch(), tmp_path / "over"
        decision = Decision(RaceRules(), 0, view=over, offers=[Offer(Dash())])
        try:
            searches = [
                asyncio.create_task(bots.choose(game, "searcher", decision, hurry=hurry))
                for hurry in (True, False)
            ]
            await asyncio.to_thread(wait_for_file, over.with_name("begun"))
            for hurry in (True, False):
                assert await bots.choose(game, "random", decision, hurry=hurry) == Dash()
            assert not any(search.done() for search in searches)
            over.touch()
            assert await asyncio.gather(*searches) == [Dash(), Dash()]
        finally:
            bots.close()

    asyncio.run(asyncio.wait_for(scene(), 50))
