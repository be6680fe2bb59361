import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import ExitStack, nullcontext
from pathlib import Path

import pytest

from tests.core.tasks import loaded_modules
from tests.lab.bench import RowKeeper, one_thread, plan_of, small_plans, study
from tumbledown.core.errors import Invalid, TumbledownError
from tumbledown.core.registry import load_game
from tumbledown.lab import cluster
from tumbledown.lab.run import run_playtest
from tumbledown.lab.studies import run_study
from tumbledown.lab.workers import local_workers

ROOT = Path(__file__).parents[2]


def test_a_seed_gives_the_same_result_on_any_number_of_workers():
    plan = plan_of("keen,lazy", 400, vary=["goal=2,4"])
    alone = run_playtest(plan, one_thread()).as_json()
    assert run_playtest(plan, local_workers(3)).as_json() == alone


def test_workers_are_single_threaded_and_stop_in_the_middle_of_their_work():
    others = set(multiprocessing.active_children())
    with local_workers(1) as workers:
        assert workers.executor.submit(os.getenv, "NUMBA_NUM_THREADS").result() == "1"
        workers.executor.submit(time.sleep, 3600)
    assert set(multiprocessing.active_children()) == others


def test_a_worker_loads_neither_the_catalogues_nor_asyncio():
    plan = plan_of("casual,random", 2, game=load_game("topple-towers"), extras=False)
    with local_workers(1) as workers:
        run_playtest(plan, nullcontext(workers))
        loaded = workers.executor.submit(loaded_modules).result()
    assert "tumbledown.lab.play" in loaded
    assert not {"fluent", "asyncio", "scipy", "matplotlib"} & loaded


def test_a_worker_that_dies_is_reported():
    with pytest.raises(Invalid, match="A worker died"):
        run_playtest(plan_of("Fatal,keen"), local_workers(1))


def test_without_dask_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(TumbledownError, match=r'pip install "\.\[cluster\]"'):
        cluster.cluster_workers("nowhere://")


def test_a_malformed_address_is_explained():
    with pytest.raises(Invalid, match="Can't reach a Dask scheduler at 'nowhere://'"):
        run_playtest(plan_of(), cluster.cluster_workers("nowhere://"))


@pytest.fixture
def dask(tmp_path):
    """A client of a real scheduler, and its two worker processes."""
    with ExitStack() as stack:

        def start(*arguments):
            log = stack.enter_context((tmp_path / "dask.log").open("ab"))
            command = [sys.executable, "-m", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", tmp_path / "scheduler.json"]
            env = os.environ | {"PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
            process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log, env=env))
            stack.callback(process.kill)
            return process

        start("distributed.cli.dask_scheduler", "--port", "0")
        workers = [start("distributed.cli.dask_worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        from distributed import Client

        with Client(scheduler_file=tmp_path / "scheduler.json", timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            yield client, workers


def test_every_game_counts_once_when_a_dask_worker_is_killed_and_every_study_runs_on_the_rest(dask):
    client, (victim, survivor) = dask
    [address] = [address for address, pid in client.run(os.getpid).items() if pid == victim.pid]

    class Killer(RowKeeper):
        killed_after = None

        def playing(self, games, fraction):
            if self.killed_after is None and games >= 20 and client.processing()[address]:
                victim.kill()
                self.killed_after = games

    killer = Killer()
    open_workers = cluster.cluster_workers(client.scheduler.address)
    result = run_playtest(plan_of("Slow,lazy", 300), open_workers, killer)

    assert killer.killed_after < 300
    assert list(client.run(os.getpid).values()) == [survivor.pid]
    assert [row.number for _, row in killer.rows] == list(range(300))
    assert result.variants == run_playtest(plan_of("Keen,lazy", 300), one_thread()).variants

    for plan in small_plans().values():
        open_workers = cluster.cluster_workers(client.scheduler.address)
        assert run_study(plan, open_workers, RowKeeper()).json == study(plan).json
