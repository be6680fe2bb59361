"""Compiles the store's schema and statements for SQLite and PostgreSQL, into `server/store/compiled.py`.

The server runs that file, because importing SQLAlchemy would add 20 MB to it and slow its start.
"""

import re
import textwrap
from importlib import import_module
from pathlib import Path
from typing import Any, Final

from sqlalchemy import Dialect, Executable, MetaData, literal
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.schema import CreateIndex, CreateTable

from tumbledown.server.store import schema

TARGET: Final = Path(schema.__file__).with_name("compiled.py")

_SQLITE: Final[Dialect] = sqlite.dialect(paramstyle="pyformat")
_POSTGRESQL: Final[Dialect] = postgresql.psycopg.dialect()  # type: ignore[no-untyped-call]

_TOP: Final = f'''\
"""Written by `tools/compile_sql.py` from `schema.py` and `*statements.py`. Edit those, not this."""
# fmt: off
# ruff: noqa: A002, E501

from typing import Final

from tumbledown.server.store.database import Sql, Statement

VERSION: Final = {schema.VERSION}
'''


def source() -> str:
    files = (file.relative_to(TARGET.parent) for file in sorted(TARGET.parent.rglob("*statements.py")))
    modules = [
        import_module(".".join(["", *file.with_suffix("").parts]), schema.__package__) for file in files
    ]
    functions = [
        _function(name, statement)
        for module in modules
        for name, statement in vars(module).items()
        if isinstance(statement, Executable | list) and not name.startswith("_")
    ]
    schemas = [
        _schema("SQLITE_SCHEMA", _SQLITE, schema.metadata),
        _schema("POSTGRESQL_SCHEMA", _POSTGRESQL, schema.metadata, schema.ownership_metadata),
    ]
    return "\n\n".join(["\n".join([_TOP, *schemas]), *functions])


def _schema(name: str, dialect: Dialect, *parts: MetaData) -> str:
    definitions: list[Any] = []
    for table in [table for part in parts for table in part.sorted_tables]:
        definitions += [CreateTable(table), *map(CreateIndex, sorted(table.indexes, key=str))]
    listed = "".join(f"{_quoted(definition.compile(dialect=dialect))},\n" for definition in definitions)
    return f"{name}: Final = (\n{listed})\n"


def _function(name: str, statement: Any) -> str:
    """A function that takes a statement's parameters by name, and gives what a database runs.

    The statements of a list must all have the same parameters.
    """
    parameters: list[str] = []

    def numbered(one: Any, dialect: Dialect, mark: str) -> str:
        compiled = one.compile(dialect=dialect)

        def parameter(found: re.Match[str]) -> str:
            if not (bind := compiled.binds[found[1]]).required:
                return str(
                    literal(bind.value).compile(dialect=dialect, compile_kwargs={"literal_binds": True})
                )
            if found[1] not in parameters:
                parameters.append(found[1])
            return f"{mark}{parameters.index(found[1]) + 1}"

        return _quoted(re.sub(r"%\((\w+)\)s", parameter, str(compiled)))

    def both(one: Any) -> str:
        return f"Sql(\n{numbered(one, _SQLITE, '?')},\n{numbered(one, _POSTGRESQL, '$')},\n)"

    is_list, constant = isinstance(statement, list), f"_{name.upper()}"
    value = f"[{', '.join(map(both, statement))}]" if is_list else both(statement)
    values = f"({', '.join(parameters)}{',' * (len(parameters) == 1)})"
    result = f"[(sql, {values}) for sql in {constant}]" if is_list else f"{constant}, {values}"
    typed = "".join(f", {parameter}: object" for parameter in parameters)
    return (
        f"{constant}: Final = {value}\n\n\n"
        f"def {name}({typed and f'*{typed}'}) -> {'list[Statement]' if is_list else 'Statement'}:\n"
        f"    return {result}\n"
    )


def _quoted(sql: object) -> str:
    lines = textwrap.wrap(" ".join(str(sql).split()), 100, drop_whitespace=False)
    return "\n".join(f"    {line!r}" for line in lines)


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
