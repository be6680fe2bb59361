"""The servers that share one PostgreSQL database, and where each listens for the others."""

import secrets
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted
from tumbledown.server.address import listen


class Peer(Struct, frozen=True):
    """`id` is new at each start. A request that is passed on to this server must carry its `secret`."""

    id: int
    host: str
    port: int
    secret: str


def listen_for_peers(setting: str | None, local_host: str) -> tuple[socket.socket, Peer]:
    """`local_host` is this machine's address as the database sees it, which the others can usually reach."""
    host, port = _parse(setting) if setting is not None else (local_host, 0)
    listener = listen(host, port, "--peer-address")
    bound, port = listener.getsockname()[:2]
    host = local_host if ip_address(bound).is_unspecified else bound
    return listener, Peer(1 + secrets.randbits(62), host, port, secrets.token_urlsafe(32))


def _parse(setting: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{setting.strip()}")
        if parts.hostname and parts.netloc == setting.strip():
            return parts.hostname, parts.port or 0
    except ValueError:
        pass
    raise Invalid(
        f"--peer-address must be like 10.0.0.5, 10.0.0.5:8751 or [fd00::5]:8751, not {quoted(setting)}."
    )
