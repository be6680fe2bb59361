"""A real PostgreSQL in a temporary folder, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from tools.find_program import find_program


class Postgres:
    """Unless `durable`, it never waits for the disk, which only a power cut could show."""

    def __init__(self, *, durable: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="tumbledown-postgresql-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._durable = durable
        self._numbers = count(1)
        options = ["--username=tumbledown", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [find_program("initdb"), *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, capture_output=True)
        self.start()

    def start(self) -> None:
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        settings["fsync"] = "on" if self._durable else "off"
        command = [find_program("postgres"), "-D", "data", *(f"--{k}={v}" for k, v in settings.items())]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, user=self._user, stderr=log)
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, (self.folder / "log").read_text()
                time.sleep(0.02)

    def stop(self, *, crash: bool = False) -> None:
        """After a crash, the next start recovers from the write-ahead log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(60)

    def close(self) -> None:
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def url(self, name: str) -> str:
        return f"postgresql://tumbledown@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        name = f"site_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)
