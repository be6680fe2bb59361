"""The tournaments' part of the schema. Whatever names a player is in a row that is deleted with them."""

from typing import Final

from sqlalchemy import Column, Index, Integer, LargeBinary, Table, Text, text

from tumbledown.server.store.columns import Flag, Real, metadata

_IS_DUE: Final = text("due_at IS NOT NULL")
_IS_LISTED: Final = text("listed")

# A tournament is loaded from `state`, and the later columns repeat that for queries. Each change raises
# `revision`. `due_at` is when it must next be looked at, even if no match has ended.
tournaments: Final = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("opened_at", Real, nullable=False),
    Column("changed_at", Real, nullable=False),
    Column("game", Text, nullable=False),
    Column("system", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("listed", Flag, nullable=False),
    Column("due_at", Real),
    Column("state", LargeBinary, nullable=False),
    Index("tournaments_by_status", "status", "changed_at"),
    Index("tournaments_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
    Index("tournaments_listed", "opened_at", sqlite_where=_IS_LISTED, postgresql_where=_IS_LISTED),
)

# `name` is the tournament's. It is here because the host typed it.
tournament_hosts: Final = Table(
    "tournament_hosts",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
)

# With no `entrant`, the host removed the player before the start.
tournament_entries: Final = Table(
    "tournament_entries",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("entrant", Integer),
    sqlite_with_rowid=False,
)

# The matches whose results are yet to be counted. A row outlives its table, whose id is `played_at`.
tournament_matches: Final = Table(
    "tournament_matches",
    metadata,
    Column("played_at", Text, primary_key=True),
    Column("tournament", Text, nullable=False, index=True),
    Column("only_bots", Flag, nullable=False),
    Column("ends_at", Real, nullable=False),
)
