"""Applies every revision to PostgreSQL in one transaction, which a crash undoes whole."""

from typing import Any

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from tumbledown.core.errors import Invalid
from tumbledown.server.store.migrations.migrate import upgrade
from tumbledown.server.store.postgresql import CHANGING_SCHEMA, LEASES
from tumbledown.server.store.postgresql_session import cause_of
from tumbledown.server.store.schema import VERSION


def migrate(settings: dict[str, Any], version: int) -> None:
    engine = create_engine("postgresql+psycopg://", connect_args=settings, poolclass=NullPool)
    try:
        with engine.begin() as transaction:
            transaction.exec_driver_sql(f"SELECT pg_advisory_xact_lock({CHANGING_SCHEMA})")
            if transaction.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == str(
                VERSION
            ):
                return  # a server that started at the same time has done it
            if transaction.exec_driver_sql(LEASES).first():
                raise Invalid(
                    f"That database has format version {version}, and older servers are using it. "
                    f"Stop them all, so that this one can upgrade it to version {VERSION}."
                )
            print(f"Upgrading the database from format version {version} to {VERSION}.", flush=True)
            upgrade(transaction)
    except DBAPIError as error:
        cause = cause_of(error.orig if isinstance(error.orig, Exception) else error)
        raise Invalid(f"Can't upgrade the database, so nothing changed: {cause}.") from None
