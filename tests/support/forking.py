"""Runs `python -m tumbledown` in a fork of a process that has done the server's imports already.

Those are most of what a start costs, and the tests start hundreds of servers.
"""

import atexit
import gc
import json
import os
import pkgutil
import runpy
import select
import signal
import site
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

_MODULES = (
    "tumbledown.cli.main",
    "tumbledown.server.run",
    "tumbledown.server.store.owners",
    "tumbledown.server.store.postgresql",
    "tumbledown.server.store.migrations.postgresql",
    "litestar.plugins.attrs",
    "litestar.plugins.pydantic",
    "pydantic.type_adapter",
    "typer._adapters",
    "uvicorn.protocols.http.httptools_impl",
    "uvloop",
)


class Fork:
    """As much of `subprocess.Popen` as the tests use. The process leads a session of its own.

    Forks of one `parent` share its hash seed, and so the order of their sets.
    """

    def __init__(self, arguments, env, stderr, *, parent):
        self.returncode = None
        self._lock = threading.Lock()
        output, its_output = os.pipe()
        self._reports, its_reports = os.pipe()
        request = json.dumps([arguments, env, str(Path.cwd())]).encode()
        socket.send_fds(_start_parent(parent), [request], [its_reports, its_output, stderr.fileno()])
        os.close(its_output)
        os.close(its_reports)
        self.stdout = os.fdopen(output)
        self.pid = int(os.read(self._reports, 10))

    def poll(self):
        with self._lock:
            if self.returncode is None and _is_readable(self._reports, 0):
                self.returncode = int(os.read(self._reports, 10))
                os.close(self._reports)
        return self.returncode

    def wait(self, timeout):
        if self.poll() is None and not _is_readable(self._reports, timeout):
            raise subprocess.TimeoutExpired("tumbledown", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _is_readable(descriptor, seconds):
    waiting = select.poll()
    waiting.register(descriptor, select.POLLIN)
    return bool(waiting.poll(seconds * 1000))


@cache
def _start_parent(number):
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command = [sys.executable, "-m", __name__]
        parent = subprocess.Popen(
            command, stdin=theirs, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": ""}
        )
    atexit.register(lambda: (ours.close(), parent.stdout.close(), parent.wait()))
    return ours


def _load():
    """A fork finds the games of its own environment, but Throwdown's effects are those known here."""
    from tumbledown import games
    from tumbledown.core import fluent_bundles, registry
    from tumbledown.core.catalogues import ENGLISH, catalogue_files
    from tumbledown.core.fluent_templates import has_message

    for module in _MODULES:
        import_module(module)
    for game in pkgutil.iter_modules(games.__path__):
        if game.ispkg:
            import_module(f"tumbledown.games.{game.name}.game")
    for name in catalogue_files(ENGLISH):
        if not name.startswith("page-"):
            has_message(f"{name}-any")  # parses the file
            fluent_bundles._bundle(name, ENGLISH)
    registry._selector.cache_clear()


def _await_request():
    """Returns only in a new fork."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(fileno=os.dup(0)) as requests:
        while True:
            request, descriptors, *_ = socket.recv_fds(requests, 1 << 20, 3)
            if not request:
                os._exit(0)
            if not os.fork():
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return json.loads(request), descriptors
            for descriptor in descriptors:
                os.close(descriptor)


def _become_command(request, descriptors):
    """Forks once more, so that a process is left to report the command's id and then its exit status."""
    arguments, env, folder = request
    reports, *outputs = descriptors
    if pid := os.fork():
        for descriptor in outputs:
            os.close(descriptor)
        os.write(reports, b"%10d" % pid)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        with suppress(BrokenPipeError):
            os.write(reports, b"%10d" % status)
        os._exit(0)
    os.close(reports)
    os.setsid()
    for number, descriptor in enumerate([os.open(os.devnull, os.O_RDONLY), *outputs]):
        os.dup2(descriptor, number)
        os.close(descriptor)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, errors="backslashreplace", closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:1] = [folder, *filter(None, env.get("PYTHONPATH", "").split(os.pathsep))]
    site.execsitecustomize()
    sys.argv[1:] = arguments
    runpy.run_module("tumbledown", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    gc.disable()
    _load()
    gc.freeze()
    gc.enable()
    _become_command(*_await_request())
