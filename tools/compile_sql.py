"""Compiles the store's schema and statements for SQLite, into `server/store/compiled.py`.

The server runs that file, because importing SQLAlchemy would add 20 MB to it and slow its start.
"""

import textwrap
from pathlib import Path
from typing import Any, Final

from sqlalchemy import Executable
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable

from tumbledown.server.store import schema, statements

TARGET: Final = Path(schema.__file__).with_name("compiled.py")

_TOP: Final = f'''\
"""Written by `tools/compile_sql.py` from `schema.py` and `statements.py`. Edit those, not this."""
# fmt: off
# ruff: noqa: A002, E501

from typing import Final, TypeAlias

Statement: TypeAlias = tuple[str, tuple[object, ...]]

VERSION: Final = {schema.VERSION}
'''


def source() -> str:
    definitions: list[Any] = []
    for table in schema.metadata.sorted_tables:
        definitions += [CreateTable(table), *map(CreateIndex, sorted(table.indexes, key=str))]
    listed = "".join(f"{_quoted(part.compile(dialect=sqlite.dialect()), 4)},\n" for part in definitions)
    functions = [
        _function(name, statement)
        for name, statement in vars(statements).items()
        if isinstance(statement, Executable) and not name.startswith("_")
    ]
    return "\n\n".join([f"{_TOP}\nSCHEMA: Final = (\n{listed})\n", *functions])


def _function(name: str, statement: Any) -> str:
    """A function that takes a statement's parameters by name, and gives what the driver runs."""
    compiled = statement.compile(dialect=sqlite.dialect())
    binds = [(key, compiled.binds[key]) for key in compiled.positiontup]
    parameters = ", ".join({key: f"{key}: object" for key, bind in binds if bind.required}.values())
    values = [key if bind.required else repr(bind.value) for key, bind in binds]
    return (
        f"def {name}({parameters and f'*, {parameters}'}) -> Statement:\n"
        f"    return (\n{_quoted(compiled, 8)},\n"
        f"        ({', '.join(values)}{',' * (len(values) == 1)}),\n    )\n"
    )


def _quoted(sql: object, indent: int) -> str:
    lines = textwrap.wrap(" ".join(str(sql).split()), 96, drop_whitespace=False)
    return "\n".join(" " * indent + repr(line) for line in lines)


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
