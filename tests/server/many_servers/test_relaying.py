"""Any server takes any request or socket."""

import socket
from random import Random

import httpx
import psycopg
import pytest
from websockets.sync.client import connect as open_socket

from tests.support.database import execute
from tests.support.server import Server
from tests.support.shop_client import ShopClient

ATTACK = {"type": "play", "stance": "attack", "dice": [4]}


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    """Each table is opened at the first, which so owns it."""
    limits = ("--limit", "connections_an_address=2", "--limit", "stall_seconds=30")
    running = [Server(tmp_path_factory.mktemp("server"), *limits, database=url) for _ in range(2)]
    yield running
    for server in running:
        server.close()


def test_a_match_and_its_rematch_are_played_through_both_servers(servers, connect, url):
    owner, other = servers
    table = owner.open_table("throwdown", ["human", "human"], dice=[4], rounds_to_win=1)
    tokens = [other.claim(table, 0, "Ada 大砲"), owner.claim(table, 1)]
    ada, bo = connect(other, table["id"], tokens[0]), connect(owner, table["id"], tokens[1])
    ada.sight(), bo.sight()
    assert ada.act(ATTACK)["type"] == ada.command("say", text="Hi", seat=0)["type"] == "ack"
    bo.until(lambda: bo.frames[-1].get("text") == "Hi")
    shown = [server.http.get(f"/api/tables/{table['id']}") for server in servers]
    assert shown[0].json() == shown[1].json()
    assert shown[0].headers.keys() == shown[1].headers.keys()
    assert shown[1].json()["seats"][0]["name"] == "Ada 大砲"

    bo.command("resign", seat=1)
    assert other.http.get(f"/api/tables/{table['id']}/record").status_code == 200
    ada.command("rematch")
    again = [connect(other, ada.table["rematch"], token) for token in tokens]
    assert [client.sight()["seat"] for client in again] == [1, 0]
    assert execute(
        url, "SELECT table_id FROM owners WHERE table_id IN (?, ?)", table["id"], ada.table["rematch"]
    ) == [(ada.table["rematch"],)]


def test_a_bot_and_an_audience_are_reached_through_another_server(servers, connect):
    owner, other = servers
    table = owner.open_table("brick-battles", ["human", "random"], map="skirmish", audience="live")
    viewer = ShopClient(other, table["id"], viewer="a-viewers-own-secret")
    viewer.do("join", side=0)
    assert viewer.do("pledge", item="cannon", coins=2)["coins"] == 2
    viewer.close()
    player = connect(other, table["id"], other.claim(table), light=1)
    player.play_on(Random(1), steps=5)
    assert player.update["step"] >= 5


@pytest.mark.parametrize(
    ("body", "status"), [(b'{"invite": "wrong"}', 403), (b"{", 400), (b" " * 300_000, 413)], ids=range(3)
)
def test_a_refusal_is_the_same_from_either_server(servers, body, status):
    path = f"/api/tables/{servers[0].open_table('throwdown', ['human', 'human'])['id']}/seats"
    answers = [s.http.post(path, content=body, headers={"Tumbledown-Messages": "1"}) for s in servers]
    assert [answer.status_code for answer in answers] == [status, status]
    assert answers[0].json() == answers[1].json()


def test_a_missing_table_is_refused_and_leaves_no_row(servers, connect, url):
    before = execute(url, "SELECT count(*) FROM owners")
    for table_id in ("nothing", "%00", "%27%3B--"):
        assert servers[1].http.get(f"/api/tables/{table_id}").status_code == 404
        assert connect(servers[1], table_id).greeting["rule"] == "no-table"
    assert execute(url, "SELECT count(*) FROM owners") <= before


def test_the_owner_counts_a_client_by_its_own_address_and_not_by_its_word(servers, connect):
    owner, other = servers
    table = owner.open_table("throwdown", ["human", "human"])

    def greeting(server, address):
        headers = {"X-Forwarded-For": address, "Tumbledown-Client": "127.0.0.1"}
        return connect(server, table["id"], additional_headers=headers).greeting

    assert [greeting(server, "192.0.2.1")["type"] for server in (owner, other)] == ["welcome"] * 2
    assert greeting(other, "192.0.2.1")["rule"] == "full"
    assert greeting(other, "192.0.2.2")["type"] == "welcome"


def test_leaving_through_another_server_is_seen_at_the_table(servers, connect):
    owner, other = servers
    table = owner.open_table("throwdown", ["human", "human"])
    ada, bo = connect(other, table["id"], owner.claim(table)), connect(owner, table["id"], owner.claim(table))
    bo.until(lambda: bo.table["seats"][0]["connected"])
    ada.socket.socket.shutdown(socket.SHUT_RDWR)
    bo.until(lambda: not bo.table["seats"][0]["connected"])


def test_a_client_that_leaves_before_its_owner_is_found_is_no_fault(servers, url):
    table = servers[0].open_table("throwdown", ["human", "human"])
    with psycopg.connect(url) as blocker:
        blocker.execute("LOCK tables")
        for table_id in (table["id"], "missing"):
            with pytest.raises(TimeoutError):
                open_socket(servers[1].socket_url(table_id), proxy=None, open_timeout=0.3).__enter__()
    assert servers[1].http.get(f"/api/tables/{table['id']}").status_code == 200
    assert servers[1].log() == ""


def test_the_peers_port_serves_nothing_without_the_secret(servers, url):
    for host, port, secret in execute(url, "SELECT host, port, secret FROM servers"):
        assert host == "127.0.0.1"
        for headers in ({}, {"Tumbledown-Peer": secret[:-1]}):
            answer = httpx.get(f"http://{host}:{port}/api/games", headers=headers, trust_env=False)
            assert answer.status_code == 403
