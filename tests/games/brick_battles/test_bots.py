"""What the bots do in positions with a clear best play."""

from random import Random

import pytest

from tests.games.brick_battles.battle import (
    GAME,
    Battle,
    debris,
    henchman,
    soldier,
    wall,
)
from tumbledown.core.bots import Decision
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.games.brick_battles.bots import Casual, Expert

CREW = henchman("K1", (6, 7), manning_since=1), Turret("KT1", 0, (6, 7))


def play_turn(battle, bot=Expert):
    """Gives the turn's events."""
    key, events, rng = GAME.turn_key(battle.state), [], Random(1)
    while GAME.turn_key(battle.state) == key:
        seat = battle.state.acting[0]
        events += battle.do(
            bot().choose(Decision(battle.state.rules, seat, battle.view, battle.offers()), rng)
        ).events
    return events


@pytest.mark.parametrize("bot", [Casual, Expert])
def test_a_bot_climbs_when_it_can(bot):
    battle = Battle(soldier("K1", (11, 39)), out=["VP1", "VP2"])
    play_turn(battle, bot)
    assert battle.state.result.ending == "tower"


@pytest.mark.parametrize("bot", [Casual, Expert])
def test_a_henchman_mans_a_turret_and_stays_there(bot):
    battle = Battle(henchman("K1", (8, 4)), Turret("KT1", 0, (6, 7)))
    play_turn(battle, bot)
    play_turn(battle.skip_to(3, "movement"), bot)
    assert battle["K1"].manning_since == 2


def test_the_expert_finds_its_way_round_a_barrier():
    barrier = [debris(f"R{x}", (x, 30), "radioactive") for x in range(2, 24)]
    battle = Battle(soldier("K1", (14, 29)), *barrier, out=["VP1", "VP2"])
    for number in range(2, 9):
        if not battle.state.result:
            play_turn(battle.skip_to(number, "movement"))
    assert e.Climbed in map(type, battle.events)


def test_the_expert_takes_cover_when_it_costs_no_progress():
    battle = Battle(soldier("K1", (11, 11)), *wall("KW1", (12, 18)))
    play_turn(battle)
    assert battle["K1"].at in [(x, 17) for x in range(12, 16)]


def test_the_expert_fires_at_the_runner_who_is_about_to_climb():
    battle = Battle(
        soldier("V1", (14, 6)), soldier("V2", (10, 25)), out=["KP1", "KP2"], phase="attacking", scatter=0
    )
    assert next(event for event in play_turn(battle) if isinstance(event, e.Fired)).struck[0] == "V1"


@pytest.mark.parametrize("bot", [Casual, Expert])
@pytest.mark.parametrize(
    ("item", "things", "scene"),
    [
        ("trident", [soldier("K1", (11, 20), "trident")], {"out": ["VP1", "VP2"]}),
        ("wrench", [soldier("K1", (11, 10), "wrench")], {"out": ["KP1", "KP2"]}),
        ("pickaxe", [soldier("K1", (11, 30), "pickaxe"), *wall("VW1", (10, 36))], {}),
        ("bomb", [soldier("K1", (11, 28), "bomb"), henchman("V1", (11, 38))], {}),
        ("defensive-wall", [soldier("K1", (11, 8), "defensive-wall")], {}),
        ("boots", [soldier("K1", (11, 26))], {"stock": [(0, "boots")], "out": ["VP1", "VP2"]}),
        ("boat", [henchman("K1", (11, 20))], {"stock": [(0, "boat")], "out": ["VP1", "VP2"]}),
        ("anywhere-wall", [*CREW], {"stock": [(0, "anywhere-wall")]}),
        ("extra-strike", [], {"stock": [(0, "extra-strike")], "phase": "attacking"}),
        (
            "cannon",
            [soldier("K1", (11, 20)), soldier("V1", (11, 34))],
            {"stock": [(0, "cannon")], "phase": "attacking"},
        ),
    ],
)
def test_the_bots_use_each_power_up(bot, item, things, scene):
    assert item in [
        event.item for event in play_turn(Battle(*things, **scene), bot) if isinstance(event, e.Used)
    ]


def test_the_expert_goes_out_of_its_way_for_a_shield():
    battle = Battle(
        soldier("K1", (11, 5)),
        soldier("V1", (3, 44)),
        Pickup("KU1", "shield", (6, 10)),
        spares=False,
        number=1,
    )
    play_turn(battle)
    assert battle["K1"].holds == "shield"


def test_the_estimate_follows_numbers_and_a_run_on_an_open_tower():
    def chance(*things, **scene):
        state = Battle(*things, **scene).state
        return GAME.estimate(state.rules, state).win_chance

    assert chance(soldier("K1", (5, 10))) > 0.5 > chance(soldier("V1", (5, 35)))
    defenders = soldier("V1", (5, 35)), soldier("V2", (7, 35))
    assert chance(soldier("K1", (11, 40)), *defenders, out=["VP1", "VP2"]) == 1
    assert chance(soldier("K1", (11, 10)), *defenders) < 0.5
