"""Where the server listens, and the address at which others reach it."""

import errno
import os
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from tumbledown.core.errors import Invalid, quoted


@dataclass(frozen=True)
class Address:
    """`local` is for this machine's browser, `network` for others nearby, and `links` goes in links."""

    local: str
    network: tuple[str, ...]
    links: str


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    """Bind before anything else is started, so that a port in use is a quick error."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        kind = min(found[0] for found in family)  # IPv4, where the name has both
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=kind, backlog=4096, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise Invalid(f"Can't listen on {quoted(host)}: it isn't an address of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Invalid(
                f"Port {port} is already in use. If Tumbledown is running there, open {_url(host, port)}. "
                f"Otherwise choose another with {option}."
            ) from None
        raise Invalid(
            f"Can't listen on {quoted(host)}, port {port}: {os.strerror(error.errno or 0)}."
        ) from None


def reach(listener: socket.socket, host: str, public_url: str | None) -> Address:
    bound, port = listener.getsockname()[:2]
    if ip_address(bound).is_unspecified:
        local, network = _url("127.0.0.1", port), tuple(_url(each, port) for each in _own_addresses())
    else:
        local = _url(host, port)
        network = () if ip_address(bound).is_loopback else (local,)
    return Address(local, network, public_origin(public_url) if public_url else (*network, local)[0])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_addresses() -> list[str]:
    found = [
        ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home networks first; 172.x is most often a container bridge.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def public_origin(public_url: str) -> str:
    try:
        parts = urlsplit(public_url.strip().lower())
        port = parts.port
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/")
        if whole and not (parts.query or parts.fragment or parts.username):
            netloc = parts.netloc.encode("idna").decode()
            if port == {"http": 80, "https": 443}[parts.scheme]:
                netloc = netloc.rpartition(":")[0]
            return f"{parts.scheme}://{netloc}"
    except ValueError:
        pass
    raise Invalid(
        f"--public-url must be like https://games.example.org, with no path, not {quoted(public_url)}."
    )
