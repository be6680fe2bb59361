"""Tables in the database: what is written for each change, and how a table is read back."""

import asyncio
from collections import deque
from typing import Final

import msgspec

from tumbledown.core.actions import Action
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.record import Header, Move, Record, encode_line
from tumbledown.match.match import Match, parse_action
from tumbledown.match.pending import PendingDecisions
from tumbledown.match.replay import replay
from tumbledown.match.runner import end_of
from tumbledown.server.database import Database, Statement
from tumbledown.server.seating import Seating

RECENT_STEPS: Final = 12


class MatchInPlay:
    """A match under way. `deadline` is in uptime; `recent` moments fill a newcomer's log."""

    def __init__(self, opening: Match) -> None:
        self.match = opening
        self.cues = PendingDecisions(opening)
        self.recent = deque([opening], maxlen=RECENT_STEPS)
        self.deadline: float | None = None

    def follow(self, match: Match, actor: int, action: Action) -> None:
        self.match = match
        self.cues.follow(match, actor, action)
        self.recent.append(match)


def save_seating(table_id: str, seating: Seating) -> Statement:
    query = (
        "INSERT INTO tables (id, seating) VALUES (?, ?) ON CONFLICT DO UPDATE SET seating = excluded.seating"
    )
    return query, (table_id, msgspec.json.encode(seating))


def save_step(
    table_id: str, match: Match, entry: Header | Move, deadline: float | None, unattended: bool
) -> list[Statement]:
    """A step is stored as its lines of the record. An `unattended` table goes on with nobody connected."""
    end = end_of(match)
    lines = encode_line(entry) + (encode_line(end) if end else b"")
    statements: list[Statement] = [
        ("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (table_id, match.step, lines, deadline, unattended))
    ]
    if end:
        statements.append(("UPDATE tables SET over = 1 WHERE id = ?", (table_id,)))
    return statements


def mark_unattended(table_id: str, step: int) -> Statement:
    return "UPDATE steps SET unattended = 1 WHERE table_id = ? AND step = ?", (table_id, step)


async def unattended_tables(database: Database) -> list[str]:
    rows = await database.read(
        "SELECT id FROM tables WHERE NOT over "
        "AND (SELECT unattended FROM steps WHERE table_id = id ORDER BY step DESC LIMIT 1)"
    )
    return [table_id for (table_id,) in rows]


async def load_seating(database: Database, table_id: str) -> Seating:
    return msgspec.json.decode((await _table_row(database, table_id))[0], type=Seating)


async def is_over(database: Database, table_id: str) -> bool:
    return bool((await _table_row(database, table_id))[1])


async def _table_row(database: Database, table_id: str) -> tuple[bytes, int]:
    for seating, over in await database.read("SELECT seating, over FROM tables WHERE id = ?", table_id):
        return seating, over
    raise Illegal("no-table", "There is no such table on this server.")


async def load_record(database: Database, table_id: str) -> bytes:
    rows = await database.read("SELECT lines FROM steps WHERE table_id = ? ORDER BY step", table_id)
    return b"".join(lines for (lines,) in rows)


async def load_progress(database: Database, table_id: str) -> MatchInPlay | None:
    rows = await database.read("SELECT lines, deadline FROM steps WHERE table_id = ? ORDER BY step", table_id)
    if not rows:
        return None
    try:
        progress = await asyncio.to_thread(_play_again, [lines.partition(b"\n")[0] for lines, _ in rows])
    except (Invalid, msgspec.MsgspecError):
        # The cause could quote a live match's secret, so it isn't passed on.
        raise Illegal("damaged", "This table's record doesn't replay on this server.") from None
    progress.deadline = rows[-1][1]
    return progress


def _play_again(lines: list[bytes]) -> MatchInPlay:
    moves = [msgspec.json.decode(line, type=Move) for line in lines[1:]]
    moments = replay(Record(msgspec.json.decode(lines[0], type=Header), moves))
    progress = MatchInPlay(next(moments))
    for move, match in zip(moves, moments, strict=True):
        progress.follow(match, move.actor, parse_action(match.game, move.action))
    return progress
