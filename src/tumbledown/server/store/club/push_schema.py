"""Web Push's part of the schema."""

from typing import Final

from sqlalchemy import Column, Integer, Table, Text

from tumbledown.server.store.columns import Real, metadata

# The site's VAPID key. It has one row, from when a browser first asks for it.
push_key: Final = Table(
    "push_key",
    metadata,
    Column("public", Text, primary_key=True),
    Column("private", Text, nullable=False),
)

subscriptions: Final = Table(
    "subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
)

# The step of a player's last move when they were last told of a table: 0 if none, and -1 before its start.
table_pushes: Final = Table(
    "table_pushes",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("last_move", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# When a player was last told of a challenge.
challenge_pushes: Final = Table(
    "challenge_pushes",
    metadata,
    Column("player", Text, primary_key=True),
    Column("sent_at", Real, nullable=False),
    sqlite_with_rowid=False,
)
