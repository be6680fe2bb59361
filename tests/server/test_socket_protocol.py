import pytest
from websockets.frames import Frame, Opcode

from tumbledown.server.web.socket_protocol import header_of


@pytest.mark.parametrize("length", [1, 125, 126, 65_535, 65_536])
@pytest.mark.parametrize(("byte", "opcode"), [(b"{", Opcode.TEXT), (b"\1", Opcode.BINARY)])
def test_a_frame_is_framed_as_the_library_frames_it(length, byte, opcode):
    frame = byte * length
    assert header_of(frame) + frame == Frame(opcode, frame).serialize(mask=False)
