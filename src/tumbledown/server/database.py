"""SQLite behind the event loop. A write returns once it is on disk; writes that meet share one flush."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Final, TypeAlias

from filelock import FileLock, Timeout

from tumbledown.core.errors import Illegal, Invalid

log = logging.getLogger(__name__)

Statement: TypeAlias = tuple[str, Sequence[Any]]
_Write: TypeAlias = tuple[Sequence[Statement], "asyncio.Future[None]"]

VERSION: Final = 1
_SCHEMA: Final = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, seating BLOB NOT NULL, over INTEGER NOT NULL DEFAULT 0);
CREATE TABLE steps (
    table_id TEXT, step INTEGER, lines BLOB NOT NULL, deadline REAL, unattended INTEGER NOT NULL,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
CREATE TABLE chat (
    table_id TEXT, channel INTEGER, number INTEGER, key TEXT NOT NULL, line BLOB NOT NULL,
    PRIMARY KEY (table_id, channel, number)
);
CREATE TABLE audiences (table_id TEXT PRIMARY KEY, books BLOB NOT NULL);
CREATE TABLE viewers (
    table_id TEXT, key TEXT, viewer TEXT NOT NULL, PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO uptime VALUES (0);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "tumbledown.sqlite3"
        self._lock = FileLock(folder / "server.lock", timeout=0)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self._writer = self._open()
        except Timeout:
            raise Invalid(
                f"Another Tumbledown is using {folder}. Stop it, or choose a folder with --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise Invalid(
                f"Can't keep tables in {self._path}: {getattr(error, 'strerror', error)}."
            ) from None
        self._gathered: list[_Write] = []
        self._writing = False
        self._waiting: SimpleQueue[list[_Write]] = SimpleQueue()
        self._thread = threading.Thread(target=self._keep_writing, name="database", daemon=True)
        self._thread.start()

    async def write(self, *statements: Statement) -> None:
        """All or nothing. Raises `Illegal` with the rule `storage` if the disk refuses."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._gathered.append((statements, done))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._hand_over)
        await done

    async def read(self, query: str, *values: object) -> list[Any]:
        def rows() -> list[Any]:
            with closing(sqlite3.connect(self._path)) as reader:
                return reader.execute(query, values).fetchall()

        try:
            return await asyncio.to_thread(rows)
        except sqlite3.Error as error:
            raise Illegal("storage", f"The server can't read its tables: {error}.") from None

    def close(self) -> None:
        self._waiting.put([])
        self._thread.join()
        self._writer.close()
        self._lock.release()

    def _open(self) -> sqlite3.Connection:
        writer = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
        (version,) = writer.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            writer.close()
            raise Invalid(
                f"{self._path} has format version {version}. This Tumbledown reads version {VERSION}."
            )
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("PRAGMA synchronous = FULL")
        if version == 0:
            writer.executescript(_SCHEMA)
        return writer

    def _hand_over(self) -> None:
        batch, self._gathered = self._gathered, []
        self._waiting.put(batch)

    def _keep_writing(self) -> None:
        while batch := self._waiting.get():
            failure = self._commit(batch)
            # After a failure each is tried alone, so that one table's fault isn't another's.
            failures = [self._commit([w]) for w in batch] if failure and batch[1:] else [failure] * len(batch)
            with suppress(RuntimeError):  # the loop has closed, and nobody is waiting
                batch[0][1].get_loop().call_soon_threadsafe(self._answer, batch, failures)

    def _answer(self, batch: Sequence[_Write], failures: Sequence[Exception | None]) -> None:
        for (_, done), failure in zip(batch, failures, strict=True):
            if done.cancelled():
                continue
            if failure:
                message = (
                    f"The server couldn't save that, so nothing changed. Its disk may be full ({failure})."
                )
                done.set_exception(Illegal("storage", message))
            else:
                done.set_result(None)
        self._writing = bool(self._gathered)
        if self._writing:
            self._hand_over()

    def _commit(self, batch: Sequence[_Write]) -> Exception | None:
        statements = [statement for statements, _ in batch for statement in statements]
        try:
            if len(statements) == 1:
                self._writer.execute(*statements[0])
            else:
                self._writer.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._writer.execute(*statement)
                self._writer.execute("COMMIT")
        except Exception as error:
            log.error("A write to %s failed: %s", self._path, error)
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return error
        return None
