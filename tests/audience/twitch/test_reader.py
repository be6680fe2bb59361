import logging
import re
import ssl

import certifi
import pytest

from tests.audience.twitch.scripted import ScriptedTwitch, clearchat, privmsg
from tumbledown.audience.twitch.lines import Ban


@pytest.fixture
def twitch():
    with ScriptedTwitch() as server:
        yield server


def test_it_logs_in_anonymously_asks_for_tags_and_answers_pings(twitch, listen):
    reader = listen(twitch.address)
    peer = twitch.accept().admit()
    assert reader.status("connected") == "Reading #castle."
    assert peer.heard[0] == "CAP REQ :twitch.tv/tags twitch.tv/commands"
    assert re.fullmatch(r"NICK justinfan\d{5}", peer.heard[1])
    assert peer.heard[-1] == "JOIN #castle"
    peer.send("PING :tmi.twitch.tv")
    assert peer.expect("PONG") == "PONG tmi.twitch.tv"
    reader.stop()
    with pytest.raises((EOFError, ConnectionResetError)):
        peer.expect("PRIVMSG")


def test_a_token_goes_over_tls_before_the_nick(trusted, listen):
    with ScriptedTwitch(trusted) as twitch:
        reader = listen(twitch.address, "oauth:s3cret")
        peer = twitch.accept().admit()
        assert peer.heard[1:3] == ["PASS oauth:s3cret", "NICK tumbledown"]
        peer.send(privmsg("!knights"))
        assert reader.chat().text == "!knights"


def test_certifis_roots_are_trusted_too(certificate, listen, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: str(certificate[0]))
    with ScriptedTwitch(certificate) as twitch:
        reader = listen(twitch.address)
        twitch.accept().admit()
        assert reader.status("connected") == "Reading #castle."


def test_a_restricted_room_is_reported_until_each_restriction_is_lifted(twitch, listen):
    reader = listen(twitch.address)
    peer = twitch.accept().admit()
    reader.status("connected")
    reported = []
    for tags in ("emote-only=1", "slow=3", "subs-only=1", "emote-only=0", "subs-only=0"):
        peer.send(f"@{tags};room-id=7 :tmi.twitch.tv ROOMSTATE #castle")
        if tags != "slow=3":
            reported.append(re.findall(r"\w+-only", reader.status("connected")))
    assert reported == [["emote-only"], ["emote-only", "subscribers-only"], ["subscribers-only"], []]


def test_only_our_own_rooms_bans_count(twitch, listen):
    reader = listen(twitch.address)
    lines = clearchat("1").replace("#castle", "#crypt"), clearchat("2", 600), clearchat("3", "soon")
    twitch.accept().admit().send(*lines)
    assert [reader.chat(), reader.chat()] == [Ban("2", 600), Ban("3", None)]


def test_an_untrusted_server_never_hears_the_token(certificate, listen):
    with ScriptedTwitch(certificate) as twitch:
        reader = listen(twitch.address, "s3cret", first_retry=30)
        with pytest.raises((ssl.SSLError, ConnectionResetError)):
            twitch.accept()
        assert "certificate can't be trusted" in reader.status("retrying")


def test_a_refused_token_falls_back_to_anonymous_reading_and_is_never_told(twitch, listen, caplog):
    caplog.set_level(logging.DEBUG)
    reader = listen(twitch.address, "s3cret")
    first = twitch.accept()
    first.expect("NICK")
    first.send(":tmi.twitch.tv NOTICE * :Login authentication failed for s3cret")
    second = twitch.accept().admit()
    assert reader.status("connected") == "Reading #castle. Twitch refused the token, so this is anonymous."
    assert "s3cret" not in caplog.text + "".join(second.heard)


def test_reconnect_loses_nothing_and_counts_nothing_twice(twitch, listen):
    reader = listen(twitch.address)
    old = twitch.accept().admit()
    old.send(":tmi.twitch.tv RECONNECT")
    new = twitch.accept()
    channel = new.welcome()
    old.send(privmsg("while joining"))
    assert reader.chat().text == "while joining"
    on_both = privmsg("on both")
    old.send(on_both)
    assert reader.chat().text == "on both"
    new.admit(channel).send(on_both, privmsg("after"))
    assert reader.chat().text == "after"


def test_the_old_connection_is_closed_after_a_reconnect(twitch, listen):
    listen(twitch.address, answer=1)
    old = twitch.accept().admit()
    old.send(":tmi.twitch.tv RECONNECT")
    twitch.accept().admit()
    with pytest.raises((EOFError, ConnectionResetError)):
        old.expect("anything")


def test_it_backs_off_further_each_time_and_then_recovers(twitch, listen):
    reader = listen(twitch.address)
    waits = []
    for _ in range(4):
        twitch.accept().close()
        waits.append(re.search(r"again in (\S+) s", reader.status("retrying"))[1])
    assert waits == ["0.02", "0.04", "0.08", "0.16"]
    twitch.accept().admit().send(privmsg("back"))
    assert reader.chat().text == "back"


def test_nobody_listening(listen):
    with ScriptedTwitch() as twitch:
        pass
    assert "can't be reached" in listen(twitch.address).status("retrying")


def test_a_stalled_connection_is_pinged_and_then_replaced(twitch, listen):
    reader = listen(twitch.address, quiet=0.05, answer=1)
    twitch.accept().admit().expect("PING")
    assert "stopped answering" in reader.status("retrying")
    assert twitch.accept().welcome() == "#castle"


def test_a_server_that_never_welcomes_us(twitch, listen):
    assert "stopped answering" in listen(twitch.address, answer=0.3).status("retrying")


def test_silence_about_a_channel_is_reported_and_can_end(twitch, listen):
    reader = listen(twitch.address, answer=1)
    peer = twitch.accept()
    channel = peer.welcome()
    assert "#castle doesn't answer. Check the name" in reader.status("no-channel")
    peer.expect("JOIN")
    peer.admit(channel)
    assert reader.status("connected")


def test_a_suspended_channel(twitch, listen):
    reader = listen(twitch.address)
    peer = twitch.accept()
    peer.welcome()
    peer.send("@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE #castle :Suspended.")
    assert reader.status("no-channel") == "#castle is suspended or doesn't exist."
