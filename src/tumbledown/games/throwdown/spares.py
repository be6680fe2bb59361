"""What a Block would cost each side, against each Attack that it would hold.

The page asks for this when a Block is on the card. It takes too long to put in every view.
"""

from itertools import combinations, product

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import SLOT, UNKNOWN, VALUES_OF, Dice, Hand, discards, owned, without
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.follow_ups import matchings, may_recover, most_retrieved
from tumbledown.games.throwdown.view import View


class HeldAttack(Struct, frozen=True):
    """The blocker keeps as many dice as they may, and takes one back if they can.

    So `you_lose` is usually one fewer than the `spare` dice, and -1 if an earlier discard comes back. An
    Attack is `possible` if the numbers that the opponent is known to have can make its `total`.
    """

    total: int
    possible: bool
    they_lose: int
    you_lose: int
    spare: Dice


def held_attacks(decision: Decision[ThrowdownRules, View], action: Action) -> tuple[HeldAttack, ...]:
    """From the lowest total up. There are none unless the action is a Block on offer."""
    if not isinstance(action, Play) or action.stance != "block":
        return ()
    if all(offer.action != action for offer in decision.offers):
        return ()
    view, attacker = decision.view, 1 - decision.seat
    mine, theirs = view.hands[decision.seat], view.hands[attacker]
    values, their_dice = VALUES_OF[action.dice](mine), owned(theirs)
    critical = decision.rules.criticals and values == action.dice
    they_lose = min(1 + critical, len(their_dice))
    # Nothing more is decided once the attacker is out of dice for good.
    stops_at_once = len(their_dice) == 1 and not may_recover(
        view.schools[attacker], view.school_spent[attacker]
    )
    wins_round = they_lose == len(their_dice)
    possible, earlier = _attack_totals(theirs), len(discards(mine, view.dice))
    may_return = decision.rules.retrieve_spare

    def held(total: int) -> HeldAttack:
        spare = () if stops_at_once else without(action.dice, matchings(action.dice, values, total)[0])
        back = 0 if wins_round else min(most_retrieved("block-holds"), earlier + may_return * len(spare))
        return HeldAttack(total, total in possible, they_lose, len(spare) - back, spare)

    return tuple(map(held, range(1, min(sum(values), sum(their_dice[-2:])) + 1)))


def _attack_totals(hand: Hand) -> set[int]:
    faces = [range(1, die + 1) if hand[SLOT[die]] == UNKNOWN else (hand[SLOT[die]],) for die in owned(hand)]
    return {sum(roll) for size in (1, 2) for dice in combinations(faces, size) for roll in product(*dice)}
