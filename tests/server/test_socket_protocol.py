import json
import time

import pytest
from websockets.frames import Frame, Opcode

from tumbledown.server.web.socket_protocol import header_of, payload_start


@pytest.mark.parametrize("length", [1, 125, 126, 65_535, 65_536])
@pytest.mark.parametrize(("byte", "opcode"), [(b"{", Opcode.TEXT), (b"\1", Opcode.BINARY)])
def test_a_frame_is_framed_as_the_library_frames_it(length, byte, opcode):
    frame = byte * length
    assert header_of(frame) + frame == Frame(opcode, frame).serialize(mask=False)


def sent(data, opcode=Opcode.TEXT, *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 65_535])
def test_only_a_read_of_exactly_one_final_frame_is_taken_for_one(length):
    frame = sent(b"x" * length)
    assert payload_start(frame) == len(frame) - length
    unmasked = Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)
    for other in (frame[:-1], frame + b"x", frame * 2, sent(b"x" * length, fin=False), unmasked + b"xxxx"):
        assert payload_start(other) is None
    assert payload_start(sent(b"x" * 65_536)[: 6 + 127]) is None


def test_commands_are_read_however_they_are_cut_up(server, connect):
    table = server.open_table("throwdown", ["human", "human"])
    command = json.dumps({"type": "resign", "id": 7, "seat": 0}).encode()
    whole, ping = sent(command), sent(b"", Opcode.PING)
    # Its payload is a whole frame, which must not be taken for one when it comes in a read of its own.
    inner = sent(b'{"type": "ping"}')
    outer = b"\x82" + bytes([128 + len(inner)]) + bytes(4)
    for reads, answers in [
        ([whole, ping, whole], ["own-seat"] * 2),
        ([whole * 2, whole], ["own-seat"] * 3),
        ([whole[:3], whole[3:] + whole[:9], whole[9:], whole], ["own-seat"] * 3),
        ([sent(command[:9], fin=False), ping, sent(command[9:], Opcode.CONT), whole], ["own-seat"] * 2),
        ([outer, inner, whole], ["malformed", "own-seat"]),
    ]:
        client = connect(server, table["id"])
        for data in reads:
            client.socket.socket.sendall(data)
            time.sleep(0.02)
        client.sync()
        assert [frame["rule"] for frame in client.frames if frame["type"] == "refused"] == answers
