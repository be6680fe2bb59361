"""Rewrites `name = value` lines, as people type them, into TOML. Each line keeps its number."""

import json
import re
import tomllib
from typing import Final

_QUOTES: Final = "\"'`“”„‘’«»"
_STATEMENT: Final = re.compile(
    r"""
    ^[ \t]*+ (?:--rule[ \t]++)?
    (?P<name> "[^"\n]*+" | `[^`\n]*+` | \w[\w. \t-]*+ ) [ \t]*+ [=:] [ \t]*+
    (?P<value> "{3}[\s\S]*?(?:"{3}.*|\Z) | '{3}[\s\S]*?(?:'{3}.*|\Z) | \[[^\[\]=:]*+\].* | .* )
    | ^[ \t]*+ \[ (?P<heading> \w[\w \t-]*+ ) \]
    """,
    re.MULTILINE | re.VERBOSE,
)
_MARKDOWN_FENCE: Final = re.compile(r"^```\w*$", re.MULTILINE)
_QUOTED: Final = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}][ \t,;]*+(?:#.*)?")
# TOML would read the `\f` of "maps\fort.map" as a control character.
_WINDOWS_PATH: Final = re.compile(r'"[^"\\]*+\\[^"]*\.[a-zA-Z]{2,5}"')


def as_toml(text: str) -> str:
    """A value may be bare, or in any quotes. A colon may stand for the equals sign."""
    return _STATEMENT.sub(_rewritten, _MARKDOWN_FENCE.sub("", text))


def _rewritten(statement: re.Match[str]) -> str:
    if heading := statement["heading"]:
        return f"[{_string(heading.strip())}]"
    name, value = statement["name"].strip(' \t"`'), statement["value"].strip()
    key = name if "." in name else _string(name)
    if not _WINDOWS_PATH.match(value) and _is_toml(f"value = {value}"):
        return statement[0] if _is_toml(statement[0]) else f"{key} = {value}"
    if not value or value.startswith(("#", '"""', "'''")):
        return statement[0]
    if quoted := _QUOTED.fullmatch(value):
        return f"{key} = {_string(quoted[1])}"
    bare = re.sub(r"(?<=\s)#.*", "", value)
    return f"{key} = {_string(' '.join(bare.splitlines()).strip().rstrip(',;'))}" + "\n" * value.count("\n")


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
