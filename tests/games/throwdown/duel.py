"""A duel set up from a position in words, and played with scripted rolls."""

import re

from tumbledown.core.chance import Chance, RecordedChance
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, hand_of
from tumbledown.games.throwdown.game import Throwdown
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover, State
from tumbledown.match.match import Match

GAME = Throwdown()
NAMES = ("Ann", "Bo")


class Ones(RecordedChance):
    """The scripted rolls, and then 1s: a re-rolled die is easy to spot."""

    def roll(self, sides, secret_to=None):
        return super().roll(sides, secret_to) if self._left else 1


class Unrolled(Chance):
    """Leaves each die that is rolled with no face."""

    def roll(self, sides, secret_to=None):
        return UNKNOWN

    def ask(self, question):
        raise AssertionError


def hand(text):
    return hand_of({int(die): int(value) for die, value in re.findall(r"d(\d+)=(-?\d+)", text)})


def words(values):
    return " ".join(f"d{die}={value}" for die, value in zip(SIDES, values, strict=True) if value)


def play(text):
    stance, *dice = text.split()
    return Play(stance, tuple(map(int, dice)))


class Duel:
    """`seen` is the position as everybody knows it, where that differs."""

    def __init__(self, position, *, seen=None, carryover=None, **rules):
        hands, known = (tuple(map(hand, text.split(" vs "))) for text in (position, seen or position))
        state = State(ThrowdownRules(**rules), carryover or Carryover(), hands, known)
        self.match = Match(GAME, state.rules, 2, state, 0, (), None)
        self.told = []

    def act(self, seat, action, rolls=()):
        chance = Ones(rolls)
        self.match = self.match.after(seat, action, chance)
        chance.finish()
        self.told += [text for _, text in self.match.told(None, NAMES)]
        return self

    def exchange(self, first, second, rolls=()):
        return self.act(0, play(first)).act(1, play(second), rolls)

    @property
    def state(self):
        return self.match.state

    @property
    def position(self):
        return " vs ".join(map(words, self.state.hands))

    def known_to(self, viewer):
        return " vs ".join(map(words, self.match.view(viewer).hands))

    @property
    def asking(self):
        """The phase, and each asked seat's choices of dice."""
        return self.state.phase, {
            seat: [offer.action.dice for offer in self.match.offers(seat)] for seat in self.match.to_act
        }
