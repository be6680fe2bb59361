"""The club's part of the schema. Times are Unix time. A row with a `player` is deleted with its player."""

from typing import Final

from sqlalchemy import Column, Index, Integer, LargeBinary, Table, Text, false, text

from tumbledown.server.store.columns import Flag, Real, metadata

_IS_SETTLED: Final = text("settled")
_IS_REVOKED: Final = text("revoked_at IS NOT NULL")
_IS_BANNED: Final = text("banned_at IS NOT NULL")
_HAS_DEVICE: Final = text("device IS NOT NULL")

# It has one row. Each write of the club's locks that first, so that servers take turns. See `writes.py`.
club: Final = Table(
    "club",
    metadata,
    Column("invitation_only", Flag, nullable=False),
    Column("is_as_read", Flag, nullable=False),
)

# `appearance` is the same for names that look alike.
players: Final = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("appearance", Text, nullable=False, index=True, unique=True),
    Column("recovery_hash", Text, nullable=False, index=True, unique=True),
    Column("joined_at", Real, nullable=False),
    Column("hidden", Flag, nullable=False, server_default=false()),
    Column("banned_at", Real),
    Index("players_banned", "banned_at", sqlite_where=_IS_BANNED, postgresql_where=_IS_BANNED),
)

# A revoked device has no player and no key. Its row stays a while, so that every server learns of it.
devices: Final = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("key_hash", Text, index=True, unique=True),
    Column("name", Text, nullable=False),
    Column("added_at", Real, nullable=False),
    Column("revoked_at", Real),
    Index("devices_revoked", "revoked_at", sqlite_where=_IS_REVOKED, postgresql_where=_IS_REVOKED),
)

# A code that links a device to its player. With no player, it is an invitation to the club.
codes: Final = Table(
    "codes",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("expires_at", Real, nullable=False),
)

# The seats' and hosts' tokens that a player's key stands for. `device` is the one that held the token itself.
player_tokens: Final = Table(
    "player_tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("device", Text),
    Index("player_tokens_by_device", "device", sqlite_where=_HAS_DEVICE, postgresql_where=_HAS_DEVICE),
    sqlite_with_rowid=False,
)

# What a token's seats are called since their player was renamed, or with no name, deleted.
new_names: Final = Table(
    "new_names",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("name", Text, nullable=False),
    sqlite_with_rowid=False,
)

progress: Final = Table(
    "progress",
    metadata,
    Column("player", Text, primary_key=True),
    Column("learned", LargeBinary, nullable=False),
)

blocks: Final = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# `opponents` counts different ones, but only as far as settling needs.
ratings: Final = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rating", Real, nullable=False),
    Column("deviation", Real, nullable=False),
    Column("games", Integer, nullable=False),
    Column("opponents", Integer, nullable=False),
    Column("settled", Flag, nullable=False),
    Index(
        "ratings_settled", "game", "rating", "player", sqlite_where=_IS_SETTLED, postgresql_where=_IS_SETTLED
    ),
)

# A row for each seat of a match that a player was in. It outlives its table, and is nobody's once its
# player is deleted. Its `id` is public, unlike `played_at`, the table's id, which opens the chat.
results: Final = Table(
    "results",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("played_at", Text, nullable=False),
    Column("player", Text),
    Column("bot", Text),
    Column("game", Text, nullable=False),
    Column("ended_at", Real, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("ending", Text, nullable=False),
    Column("arranged", Flag, nullable=False),
    Column("rating", Real),
    Column("change", Real),
    Index("results_by_player", "player", "ended_at"),
    sqlite_with_rowid=False,
)

# The sums of a player's `results` against each `opponent`, which is a player's id or else the `bot`.
# Each has a row for the arranged matches, and one for all of them.
tallies: Final = Table(
    "tallies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("private_too", Flag, primary_key=True, autoincrement=False),
    Column("opponent", Text, primary_key=True),
    Column("bot", Text),
    *(Column(name, Integer, nullable=False) for name in ("won", "lost", "drawn", "played")),
    Index("tallies_by_played", "player", "private_too", "played", "opponent"),
    sqlite_with_rowid=False,
)

# A seek is open until it has a table. It then stays until that is over, and keeps its player from another.
seeks: Final = Table(
    "seeks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("rated", Flag, nullable=False),
    Column("days", Integer),
    Column("seats", Integer, nullable=False),
    Column("public", Flag, nullable=False),
    Column("opponent", Text, index=True),
    Column("rating", Real, nullable=False),
    Column("opened_at", Real, nullable=False),
    Column("expires_at", Real, nullable=False),
    Column("table_id", Text),
    Index("seeks_by_table", "table_id", "opponent", "opened_at"),
)
