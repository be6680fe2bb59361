"""Throwdown as numbers. The layout is the same under every house rule; docs/research.md lists it."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Final, get_args

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.encoding import Encoding
from tumbledown.games.throwdown.actions import STANCES, ChooseSchool, Pick, Play
from tumbledown.games.throwdown.dice import ABSENT, SIDES, SLOT, UNKNOWN, Dice
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.state import Phase
from tumbledown.games.throwdown.view import View

_PLAYS: Final = {play: number for number, play in enumerate(plays_with(SIDES))}
_FIRST_PICK: Final = len(_PLAYS)
_FIRST_SCHOOL: Final = _FIRST_PICK + (1 << len(SIDES))
_SCHOOLS: Final = ("none", *SCHOOLS)
_PHASES: Final = get_args(Phase)

# In a hand, each die has a place for "unknown" and then one for each face.
*_DIE_AT, _HAND = accumulate((sides + 1 for sides in SIDES), initial=0)
_STANCE: Final = _HAND
_PLACED: Final = _STANCE + len(STANCES)
_LOST: Final = _PLACED + len(SIDES)
_ROLLING: Final = _LOST + len(SIDES)
_WINS: Final = _ROLLING + len(SIDES)
_SCHOOL: Final = _WINS + 1
_SPENT: Final = _SCHOOL + len(SCHOOLS)
_SEAT: Final = _SPENT + 1
_UNSEEN: Final = 2 * _SEAT
_PHASE: Final = _UNSEEN + len(SIDES)
_EXCHANGES: Final = _PHASE + len(_PHASES)


def number_of(action: Action) -> int:
    if isinstance(action, Play):
        return _PLAYS[action]
    if isinstance(action, Pick):
        return _FIRST_PICK + sum(1 << SLOT[die] for die in action.dice)
    assert isinstance(action, ChooseSchool)
    return _FIRST_SCHOOL + _SCHOOLS.index(action.school)


class ThrowdownEncoding(Encoding[ThrowdownRules, View]):
    observation_size = _EXCHANGES + 1
    action_count = _FIRST_SCHOOL + len(_SCHOOLS)
    most_sides = max(SIDES)

    def __init__(self, rules: ThrowdownRules) -> None:
        self._rules = rules
        self._known: dict[int, tuple[object, Mapping[int, Action]]] = {}
        self.most_decisions = 2 * rules.rounds_to_win * rules.exchange_limit * len(_PHASES)

    def observe(self, view: View, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        entries = {
            _PHASE + _PHASES.index(view.phase): 1.0,
            _EXCHANGES: view.exchanges / self._rules.exchange_limit,
        }
        for start, who in ((0, seat), (_SEAT, 1 - seat)):
            for at, value in zip(_DIE_AT, view.hands[who], strict=True):
                if value != ABSENT:
                    entries[start + at + max(value, 0)] = 1
            entries[start + _WINS] = view.wins[who] / view.rounds_to_win
            if school := _SCHOOLS.index(view.schools[who]):
                entries[start + _SCHOOL + school - 1] = 1
                entries[start + _SPENT] = view.school_spent[who]
            if exchange := view.exchange:
                entries[start + _STANCE + STANCES.index(exchange.plays[who].stance)] = 1
                _mark(entries, start + _PLACED, exchange.plays[who].dice)
                _mark(entries, start + _LOST, exchange.lost[who])
                _mark(entries, start + _ROLLING, exchange.rolling[who])
        for slot, value in enumerate(view.seen or ()):
            if value == UNKNOWN:
                entries[_UNSEEN + slot] = 1
        return entries

    def options(
        self, decision: Decision[ThrowdownRules, View], picked: tuple[int, ...]
    ) -> Mapping[int, Action]:
        # The rules give the very same offers again and again. Keeping them here keeps their id from reuse.
        offers = decision.offers
        if id(offers) in self._known:
            return self._known[id(offers)][1]
        options = {number_of(offer.action): offer.action for offer in offers}
        if decision.view.phase == "play":
            self._known[id(offers)] = offers, options
        return options


def _mark(entries: dict[int, float], start: int, dice: Dice) -> None:
    for die in dice:
        entries[start + SLOT[die]] = 1
