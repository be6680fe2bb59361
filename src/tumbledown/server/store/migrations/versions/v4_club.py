"""Adds the club. This is the first revision that PostgreSQL needs too."""

from typing import Any, Final

from alembic import op
from sqlalchemy import REAL, Boolean, Column, Double, Integer, LargeBinary, Text, false, text

revision: Final = "4"
down_revision: Final = "3"

_Flag: Final = Boolean().with_variant(Integer(), "sqlite")
_Real: Final[Double[float]] = Double().with_variant(REAL(), "sqlite")


def upgrade() -> None:
    _extend_tables()
    _add_players()
    _add_ratings_and_seeks()
    _add_pushes()
    _add_tournaments()


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


def _extend_tables() -> None:
    op.add_column("tables", Column("due_at", _Real))
    op.add_column("tables", Column("public", _Flag, nullable=False, server_default=false()))
    op.create_index("tables_due", "tables", ["due_at"], **_where("due_at IS NOT NULL"))
    op.create_index("tables_public", "tables", ["created_at"], **_where("public"))
    op.add_column("seats", Column("player", Text))
    op.add_column("seats", Column("over", _Flag, nullable=False, server_default=false()))
    op.add_column("seats", Column("created_at", _Real))
    op.create_index(
        "seats_by_player", "seats", ["player", "over", "created_at"], **_where("player IS NOT NULL")
    )
    op.add_column("steps", Column("to_act", Integer))
    op.add_column("jobs", Column("table_id", Text))


def _add_players() -> None:
    club = op.create_table(
        "club", Column("invitation_only", _Flag, nullable=False), Column("is_as_read", _Flag, nullable=False)
    )
    op.bulk_insert(club, [{"invitation_only": False, "is_as_read": True}])
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("appearance", Text, nullable=False, index=True, unique=True),
        Column("recovery_hash", Text, nullable=False, index=True, unique=True),
        Column("joined_at", _Real, nullable=False),
        Column("hidden", _Flag, nullable=False, server_default=false()),
        Column("banned_at", _Real),
    )
    op.create_index("players_banned", "players", ["banned_at"], **_where("banned_at IS NOT NULL"))
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("player", Text, index=True),
        Column("key_hash", Text, index=True, unique=True),
        Column("name", Text, nullable=False),
        Column("added_at", _Real, nullable=False),
        Column("revoked_at", _Real),
    )
    op.create_index("devices_revoked", "devices", ["revoked_at"], **_where("revoked_at IS NOT NULL"))
    op.create_table(
        "codes",
        Column("code_hash", Text, primary_key=True),
        Column("player", Text, index=True),
        Column("expires_at", _Real, nullable=False),
    )
    op.create_table(
        "player_tokens",
        Column("token_hash", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("device", Text),
        sqlite_with_rowid=False,
    )
    op.create_index("player_tokens_by_device", "player_tokens", ["device"], **_where("device IS NOT NULL"))
    op.create_table(
        "new_names",
        Column("token_hash", Text, primary_key=True),
        Column("name", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "progress", Column("player", Text, primary_key=True), Column("learned", LargeBinary, nullable=False)
    )
    op.create_table(
        "blocks",
        Column("player", Text, primary_key=True),
        Column("blocked", Text, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )


def _add_ratings_and_seeks() -> None:
    op.create_table(
        "ratings",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("rating", _Real, nullable=False),
        Column("deviation", _Real, nullable=False),
        Column("games", Integer, nullable=False),
        Column("opponents", Integer, nullable=False),
        Column("settled", _Flag, nullable=False),
    )
    op.create_index("ratings_settled", "ratings", ["game", "rating", "player"], **_where("settled"))
    op.create_table(
        "results",
        Column("id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("played_at", Text, nullable=False),
        Column("player", Text),
        Column("bot", Text),
        Column("game", Text, nullable=False),
        Column("ended_at", _Real, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("ending", Text, nullable=False),
        Column("arranged", _Flag, nullable=False),
        Column("rating", _Real),
        Column("change", _Real),
        sqlite_with_rowid=False,
    )
    op.create_index("results_by_player", "results", ["player", "ended_at"])
    op.create_table(
        "tallies",
        Column("player", Text, primary_key=True),
        Column("private_too", _Flag, primary_key=True, autoincrement=False),
        Column("opponent", Text, primary_key=True),
        Column("bot", Text),
        *(Column(name, Integer, nullable=False) for name in ("won", "lost", "drawn", "played")),
        sqlite_with_rowid=False,
    )
    op.create_index("tallies_by_played", "tallies", ["player", "private_too", "played", "opponent"])
    op.create_table(
        "seeks",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("game", Text, nullable=False),
        Column("rated", _Flag, nullable=False),
        Column("days", Integer),
        Column("seats", Integer, nullable=False),
        Column("public", _Flag, nullable=False),
        Column("opponent", Text, index=True),
        Column("rating", _Real, nullable=False),
        Column("opened_at", _Real, nullable=False),
        Column("expires_at", _Real, nullable=False),
        Column("table_id", Text),
    )
    op.create_index("seeks_by_table", "seeks", ["table_id", "opponent", "opened_at"])


def _add_pushes() -> None:
    op.create_table(
        "push_key", Column("public", Text, primary_key=True), Column("private", Text, nullable=False)
    )
    op.create_table(
        "subscriptions",
        Column("device", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("endpoint", Text, nullable=False, index=True, unique=True),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
    )
    op.create_table(
        "table_pushes",
        Column("table_id", Text, primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("last_move", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "challenge_pushes",
        Column("player", Text, primary_key=True),
        Column("sent_at", _Real, nullable=False),
        sqlite_with_rowid=False,
    )


def _add_tournaments() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        *(Column(name, _Real, nullable=False) for name in ("opened_at", "changed_at")),
        *(Column(name, Text, nullable=False) for name in ("game", "system", "status")),
        Column("players", Integer, nullable=False),
        Column("listed", _Flag, nullable=False),
        Column("due_at", _Real),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_index("tournaments_by_status", "tournaments", ["status", "changed_at"])
    op.create_index("tournaments_due", "tournaments", ["due_at"], **_where("due_at IS NOT NULL"))
    op.create_index("tournaments_listed", "tournaments", ["opened_at"], **_where("listed"))
    op.create_table(
        "tournament_hosts",
        Column("tournament", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "tournament_entries",
        Column("tournament", Text, primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("entrant", Integer),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_matches",
        Column("played_at", Text, primary_key=True),
        Column("tournament", Text, nullable=False, index=True),
        Column("only_bots", _Flag, nullable=False),
        Column("ends_at", _Real, nullable=False),
    )
