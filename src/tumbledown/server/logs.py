"""The server's log. A line names the table that it is about, and shows no token or password."""

import logging
import re
from contextvars import ContextVar
from typing import Final

# Set by each task that works for one table.
logged_table: Final[ContextVar[str]] = ContextVar("logged_table", default="")

# No line is meant to have these, but an error from a library or a game may quote anything.
_SECRETS: Final = re.compile(
    r"""
    (?<![\w-]) (?=[\w-]{0,31}[A-Z]) (?=[\w-]{0,31}[a-z]) [\w-]{32} (?![\w-])  # as from `new_token`
    | (?P<before> ://[^\s:/@]*: ) \S+ (?=@)
    | (?P<name> password\s*=\s* ) (?: '[^']*' | [^\s&]+ )
    """,
    re.VERBOSE | re.ASCII,
)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A client chooses the id that it asks for, so it could hold a line break.
        record.table = f"table={ascii(table)[1:-1][:64]} " if (table := logged_table.get()) else ""
        return _SECRETS.sub(r"\g<before>\g<name>[hidden]", super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(table)s%(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
