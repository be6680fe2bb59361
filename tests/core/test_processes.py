import os
import signal
import subprocess
import sys
import threading
import time
import weakref
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.core.tasks import count_until_stopped, sleep_with_a_worker
from tests.support.club import eventually
from tests.support.processes import has_ended, workers_of
from tumbledown.core.processes import WORKER_DIED, ProcessPool, StoppableTask


def first_progress(task):
    while (progress := task.latest_progress()) is None:
        assert not task.future.done(), task.future.result()
        time.sleep(0.05)
    return progress


def test_a_worker_starts_on_first_use_and_ignores_ctrl_c_while_it_loads():
    others = workers_of()
    with ProcessPool(1, niceness=3) as pool:
        assert workers_of() == others
        future = pool.submit(os.getpid)
        while not (started := workers_of() - others):
            time.sleep(0.001)
        [worker] = started
        while not future.done():
            worker.send_signal(signal.SIGINT)
            time.sleep(0.005)
        assert future.result() == worker.pid
        assert worker.nice() == min(19, psutil.Process().nice() + 3)
        assert pool.submit(os.getenv, "NUMBA_NUM_THREADS").result() == "1"
        pool.submit(time.sleep, 3600)
    assert not worker.is_running()


def test_a_task_that_takes_too_long_has_its_worker_killed():
    with ProcessPool(1) as pool:
        pid = pool.submit(os.getpid).result()
        with pytest.raises(TimeoutError):
            pool.submit_with_limit(partial(time.sleep, 3600), 0.1).result()
        assert not psutil.pid_exists(pid)


@pytest.mark.parametrize("status", [0, 1])
def test_a_task_whose_worker_exits_is_never_left_waiting(status):
    with ProcessPool(2) as pool:
        pool.submit(time.sleep, 3600)
        with pytest.raises(WORKER_DIED):
            pool.submit(os._exit, status).result()


def test_a_task_reports_progress_and_stops_with_a_partial_result():
    task = StoppableTask(count_until_stopped, 3600, 0)
    try:
        seen = first_progress(task)
        task.ask_to_stop()
        assert task.future.result() >= seen
    finally:
        task.close()


def test_closing_a_task_ends_its_own_workers():
    task = StoppableTask(sleep_with_a_worker, 3600, 0)
    own, its_worker = first_progress(task)
    task.close()
    assert not psutil.pid_exists(own)
    eventually(lambda: has_ended(its_worker))


def test_a_busy_worker_dies_with_a_parent_that_is_killed():
    script = (
        "from tests.core.tasks import sleep_with_a_worker as f; f(lambda pids: print(pids[1], flush=True))"
    )
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "cwd": Path(__file__).parents[2]}
    with subprocess.Popen([sys.executable, "-c", script], **options) as parent:
        worker = int(parent.stdout.readline())
        assert psutil.Process(worker).ppid() == parent.pid
        parent.kill()
    eventually(lambda: has_ended(worker))


def test_a_closed_pool_is_freed_later_and_not_by_a_thread_that_an_exit_could_stop():
    freed_by = []
    others = set(threading.enumerate())
    with ProcessPool(1) as pool:
        assert pool.submit(abs, -1).result() == 1
    weakref.finalize(pool._pool, lambda: freed_by.append(threading.current_thread()))
    del pool
    for thread in set(threading.enumerate()) - others:
        thread.join()
    assert freed_by == []

    ProcessPool(1).shutdown()

    assert freed_by == [threading.current_thread()]
