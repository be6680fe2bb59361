"""A review blames no move for its order within a turn, for noise, or once it is taken back."""

from random import Random

import pytest

from tests.lab.tiny import BareRace, RaceRules
from tumbledown.core.actions import Action, Undo
from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Bot
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import Result
from tumbledown.core.offers import Offer
from tumbledown.core.record import Move
from tumbledown.lab.review.review import review_moments
from tumbledown.match.match import Match


class Take(Action, frozen=True):
    prize: str


class PutBack(Undo, frozen=True):
    pass


# Each prize's points, by the roll of a d6. `big`, `low` and `odd` are worth the same.
PRIZES = {
    "big": (2,) * 6,
    "small": (1,) * 6,
    "nothing": (0,) * 6,
    "low": (4, 4, 4, 0, 0, 0),
    "odd": (4, 0) * 3,
}
BEST_FIRST = ["low", "odd", "big", "small", "nothing"]


class Greedy(Bot):
    def choose(self, decision, rng):
        return decision.offers[0].action


class Prizes(BareRace):
    """In each turn, seat 0 takes two different prizes. A point is worth 5% of win chance."""

    action_types = (Take, PutBack)

    def __init__(self, prizes, turns):
        super().__init__()
        self._prizes, self._turns = [one for one in BEST_FIRST if one in prizes], turns

    def start(self, rules, seats, chance):
        return (0, (), 0), ()

    def to_act(self, state):
        return (0,)

    def offers(self, state, actor):
        return [*(Offer(Take(one)) for one in self._prizes if one not in state[1]), Offer(PutBack())]

    def apply(self, state, actor, action, chance):
        turn, taken, points = state
        if action == PutBack():
            return (turn, (), 0), ()
        faces = PRIZES[action.prize]
        points = (points if taken else 0) + (faces[chance.roll(6) - 1] if len(set(faces)) > 1 else faces[0])
        return ((turn + 1, (), points) if taken else (turn, (action.prize,), points)), ()

    def result(self, state):
        return Result(0, "goal") if state[0] > self._turns else None

    def turns(self, state):
        return state[0]

    def bots(self):
        return {"greedy": Greedy}

    def estimate(self, rules, state):
        return Estimate(0.3 + 0.05 * state[2])

    def advise(self, decision):
        first, second = (offer.action for offer in decision.offers[:2])
        return Advice(0.5, (Option(first, "", 1, 0.5), Option(second, "", 0, 0.4)), rough=True)


def mistakes_in(prizes, script):
    """The best play follows the script, to the end."""
    game, chance = Prizes(prizes, len(script) // 2), LiveChance(Random(1))
    moments, moves = [Match.start(game, RaceRules(), 2, chance)], []
    actions = (PutBack() if one == "back" else Take(one) for one in script)
    while not (match := moments[-1]).result:
        action = next(actions, match.offers(0)[0].action)
        moments.append(match.after(0, action, chance))
        moves.append(Move(match.step + 1, 0, action, chance.take()))
    return [(one.step, one.cost) for one in review_moments(moments, moves, ["Ann", "Bo"]).mistakes]


def test_two_good_moves_in_another_order_cost_nothing_but_a_wasted_one_does():
    prizes = ("big", "small", "nothing")
    assert mistakes_in(prizes, ["small", "big"]) == []
    assert mistakes_in(prizes, ["nothing", "big"]) == [(1, pytest.approx(0.05))]


def test_a_move_that_is_as_good_on_average_is_not_blamed_for_its_samples():
    assert mistakes_in(("low", "odd", "big"), ["big", "odd"] * 40) == []


def test_a_move_that_was_taken_back_is_not_judged():
    assert mistakes_in(("big", "small", "nothing"), ["nothing", "back", "big", "small"]) == []
