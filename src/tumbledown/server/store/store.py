"""What a server saves and loads."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tumbledown.audience.state import Viewer
from tumbledown.audience.viewers import Viewers
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import Message, message
from tumbledown.core.record import End, Header, Move
from tumbledown.server.seating import Seating
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.moderation import ModerationStore
from tumbledown.server.store.club.players import PlayerStore
from tumbledown.server.store.club.pushes import PushStore
from tumbledown.server.store.club.ratings import RatingStore
from tumbledown.server.store.club.results import ResultStore
from tumbledown.server.store.club.seeks import SeekStore
from tumbledown.server.store.club.tables import TableLists
from tumbledown.server.store.club.tournaments import TournamentStore
from tumbledown.server.store.database import Database, Statement
from tumbledown.server.store.deleting import Deletions
from tumbledown.server.store.jobs import JobStore
from tumbledown.server.store.packing import pack_due_tables, unpacked_steps
from tumbledown.server.store.shop import ShopChange, ShopState, upgraded
from tumbledown.server.store.sqlite import SqliteDatabase
from tumbledown.server.store.table_writes import seating_writes, step_writes
from tumbledown.server.store.values import NewStep, SavedChatLine, SavedSteps

T = TypeVar("T")


class Store:
    """Each method that writes is one transaction, and returns once that is on disk.

    A failure is a `Refusal`, with the reason `storage`, `no-table` or `damaged`.
    """

    def __init__(self, place: Path | Database) -> None:
        """Given a folder, it locks that, and makes or migrates its database. Raises `Invalid` if it can't."""
        self._database = SqliteDatabase(place) if isinstance(place, Path) else place
        self.jobs = JobStore(self._database)
        self.deletions = Deletions(self._database)
        self.players = PlayerStore(self._database)
        self.moderation = ModerationStore(self._database)
        self.pushes = PushStore(self._database)
        self.ratings = RatingStore(self._database)
        self.results = ResultStore(self._database)
        self.seeks = SeekStore(self._database)
        self.tournaments = TournamentStore(self._database)
        self.lists = TableLists(self._database, self.players)

    def close(self) -> None:
        self._database.close()

    async def check(self) -> None:
        """That the database answers."""
        await self._database.read(sql.load_uptime())

    async def save_seating(
        self,
        table_id: str,
        seating: Seating,
        *,
        first_steps: Sequence[NewStep] = (),
        unattended_step: int | None = None,
        shop: ShopChange | None = None,
    ) -> None:
        """Makes the table if it is new. `unattended_step` is its last, if a bot must now move there."""
        writes = seating_writes(table_id, seating)
        if shop:
            writes += _shop_writes(shop)
        for step in first_steps:
            writes += step_writes(table_id, step)
        if unattended_step is not None:
            writes.append(sql.mark_unattended(table=table_id, at=unattended_step))
        await self._database.write(writes)

    async def load_seating(self, table_id: str) -> Seating:
        seating, _ = await self._load_table(table_id)
        return await self.deletions.relinked(_decode(seating, Seating, message("store-damaged-seating")))

    async def is_over(self, table_id: str) -> bool:
        _, over = await self._load_table(table_id)
        return bool(over)

    async def add_step(self, table_id: str, step: NewStep, shop: ShopChange | None = None) -> None:
        """`shop` has the payment, if the step is a purchase."""
        writes = step_writes(table_id, step)
        await self._database.write(_shop_writes(shop) + writes if shop else writes)

    async def save_clock(
        self, table_id: str, step: int, deadline: float | None, paused_until: float | None, uptime: float
    ) -> None:
        """Changes the clock that was saved with the table's last step."""
        clock = sql.save_clock(table=table_id, at=step, deadline=deadline, paused_until=paused_until)
        await self._database.write([clock, sql.save_uptime(now=uptime)])

    async def load_steps(self, table_id: str) -> SavedSteps | None:
        """None until the match starts."""
        rows = await self._database.read(sql.load_steps(table=table_id))
        return await asyncio.to_thread(_decode_steps, rows) if rows else None

    async def load_record(self, table_id: str) -> bytes:
        """The record so far. Until the match is over, it holds the players' secrets."""
        rows = await self._database.read(sql.load_steps(table=table_id))
        return b"".join(await asyncio.to_thread(unpacked_steps, rows))

    async def load_finished_record(self, table_id: str) -> bytes | None:
        """None until the match is over. Its last line must agree, so that no damage gives secrets away."""
        if not await self.is_over(table_id):
            return None
        record = await self.load_record(table_id)
        _decode(record.rstrip().rpartition(b"\n")[2], End, message("store-damaged-record"))
        return record

    async def pack_due_tables(self) -> None:
        await pack_due_tables(self._database)

    async def kinds_of_work(self) -> set[str]:
        return {kind for (kind,) in await self._database.read(sql.kinds_of_work(by=time.time()))}

    async def unattended_tables(self) -> list[str]:
        """The tables whose clock or bots must go on with nobody connected."""
        return [table_id for (table_id,) in await self._database.read(sql.unattended_tables())]

    async def due_tables(self, most: int) -> list[str]:
        return [
            table_id for (table_id,) in await self._database.read(sql.due_tables(by=time.time(), most=most))
        ]

    async def load_due_at(self, table_id: str) -> float | None:
        rows = await self._database.read(sql.load_due(table=table_id))
        return next((due_at for (due_at,) in rows if isinstance(due_at, float)), None)

    async def clear_due_at(self, table_id: str) -> None:
        await self._database.write([sql.set_due(table=table_id, due_at=None)])

    async def add_chat_line(self, table_id: str, channel: int, line: SavedChatLine, *, keep: int) -> None:
        """Only the channel's last `keep` lines stay."""
        encoded = msgspec.json.encode(replace(line, key=""))
        key = line.key.replace("\0", "\ufffd")  # PostgreSQL's text can't hold a NUL
        add = sql.add_chat_line(table=table_id, channel=channel, number=line.number, key=key, line=encoded)
        await self._database.write(
            [add, sql.trim_chat(table=table_id, channel=channel, up_to=line.number - keep)]
        )

    async def load_chat(self, table_id: str) -> list[SavedChatLine]:
        """The lines of every channel, oldest first."""
        rows = await self._database.read(sql.load_chat(table=table_id))
        damaged = message("store-damaged-chat")
        return [replace(_decode(line, SavedChatLine, damaged), key=key) for key, line in rows]

    async def save_uptime(self, seconds: float) -> None:
        """The saved uptime never falls."""
        await self._database.write([sql.save_uptime(now=seconds)])

    async def load_uptime(self) -> float:
        [(seconds,)] = await self._database.read(sql.load_uptime())
        return float(seconds)

    async def save_shop(self, shop: ShopChange) -> None:
        await self._database.write(_shop_writes(shop))

    async def load_shop(self, table_id: str, most_viewers: int) -> tuple[ShopState | None, Viewers]:
        """A shop that was never saved has no state and no viewers."""
        for state, viewers in await self._database.read(sql.load_shop(table=table_id)):
            return await asyncio.to_thread(_decode_shop, state, f"[{viewers or ''}]", most_viewers)
        return None, Viewers(most=most_viewers)

    async def _load_table(self, table_id: str) -> tuple[bytes, int]:
        for seating, over in await self._database.read(sql.load_table(table=table_id)):
            return seating, over
        raise Refusal("no-table", message("store-no-table"))


