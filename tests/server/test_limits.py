"""Past a limit comes a quick, clear refusal, and other tables don't notice."""

import contextlib
import json
import socket
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.client import Client
from tests.support.server import Server

# A proxy on this machine names the client in this header. Nothing is sent to the address.
AFAR = {"X-Forwarded-For": "192.0.2.1"}
NEW_TABLE = {"game": "throwdown", "players": ["human", "human"]}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = "spectators=2 connections_an_address=1 tables_an_hour=1 chat_lines_a_minute=2 upload_bytes=1000"
    server = Server(tmp_path_factory.mktemp("strict"), *(f"--limit={limit}" for limit in limits.split()))
    yield server
    server.close()


def last_words(client):
    with contextlib.suppress(ConnectionClosed):
        while True:
            client.receive()
    return client.frames[-1]


def test_no_way_of_seating_bots_gets_past_the_limit_on_their_tables(start_server, connect):
    server = start_server("--limit", "bot_tables=1")
    # Bots keep to a watchable pace while anyone is connected, so this game outlasts the test.
    slow = server.open_table("topple-towers", ["human", "builder"], piece_from=6, towers=5, height=5, pool=25)
    watcher = connect(server, slow["id"], slow["host_token"])
    assert watcher.command("hand-over", seat=0, bot="builder")["type"] == "ack"
    bots = {"game": "throwdown", "players": ["random", "random"]}
    assert "1 table of bots alone" in server.http.post("/api/tables", json=bots).json()["error"]

    table = server.open_table("throwdown", ["human", "random"])
    host = connect(server, table["id"], table["host_token"])
    assert host.command("hand-over", seat=0)["rule"] == "full"
    connect(server, table["id"], server.claim(table, 0))
    assert host.command("remove", seat=0)["rule"] == "full"


def test_a_long_message_or_a_flood_ends_that_connection_alone(server, seat_people, connect):
    table, ada, _ = seat_people(server)
    loud = connect(server, table["id"])
    loud.send(type="say", text="x" * 20_000)
    assert last_words(loud)["message"] == "A message may have 16,384 bytes at most."
    flooder = connect(server, table["id"])
    with contextlib.suppress(ConnectionClosed):
        for _ in range(2000):
            flooder.send(type="ping")
    assert last_words(flooder)["rule"] == "rate"
    assert ada.act(ada.sight()["offers"][0]["action"])["type"] == "ack"


def test_spectators_and_addresses_are_capped_but_players_still_get_in(strict, seat_people, connect):
    table, *_ = seat_people(strict)
    assert connect(strict, table["id"], additional_headers=AFAR).welcome
    assert "Your address" in connect(strict, table["id"], additional_headers=AFAR).greeting["message"]
    assert connect(strict, table["id"]).welcome
    assert "limit of 2 spectators" in connect(strict, table["id"]).greeting["message"]
    assert connect(strict, table["id"], table["tokens"][0]).welcome["seats"] == [0]


def test_connections_in_all_are_capped(start_server, seat_people, connect):
    server = start_server("--limit", "connections=2")
    table, *_ = seat_people(server)
    assert "limit of 2 connections" in connect(server, table["id"]).greeting["message"]


def test_new_tables_chat_and_bodies_are_capped(strict, seat_people):
    assert [strict.http.post("/api/tables", json=NEW_TABLE, headers=AFAR).status_code for _ in range(2)] == [
        201,
        429,
    ]
    _, ada, bo = seat_people(strict)
    assert [ada.command("say", seat=0, text="hi").get("rule") for _ in range(3)] == [None, None, "rate"]
    assert bo.command("say", seat=1, text="hi")["type"] == "ack"
    for body in (b"x" * 1001, iter([b"x" * 600] * 2)):
        response = strict.http.post("/api/replays", content=body)
        assert (response.status_code, "limit of 1,000 bytes" in response.text) == (413, True)
    assert strict.http.post("/api/tables", content=b" " * 300_000).status_code == 413


@contextlib.contextmanager
def stalled(server, table_id, **hello):
    """A client that says hello, then neither reads nor answers pings."""
    protocol = ClientProtocol(parse_uri(server.socket_url(table_id)))
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        raw.connect(("127.0.0.1", server.port))
        protocol.send_request(protocol.connect())
        raw.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(raw.recv(4096))
        protocol.send_text(json.dumps({"type": "hello", **hello}).encode())
        raw.sendall(b"".join(protocol.data_to_send()))
        yield


