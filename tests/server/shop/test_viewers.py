import json
from random import Random

import pytest

from tests.support.shop_client import ShopClient
from tumbledown.server.protocol.shop import Board


def test_viewers_pool_coins_and_the_purchase_is_in_the_record(stream):
    overlay, ann, bo = stream.watch(), stream.viewer("Ann", 1), stream.viewer("Bo", 1)
    assert ann.do("pledge", item="cannon", coins=9)["coins"] == 9
    gifts = [9, 9, 11, 11, 11, 11, 6, 11]
    assert ann.purse == {"type": "purse", "side": 1, "coins": 11, "barred": None, "gifts": gifts}
    assert stream.end_round() == []
    assert bo.do("pledge", item="cannon")["coins"] == 6
    overlay.until(lambda: overlay.stock("cannon")["pledged"] == [0, 15])
    assert stream.end_round() == [[1, "cannon"]]

    overlay.until(lambda: overlay.board["round"] == 3)
    [delivery] = overlay.board["deliveries"]
    assert (delivery["item"], delivery["side"], delivery["backers"]) == ("cannon", 1, ["Bo", "Ann"])
    assert overlay.stock("cannon")["pledged"] == [0, 0]
    ann.until(lambda: ann.purse["coins"] == 30)

    stream.player.command("resign", seat=0)
    record = stream.server.http.get(f"/api/tables/{stream.id}/record").text
    assert json.loads(record.splitlines()[delivery["step"]])["action"] == {
        "type": "purchase",
        "side": 1,
        "item": "cannon",
    }
    assert ann.command("pledge", item="boots")["rule"] == "match-over"


def test_two_tabs_share_one_purse(stream):
    one, two = stream.viewer("Ann", 0), stream.viewer("Ann")
    asked = [(tab, tab.post("pledge", item="atomic-bomb")) for tab in (one, two) * 5]
    assert sum(tab.answer(number).get("coins", 0) for tab, number in asked) == 20


def test_a_watcher_learns_no_secret_and_no_viewers_id(stream):
    watcher, ann = stream.watch(), stream.viewer("Ann", 0)
    ann.do("pledge", item="boots")
    stream.end_round()
    watcher.until(lambda: watcher.board["deliveries"])
    assert {frame["type"] for frame in watcher.frames} == {"welcome", "board"}
    assert set(watcher.board) == {"type", *Board.__struct_fields__}
    said = json.dumps(watcher.frames + ann.frames)
    key = stream.host().controls["overlay_url"].partition("#key=")[2]
    for secret in (stream.table["host_token"], stream.table["invite"], key, "phone:", "the secret"):
        assert secret not in said
    assert watcher.command("join", side=0)["rule"] == "viewers-only"


def test_an_address_has_a_few_places_which_idle_viewers_give_up(stream):
    for name in ("Ann", "Bo"):
        stream.viewer(name, 0, "203.0.113.7").close()
    third = stream.viewer("Cy", address="203.0.113.7")
    assert third.purse["barred"] == "Your address is at its limit of 2 viewers."
    assert third.command("join", side=0)["rule"] == "address"
    assert stream.viewer("Ann", address="203.0.113.7").do("pledge", item="boots")
    assert stream.viewer("Di", 0, "203.0.113.8").purse["side"] == 0
    for _ in range(3):
        stream.end_round()
    assert third.do("join", side=0)


def test_the_simulated_audience_shops_until_a_real_viewer_takes_part(open_stream):
    stream = open_stream(audience="simulated")
    ann = stream.viewer("Ann")
    assert ann.command("pledge", item="boots")["rule"] == "no-side"
    for _ in range(30):
        if bought := stream.end_round():
            break
    assert bought
    assert stream.watch().board["simulated"]

    ann.do("join", side=0, name="Ann")
    ann.until(lambda: not ann.board["simulated"])
    assert ann.board["backers"] == [1, 0]
    assert not any(coins for stock in ann.board["stock"] for coins in stock["toward_next"])
    waiting = sum(copies for stock in ann.board["stock"] for copies in stock["paid"])
    assert len([stream.end_round() for _ in range(8)][-1]) == len(bought) + waiting


def test_a_table_with_no_audience(open_stream):
    stream = open_stream(audience="off")
    assert stream.watch().greeting["rule"] == "no-shop"
    assert stream.end_round() == []
    for table_id, rule in (
        (stream.server.open_table("throwdown", ["human", "human"])["id"], "no-shop"),
        ("nothing", "no-table"),
    ):
        client = ShopClient(stream.server, table_id)
        assert client.greeting["rule"] == rule
        client.close()


def test_a_flood_makes_few_boards_and_everyone_gets_the_last(stream):
    watchers = [stream.watch() for _ in range(90)]
    ann = stream.viewer("Ann", 0)
    for _ in range(20):
        ann.post("pledge", item="atomic-bomb", coins=1)
    for watcher in watchers:
        watcher.until(lambda watcher=watcher: watcher.stock("atomic-bomb")["pledged"] == [20, 0])
    assert sum(len(watcher.frames) for watcher in watchers) < 90 * 20
    assert watchers[0].notices() == ["Ann put 1 toward Atomic Bomb"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"type": "join", "side": 2}, "no side 2"),
        ({"type": "join", "side": 0, "name": "x" * 41}, "40 characters"),
        ({"type": "pledge", "item": "pony"}, "Unknown item"),
        ({"type": "pledge", "item": "boots", "coins": 0}, "at least one coin"),
        ({"type": "pledge", "item": "boots", "coins": 1.5}, "malformed"),
        ({"type": "set-shop", "paused": True}, "Only the host"),
    ],
)
def test_bad_commands_are_refused_by_name(stream, command, words):
    ann = stream.viewer("Ann", 0)
    ann.send(id=99, **command)
    assert words in ann.answer(99)["message"]
    assert ann.do("pledge", item="boots")["coins"] == 9


def test_odd_values_in_every_field_are_answered(stream):
    rng = Random(1)
    client = stream.watch(viewer="a secret long enough", host=stream.table["host_token"])
    fields = {
        "join": ["side", "name"],
        "pledge": ["item", "coins", "paid"],
        "set-shop": ["paused", "twitch_only"],
        "set-item": ["item", "enabled", "price"],
        "mute": ["viewer", "muted"],
        "find": ["name"],
    }
    values = [0, 1, -1, 2**63, -(2**70), True, None, "", "boots", "\0'\"\\\u202e", "😀", [], {}]
    kinds = rng.choices(list(fields), k=180)
    asked = [client.post(kind, **{field: rng.choice(values) for field in fields[kind]}) for kind in kinds]
    answers = [client.answer(number) for number in asked]
    assert {answer["type"] for answer in answers} == {"ack", "found", "refused"}
    assert not [answer for answer in answers if answer.get("rule") in ("fault", "storage")]
