import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tumbledown.core.errors import Invalid
from tumbledown.core.text import decode_text

UNICODE = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "utf-16 big": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}
WESTERN = [
    "é",
    "# café\n",
    "it’s",
    "“18”",
    "name = 'Zoë'",
    "5 € – ½",
    "distance\xa0= 18",
    "Œuvre, Straße, Åsa",
]
# Each of these could pass for another encoding, or for no text at all.
UNUSUAL = ["", "🎲🎲🎲", "Ã©", "#~#~^^%%##", "\x1b[31m\x01é", "aЖ中אé", "# coding: cp1252\né", "+/v8 é"]


@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_gives_the_right_characters(text):
    assert decode_text(text.encode("cp1252"), "The file") == text


@pytest.mark.parametrize("encode", UNICODE.values(), ids=UNICODE)
def test_unicode_is_read_as_it_was_written(encode):
    for text in WESTERN + UNUSUAL:
        assert decode_text(encode(text), "The file") == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")), st.sampled_from(list(UNICODE)))
def test_no_unicode_text_is_mistaken_for_another_encoding(text, encoding):
    assert decode_text(UNICODE[encoding](text), "The file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_accent_at_the_end_of_a_large_file_is_right(encoding):
    text = '{"step":1}\n' * 1_000_000 + "Zoë"
    is_same = decode_text(text.encode(encoding), "The file") == text  # pytest would compare them line by line
    assert is_same


def test_every_line_ending_becomes_a_newline():
    assert decode_text(b"a\r\nb\rc\n", "The file") == "a\nb\nc\n"


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(b"distance = 18", mtime=0),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        bytes(range(1, 256)),
        "distance = 18".encode("utf-16-le"),
        "distance = 18".encode("utf-16")[:-1],
    ],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Invalid, match=r"^The file isn't UTF-8 text\. Save the file as UTF-8\.$"):
        decode_text(data, "The file")
