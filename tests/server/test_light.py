"""The light wire gives exactly the whole updates, but for their English."""

import json
from base64 import b64decode
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.light import LightReader, changed
from tumbledown import LiveChance, Match, load_game
from tumbledown.server.protocol.frames import encode
from tumbledown.server.tables import changes, light
from tumbledown.server.tables.guests import Guest, Guests
from tumbledown.server.tables.updates import update_for

VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, 0.0, -0.0, "", "[é"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab0"), inner),
)


def without_english(update):
    update = deepcopy(update)
    for sight in update["sights"]:
        sight |= {"text": None, "labels": None, "events": [told | {"text": ""} for told in sight["events"]]}
    return update


@given(st.lists(VALUES, min_size=2, max_size=6))
def test_changes_between_encoded_values_rebuild_their_very_bytes(values):
    encoded = [msgspec.Raw(msgspec.json.encode(value)) for value in values]
    rebuilt = None
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(changes, "_LEAST_OPENED_BYTES", 0)
        patch.setattr(changes, "_LEAST_KEPT_BYTES", 0)
        for old, new in zip([None, *encoded], encoded, strict=False):
            rebuilt = changed(rebuilt, json.loads(msgspec.json.encode(changes.change_between(old, new))))
            assert msgspec.json.encode(rebuilt) == bytes(new)


@pytest.mark.parametrize(
    ("game", "rules", "least_packed"),
    [
        ("throwdown", {"rerolls": "secret"}, 0),
        ("throwdown", {"rerolls": "secret"}, 2500),  # some go whole between those that are packed
        ("topple-towers", {}, 0),
        ("brick-battles", {"map": "skirmish", "audience": "off"}, light.LEAST_PACKED_BYTES),
    ],
)
def test_whoever_comes_and_goes_each_guest_rebuilds_its_own_updates(game, rules, least_packed, monkeypatch):
    monkeypatch.setattr(light, "LEAST_PACKED_BYTES", least_packed)
    game, rng, guests, packed = load_game(game), Random(1), Guests(), 0
    match = Match.start(game, game.rules_type(**rules), 2, LiveChance(rng))

    def frame_for(seats, words, is_light, told=None):
        return encode(update_for(match, seats, ["Ada", "Bo"], words=words, light=is_light, told=told))

    while not match.result and match.step < 50:
        if rng.random() < 0.4:
            frames = []
            connection = SimpleNamespace(send=frames.append, frames=frames, reader=LightReader())
            seats = rng.choice([(), (0,), (1,), (0, 1)])
            guests.add(Guest(connection, "", rng.random() < 0.1, seats, host=False, light=rng.random() < 0.8))
        if len(guests) > 5:
            guests.discard(rng.choice(list(guests)))
        seat = match.to_act[0]
        match = match.after(seat, rng.choice(match.offers(seat)).sample(rng), LiveChance(rng, film=True))
        guests.send_each(partial(frame_for, told={}))
        for guest in guests:
            frame, whole = guest.connection.frames.pop(), frame_for(guest.seats, guest.words, False)
            if not guest.light:
                assert frame == whole
                continue
            packed += frame[0] == 1
            read = guest.connection.reader.read(frame if frame[0] == 1 else frame.decode())
            assert read == without_english(json.loads(whole))
    assert packed > 10


def test_a_battle_is_the_same_on_both_wires_through_arrivals_and_a_return(server, connect):
    table = server.open_table(
        "brick-battles", ["human", "human"], map="skirmish", audience="off", turn_seconds=0
    )
    tokens = [server.claim(table, seat) for seat in (0, 1)]
    player = connect(server, table["id"], *tokens, light=1)
    rng, pairs = Random(1), []
    for steps, held in [(4, ()), (8, tokens[:1]), (12, ()), (16, tokens)]:
        # A client that knows later versions is sent this one.
        pairs.append([connect(server, table["id"], *held, light=version) for version in (0, 7)])
        player.play_on(rng, steps)
        player.close()
        player = connect(server, table["id"], *tokens, light=1)
    for pair in pairs:
        for client in pair:
            client.sync()
        whole, rebuilt = ([frame for frame in client.frames if frame["type"] == "update"] for client in pair)
        assert whole[-1]["step"] == 16
        assert rebuilt == [without_english(update) for update in whole]
    whole, rebuilt = pairs[0]
    assert rebuilt.received_bytes < whole.received_bytes / 4


def test_the_frames_of_version_1_still_read_as_they_did():
    """This holds the reader to the format, and the tests above hold the server to the reader."""
    kept, reader = json.loads(Path(__file__).with_name("light-1.json").read_text()), LightReader()
    assert [reader.read(b64decode(frame)) for frame in kept["frames"]][-1] == kept["last"]
