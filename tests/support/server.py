"""A real server in a process of its own, on loopback."""

import os
import re
import signal
import ssl
import subprocess
import sys
from itertools import count
from pathlib import Path
from typing import Any

import httpx

from tests.support.forking import Fork

_numbers = count()
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or each client would read every certificate


class Server:
    # The tests turn this on. A benchmark leaves it off, since a fork's memory isn't that of a fresh start.
    # A server that is given its `python` always starts afresh.
    forks = False

    def __init__(
        self,
        folder: Path,
        *arguments: str,
        env: dict[str, str] | None = None,
        python: Path | None = None,
        database: str | None = None,
    ) -> None:
        self.folder = folder
        self.place = database or folder / "data"
        self.port = 0
        self._arguments = ["--database" if database else "--data", str(self.place), *arguments]
        self._python = python
        self._starts = count(next(_numbers))
        # Port 9 on loopback refuses at once: nothing may try to reach Twitch itself.
        self._env = os.environ | {"TUMBLEDOWN_TWITCH_SERVER": "127.0.0.1:9"} | (env or {})
        self._log = folder / "server.log"
        folder.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self) -> None:
        """After a stop or a kill, it starts again on the same port and data."""
        self.process = self._launch(["serve", "--no-browser", "--port", str(self.port), *self._arguments])
        assert self.process.stdout
        self.greeting = ""
        with self.process.stdout as lines:
            for line in lines:
                self.greeting += line
                if "Ctrl-C" in line:
                    break
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.log()
        self.url, self.port = found[0], int(found[1])
        # Over its limit of idle connections, httpx may close one that another thread has just been given.
        # The server closes an idle one after 5 s, so none is used again near that time.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None, keepalive_expiry=2)
        self.http = httpx.Client(
            base_url=self.url, timeout=60, trust_env=False, verify=_NO_TLS, limits=limits
        )
        self.http.get("/api/games").raise_for_status()

    def _launch(self, arguments: list[str]) -> Any:
        # Linux shares the cores among sessions. In one of its own, other tests can't starve its workers.
        with self._log.open("ab") as log:
            if self.forks and not self._python:
                # Two parents take turns, so that a restart, or a second server, has another hash seed.
                return Fork(arguments, self._env, log, parent=next(self._starts) % 2)
            command = [str(self._python or sys.executable), "-m", "tumbledown", *arguments]
            return subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, env=self._env, text=True, start_new_session=True
            )

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def stop(self, how: int = signal.SIGINT) -> None:
        self.http.close()
        self.process.send_signal(how)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()

    def close(self) -> None:
        """Stops it, and fails if it has logged a fault."""
        self.stop()
        assert "Traceback" not in self.log(), self.log()

    def log(self) -> str:
        return self._log.read_text()

    def socket_url(self, table_id: str) -> str:
        return f"ws://127.0.0.1:{self.port}/api/tables/{table_id}/socket"

    def open_table(self, game: str, players: list[str], **rules: Any) -> dict[str, Any]:
        response = self.http.post("/api/tables", json={"game": game, "players": players, "rules": rules})
        assert response.status_code == 201, response.text
        created: dict[str, Any] = response.json()
        return created

    def claim(self, table: dict[str, Any], seat: int | None = None, name: str = "") -> str:
        """The seat's token."""
        claim = {"invite": table["invite"], "seat": seat, "name": name}
        response = self.http.post(f"/api/tables/{table['id']}/seats", json=claim)
        assert response.status_code == 201, response.text
        return str(response.json()["token"])
