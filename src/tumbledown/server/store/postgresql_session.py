"""The one connection through which a process writes to PostgreSQL."""

import asyncio
import logging
import socket
from collections.abc import Sequence
from contextlib import suppress

import psycopg
from psycopg.adapt import Transformer

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.store.database import Conflict, Statement, database_away
from tumbledown.server.store.writer import BatchWriter, Unconfirmed

log = logging.getLogger(__name__)


def cause_of(error: Exception) -> str:
    """The first line only: PostgreSQL's details quote the row, which may be secret."""
    return str(error).strip().partition("\n")[0].rstrip(".")


class Session:
    """It is never connected again, so a write that was meant for it can't arrive after its locks are gone."""

    def __init__(self, connection: "psycopg.Connection[tuple[object, ...]]") -> None:
        self._connection = connection
        self._socket = socket.socket(fileno=socket.dup(connection.fileno()))
        self._names: dict[str, bytes] = {}
        self._transformer = Transformer(connection)
        self._writer = BatchWriter(self._commit)

    @property
    def is_open(self) -> bool:
        return not self._connection.closed

    @property
    def local_host(self) -> str:
        """This machine's address, as the database sees it."""
        is_ip = self._socket.family in (socket.AF_INET, socket.AF_INET6)
        return str(self._socket.getsockname()[0]) if is_ip else "127.0.0.1"

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        return self._writer.write(statements)

    def abort(self) -> None:
        """Fails the commit under way, and every later one."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    async def end(self) -> None:
        """Closes it, once each write that waits has been told that it failed."""
        if self._socket.fileno() >= 0:
            self.abort()
            with suppress(Refusal):
                await self.write([])
            self.close()

    def close(self) -> None:
        self._writer.close()
        self._connection.close()
        self._socket.close()

    def _commit(self, statements: Sequence[Statement]) -> Refusal | None:
        was_sent = False
        try:
            # A database that has shut down leaves a notice and then the end of the stream. Both are read now.
            self._connection.pgconn.consume_input()
            self._connection.pgconn.consume_input()
            # As one message, so that a process that freezes can't leave a transaction open.
            query = b";".join(map(self._call, statements))
            was_sent = True
            self._connection.execute(query, prepare=False)
        except (psycopg.errors.NotNullViolation, psycopg.errors.UniqueViolation):
            return Conflict()
        except Exception as error:
            if not self.is_open:
                return Unconfirmed() if was_sent else database_away()
            log.error("A write to PostgreSQL failed: %s", cause_of(error))
            return Refusal("storage", message("store-cannot-save", cause=cause_of(error)))
        return None

    def _call(self, statement: Statement) -> bytes:
        sql, values = statement
        if not (name := self._names.get(sql.postgresql)):
            name = b"statement_%d" % len(self._names)
            self._connection.execute(b"PREPARE %b AS %b" % (name, sql.postgresql.encode()), prepare=False)
            self._names[sql.postgresql] = name
        literals = [b"NULL" if value is None else self._transformer.as_literal(value) for value in values]
        return b"EXECUTE %b(%b)" % (name, b",".join(literals)) if values else b"EXECUTE " + name
