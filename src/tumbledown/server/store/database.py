"""SQLite behind the event loop. A write returns once it is on disk; writes that meet share one flush."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeAlias

from filelock import FileLock, Timeout

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.store.compiled import Statement
from tumbledown.server.store.opening import open_database

log = logging.getLogger(__name__)

_Write: TypeAlias = tuple[Sequence[Statement], "asyncio.Future[None]"]


class Database:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "tumbledown.sqlite3"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with ExitStack() as held:
                held.enter_context(FileLock(folder / "server.lock", timeout=0))
                self._writer = held.enter_context(closing(open_database(self._path)))
                self._held = held.pop_all()
        except Timeout:
            raise Invalid(
                f"Another Tumbledown is using {folder}. Stop it, or choose a folder with --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise Invalid(
                f"Can't keep tables in {self._path}: {getattr(error, 'strerror', error)}."
            ) from None
        self._cursor = self._writer.cursor()
        self._gathered: list[_Write] = []
        self._writing = False
        self._waiting: SimpleQueue[list[_Write]] = SimpleQueue()
        self._thread = threading.Thread(target=self._keep_writing, name="database", daemon=True)
        self._thread.start()

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        """All or nothing. Awaiting it raises a `Refusal` if the disk refuses."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._gathered.append((statements, done))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._hand_over)
        return done

    async def read(self, query: Statement) -> list[Any]:
        def rows() -> list[Any]:
            with closing(sqlite3.connect(self._path)) as reader:
                # SQLite's own error for bad UTF-8 would quote the text, which may be secret.
                reader.text_factory = lambda text: text.decode(errors="replace")
                return reader.execute(*query).fetchall()

        try:
            return await asyncio.to_thread(rows)
        except sqlite3.Error as error:
            is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
            reason = "damaged" if is_damaged else "storage"
            raise Refusal(reason, message("store-cannot-read", cause=str(error))) from None

    def close(self) -> None:
        self._waiting.put([])
        self._thread.join()
        with suppress(sqlite3.Error):  # closing merges the log only if no other program has the file open
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._held.close()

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
                done.set_exception(Refusal("storage", message("store-cannot-save", cause=str(failure))))
            else:
                done.set_result(None)
        self._writing = bool(self._gathered)
        if self._writing:
            self._hand_over()

    def _commit(self, batch: Sequence[_Write]) -> Exception | None:
        statements = [statement for statements, _ in batch for statement in statements]
        try:
            if len(statements) == 1:
                self._cursor.execute(*statements[0])
            else:
                self._cursor.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._cursor.execute(*statement)
                self._cursor.execute("COMMIT")
        except Exception as error:
            log.error("A write to %s failed: %s", self._path, error)
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return error
        return None
