import pytest
from websockets.frames import Frame, Opcode

from tumbledown.server.web.socket_protocol import text_header


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
def test_text_is_framed_as_the_library_frames_it(length):
    text = b"x" * length
    assert text_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
