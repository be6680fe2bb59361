"""Bots and hints, from the odds that a bid is true."""

from math import comb
from random import Random

from tumbledown import Action, Bot, Decision

from .rules import Bid, Call, Rules, View


def chance_true(bid: Bid, view: View) -> float:
    dice = [face for hand in view.hands for face in hand]
    hidden, needed = dice.count(None), max(0, bid.count - dice.count(bid.face))
    return sum(comb(hidden, n) * 5.0 ** (hidden - n) for n in range(needed, hidden + 1)) / 6.0**hidden


def safest(decision: Decision[Rules, View]) -> list[tuple[Action, float]]:
    """Each move with its chance of being right, the likeliest first."""
    view, moves = decision.view, dict[Action, float]()
    for offer in decision.offers:
        if isinstance(offer.action, Bid):
            bids = [Bid(offer.action.count, face) for face in offer.choices["face"]]
            moves |= {bid: chance_true(bid, view) for bid in bids}
        elif isinstance(offer.action, Call) and view.bid:
            moves[offer.action] = 1 - chance_true(view.bid, view)
        else:
            moves[offer.action] = 1
    return sorted(moves.items(), key=lambda move: -move[1])


class Casual(Bot[Rules, View]):
    """One of the three safest moves."""

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        moves, chances = zip(*safest(decision)[:3], strict=True)
        chosen: Action = rng.choices(moves, [chance + 0.01 for chance in chances])[0]
        return chosen


class Expert(Bot[Rules, View]):
    """The safest move, with a bluff now and then so that its bids don't give its dice away."""

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        return max(safest(decision), key=lambda move: move[1] * rng.uniform(0.5, 1))[0]
