"""One worker process, and what the system says of its health."""

import asyncio
import os
import pickle
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tumbledown.core.processes import ProcessPool
from tumbledown.server.workers.tasks import LENGTH, Answer, answer_tasks


class Worker:
    """Pebble runs its process. Its tasks go over a socket of the event loop's, since through Pebble each
    would wake three threads, which all wait for the GIL.
    """

    def __init__(self, niceness: int) -> None:
        self._socket, self._workers_end = socket.socketpair()
        self._pool = ProcessPool(1, niceness, self._workers_end)
        self._life = self._pool.submit(answer_tasks)
        self._streams = asyncio.create_task(asyncio.open_connection(sock=self._socket))

    async def run(self, task: Callable[[], Any]) -> Answer:
        """One at a time. If the process dies, this waits until it is cancelled."""
        try:
            reader, writer = await asyncio.shield(self._streams)
            request = pickle.dumps(task, pickle.HIGHEST_PROTOCOL)
            writer.writelines([LENGTH.pack(len(request)), request])
            del request, task
            (length,) = LENGTH.unpack(await reader.readexactly(LENGTH.size))
            answer: Answer = pickle.loads(await reader.readexactly(length))
        except Exception as error:
            return None, error
        return answer

    def end(self) -> None:
        def shut_down() -> None:
            self._pool.shutdown()
            self._workers_end.close()

        # In a thread, since ending a process means waiting for it.
        threading.Thread(target=shut_down).start()
        if self._streams.cancel() or self._streams.cancelled():
            self._socket.close()
        else:
            self._streams.result()[1].transport.abort()

    def is_halted(self) -> bool:
        """Dead, or stopped by a signal. Where the system can't tell the second, a time limit finds out."""
        if self._life.done():
            return True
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
