"""Where the chat server is, which the operator decides, and which channel to read, which a host does."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final
from urllib.parse import parse_qs, urlsplit

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message

_TWITCH: Final = "ircs://irc.chat.twitch.tv:6697"
_NAME: Final = re.compile(r"[a-z0-9][a-z0-9_]{0,24}")
# Addresses such as twitch.tv/popout/NAME/chat name the channel second.
_BEFORE_A_CHANNEL: Final = ("popout", "embed", "moderator", "u")
_NOT_CHANNELS: Final = ("videos", "directory", "search", "settings", "collections")


@dataclass(frozen=True)
class ChatServer:
    host: str
    port: int
    tls: bool = True
    token: str = field(default="", repr=False)
    login: str = "tumbledown"

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "ChatServer":
        """No message here quotes a value, in case the token was put in the wrong variable."""
        host, port, tls = _address(environment.get("TUMBLEDOWN_TWITCH_SERVER", "").strip() or _TWITCH)
        token = environment.get("TUMBLEDOWN_TWITCH_TOKEN", "").strip().removeprefix("oauth:")
        if not re.fullmatch(r"[!-~]*", token):
            raise Invalid("TUMBLEDOWN_TWITCH_TOKEN must be one word of plain letters and digits.")
        if token and not tls and host not in ("localhost", "127.0.0.1", "::1"):
            raise Invalid(
                "TUMBLEDOWN_TWITCH_TOKEN is sent only over TLS: give the server as ircs://HOST:PORT."
            )
        login = environment.get("TUMBLEDOWN_TWITCH_LOGIN", "").strip().lower() or cls.login
        if not _NAME.fullmatch(login):
            raise Invalid("TUMBLEDOWN_TWITCH_LOGIN must be the name of the token's Twitch account.")
        return cls(host, port, tls, token, login)


def _address(typed: str) -> tuple[str, int, bool]:
    try:
        parts = urlsplit(typed if "://" in typed else f"ircs://{typed}")
        if parts.scheme in ("irc", "ircs") and parts.hostname and not parts.path.strip("/"):
            parts.hostname.encode("idna")
            tls = parts.scheme == "ircs"
            return parts.hostname, (6697 if tls else 6667) if parts.port is None else parts.port, tls
    except ValueError:
        pass
    raise Invalid("TUMBLEDOWN_TWITCH_SERVER must be ircs://HOST:PORT, or irc://HOST:PORT for no TLS.")


def channel_name(typed: str) -> str:
    """A channel's name from its name or its address. Nothing else of an address is ever used."""
    name = typed.strip().lower()
    if "/" in name:
        name = _name_in_address(name)
    name = name.lstrip("#@")
    if not _NAME.fullmatch(name):
        raise Invalid(message("twitch-not-a-channel", typed=quoted(typed)))
    return name


def _name_in_address(address: str) -> str:
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
    except ValueError:
        return ""
    if not f".{parts.hostname}".endswith(".twitch.tv") or parts.hostname == "clips.twitch.tv":
        return ""
    path = [part for part in parts.path.split("/") if part] or parse_qs(parts.query).get("channel", [])
    name = next((part for part in path[:-1] if part not in _BEFORE_A_CHANNEL), path[-1] if path else "")
    return "" if name in _NOT_CHANNELS else name
