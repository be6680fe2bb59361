"""Adds the lab's jobs."""

from typing import Final

from alembic import op
from sqlalchemy import REAL, Column, Integer, LargeBinary, Text, text

revision: Final = "3"
down_revision: Final = "2"


def upgrade() -> None:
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
