import subprocess
import sys
from random import Random

import pytest

from tests.games.throwdown.duel import GAME, Duel, play
from tumbledown.core.bots import RandomBot
from tumbledown.games.throwdown.actions import MatchAttack, Reroll, Retrieve, Strike, UseArena, UseSchool
from tumbledown.games.throwdown.bots.casual import Casual
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover
from tumbledown.lab.styles import styled_bot
from tumbledown.match.runner import Runner

EVERY_OPTION = {"criticals": True, "schools": True, "arena": "rocky-outcrop"}


def winners(first, second, matches, **rules):
    runners = (Runner(GAME, ThrowdownRules(**rules), [first, second], seed) for seed in range(matches))
    return [runner.finish().result.winner for runner in runners]


def experts_choice(duel, seat=0):
    return Expert().choose(duel.match.decision(seat), Random(0))


@pytest.mark.parametrize(
    ("strong", "weak", "least"), [(Expert, RandomBot, 38), (Expert, Casual, 30), (Casual, RandomBot, 28)]
)
def test_the_ladder(strong, weak, least):
    assert winners(strong(), weak(), 40).count(0) >= least


def test_blocking_all_the_time_does_not_beat_the_casual_bot():
    blocker = styled_bot(GAME, ThrowdownRules(), "random/always-block")
    assert winners(blocker, Casual(), 40).count(0) < 20


@pytest.mark.parametrize("style", ["no-riposte", "always-attack"])
def test_the_expert_plays_well_in_a_style(style):
    styled = styled_bot(GAME, ThrowdownRules(), f"expert/{style}")
    assert winners(styled, RandomBot(), 10).count(0) >= 6


def test_everybody_sees_how_far_a_players_blocks_outnumber_their_other_plays():
    duel = Duel("d4=1 d6=1 d8=1 vs d4=1 d6=1 d8=1").exchange("block 4 6", "block 4 6")
    assert duel.exchange("block 4 6", "riposte 4").match.view(None).block_lead == (2, 0)


@pytest.mark.parametrize(
    "rules",
    [
        EVERY_OPTION,
        EVERY_OPTION | {"rerolls": "secret", "school_use": "always"},
        {"extra_schools": ("steady-hand", "topsy-turvy"), "extra_arena": "rope-bridge", "rerolls": "secret"},
        {"dice": (6, 10), "stances": ("attack", "block"), "retrieve_spare": False, "rounds_to_win": 9},
        {"dice": (4, 8), "hit": "owned", "clash": "card", "riposte_counters": True, "rounds_to_win": 6},
    ],
)
def test_the_expert_stays_strong_under_house_rules(rules):
    assert winners(Casual(), Expert(), 10, **rules).count(1) >= 7


def test_experts_never_finish_where_a_failed_defence_is_free():
    assert winners(Expert(), Expert(), 3, dice=(4, 6, 8), hit="none", exchange_limit=60) == [None] * 3


def test_the_expert_takes_a_win_that_is_there():
    duel = Duel("d4=4 d6=6 d8=1 vs d6=2", dice=(4, 6, 8), hit="none")
    assert experts_choice(duel).stance == "block"


def test_the_expert_knows_that_a_critical_hit_can_end_the_round():
    position = "d12=12 vs d4=1 d6=1"
    chances = [GAME.advise(Duel(position, criticals=on).match.decision(0)).win_chance for on in (False, True)]
    assert chances[1] > chances[0] + 0.05


def test_the_expert_makes_the_decisions_after_a_reveal():
    duel = Duel("d4=4 d6=1 d8=1 d12=9 vs d4=3 d6=1 d8=5").exchange("block 4 6 8", "attack 4 6")
    assert GAME.estimate(duel.state.rules, duel.state).win_chance > 0.5
    assert experts_choice(duel) in (Retrieve((10,)), Retrieve((8,)))

    duel = Duel("d4=4 d6=2 d8=2 d10=9 d12=9 vs d4=3 d6=1 d8=5 d10=8 d12=8")
    assert experts_choice(duel.exchange("block 4 6 8", "attack 4 6")) == MatchAttack((6, 8))

    duel = Duel("d4=3 d6=6 d12=1 vs d4=1 d6=5 d8=5").exchange("riposte 4", "attack 4")
    assert experts_choice(duel) == Reroll((12,))

    duel = Duel("d4=4 d6=2 vs d4=1 d6=1 d12=12", criticals=True).exchange("attack 4", "attack 4")
    assert experts_choice(duel) == Strike((12,))

    duel = Duel("d4=1 d6=1 d8=7 vs d4=1 d10=1 d12=12", arena="rocky-outcrop")
    assert experts_choice(duel.exchange("riposte 4", "riposte 4")) == UseArena((12,))

    duel = Duel("d4=1 d6=3 vs d4=4 d6=3", schools=True, carryover=Carryover(schools=("hard-knocks", "none")))
    assert experts_choice(duel.exchange("attack 4", "attack 4", rolls=[4])) == UseSchool((4,))


@pytest.mark.parametrize("bot", [Casual, Expert])
def test_bots_use_our_schools_and_arenas_only_where_that_helps(bot):
    def choice(position, plays, school="none", **rules):
        extras = {"extra_schools": ("steady-hand", "topsy-turvy")} | rules
        duel = Duel(position, carryover=Carryover(schools=(school, "none")), **extras).exchange(*plays)
        return bot().choose(duel.match.decision(0), Random(0)).dice

    clash, failed = ("attack 12", "attack 4"), ("riposte 12", "attack 6")
    assert choice("d6=2 d12=12 vs d4=1 d6=3 d8=5", clash, "steady-hand") == (12,)
    assert choice("d6=2 d12=2 vs d4=1 d6=3 d8=5", clash, "steady-hand") == ()
    assert choice("d6=2 d10=1 d12=2 vs d4=1 d6=3 d8=5", clash, "topsy-turvy") == (10,)
    assert choice("d4=1 d6=4 d12=2 vs d6=3 d8=5 d10=9", failed, extra_arena="rope-bridge") == (4,)


@pytest.mark.parametrize("bot", [Casual, Expert])
def test_a_bot_cannot_tell_secret_rolls_or_plays_apart(bot):
    choices = []
    for theirs, committed in (("d6=1 d10=1", "attack 6"), ("d6=6 d10=10", "block 6 10")):
        duel = Duel(f"d4=2 d8=5 vs {theirs}", seen="d4=2 d8=-1 vs d6=-1 d10=-1", rerolls="secret")
        decision = duel.act(1, play(committed)).match.decision(0)
        choices.append([bot().choose(decision, Random(seed)) for seed in range(10)])
    assert choices[0] == choices[1]


def test_a_match_without_the_expert_loads_neither_numpy_nor_numba():
    script = (
        "import sys; from tumbledown.core.registry import load_game;"
        "from tumbledown.match.runner import Runner;"
        "game = load_game('throwdown'); rules = game.rules_type(); game.solver(rules);"
        "Runner(game, rules, [game.bots()['casual']()] * 2, 0).finish();"
        "print({'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
