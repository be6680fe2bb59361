"""Tries a pick for a school or an arena on a copy of the dice, to see where it may lead."""

from collections.abc import Iterator
from typing import Final

from tumbledown.core.chance import RecordedChance
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, Dice, Hand, guess
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import Effect
from tumbledown.games.throwdown.view import View

# Any roll after this many is taken to be middling, so that an effect that rolls often can't stall a bot.
_MOST_ROLLS: Final = 2


class _Unrolled(Exception):
    pass


class _RolledSoFar(RecordedChance):
    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__(faces)
        self._is_cut_short = len(faces) == _MOST_ROLLS
        self._rolls = 0

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if self._left:
            return super().roll(sides, secret_to)
        if not self._is_cut_short:
            raise _Unrolled(sides)
        # The faces take turns, in case the effect rolls until it gets a certain one.
        self._rolls += 1
        return (sides // 2 + self._rolls - 1) % sides + 1


def outcomes(
    effect: Effect, view: View, seat: int, pick: Dice, rolled: tuple[int, ...] = ()
) -> Iterator[tuple[float, Hand, Hand]]:
    """Each chance, with the seat's hand and the other's. A die that is to be re-rolled is unknown."""
    exchange = view.exchange
    assert exchange
    # An effect may read a die that the seat hasn't seen.
    before = [
        [
            face if die in rolling else guessed
            for die, face, guessed in zip(SIDES, hand, guess(hand), strict=True)
        ]
        for hand, rolling in zip(view.hands, exchange.rolling, strict=True)
    ]
    hands, lost, rolling = ([*before[0]], [*before[1]]), [*exchange.lost], [*exchange.rolling]
    in_play = DiceInPlay(hands, hands, lost, rolling, _RolledSoFar(rolled), [], view.dice, exchange.winner)
    try:
        if pick:
            effect.perform(in_play, seat, pick)
    except _Unrolled as needed:
        (sides,) = needed.args
        for face in range(1, sides + 1):
            for chance, mine, theirs in outcomes(effect, view, seat, pick, (*rolled, face)):
                yield chance / sides, mine, theirs
        return

    def after(side: int) -> Hand:
        faces = zip(SIDES, view.hands[side], before[side], hands[side], strict=True)
        return tuple(
            UNKNOWN if die in rolling[side] else seen if old == new else new for die, seen, old, new in faces
        )

    yield 1.0, after(seat), after(1 - seat)
