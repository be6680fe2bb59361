"""One worker process, and what the system says of its health."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from tumbledown.core.processes import ProcessPool


class Worker:
    """Its process starts with its first task."""

    def __init__(self, niceness: int) -> None:
        self._pool = ProcessPool(1, niceness)

    def start(self, task: Callable[[], Any]) -> Future[Any]:
        return self._pool.submit(task)

    def end(self) -> None:
        """In a thread, since ending a process means waiting for it."""
        threading.Thread(target=self._pool.shutdown).start()

    def is_halted(self) -> bool:
        """Dead, or stopped by a signal. Where the system can't tell, a time limit finds out instead."""
        if sys.platform == "win32" or not hasattr(os, "waitid"):
            return False
        changes = os.WEXITED | os.WSTOPPED | os.WNOHANG | os.WNOWAIT
        try:
            return any(os.waitid(os.P_PID, pid, changes) for pid in self._pool.pids)
        except ChildProcessError:
            return True

    def seconds_without_core(self) -> float:
        """How long it has waited for a core, in all. Only Linux tells."""
        try:
            stats = [Path(f"/proc/{pid}/schedstat").read_text() for pid in self._pool.pids]
        except OSError:
            return 0
        return sum(int(each.split()[1]) for each in stats) / 1e9
