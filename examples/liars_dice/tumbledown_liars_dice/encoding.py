"""Liar's Dice as numbers. Number 0 calls, 1 rolls, and the rest are the bids in rising order."""

from collections.abc import Mapping

from tumbledown import Action, Decision, Encoding

from .rules import FACES, Bid, Call, Roll, Rules, View


class LiarsDiceEncoding(Encoding[Rules, View]):
    def __init__(self, rules: Rules) -> None:
        self._dice = rules.dice
        self._bids = [Bid(count, face) for count in range(1, 2 * rules.dice + 1) for face in FACES]
        self._actions = [Call(), Roll(), *self._bids]
        self.action_count = len(self._actions)
        self.observation_size = len(FACES) + 2 + len(self._bids)

    def observe(self, view: View, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        """The seat's dice of each face, the other's number of dice, whether they lie open, and the bid."""
        mine = [view.hands[seat].count(face) / self._dice for face in FACES]
        bids = [bid == view.bid for bid in self._bids]
        return dict(enumerate([*mine, len(view.hands[1 - seat]) / self._dice, view.is_open, *bids]))

    def options(self, decision: Decision[Rules, View], picked: tuple[int, ...]) -> Mapping[int, Action]:
        return {
            number: action
            for number, action in enumerate(self._actions)
            if any(offer.allows(action) for offer in decision.offers)
        }
