"""Adds the lab's jobs, the ages of tables and the marks of deleted ones, and packs every match's steps.

Version 2 existed only on SQLite.
"""

import time
import zlib
from typing import Final

from alembic import op
from sqlalchemy import REAL, Column, Integer, LargeBinary, Text, text

revision: Final = "3"
down_revision: Final = "2"


# A table that has yet to start, or whose end has no time, counts its age from now.
_FILL_AGES: Final = text("""
    UPDATE tables SET kept_from = CASE WHEN over AND typeof(ended_at) = 'real' THEN ended_at ELSE :now END
    WHERE over OR NOT EXISTS (SELECT 1 FROM steps WHERE table_id = id)
""")
_OF_TABLE: Final = "table_id = (SELECT id FROM tables WHERE rowid = :row)"
_STEPS: Final = f"SELECT step, CAST(lines AS BLOB) FROM steps WHERE {_OF_TABLE} ORDER BY step"
_ADD_PACKED: Final = "INSERT INTO packed_steps SELECT id, 0, :last, :lines FROM tables WHERE rowid = :row"
_DROP_STEPS: Final = f"DELETE FROM steps WHERE {_OF_TABLE} AND step <= :last"


def upgrade() -> None:
    op.add_column("tables", Column("kept_from", REAL))
    op.add_column("tables", Column("pack_at", REAL))
    op.execute(_FILL_AGES.bindparams(now=time.time()))
    op.create_index("tables_by_age", "tables", ["over", "kept_from"])
    op.create_index("tables_to_pack", "tables", ["pack_at"], sqlite_where=text("pack_at IS NOT NULL"))
    op.create_table(
        "deleted_tables",
        Column("id", Text, primary_key=True),
        Column("deleted_at", REAL, nullable=False, index=True),
        Column("previous", Text),
        Column("rematch", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "packed_steps",
        Column("table_id", Text, primary_key=True),
        Column("first_step", Integer, primary_key=True),
        Column("last_step", Integer, nullable=False),
        Column("lines", LargeBinary, nullable=False),
    )
    _pack_steps()

    op.create_table(
        "jobs",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("address", Text),
        Column("created_at", REAL, nullable=False),
        Column("seen_at", REAL, nullable=False),
        Column("ended_at", REAL),
        Column("holder", Text, nullable=False),
        Column("held_until", REAL, nullable=False),
        Column("tries", Integer, nullable=False, server_default=text("0")),
        Column("wants_to_stop", Integer, nullable=False, server_default=text("0")),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table(
        "job_files",
        Column("job_id", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("piece", Integer, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )


def _pack_steps() -> None:
    """All but each match's last. Damaged steps stay as they are."""
    connection = op.get_bind().connection.driver_connection  # SQLAlchemy would take longer than the work
    assert connection
    for (row,) in connection.execute("SELECT rowid FROM tables"):
        steps = connection.execute(_STEPS, {"row": row}).fetchall()[:-1]
        whole = b"".join(lines for _, lines in steps)
        if steps and list(enumerate(whole.splitlines(keepends=True))) == steps:
            packed = {"row": row, "last": len(steps) - 1, "lines": zlib.compress(whole)}
            connection.execute(_ADD_PACKED, packed)
            connection.execute(_DROP_STEPS, packed)
