"""Brings an older database to the current version, with Alembic."""
