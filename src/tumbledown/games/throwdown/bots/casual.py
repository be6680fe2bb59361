"""The casual bot: it weighs a few natural plays by the dice that they might win or lose, and no further."""

from math import exp
from random import Random
from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.throwdown.actions import Pick, Play, Reroll, Stance
from tumbledown.games.throwdown.bots.pick_values import pick_value
from tumbledown.games.throwdown.dice import SLOT, UNKNOWN, VALUES_OF, Hand, discards, guess, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.follow_ups import matchings
from tumbledown.games.throwdown.rules.pairings import compare
from tumbledown.games.throwdown.view import View

# Each natural play: its stance, which dice it takes from the highest face down, and how much a player
# expects to meet it.
_HABITS: Final[tuple[tuple[Stance, slice, float], ...]] = (
    ("attack", slice(2), 4),
    ("attack", slice(1), 1),
    ("block", slice(2), 2),
    ("block", slice(3), 1),
    ("block", slice(-2, None), 1),
    ("riposte", slice(1), 1),
)


class Casual(Bot[ThrowdownRules, View]):
    """`memory` and `looseness` make it a match for the model newcomer in `benchmarks/throwdown_bots.py`."""

    # The chance that it remembers each of the opponent's dice. It takes the others to be middling.
    memory = 0.5
    # A play that looks worse by this many dice is made e times less often.
    looseness = 2.0
    # Once the opponent's Blocks outnumber their other plays by this many, it expects another and takes care.
    # Other players seldom get so far.
    patience = 10
    wary_looseness = 0.15

    def choose(self, decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
        rules, view = decision.rules, decision.view
        mine, seen = view.hands[decision.seat], view.hands[1 - decision.seat]
        if view.phase == "reroll":
            rerolls = [offer.action for offer in decision.offers if isinstance(offer.action, Reroll)]
            return max(
                rerolls, key=lambda reroll: sum((die + 1) / 2 - mine[SLOT[die]] for die in reroll.dice)
            )
        if view.phase == "choose-school":
            return any_school(decision, rng)
        if view.phase == "use-arena" and rules.arena != "none":
            return rng.choice(decision.offers).action
        if view.phase in ("use-arena", "use-school"):
            picks = [offer.action for offer in decision.offers if isinstance(offer.action, Pick)]
            return max(picks, key=lambda pick: pick_value(rules, view, decision.seat, pick.dice, _lead))
        if view.phase != "play":
            return decision.offers[0].action
        theirs = guess(tuple(UNKNOWN if face and rng.random() > self.memory else face for face in seen))
        plays, replies = list(_natural_plays(rules, mine)), _natural_plays(rules, theirs)
        looseness = self.looseness
        if view.block_lead[1 - decision.seat] >= self.patience and len(ranked := _ranked(theirs)) > 1:
            replies = {Play("block", tuple(sorted(ranked[:size]))): 1 for size in (2, 3, 4)}
            looseness = self.wary_looseness
        gains = [
            sum(odds * _gain(rules, (play, reply), (mine, theirs)) for reply, odds in replies.items())
            / sum(replies.values())
            for play in plays
        ]
        return rng.choices(plays, [exp(gain / looseness) for gain in gains])[0]


def any_school(decision: Decision[ThrowdownRules, View], rng: Random) -> Action:
    """They are about as good as each other, and better than none, which is offered last."""
    offers = decision.offers
    return (rng.choice(offers[:-1]) if len(offers) > 2 else offers[0]).action


def _lead(mine: Hand, theirs: Hand) -> float:
    """In dice, with a little for each pip."""
    return sum(bool(a) - bool(b) + (a - b) / 10 for a, b in zip(guess(mine), guess(theirs), strict=True))


def _ranked(hand: Hand) -> list[int]:
    return sorted(owned(hand), key=lambda die: -hand[SLOT[die]])


def _natural_plays(rules: ThrowdownRules, hand: Hand) -> dict[Play, float]:
    ranked = _ranked(hand)
    plays: dict[Play, float] = {}
    for stance, taken, odds in _HABITS:
        if stance in rules.stances and (stance != "block" or len(ranked) > 1):
            play = Play(stance, tuple(sorted(ranked[taken])))
            plays[play] = plays.get(play, 0) + odds
    return plays


def _gain(rules: ThrowdownRules, plays: tuple[Play, Play], hands: tuple[Hand, Hand]) -> int:
    """How many dice the first player's lead would grow by."""
    faces = (VALUES_OF[plays[0].dice](hands[0]), VALUES_OF[plays[1].dice](hands[1]))
    outcome, winner = compare((plays[0].stance, plays[1].stance), faces)
    if winner is None:
        return 0
    gain, lacking = 1, len(discards(hands[winner], rules.dice))
    match outcome:
        case "block-holds":
            block = plays[winner].dice
            spare = len(block) - len(matchings(block, faces[winner], sum(faces[1 - winner]))[0])
            gain += min(1, lacking + spare * rules.retrieve_spare) - spare
        case "riposte-blocked":
            gain += min(2, lacking)
        case "riposte-holds":
            gain = int(rules.riposte_counters)
        case "block-fails" | "riposte-fails":
            gain = int(rules.hit != "none")
    return -gain if winner else gain
