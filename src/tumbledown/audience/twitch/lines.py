"""From bytes to IRC lines, and from a line to what a viewer said or a moderator did."""

import re
from typing import Final, TypeAlias

from irctokens.line import Line, tokenise
from msgspec import Struct

from tumbledown.core.text import plain

# IRCv3 allows 8,191 bytes of tags, and Twitch 500 characters of text.
_LONGEST_LINE: Final = 16 * 1024
# Unescaping Twitch's twenty-odd tags is most of the cost of a line, so the rest are dropped first.
_WANTED_TAGS: Final = re.compile(
    rb";((?:id|user-id|display-name|room-id|source-room-id|msg-id|reply-parent-msg-id"
    rb"|target-user-id|target-msg-id|ban-duration|emote-only|subs-only)=[^;]*)"
)
# Chat clients add these to a repeated message, to slip past the filter for duplicates.
_INVISIBLE: Final = re.compile("[\U000e0000\u034f]")


class TwitchLine(Struct, frozen=True):
    """`user` stays the same when a viewer is renamed. `id` is empty if the server gives none."""

    id: str
    user: str
    name: str
    text: str


class Ban(Struct, frozen=True):
    """With `seconds`, it is a timeout."""

    user: str
    seconds: int | None


class Cleared(Struct, frozen=True):
    """The whole room's messages were removed."""


class Deleted(Struct, frozen=True):
    """One message was removed."""

    id: str


Moderation: TypeAlias = Ban | Cleared | Deleted


class LineReader:
    """Splits on CRLF alone. The library's own decoder also splits on LF, which a message could contain."""

    def __init__(self) -> None:
        self._rest = b""
        self._skipping = False

    def push(self, data: bytes) -> list[Line]:
        *whole, self._rest = (self._rest + data).split(b"\r\n")
        if self._skipping and whole:
            whole, self._skipping = whole[1:], False
        if len(self._rest) > _LONGEST_LINE:
            # The last byte may be half of the line's end.
            self._rest, self._skipping = self._rest[-1:], True
        return [line for raw in whole if len(raw) <= _LONGEST_LINE and (line := _parse(raw))]


def _parse(raw: bytes) -> Line | None:
    if raw.startswith(b"@"):
        tags, _, raw = raw[1:].partition(b" ")
        if wanted := _WANTED_TAGS.findall(b";" + tags):
            raw = b"@" + b";".join(wanted) + b" " + raw
    try:
        return tokenise(raw.decode(errors="replace"))
    except (ValueError, IndexError):
        return None


def read_chat(line: Line, channel: str) -> TwitchLine | None:
    """What a viewer said in this channel, or None for any other line."""
    if line.command != "PRIVMSG" or len(line.params) != 2 or line.params[0].lower() != f"#{channel}":
        return None
    tags = line.tags or {}
    # In a shared chat, each room gets copies of the other rooms' messages.
    if tags.get("source-room-id") not in (None, "", tags.get("room-id")):
        return None
    login = (line.source or "").partition("!")[0]
    if not login:
        return None
    text = line.params[1]
    if text.startswith("\x01ACTION "):
        text = text.removeprefix("\x01ACTION ").replace("\x01", "")
    if tags.get("reply-parent-msg-id") and text.startswith("@"):
        text = text.partition(" ")[2]
    return TwitchLine(
        id=tags.get("id", "")[:64],
        user=_user(tags.get("user-id"), login),
        name=(plain(tags.get("display-name", "")) or plain(login))[:25],
        text=_INVISIBLE.sub("", text).strip(),
    )


def read_moderation(line: Line) -> Moderation | None:
    tags = line.tags or {}
    if line.command == "CLEARMSG":
        return Deleted(target[:64]) if (target := tags.get("target-msg-id")) else None
    user, login = tags.get("target-user-id"), line.params[1] if len(line.params) > 1 else ""
    if not user and not login:
        return Cleared()
    duration = tags.get("ban-duration", "")
    return Ban(_user(user, login), int(duration) if re.fullmatch(r"[0-9]{1,9}", duration) else None)


def _user(user_id: str | None, login: str) -> str:
    # Only a server that isn't Twitch leaves the id out.
    return (user_id or f"nick-{login.lower()}")[:64]
