"""The parts of a statement that SQLite and PostgreSQL spell differently."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Boolean, Double, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.sqlite.dml import OnConflictDoUpdate
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement, GenericFunction


def upsert(table: Table, *replaced: str, added: Sequence[str] = ()) -> sqlite.Insert:
    """An insert that, if the key is taken, replaces some columns and adds to others."""
    attempt = sqlite.insert(table)
    changes: dict[str, Any] = {name: attempt.excluded[name] for name in replaced}
    changes |= {name: table.c[name] + attempt.excluded[name] for name in added}
    return attempt.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


@compiles(OnConflictDoUpdate, "postgresql")
def _upsert_clause(clause: OnConflictDoUpdate, compiler: Any, **options: Any) -> str:
    """The two dialects write the same words, but SQLAlchemy has a class for each."""
    quote = compiler.preparer.quote
    keys = ", ".join(quote(column.name) for column in compiler.statement.table.primary_key)
    changes = ", ".join(
        f"{quote(name)} = {compiler.process(value, **options)}"
        for name, value in clause.update_values_to_set.items()
    )
    return f"ON CONFLICT ({keys}) DO UPDATE SET {changes}"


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
