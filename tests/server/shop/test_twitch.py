import time

import pytest

from tests.audience.twitch.scripted import privmsg
from tests.server.shop.conftest import TOKEN


def tune_in(host, twitch, channel="https://www.twitch.tv/Castle"):
    host.do("set-channel", channel=channel)
    chat = twitch.accept().admit()
    host.until(lambda: host.controls["twitch"]["state"] == "connected")
    return chat


def test_chat_and_phones_feed_one_economy_and_chat_reads_its_answers_on_the_overlay(stream, twitch):
    host, overlay = stream.host(), stream.watch()
    chat = tune_in(host, twitch)
    assert host.controls["channel"] == "castle"
    chat.send(privmsg("!buy cannon"), privmsg("!buy <b>rude</b>", "102", "Bo"), privmsg("!shop"))
    overlay.until(lambda: overlay.board["shop_calls"])
    assert overlay.notices() == ["Ann Pick a side first: !knights or !vampires", "Bo No such item. Try !shop"]

    pledge = privmsg("!BUY canon 7")
    chat.send(privmsg("!knigths"), pledge, pledge, privmsg("!coins", name="Renamed"))
    overlay.until(lambda: "Renamed has 13 coins" in overlay.notices())
    assert stream.viewer("Phone", 0).do("pledge", item="cannon")["coins"] == 8
    assert stream.end_round() == [[0, "cannon"]]

    host.do("set-channel", channel="")
    with pytest.raises((EOFError, ConnectionResetError)):
        chat.expect("PRIVMSG")
    assert f"PASS oauth:{TOKEN}" in chat.heard
    stored = b"".join(file.read_bytes() for file in stream.server.folder.rglob("*") if file.is_file())
    assert TOKEN.encode() not in stored + str(host.frames + overlay.frames).encode()


def test_twitch_viewers_only(stream, twitch):
    host, phone = stream.host(), stream.viewer("Phone", 0)
    chat = tune_in(host, twitch)
    host.do("set-shop", twitch_only=True)
    assert phone.command("pledge", item="boots")["rule"] == "twitch-only"
    chat.send(privmsg("!vampires boots"))
    phone.until(lambda: phone.stock("boots")["pledged"] == [0, 9])
    assert "Twitch chat only" in phone.purse["barred"]
    host.do("set-channel", channel="")


def test_a_client_names_a_channel_and_never_a_server(stream):
    host = stream.host()
    assert (
        "isn't a Twitch channel" in host.command("set-channel", channel="irc://127.0.0.1:1/castle")["message"]
    )
    assert host.command("set-channel", channel="castle", server="127.0.0.1:1")["rule"] == "malformed"


def test_the_overlay_the_channel_and_the_viewers_follow_a_rematch(stream, twitch):
    host, overlay, ann = stream.host(), stream.watch(), stream.viewer("Ann", 1)
    chat = tune_in(host, twitch)
    chat.send(privmsg("!knights", "1", "Bo"), privmsg("!knights", "2", "Troll"))
    host.until(lambda: host.board["backers"] == [2, 1])
    host.do("mute", viewer="twitch:2")
    host.do("set-item", item="boots", price=4)
    ann.do("pledge", item="atomic-bomb")
    stream.player.command("resign", seat=0)
    stream.player.command("rematch")
    following = stream.player.table["rematch"]

    ann.until(lambda: ann.welcome["table"] == following and ann.board["status"] == "waiting")
    assert (ann.purse["side"], ann.purse["coins"], ann.stock("atomic-bomb")["pledged"]) == (1, 20, [0, 0])
    chat.send(privmsg("!buy boat", "2", "Troll"), privmsg("!buy boots", "1", "Bo"))
    overlay.until(lambda: overlay.stock("boots")["pledged"] == [4, 0])
    assert (overlay.welcome["table"], overlay.stock("boat")["pledged"]) == (following, [0, 0])
    assert stream.watch().welcome["table"] == following
    host.do("set-channel", channel="")


def test_limits_and_an_idle_table_letting_go_of_its_channel(start_server, market_env, open_stream, twitch):
    limits = ("twitch_channels=1", "idle_seconds=1", "viewers=2", "audience_connections=4")
    server = start_server(*(word for limit in limits for word in ("--limit", limit)), env=market_env)
    first, second = open_stream(server), open_stream(server, audience="simulated")
    chat = tune_in(first.host(), twitch)
    assert "limit of 1 Twitch channel" in second.host().command("set-channel", channel="crypt")["message"]
    first.viewer("Ann", 0)
    first.viewer("Bo", 0)
    assert first.viewer("Cy").command("join", side=0)["rule"] == "audience-full"
    assert first.watch().greeting["rule"] == "full"
    assert second.viewer("Di", 0).purse["side"] == 0

    first.close()
    began = time.monotonic()
    with pytest.raises((EOFError, ConnectionResetError)):
        chat.expect("PRIVMSG")
    assert time.monotonic() - began > 0.5
    assert first.viewer("Ann").purse["side"] == 0
    assert twitch.accept().welcome() == "#castle"
