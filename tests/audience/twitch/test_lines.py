from random import Random

import pytest

from tests.audience.twitch.scripted import privmsg
from tumbledown.audience.twitch.lines import LineReader, TwitchLine, read_chat


def chats(*reads):
    reader = LineReader()
    return [chat for data in reads for line in reader.push(data) if (chat := read_chat(line, "castle"))]


def texts(*reads):
    return [chat.text for chat in chats(*reads)]


def test_a_message():
    line = privmsg("!buy boots :)", user="42", name=r"Ann\sB\:", id="m1", reply_parent_user_id="9")
    assert chats(line) == [TwitchLine("m1", "42", "Ann B;", "!buy boots :)")]


def test_messages_split_anywhere_or_joined():
    data = privmsg("!buy 大砲") + privmsg("two") + privmsg("three")
    for cut in range(len(data) + 1):
        assert texts(data[:cut], data[cut:]) == ["!buy 大砲", "two", "three"]


@pytest.mark.parametrize("gap", ["\n", "\r", "\x0b", "\x0c", "\x1c", "\x85", "\u2028"])
def test_only_crlf_ends_a_line(gap):
    forged = privmsg("!vampires", user="666").decode().rstrip()
    assert [chat.user for chat in chats(privmsg(f"hello{gap}{forged}", user="1"))] == ["1"]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (privmsg("\x01ACTION !knights\x01"), "!knights"),
        (privmsg("\x01ACTION !knights \U000e0000\x01"), "!knights"),
        (privmsg("!knights \U000e0000"), "!knights"),
        (privmsg("!knights \u034f"), "!knights"),
        (privmsg("@Bo !knights", reply_parent_msg_id="m0"), "!knights"),
        (privmsg("@Bo !knights"), "@Bo !knights"),
        (privmsg("ours", source_room_id="7"), "ours"),
        (privmsg("theirs", source_room_id="8"), None),
        (privmsg("elsewhere", channel="crypt"), None),
    ],
    ids=range(9),
)
def test_what_was_said(line, text):
    assert texts(line) == ([text] if text else [])


def test_names():
    assert chats(privmsg("hi", name="", login="quiet_one"))[0].name == "quiet_one"
    assert chats(privmsg("hi", name="a\\r\\n\x1b\u202eb"))[0].name == "a b"
    assert chats(b":Bo!bo@host PRIVMSG #Castle :hi\r\n") == [TwitchLine("", "nick-bo", "Bo", "hi")]


def test_an_endless_line_is_skipped_in_bounded_memory():
    reads = [privmsg("x")[:-2], *[b"x" * 8000] * 50, privmsg("tail")[:-2] + b"x" * 17000 + b"\r", b"\n"]
    assert texts(*reads, privmsg("next")) == ["next"]


def test_rubbish_never_stops_the_next_message():
    rng = Random(1)
    pieces = [
        b"@",
        b":",
        b" ",
        b";",
        b"=",
        b"\\",
        b"\xff",
        b"\0",
        b"\n",
        b"id=",
        b"PRIVMSG",
        b"#castle",
        b"\r\n",
    ]
    for _ in range(1000):
        rubbish = b"".join(rng.choices(pieces, k=rng.randrange(12)))
        assert texts(rubbish + b"\r\n", privmsg("next"))[-1] == "next"
