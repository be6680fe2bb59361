"""Throwdown as numbers. docs/research.md lists the layout. No house rule but `extra_schools` adds to it."""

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
from tumbledown.games.throwdown.state import Phase
from tumbledown.games.throwdown.view import View

PLAY_NUMBERS: Final = {play: number for number, play in enumerate(plays_with(SIDES))}
FIRST_PICK: Final = len(PLAY_NUMBERS)
FIRST_SCHOOL: Final = FIRST_PICK + (1 << len(SIDES))
_SCHOOLS: Final = ("none", "hard-knocks")
PHASES: Final = get_args(Phase)

# In a hand, each die has a place for "unknown" and then one for each face.
*DIE_AT, _HAND = accumulate((sides + 1 for sides in SIDES), initial=0)
STANCE_AT: Final = _HAND
PLACED_AT: Final = STANCE_AT + len(STANCES)
LOST_AT: Final = PLACED_AT + len(SIDES)
ROLLING_AT: Final = LOST_AT + len(SIDES)
WINS_AT: Final = ROLLING_AT + len(SIDES)
SCHOOL_AT: Final = WINS_AT + 1
SPENT_AT: Final = SCHOOL_AT + 1
SEAT_SIZE: Final = SPENT_AT + 1
UNSEEN_AT: Final = 2 * SEAT_SIZE
PHASE_AT: Final = UNSEEN_AT + len(SIDES)
EXCHANGES_AT: Final = PHASE_AT + len(PHASES)
_EXTRA_SCHOOLS_AT: Final = EXCHANGES_AT + 1


class ThrowdownEncoding(Encoding[ThrowdownRules, View]):
    observation_size = EXCHANGES_AT + 1
    action_count = FIRST_SCHOOL + len(_SCHOOLS)
    most_sides = max(SIDES)

    def __init__(self, rules: ThrowdownRules) -> None:
        self._rules = rules
        self._schools = (*_SCHOOLS, *rules.extra_schools)
        self.observation_size += 2 * len(rules.extra_schools)
        self.action_count += len(rules.extra_schools)
        self._known: dict[int, tuple[object, Mapping[int, Action]]] = {}
        self.most_decisions = 2 * rules.rounds_to_win * rules.exchange_limit * len(PHASES)

    def observe(self, view: View, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        entries = {
            PHASE_AT + PHASES.index(view.phase): 1.0,
            EXCHANGES_AT: view.exchanges / self._rules.exchange_limit,
        }
        for start, who in ((0, seat), (SEAT_SIZE, 1 - seat)):
            for at, value in zip(DIE_AT, view.hands[who], strict=True):
                if value != ABSENT:
                    entries[start + at + max(value, 0)] = 1
            entries[start + WINS_AT] = view.wins[who] / view.rounds_to_win
            if school := self._schools.index(view.schools[who]):
                extra = school - len(_SCHOOLS)
                entries[start + SCHOOL_AT if extra < 0 else _EXTRA_SCHOOLS_AT + 2 * extra + (who != seat)] = 1
                entries[start + SPENT_AT] = view.school_spent[who]
            if exchange := view.exchange:
                entries[start + STANCE_AT + STANCES.index(exchange.plays[who].stance)] = 1
                _mark(entries, start + PLACED_AT, exchange.plays[who].dice)
                _mark(entries, start + LOST_AT, exchange.lost[who])
                _mark(entries, start + ROLLING_AT, exchange.rolling[who])
        for slot, value in enumerate(view.seen or ()):
            if value == UNKNOWN:
                entries[UNSEEN_AT + slot] = 1
        return entries

    def options(
        self, decision: Decision[ThrowdownRules, View], picked: tuple[int, ...]
    ) -> Mapping[int, Action]:
        # The rules give the very same offers again and again. Keeping them here keeps their id from reuse.
        offers = decision.offers
        if id(offers) in self._known:
            return self._known[id(offers)][1]
        options = {self._number_of(offer.action): offer.action for offer in offers}
        if decision.view.phase == "play":
            self._known[id(offers)] = offers, options
        return options

    def _number_of(self, action: Action) -> int:
        if isinstance(action, Play):
            return PLAY_NUMBERS[action]
        if isinstance(action, Pick):
            return FIRST_PICK + sum(1 << SLOT[die] for die in action.dice)
        assert isinstance(action, ChooseSchool)
        return FIRST_SCHOOL + self._schools.index(action.school)


def _mark(entries: dict[int, float], start: int, dice: Dice) -> None:
    for die in dice:
        entries[start + SLOT[die]] = 1
