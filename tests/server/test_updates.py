import json
from random import Random

from tumbledown import LiveChance, Match, load_game
from tumbledown.server.protocol.frames import encode
from tumbledown.server.tables.updates import update_for

GAME = load_game("throwdown")
NAMES = ["Ada", "Bo"]


def moments(seed):
    rng = Random(seed)
    match = Match.start(GAME, GAME.rules_type(rerolls="secret"), 2, LiveChance(rng))
    while not match.result:
        seat = match.to_act[0]
        match = match.after(seat, rng.choice(match.offers(seat)).action, LiveChance(rng))
        yield match


def test_updates_that_share_their_wording_share_no_secret():
    """Each viewer's copy of a re-roll is short-lived, so it takes many for one to reuse another's `id`."""
    rng, rerolls = Random(0), []
    for match in moments(1):
        told = {}
        for _ in range(100):
            seats = rng.choice([(0,), (1,), (), (0, 1)])
            held = [match.seen(None) for _ in range(rng.randrange(4))]  # varies which `id` is free next
            frame = encode(update_for(match, seats, NAMES, told=told))
            held.clear()
            for sight in json.loads(frame)["sights"]:
                events = (each["event"] for each in sight["events"])
                rerolls += [(sight["seat"], each["values"]) for each in events if each["type"] == "rerolled"]
    assert rerolls
    for viewer, both in rerolls:
        for owner, values in enumerate(both):
            assert all((value != -1) == (owner == viewer) for value in values)
