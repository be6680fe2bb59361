"""Commits in a thread, off the event loop. Writes that meet share one transaction, and so one flush."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import TypeAlias

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.logs import logged_table
from tumbledown.server.store.database import Statement

_Write: TypeAlias = tuple[Sequence[Statement], "asyncio.Future[None]", str]  # and its table, for the log


class Unconfirmed(Refusal):
    """The database went away during a commit, which may or may not have happened."""

    def __init__(self) -> None:
        super().__init__("storage", message("store-unconfirmed"))


class BatchWriter:
    """`commit` runs some statements as one transaction, and gives the failure if there was one."""

    def __init__(self, commit: Callable[[Sequence[Statement]], Refusal | None]) -> None:
        self._commit = commit
        self._gathered: list[_Write] = []
        self._writing = False
        self._waiting: SimpleQueue[list[_Write]] = SimpleQueue()
        self._thread = threading.Thread(target=self._keep_writing, name="database", daemon=True)
        self._thread.start()

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._gathered.append((statements, done, logged_table.get()))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._hand_over)
        return done

    def close(self) -> None:
        """Waits for the commit under way."""
        self._waiting.put([])
        self._thread.join()

    def _hand_over(self) -> None:
        batch, self._gathered = self._gathered, []
        self._waiting.put(batch)

    def _keep_writing(self) -> None:
        while batch := self._waiting.get():
            failure = self._commit_together(batch)
            if failure is None or not batch[1:]:
                failures = [failure] * len(batch)
            elif isinstance(failure, Unconfirmed):
                failures = [Unconfirmed() for _ in batch]
            else:  # each is tried alone, so that one table's fault isn't another's
                failures = [self._commit_together([write]) for write in batch]
            with suppress(RuntimeError):  # the loop has closed, and nobody is waiting
                batch[0][1].get_loop().call_soon_threadsafe(self._answer, batch, failures)
            del batch, failure, failures  # a failure's traceback would keep its table in memory

    def _commit_together(self, batch: Sequence[_Write]) -> Refusal | None:
        logged_table.set("" if batch[1:] else batch[0][2])
        return self._commit([statement for statements, _, _ in batch for statement in statements])

    def _answer(self, batch: Sequence[_Write], failures: Sequence[Refusal | None]) -> None:
        for (_, done, _), failure in zip(batch, failures, strict=True):
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
        self._writing = bool(self._gathered)
        if self._writing:
            self._hand_over()
