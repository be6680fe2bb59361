"""Gives tables columns for their game, players, times and result, chat lines an order, and steps a pause.

Version 1 kept no times, so those stay null. It existed only on SQLite, so this may use `rowid`.
"""

from typing import Annotated, Any, Final, TypeAlias, TypeVar

import msgspec
from alembic import op
from msgspec import Meta, Struct
from sqlalchemy import REAL, Column, Integer, Text, text

revision: Final = "2"
down_revision: Final = None

T = TypeVar("T")
_Number: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]

# A few tables at a time, so that memory doesn't grow with the database. The casts let damaged text be read.
_NEXT_TABLES: Final = text("""
    SELECT rowid, CAST(seating AS BLOB),
        (SELECT CAST(lines AS BLOB) FROM steps WHERE table_id = id AND step = 0),
        (SELECT CAST(lines AS BLOB) FROM steps WHERE table_id = id AND tables.over ORDER BY step DESC LIMIT 1)
    FROM tables WHERE rowid > :after AND id IS NOT NULL ORDER BY rowid LIMIT 200
""")
_FILL_TABLE: Final = text("""
    UPDATE tables
    SET game = :game, game_version = :game_version, winner = :winner, ending = :ending, turns = :turns
    WHERE rowid = :row
""")
_ADD_SEAT: Final = text(
    "INSERT INTO seats SELECT id, :seat, :name, :bot, :person FROM tables WHERE rowid = :row"
)


class _Seat(Struct):
    name: str = ""
    bot: str | None = None
    token_hash: str | None = None


class _Seating(Struct):
    game: str | None = None
    seats: tuple[_Seat, ...] = ()


class _Header(Struct):
    game: str | None = None
    game_version: _Number | None = None


class _End(Struct):
    winner: _Number | None = None
    ending: str | None = None
    turns: _Number | None = None


def upgrade() -> None:
    op.add_column("tables", Column("game", Text))
    op.add_column("tables", Column("game_version", Integer))
    for name in ("created_at", "started_at", "ended_at"):
        op.add_column("tables", Column(name, REAL))
    op.add_column("tables", Column("winner", Integer))
    op.add_column("tables", Column("ending", Text))
    op.add_column("tables", Column("turns", Integer))
    op.create_table(
        "seats",
        Column("table_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("bot", Text),
        Column("person", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    _fill_tables()

    op.add_column("chat", Column("position", Integer, nullable=False, server_default=text("0")))
    op.execute("UPDATE chat SET position = rowid")

    op.add_column("steps", Column("paused_until", REAL))

    op.rename_table("audiences", "shops")
    op.alter_column("shops", "books", new_column_name="state")


def _fill_tables() -> None:
    connection, row = op.get_bind(), 0
    while batch := connection.execute(_NEXT_TABLES, {"after": row}).all():
        tables: list[dict[str, Any]] = []
        seats: list[dict[str, Any]] = []
        for row, stored_seating, first_step, last_step in batch:
            seating, header = _line(stored_seating, 0, _Seating), _line(first_step, 0, _Header)
            result = msgspec.structs.asdict(_line(last_step, 1, _End))
            tables.append(
                {"row": row, "game": seating.game or header.game, "game_version": header.game_version}
                | result
            )
            seats += (
                {
                    "row": row,
                    "seat": number,
                    "name": seat.name,
                    "bot": seat.bot,
                    "person": bool(seat.token_hash),
                }
                for number, seat in enumerate(seating.seats)
            )
        connection.execute(_FILL_TABLE, tables)
        if seats:
            connection.execute(_ADD_SEAT, seats)


def _line(lines: bytes | None, index: int, kind: type[T]) -> T:
    """One line of JSON. If it is missing or damaged, nothing is known of it, and its row stays as it is."""
    try:
        return msgspec.json.decode((lines or b"").split(b"\n")[index], type=kind)
    except (IndexError, msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        return kind()
