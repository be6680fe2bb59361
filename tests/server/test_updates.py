import json
from random import Random

from tumbledown import LiveChance, Match, load_game
from tumbledown.server.protocol.frames import encode
from tumbledown.server.tables.updates import update_for


def test_updates_that_share_their_wording_share_no_secret():
    game, rng, names = load_game("throwdown"), Random(1), ["Ada", "Bo"]
    match = Match.start(game, game.rules_type(rerolls="secret", rounds_to_win=5), 2, LiveChance(rng))
    rerolls = 0
    while not match.result:
        seat = match.to_act[0]
        match = match.after(seat, rng.choice(match.offers(seat)).action, LiveChance(rng))
        told = {}
        for seats in ((0,), (1,), (), (0, 1)):
            shared = encode(update_for(match, seats, names, told=told))
            for sight in json.loads(shared)["sights"]:
                for event in (each["event"] for each in sight["events"]):
                    if event["type"] == "rerolled":
                        rerolls += 1
                        for owner, values in enumerate(event["values"]):
                            assert all((value != -1) == (owner == sight["seat"]) for value in values)
    assert rerolls
