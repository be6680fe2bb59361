"""Rocky Outcrop: a 7 makes the opponent re-roll a die that they held back."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.messages import Message, Text, message
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, Dice, dice_text, owned
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import Arena

NEEDED_FACE: Final = 7


class RerollForced(Event, frozen=True):
    """`seat` shows `value` on its `showing`, and names the opponent's `die`."""

    seat: int
    showing: int
    die: int
    value: int = NEEDED_FACE


class RockyOutcrop(Arena):
    id = "rocky-outcrop"
    targets_opponent = True
    event_types = (RerollForced,)

    def might_use(self, in_play: DiceInPlay, seat: int) -> bool:
        # A die just retrieved is unknown to its owner too: it shows nothing until the re-roll.
        return bool(in_play.held_back(1 - seat)) and any(
            seen == NEEDED_FACE or (seen == UNKNOWN != value and die >= NEEDED_FACE)
            for die, value, seen in zip(SIDES, in_play.hands[seat], in_play.seen[seat], strict=True)
        )

    def choices(self, in_play: DiceInPlay, seat: int) -> tuple[Dice, ...]:
        targets = in_play.held_back(1 - seat) if NEEDED_FACE in in_play.hands[seat] else ()
        return ((), *((die,) for die in targets))

    def use(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        # Of several sevens, one that the opponent knows already gives nothing away.
        hand = in_play.seen[seat] if NEEDED_FACE in in_play.seen[seat] else in_play.hands[seat]
        showing = owned([value == NEEDED_FACE for value in hand])[0]
        in_play.show(seat, showing)
        in_play.add_to_reroll(1 - seat, dice)
        in_play.events.append(RerollForced(seat, showing, dice[0]))

    def event_text(self, event: Event, names: Sequence[Text]) -> Message:
        assert isinstance(event, RerollForced)
        return message(
            "throwdown-reroll-forced",
            name=names[event.seat],
            face=event.value,
            showing=dice_text(event.showing),
            opponent=names[1 - event.seat],
            die=dice_text(event.die),
        )
