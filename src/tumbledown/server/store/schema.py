"""The database's tables.

A change needs a new `VERSION`, a revision in `migrations/versions/`, and a run of `tools/compile_sql.py`.
"""

from typing import Final

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    text,
)

# These add to `metadata`.
from tumbledown.server.store.club import push_schema, schema, tournament_schema  # noqa: F401
from tumbledown.server.store.columns import Flag, Real
from tumbledown.server.store.columns import metadata as metadata

VERSION: Final = 4

_TO_PACK: Final = text("pack_at IS NOT NULL")
_IS_DUE: Final = text("due_at IS NOT NULL")
_IS_PUBLIC: Final = text("public")
_HAS_PLAYER: Final = text("player IS NOT NULL")

# A table is loaded from `seating` and its steps. The later columns, and `seats`, repeat those for queries.
# They are null until they are known, and where version 1 didn't keep them or its row was damaged.
tables: Final = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seating", LargeBinary, nullable=False),
    Column("over", Flag, nullable=False, server_default=false()),
    Column("game", Text),
    Column("game_version", Integer),
    Column("created_at", Real),  # Unix time, as are the next two
    Column("started_at", Real),
    Column("ended_at", Real),
    Column("winner", Integer),
    Column("ending", Text),
    Column("turns", Integer),
    # Its age counts from its opening until it starts, and then from its end. In between this is null.
    Column("kept_from", Real),
    Column("pack_at", Real),
    # When an arranged table starts without those who haven't come, or a slow game's move is late.
    Column("due_at", Real),
    Column("public", Flag, nullable=False, server_default=false()),  # only until it is over
    Index("tables_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
    Index("tables_public", "created_at", sqlite_where=_IS_PUBLIC, postgresql_where=_IS_PUBLIC),
    Index("tables_by_age", "over", "kept_from"),
    Index("tables_to_pack", "pack_at", sqlite_where=_TO_PACK, postgresql_where=_TO_PACK),
)

# With both `person` and `bot`, the bot stands in. With neither, the seat is free.
seats: Final = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("person", Flag, nullable=False),
    Column("player", Text),
    # Where there is a player, these repeat the table's, so that one index lists the player's tables.
    # `created_at` is -1 instead while the player has the table forgotten. Saving the seat undoes that.
    Column("over", Flag, nullable=False, server_default=false()),
    Column("created_at", Real),
    Index(
        "seats_by_player",
        "player",
        "over",
        "created_at",
        sqlite_where=_HAS_PLAYER,
        postgresql_where=_HAS_PLAYER,
    ),
    sqlite_with_rowid=False,
)

steps: Final = Table(
    "steps",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("lines", LargeBinary, nullable=False),
    Column("deadline", Real),
    Column("unattended", Flag, nullable=False),
    Column("paused_until", Real),
    Column("to_act", Integer),  # a bit for each seat
    sqlite_with_rowid=False,
)

# The `lines` of a run of steps, compressed together. Those steps have no rows of their own.
packed_steps: Final = Table(
    "packed_steps",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("first_step", Integer, primary_key=True),
    Column("last_step", Integer, nullable=False),
    Column("lines", LargeBinary, nullable=False),
)

# All that is left of a deleted table: its neighbours in its series.
deleted_tables: Final = Table(
    "deleted_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("deleted_at", Real, nullable=False, index=True),
    Column("previous", Text),
    Column("rematch", Text),
    sqlite_with_rowid=False,
)

# `number` orders the lines of a channel, and `position` those of all a table's channels.
chat: Final = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("channel", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", Text, nullable=False),
    Column("line", LargeBinary, nullable=False),
    Column("position", Integer, nullable=False, server_default=text("0")),
)

shops: Final = Table(
    "shops",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

viewers: Final = Table(
    "viewers",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("viewer", Text, nullable=False),
    sqlite_with_rowid=False,
)

# `state` is what a client is told, as compressed JSON. `address` is kept only until the job ends.
jobs: Final = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("address", Text),
    Column("created_at", Real, nullable=False),
    Column("seen_at", Real, nullable=False),
    Column("ended_at", Real),
    Column("holder", Text, nullable=False),
    Column("held_until", Real, nullable=False),
    Column("tries", Integer, nullable=False, server_default=text("0")),
    Column("wants_to_stop", Flag, nullable=False, server_default=false()),
    Column("state", LargeBinary, nullable=False),
    Column("table_id", Text),  # the one that it reviews
)

# Each piece is compressed. The file with no name is the job's request.
job_files: Final = Table(
    "job_files",
    metadata,
    Column("job_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("piece", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# It has one row.
uptime: Final = Table("uptime", metadata, Column("seconds", Real, nullable=False))

# Alembic's own table. It is declared so that a new database can be made without importing Alembic.
alembic_version: Final = Table(
    "alembic_version", metadata, Column("version_num", String(32), primary_key=True)
)

# These exist only on PostgreSQL, and mean nothing in a backup. See `owners.py`.
ownership_metadata: Final = MetaData()

servers: Final = Table(
    "servers",
    ownership_metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("host", Text, nullable=False),
    Column("port", Integer, nullable=False),
    Column("secret", Text, nullable=False),
    Column("uptime", Real, nullable=False),
)

# A series' clocks run on its server's uptime plus `uptime_offset`. `table_id` is its live table, if any.
owners: Final = Table(
    "owners",
    ownership_metadata,
    Column("series", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("server", BigInteger, nullable=False, index=True),
    Column("uptime_offset", Real, nullable=False),
)
