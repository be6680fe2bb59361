import time

import pytest

from tests.audience.twitch.scripted import clearchat, privmsg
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


def test_chat_pays_for_a_second_item_only_when_it_asks_for_another(stream, twitch):
    host = stream.host()
    chat = tune_in(host, twitch)
    chat.send(privmsg("!knights cannon"), privmsg("!knights cannon", "2", "Bo"))
    refused = "Bo The Cannon is already paid for. For one more: !buy another cannon"
    host.until(lambda: refused in host.notices())
    assert host.stock("cannon")["pledged"] == [15, 0]
    chat.send(privmsg("!buy another cannon", "2", "Bo"))
    host.until(lambda: host.stock("cannon")["paid"] == [2, 0])
    host.do("set-channel", channel="")


def test_a_ban_mutes_a_timeout_ends_by_itself_and_both_clear_the_overlay(stream, twitch):
    host = stream.host()
    chat = tune_in(host, twitch)
    chat.send(privmsg("!knights boots", "1", "Troll"), privmsg("!vampires boat", "2", "Imp"))
    host.until(lambda: len(host.notices()) == 2)
    stream.end_round()
    chat.send(privmsg("!buy cannon", "2", "Imp"))
    host.until(lambda: len(host.board["deliveries"]) == 2 and host.stock("cannon")["paid"] == [0, 1])

    chat.send(clearchat("1"), clearchat("1", 1), clearchat("2", 1), clearchat("stranger"))
    chat.send(privmsg("!coins", "1", "Troll"), privmsg("!coins", "2", "Imp"), privmsg("!shop"))
    host.until(lambda: host.board["shop_calls"])
    assert "Troll" not in str(host.board)
    assert "Imp" not in str(host.board)
    while (muted := [viewer["name"] for viewer in host.do("find")["muted"]]) == ["Troll", "Imp"]:
        time.sleep(0.1)
    assert muted == ["Troll"]

    assert stream.end_round()[-1] == [1, "cannon"]
    chat.send(privmsg("!coins", "1", "Troll"), privmsg("!coins", "2", "Imp"))
    host.until(lambda: host.notices() and len(host.board["deliveries"]) == 3)
    assert [notice["name"] for notice in host.board["notices"]] == ["Imp"]
    assert [delivery["backers"] for delivery in host.board["deliveries"]] == [[], [], []]
    host.do("set-channel", channel="")


def test_a_deleted_message_and_a_cleared_room_leave_the_overlay_and_mute_nobody(stream, twitch):
    host = stream.host()
    chat = tune_in(host, twitch)
    stream.viewer("Phone", 0)
    chat.send(privmsg("!knights", id="rude"), privmsg("!knights", "2", "Bo"))
    chat.send("@login=ann;target-msg-id=rude :tmi.twitch.tv CLEARMSG #castle :!knights", privmsg("!shop"))
    host.until(lambda: host.board["shop_calls"])
    assert [notice["name"] for notice in host.board["notices"]] == ["Phone", "Bo"]
    chat.send("@room-id=7 :tmi.twitch.tv CLEARCHAT #castle")
    host.until(lambda: [notice["name"] for notice in host.board["notices"]] == ["Phone"])
    assert host.do("find")["muted"] == []
    host.do("set-channel", channel="")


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
    players = ann.board["players"]
    assert (ann.board["swapped"], players[1]) == (False, ["Random bot"])
    stream.player.command("resign", seat=0)
    stream.player.command("rematch")
    following = stream.player.table["rematch"]

    ann.until(lambda: ann.welcome["table"] == following and ann.board["status"] == "waiting")
    assert (ann.purse["side"], ann.purse["coins"], ann.stock("atomic-bomb")["pledged"]) == (0, 20, [0, 0])
    assert (ann.board["swapped"], ann.board["players"]) == (True, players[::-1])
    chat.send(privmsg("!buy boat", "2", "Troll"), privmsg("!buy boots", "1", "Bo"))
    overlay.until(lambda: overlay.stock("boots")["pledged"] == [0, 4])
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
