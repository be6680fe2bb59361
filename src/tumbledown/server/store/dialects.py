"""The parts of a statement that SQLite and PostgreSQL spell differently."""

from typing import Any

from sqlalchemy import Boolean, Double, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.sqlite.dml import OnConflictDoUpdate
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement, GenericFunction


def upsert(table: Table, *replaced: str) -> sqlite.Insert:
    """An insert that, if the key is taken, replaces these columns."""
    attempt = sqlite.insert(table)
    return attempt.on_conflict_do_update(
        index_elements=table.primary_key, set_={name: attempt.excluded[name] for name in replaced}
    )


@compiles(OnConflictDoUpdate, "postgresql")
def _upsert_clause(clause: OnConflictDoUpdate, compiler: Any, **options: Any) -> str:
    """The two dialects write the same words, but SQLAlchemy has a class for each."""
    quote = compiler.preparer.quote
    keys = ", ".join(quote(column.name) for column in compiler.statement.table.primary_key)
    replaced = ", ".join(f"{quote(name)} = excluded.{quote(name)}" for name in clause.update_values_to_set)
    return f"ON CONFLICT ({keys}) DO UPDATE SET {replaced}"


class json_each(GenericFunction[Any]):  # noqa: N801
    """A JSON object's keys and values, as text."""

    inherit_cache = True


@compiles(json_each, "postgresql")
def _json_each_text(call: json_each, compiler: Any, **options: Any) -> str:
    return f"json_each_text(CAST({compiler.process(call.clauses, **options)} AS JSON))"


class group_concat(GenericFunction[str]):  # noqa: N801
    inherit_cache = True


@compiles(group_concat, "postgresql")
def _string_agg(call: group_concat, compiler: Any, **options: Any) -> str:
    return f"string_agg({compiler.process(call.clauses, **options)})"


class on_sqlite(FunctionElement[bool]):  # noqa: N801
    type = Boolean()
    inherit_cache = True


@compiles(on_sqlite)
def _is_sqlite(_: on_sqlite, compiler: Any, **options: Any) -> str:
    return "true" if compiler.dialect.name == "sqlite" else "false"


class now(FunctionElement[float]):  # noqa: N801
    """Unix time by the database's clock, so that servers whose own clocks differ still agree."""

    type = Double()
    inherit_cache = True


@compiles(now)
def _unix_time(_: now, compiler: Any, **options: Any) -> str:
    if compiler.dialect.name == "sqlite":
        return "((julianday('now') - 2440587.5) * 86400)"
    return "date_part('epoch', statement_timestamp())"