def test_a_silent_stall_is_noticed_and_shown(start_server, connect):
    server = start_server("--limit", "stall_seconds=2")
    table = server.open_table("throwdown", ["human", "human"])
    ada = connect(server, table["id"], server.claim(table, 0))
    with stalled(server, table["id"], tokens=[server.claim(table, 1)]):
        ada.until(lambda: ada.table["seats"][1]["connected"])
        ada.until(lambda: not ada.table["seats"][1]["connected"])
    assert ada.table["seats"][0]["connected"]


def test_a_spectator_who_never_reads_delays_no_player(start_server, connect):
    limits = (
        "backlog_bytes=100000",
        "stall_seconds=600",
        "chat_lines_a_minute=99999",
        "messages_a_second=99999",
    )
    server = start_server(*(f"--limit={limit}" for limit in limits))
    table = server.open_table("throwdown", ["human", "human"])
    both = connect(server, table["id"], server.claim(table), server.claim(table))
    with stalled(server, table["id"]):
        both.until(lambda: both.table["spectators"])
        # Chat fills the spectator's buffers. If any send waited for them, these answers would never come.
        for _ in range(5000):
            both.frames.clear()
            assert both.command("say", seat=0, text="𝕏" * 500)["type"] == "ack"
            if not both.table["spectators"]:
                break
        both.until(lambda: not both.table["spectators"])
        both.play_on(Random(0), steps=5)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 4) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
COMMANDS = [
    {"type": "act", "seat": 0, "step": 0, "action": {"type": "play", "stance": "block", "dice": [4]}},
    {"type": "say", "seat": 0, "text": "hi", "team": False, "name": "", "key": ""},
    {"type": "hint", "seat": 1},
    {"type": "preview", "seat": 0, "action": {"type": "play", "stance": "block", "dice": [4, 6]}},
    {"type": "lock", "locked": False},
    {"type": "remove", "seat": 0, "bot": "random"},
    {"type": "hand-over", "seat": 1, "bot": "random"},
    {"type": "hello", "tokens": []},
    {"type": "rematch", "id": 1},
]
fuzz = settings(max_examples=200, suppress_health_check=list(HealthCheck))


@st.composite
def spoiled(draw, value):
    """The value with one part replaced by anything."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        copy = value.copy()
        key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
        copy[key] = draw(spoiled(copy[key]))
        return copy
    return draw(values)


def test_no_frame_breaks_the_connection(start_server):
    server = start_server("--limit", "messages_a_second=99999")
    table = server.open_table("throwdown", ["human", "human"])
    client = Client(server, table["id"], server.claim(table), server.claim(table), table["host_token"])
    client.sync()
    deep = ['{"type":"act","seat":0,"step":0,"action":{"a":' + "[" * 7000 + "]" * 7000 + "}}", '"\\ud800"']

    @fuzz
    @given(st.sampled_from(COMMANDS).flatmap(spoiled).map(json.dumps) | st.binary() | st.sampled_from(deep))
    def is_answered(frame):
        client.frames.clear()
        client.socket.send(frame)
        client.until(lambda: {"ack", "refused"} & {answer["type"] for answer in client.frames})

    is_answered()
    client.close()


def test_no_request_or_record_gives_a_500(server, connect):
    table = server.open_table("throwdown", ["human", "random"], dice="4,6", rounds_to_win=1)
    connect(server, table["id"], server.claim(table)).play_on(Random(0))
    record = server.http.get(f"/api/tables/{table['id']}/record").content
    lines = [json.loads(line) for line in record.splitlines()]
    games = server.http.get("/api/games").json()
    requests = [
        NEW_TABLE
        | {"game": game["id"], "rules": {k: v["default"] for k, v in game["rules"]["properties"].items()}}
        for game in games
    ]

    def as_lines(value):
        return "\n".join(map(json.dumps, value if isinstance(value, list) else [value]))

    bodies = st.one_of(
        st.tuples(st.just("/api/tables"), st.sampled_from(requests).flatmap(spoiled).map(json.dumps)),
        st.tuples(
            st.just(f"/api/tables/{table['id']}/seats"), spoiled({"invite": "", "seat": 0}).map(json.dumps)
        ),
        st.tuples(st.just("/api/replays"), spoiled(lines).map(as_lines)),
        st.tuples(
            st.just("/api/replays"), st.binary() | st.integers(0, len(record)).map(lambda n: record[:n])
        ),
    )

    @fuzz
    @given(bodies)
    def is_answered(request):
        response = server.http.post(request[0], content=request[1])
        assert response.status_code < 300 or (response.status_code < 500 and response.json()["error"])

    is_answered()
