"""No upload, however large or slow, costs others their replays."""

import json
import socket
import tracemalloc
from contextlib import ExitStack

import pytest

from tests.support.long_battle import long_battle
from tumbledown.core.errors import Invalid
from tumbledown.match.replay import replay_data
from tumbledown.server.tables.changes import change_between

MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def record():
    return long_battle(rounds=2)


def junk_records(record, size=32 * MEGABYTE - 100_000):
    """Each has a name, the number of its first bad line, and about this size."""
    header, move = (json.loads(line) for line in record.splitlines()[:2])
    yield "ones", 1, b"1\n" * (size // 2)
    yield "blank", 1, b"\n" * size + b"1"
    yield "emoji", 1, "🎲\r\n".encode() + b"1\r\n" * (size // 3)
    yield "ones after a header", 2, json.dumps(header).encode() + b"\n1" * (size // 2)
    fillings = {
        "one line of lists": b"[" + b"[]," * (size // 3) + b"[]]",
        "lists": b"[" + b"[]," * 190_000 + b"[]]",
        "nested lists": b"[" + b"[[[[[]]]]]," * 350_000 + b"[]]",
        "strings": b"[" + b'"ab",' * 800_000 + b'""]',
        "a key": b'{"type":"' + b"\\u0001" * 600_000 + b'"}',
    }
    for kind, filling in fillings.items():
        for field in ("game", "rules", "players", "outcomes", "action", "move's outcomes"):
            if field in header:
                first, lines = b"", [header | {field: "@"}]
            else:
                first, spoiled = json.dumps(header).encode() + b"\n", move | {field.split()[-1]: "@"}
                lines = [spoiled | {"step": n + 1} for n in range(max(1, size // len(filling)))]
            data = first + b"\n".join(json.dumps(line).encode().replace(b'"@"', filling) for line in lines)
            yield f"{kind} in {field}", 2 if first else 1, data


def test_junk_is_refused_at_its_first_bad_line_in_little_memory(record):
    for name, line, data in junk_records(record, 12 * MEGABYTE):
        tracemalloc.start()
        try:
            with pytest.raises(Invalid, match=r"ine 1 |header" if line == 1 else r"ine 2\b|step 1:"):
                replay_data(data, "The record")
            assert tracemalloc.get_traced_memory()[1] < 80 * MEGABYTE, name
        finally:
            tracemalloc.stop()


def stall(stack, server, path, sent=b"{"):
    upload = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nContent-Length: {len(sent) + 1}\r\n\r\n"
    upload.sendall(head.encode() + sent)
    server.http.get("/api/lab")
    return upload


def test_stalled_uploads_hold_no_place(start_server, record):
    server = start_server()
    with ExitStack() as stack:
        for path, status in (("/api/replays", 200), ("/api/lab/reviews", 202)):
            for _ in range(20):
                stall(stack, server, path)
            assert server.http.post(path, content=record).status_code == status


def test_the_upload_that_was_silent_longest_gives_up_its_memory(start_server):
    server = start_server("--limit=upload_bytes=1000", "--limit=all_uploads_bytes=2000")
    with ExitStack() as stack:
        first, *later = (stall(stack, server, "/api/replays", b"1" * 900) for _ in range(3))
        assert first.recv(12) == b"HTTP/1.1 400"
        for upload in later:
            upload.sendall(b"1")
            with upload.makefile("rb") as answer:
                assert answer.readline().startswith(b"HTTP/1.1 400")
                while answer.readline().strip():
                    pass
                assert answer.read(40).startswith(b'{"error":"This isn\'t a Tumbledown record')


def test_a_replay_as_changes_is_the_same_but_far_smaller(server, record):
    whole = server.http.post("/api/replays", content=record)
    changes = server.http.post("/api/replays?changes=1", content=record)
    updates = whole.json()["updates"]
    for update in updates:
        update["sights"][0] |= {"text": changes.json()["updates"][0][0]["sights"][0]["text"]}
    sent = changes.json()["updates"]
    assert sent[1:] == list(map(change_between, updates, updates[1:]))
    assert len(changes.content) < len(whole.content) / 5
