"""A SQLite file in a folder, which one server has to itself."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Final

from filelock import FileLock, Timeout

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import message
from tumbledown.server.store.compiled import VERSION
from tumbledown.server.store.database import Conflict, Statement
from tumbledown.server.store.opening import execute, open_database
from tumbledown.server.store.writer import BatchWriter

log = logging.getLogger(__name__)

FILE: Final = "tumbledown.sqlite3"
_CONFLICTS: Final = (
    sqlite3.SQLITE_CONSTRAINT_NOTNULL,
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY,
    sqlite3.SQLITE_CONSTRAINT_UNIQUE,
)


@contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "server.lock").acquire(timeout=0)
    except Timeout:
        raise Invalid(
            f"Another Tumbledown is using {folder}. Stop it, or choose a folder with --data."
        ) from None
    with lock:
        yield


def existing_file(folder: Path) -> Path:
    if not (folder / FILE).is_file():
        raise Invalid(f"No tables are kept in {folder}. Give --data or --database as you do to `serve`.")
    return folder / FILE


class SqliteDatabase:
    def __init__(self, folder: Path, *, beside_server: bool = False) -> None:
        """With `beside_server` it takes no lock, and so neither makes nor migrates the database."""
        self.place = str(folder)
        self._path = folder / FILE
        self._is_beside_server = beside_server
        try:
            with ExitStack() as held:
                if beside_server:
                    _require_upgraded(existing_file(folder))
                else:
                    held.enter_context(lock_folder(folder))
                self._connection = held.enter_context(closing(open_database(self._path)))
                self._held = held.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise Invalid(
                f"Can't keep tables in {self._path}: {getattr(error, 'strerror', error)}."
            ) from None
        self._cursor = self._connection.cursor()
        self._writer = BatchWriter(self._commit)
        # They are kept, since a new connection parses the whole schema, which takes longer than most queries.
        self._readers: SimpleQueue[sqlite3.Connection] = SimpleQueue()

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        return self._writer.write(statements)

    async def read(self, query: Statement) -> list[Any]:
        try:
            return await asyncio.to_thread(self._rows, query)
        except sqlite3.Error as error:
            is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
            reason = "damaged" if is_damaged else "storage"
            raise Refusal(reason, message("store-cannot-read", cause=str(error))) from None

    def close(self) -> None:
        self._writer.close()
        while not self._readers.empty():
            self._readers.get().close()
        if not self._is_beside_server:
            with suppress(sqlite3.Error):  # closing merges the log only if no other program has the file open
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._held.close()

    def _rows(self, query: Statement) -> list[Any]:
        try:
            reader = self._readers.get_nowait()
        except Empty:
            reader = sqlite3.connect(self._path, check_same_thread=False)
            # SQLite's own error for bad UTF-8 would quote the text, which may be secret.
            reader.text_factory = lambda text: text.decode(errors="replace")
        try:
            return execute(reader, query).fetchall()
        finally:
            self._readers.put(reader)

    def _commit(self, statements: Sequence[Statement]) -> Refusal | None:
        cursor, are_several = self._cursor, len(statements) > 1
        try:
            if are_several:
                cursor.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                cursor.execute(sql.sqlite, values)
            if are_several:
                cursor.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            if getattr(error, "sqlite_errorcode", 0) in _CONFLICTS:
                return Conflict()
            log.error("A write to %s failed: %s", self._path, error)
            return Refusal("storage", message("store-cannot-save", cause=str(error)))
        return None


def _require_upgraded(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        if connection.execute("PRAGMA user_version").fetchone()[0] < VERSION:
            raise Invalid(f"{path} has an older format. Start this Tumbledown's server once, to upgrade it.")