def _shop_writes(shop: ShopChange) -> list[Statement]:
    writes = [sql.save_shop(table_id=shop.table_id, state=shop.state)]
    if shop.dropped_viewers:
        writes.append(sql.drop_viewers(table=shop.table_id, by_key=shop.dropped_viewers))
    if shop.changed_viewers:
        writes.append(sql.save_viewers(table=shop.table_id, by_key=shop.changed_viewers))
    return writes


def _decode(stored: bytes | str, kind: type[T], damaged: Message) -> T:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError, TypeError):
        # The cause could quote a live match's secret, so it isn't passed on.
        raise Refusal("damaged", damaged) from None


def _decode_steps(rows: list[Any]) -> SavedSteps:
    damaged = message("store-damaged-record")
    first, *later = (lines.partition(b"\n")[0] for lines in unpacked_steps(rows))
    moves = [_decode(line, Move, damaged) for line in later]
    is_in_order = all(move.step == step for step, move in enumerate(moves, 1))
    if not is_in_order or not all(isinstance(moment, float | None) for moment in rows[-1][-2:]):
        raise Refusal("damaged", damaged)
    return SavedSteps(_decode(first, Header, damaged), moves, *rows[-1][-2:])


def _decode_shop(stored: bytes, viewers: str, most_viewers: int) -> tuple[ShopState, Viewers]:
    damaged = message("store-damaged-shop")
    state = upgraded(_decode(stored, ShopState, damaged))
    if state is None:
        raise Refusal("damaged", damaged)
    return state, Viewers(_decode(viewers, list[Viewer], damaged), most_viewers)
