"""The lab's jobs and their files. A server holds a job for some seconds at a time, and only it may end it."""

import asyncio
import secrets
import zlib
from collections.abc import Mapping
from typing import Final

import msgspec
from msgspec import Struct

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.protocol.jobs import LabJob
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.database import Database

HOLD_SECONDS: Final = 10
_REQUEST: Final = ""
# Each piece is a write of its own, so that no move waits behind a whole upload.
_PIECE_BYTES: Final = 512 * 1024


class UnfinishedJob(Struct, frozen=True):
    id: str
    kind: str
    address: str | None
    is_free: bool


class SavedJob(Struct, frozen=True):
    """`state` is a `LabJob` as JSON."""

    state: bytes
    is_over: bool
    seconds_unseen: float


class HeldJob(Struct, frozen=True):
    """`tries` counts this one, and each that a server's death cut short."""

    tries: int
    wants_to_stop: bool
    seconds_unseen: float


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hold(self, job_id: str) -> "JobHold":
        """It holds nothing until its `add` or `take`."""
        return JobHold(self._database, job_id)

    async def unfinished(self) -> list[UnfinishedJob]:
        """Oldest first."""
        return [UnfinishedJob(*row) for row in await self._database.read(sql.unfinished_jobs())]

    async def load(self, job_id: str) -> SavedJob:
        for state, *rest in await self._database.read(sql.load_job(job=job_id)):
            return SavedJob(await asyncio.to_thread(_unpacked, [state]), *rest)
        raise Refusal("no-job", message("jobs-unknown"))

    async def load_file(self, job_id: str, name: str) -> bytes | None:
        rows = await self._database.read(sql.load_job_file(job=job_id, file=name))
        return await asyncio.to_thread(_unpacked, [piece for (piece,) in rows]) if rows else None

    async def load_request(self, job_id: str) -> bytes:
        return await self.load_file(job_id, _REQUEST) or b""

    async def see(self, job_id: str) -> None:
        await self._database.write([sql.see_job(job=job_id)])

    async def see_unfinished(self) -> None:
        await self._database.write([sql.see_unfinished_jobs()])

    async def stop(self, stopped: LabJob) -> None:
        """A job that no server holds ends at once, in this state. Any other is asked to."""
        end = sql.end_free_job(job=stopped.id, new_state=_packed(stopped))
        await self._database.write([sql.ask_job_to_stop(job=stopped.id), end])

    async def trim(self, keep: int) -> None:
        """Only the last `keep` jobs to end stay."""
        await self._database.write([sql.trim_jobs(keep=keep), sql.trim_job_files()])


class JobHold:
    """Once another hold has taken the job, this one's writes change nothing."""

    def __init__(self, database: Database, job_id: str) -> None:
        self.job_id = job_id
        self._database = database
        self._holder = secrets.token_hex(8)
        self._held = {"job": job_id, "held_by": self._holder}

    async def add(self, kind: str, address: str | None, state: LabJob, table_id: str | None = None) -> None:
        add = sql.add_job(kind=kind, address=address, table_id=table_id, **self._taking(state))
        await self._database.write([add])

    async def take(self, state: LabJob) -> None:
        """Unless another server has it."""
        await self._database.write([sql.take_job(**self._taking(state))])

    async def look(self) -> HeldJob | None:
        """None unless this holds the job."""
        rows = await self._database.read(sql.load_held_job(**self._held))
        return HeldJob(*rows[0]) if rows else None

    async def renew(self, state: LabJob) -> None:
        await self._database.write(
            [sql.renew_job(new_state=_packed(state), seconds=HOLD_SECONDS, **self._held)]
        )

    async def release(self, state: LabJob) -> None:
        await self._database.write([sql.release_job(new_state=_packed(state), **self._held)])

    async def save_request(self, request: bytes, state: LabJob) -> None:
        await self._save_files({_REQUEST: request}, state)

    async def end(self, state: LabJob, files: Mapping[str, bytes], meanwhile: LabJob) -> None:
        await self._save_files(files, meanwhile)
        packed = await asyncio.to_thread(_packed, state)
        await self._database.write([sql.end_held_job(new_state=packed, **self._held)])

    def _taking(self, state: LabJob) -> dict[str, object]:
        return {
            "job": self.job_id,
            "new_state": _packed(state),
            "new_holder": self._holder,
            "seconds": HOLD_SECONDS,
        }

    async def _save_files(self, files: Mapping[str, bytes], meanwhile: LabJob) -> None:
        renew = sql.renew_job(new_state=_packed(meanwhile), seconds=HOLD_SECONDS, **self._held)
        for name, content in files.items():
            for piece, start in enumerate(range(0, len(content) or 1, _PIECE_BYTES)):
                packed = await asyncio.to_thread(zlib.compress, content[start : start + _PIECE_BYTES])
                earlier = [] if piece else [sql.drop_job_file(file=name, **self._held)]
                add = sql.add_job_file(file=name, piece=piece, content=packed, **self._held)
                await self._database.write([renew, *earlier, add])


def _packed(state: LabJob) -> bytes:
    return zlib.compress(msgspec.json.encode(state))


def _unpacked(pieces: list[bytes]) -> bytes:
    try:
        return b"".join(map(zlib.decompress, pieces))
    except (zlib.error, TypeError):
        raise Refusal("no-job", message("jobs-unknown")) from None
