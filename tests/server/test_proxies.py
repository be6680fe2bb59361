"""Who a request counts against. Linux has all of 127.0.0.0/8, so 127.0.0.2 can stand for another machine."""

import json
import socket
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect as open_socket

from tumbledown.core.errors import Invalid
from tumbledown.server.address import listen
from tumbledown.server.limits import address_key
from tumbledown.server.proxies import TrustedProxies

ONE_EACH = ("--limit", "tables_an_hour=1", "--limit", "connections_an_address=1")
# Its clients look as they do under `--host ::`, which would listen beyond loopback.
DUAL_STACK_ON_LOOPBACK = """
import socket
create = socket.create_server
socket.create_server = lambda address, **_: create(
    ("::ffff:127.0.0.1", address[1]), family=socket.AF_INET6, dualstack_ipv6=True
)
"""
needs_ipv6 = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")


def admitted_by_http(server, source, claims):
    """Whether each request, from `source` and with one of these `X-Forwarded-For`, is within the limit."""
    table = {"game": "throwdown", "players": ["human", "human"]}
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source), trust_env=False) as http:
        answers = [
            http.post(f"{server.url}/api/tables", json=table, headers={"X-Forwarded-For": c}) for c in claims
        ]
    return [{201: True, 429: False}[answer.status_code] for answer in answers]


def admitted_by_socket(server, source, claims):
    url = server.socket_url(server.open_table("throwdown", ["human", "human"])["id"])
    with ExitStack() as still_open:
        greetings = []
        for claim in claims:
            stream = socket.create_connection(("127.0.0.1", server.port), source_address=(source, 0))
            opening = open_socket(url, sock=stream, additional_headers={"X-Forwarded-For": claim})
            client = still_open.enter_context(opening)
            with suppress(ConnectionClosed):
                client.send('{"type": "hello", "tokens": []}')
            greetings.append(json.loads(client.recv(60)))
    assert all(each["type"] == "welcome" or "Your address" in each["message"] for each in greetings)
    return [each["type"] == "welcome" for each in greetings]


def assert_admitted(server, source, claims, expected):
    assert admitted_by_http(server, source, claims) == expected
    assert admitted_by_socket(server, source, claims) == expected


def test_only_named_proxies_are_believed(start_server):
    server = start_server(*ONE_EACH, "--trusted-proxy", "127.0.0.2", "--trusted-proxy", "127.0.1.0/24")
    assert_admitted(
        server, "127.0.0.2", ["192.0.2.1", "192.0.2.2", "127.0.0.1, 192.0.2.1"], [True, True, False]
    )
    assert_admitted(server, "127.0.1.9", ["192.0.2.3", "192.0.2.4", "192.0.2.3"], [True, True, False])
    assert_admitted(server, "127.0.1.8", ["127.0.0.1", "::1"], [True, False])
    assert_admitted(server, "127.0.0.1", ["127.0.0.1", "127.0.0.1"], [True, True])
    assert server.log() == ""

    assert_admitted(server, "127.0.0.3", ["192.0.2.5", "192.0.2.6", "127.0.0.1"], [True, False, False])
    assert_admitted(server, "127.0.0.4", ["192.0.2.5"], [True])
    [warning] = server.log().splitlines()
    assert warning.endswith("--trusted-proxy 127.0.0.3")


@needs_ipv6
def test_listening_on_every_ipv6_address_takes_ipv4_too(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda address, **options: (address, options))
    address, options = listen("::", 0)
    assert (address, options["family"], options["dualstack_ipv6"]) == (("::", 0), socket.AF_INET6, True)


@needs_ipv6
def test_proxies_are_believed_when_an_ipv6_socket_shows_their_addresses_mapped(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(DUAL_STACK_ON_LOOPBACK)
    server = start_server(*ONE_EACH, "--trusted-proxy", "127.0.0.2", env={"PYTHONPATH": str(tmp_path)})
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["::ffff:127.0.0.1"]
    for number, source in enumerate(["127.0.0.1", "127.0.0.2"]):
        claims = [f"192.0.2.{number}", f"198.51.100.{number}", f"192.0.2.{number}"]
        assert_admitted(server, source, claims, [True, True, False])
    assert server.log() == ""


@pytest.mark.parametrize("listed", ["*", "127.0.0.2", "a-name, 127.0.0.0/29"])
def test_uvicorns_variable_names_proxies_too(start_server, listed):
    server = start_server(*ONE_EACH, env={"FORWARDED_ALLOW_IPS": listed})
    assert_admitted(server, "127.0.0.2", ["192.0.2.1", "192.0.2.2", "192.0.2.1"], [True, True, False])
    assert ("'a-name' in FORWARDED_ALLOW_IPS is ignored" in server.log()) == ("a-name" in listed)


@pytest.mark.parametrize(
    ("peer", "header", "counted"),
    [
        ("192.0.2.1", "127.0.0.1", "192.0.2.1"),
        ("192.0.2.1", "192.0.2.2, 10.0.0.1", "192.0.2.1"),
        ("10.0.0.1", "127.0.0.1", "10.0.0.1"),
        ("10.0.0.1", "::ffff:127.0.0.9", "10.0.0.1"),
        ("10.0.0.1", "[::1]:80", "10.0.0.1"),
        ("10.0.0.1", " , ", "10.0.0.1"),
        ("10.0.0.1", "unknown", "unknown"),
        ("10.0.0.1", "192.0.2.9, 192.0.2.1:4711, 127.0.0.1, 10.0.0.2", "192.0.2.1"),
        ("::ffff:10.0.0.1", "[2001:db8::1]:4711", "2001:db8::/64"),
        ("172.17.0.2", "192.0.2.1", "192.0.2.1"),
        ("::1", "192.0.2.1", "192.0.2.1"),
        ("fd00::5", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "127.0.0.1, 10.0.0.2", "10.0.0.2"),
        ("::ffff:127.0.0.1", "::1", None),
    ],
)
def test_the_client_is_the_last_stranger_and_never_a_claimed_loopback(peer, header, counted):
    proxies = TrustedProxies(["10.0.0.0/8", "::ffff:172.17.0.2", "fd00::/8"])
    assert address_key(proxies.client(peer, header)) == counted


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        *((bad, "must be one IP address or network") for bad in ("caddy", "", "*", "10.0.0.1:80", "::1/200")),
        ("10.0.0.1,10.0.0.2", "Repeat the option"),
        ("172.17.0.2/16", "Give 172.17.0.2 for that one address, or 172.17.0.0/16 for its whole network"),
    ],
)
def test_a_bad_setting_is_refused_in_words(setting, said):
    with pytest.raises(Invalid, match=said):
        TrustedProxies([setting])
