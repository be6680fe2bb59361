from random import Random

import pytest

from examples.liars_dice.tumbledown_liars_dice import LiarsDice
from examples.liars_dice.tumbledown_liars_dice.odds import Casual, Expert, chance_true
from examples.liars_dice.tumbledown_liars_dice.rules import Bid, Call, Roll, Rules
from tumbledown import Illegal, LiveChance, Match, RecordedChance, Result
from tumbledown.core.bots import RandomBot

GAME = LiarsDice()


def test_whoever_is_wrong_loses_a_die_and_starts_the_next_round():
    dice = RecordedChance([4, 2, 4, 6, 3, 5, 1])
    match = Match.start(GAME, Rules(dice=2), 2, dice).after(0, Bid(2, 4), dice)
    assert [match.view(viewer).hands[0] for viewer in (0, 1, None)] == [(2, 4), (None, None), (None, None)]
    assert chance_true(Bid(2, 4), match.view(1)) == pytest.approx(11 / 36)
    for too_low_or_high in (Bid(2, 4), Bid(1, 6), Bid(5, 1)):
        with pytest.raises(Illegal, match="raise"):
            match.after(1, too_low_or_high, dice)
    match = match.after(1, Call(), dice)
    assert match.view(None).hands == ((2, 4), (4, 6))
    match = match.after(1, Roll(), dice)
    assert (match.state.hands, match.to_act) == (((3, 5), (1,)), (1,))
    assert match.after(1, Bid(2, 1), dice).after(0, Call(), dice).result == Result(0, "last-die")


@pytest.mark.parametrize(("stronger", "weaker"), [(Casual, RandomBot), (Expert, Casual)])
def test_each_bot_beats_the_one_below(stronger, weaker):
    rng, wins = Random(0), 0
    for number in range(200):
        bots, chance = [stronger(), weaker()][:: -1 if number % 2 else 1], LiveChance(rng)
        match = Match.start(GAME, Rules(dice=2), 2, chance)
        while not match.result:
            [seat] = match.to_act
            match = match.after(seat, bots[seat].choose(match.decision(seat), rng), chance)
        wins += match.result.winner == number % 2
    assert wins >= 115
