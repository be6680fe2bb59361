"""Which proxies are believed when they say whom a request is from."""

import logging
import os
import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Final, TypeAlias

from tumbledown.core.errors import Invalid, quoted

Network: TypeAlias = IPv4Network | IPv6Network

_THIS_MACHINE: Final = (ip_address("127.0.0.1"), ip_address("::1"))
_EVERYONE: Final = (ip_network("0.0.0.0/0"), ip_network("::/0"))
_WITH_PORT: Final = re.compile(r"\[(.+)\](?::\d+)?|([^:]+):\d+")


class TrustedProxies:
    """This machine, the `--trusted-proxy` settings, and those in uvicorn's `$FORWARDED_ALLOW_IPS`."""

    def __init__(self, settings: Sequence[str]) -> None:
        self._networks = [
            *map(ip_network, _THIS_MACHINE),
            *(parse_network("--trusted-proxy", each) for each in settings),
            *_from_environment(),
        ]
        self._warned = False

    def client(self, peer: str, forwarded_for: str) -> str:
        """Whom to count a request against, if it came from `peer` with this `X-Forwarded-For`."""
        hops = [_address(peer)]
        if not self._trusts(hops[0]):
            self._warn(hops[0])
        # Each proxy adds its own client at the end. What stands before a stranger is the stranger's word.
        for hop in filter(None, map(str.strip, reversed(forwarded_for.split(",")))):
            if not self._trusts(hops[-1]):
                break
            hops.append(_address(hop))
        # The limits spare loopback, so only this machine's own proxy may name it.
        if all(hop in _THIS_MACHINE for hop in hops):
            return peer
        others = [hop for hop in hops if isinstance(hop, str) or not hop.is_loopback]
        return str(others[-1]) if others else f"behind {hops[0]}"

    def _trusts(self, hop: IPv4Address | IPv6Address | str) -> bool:
        return not isinstance(hop, str) and any(hop in network for network in self._networks)

    def _warn(self, peer: object) -> None:
        if not self._warned:
            self._warned = True
            logging.getLogger(__name__).warning(
                f"X-Forwarded-For from {peer} is ignored, so everyone behind it shares one address's limits. "
                f"If it is your proxy, add --trusted-proxy {peer}"
            )


def _address(hop: str) -> IPv4Address | IPv6Address | str:
    """Some proxies add a port, or write a word such as `unknown`."""
    with_port = _WITH_PORT.fullmatch(hop)
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else hop)
    except ValueError:
        return hop
    return getattr(address, "ipv4_mapped", None) or address


def parse_network(option: str, setting: str) -> Network:
    try:
        network = ip_network(setting.strip(), strict=False)
    except ValueError:
        raise Invalid(
            f"{option} must be one IP address or network, like 172.17.0.2 or 172.17.0.0/16, "
            f"not {quoted(setting)}. Repeat the option to give several."
        ) from None
    address = ip_address(setting.strip().partition("/")[0])
    if int(address) != int(network.network_address):
        raise Invalid(
            f"{option} {quoted(setting)} is unclear. "
            f"Give {address} for that one address, or {network} for its whole network."
        )
    mapped = getattr(address, "ipv4_mapped", None)
    return ip_network((mapped, network.prefixlen - 96)) if mapped else network


def _from_environment() -> list[Network]:
    """As in uvicorn, `*` is everyone, and an entry that makes no sense doesn't stop the server."""
    listed = os.environ.get("FORWARDED_ALLOW_IPS", "")
    if listed == "*":
        return list(_EVERYONE)
    networks = []
    for entry in filter(None, map(str.strip, listed.split(","))):
        try:
            networks.append(parse_network("FORWARDED_ALLOW_IPS", entry))
        except Invalid:
            logging.getLogger(__name__).warning(
                f"{quoted(entry)} in FORWARDED_ALLOW_IPS is ignored: it isn't an IP address or network."
            )
    return networks
