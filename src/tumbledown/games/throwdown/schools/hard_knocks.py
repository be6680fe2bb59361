"""The School of Hard Knocks: a lost die that rolls its maximum may be kept."""

from collections.abc import Sequence

from tumbledown.core.actions import Event
from tumbledown.core.messages import Message, Text, message
from tumbledown.games.throwdown.dice import Dice, dice_text, up_to
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import School


class KnockRolled(Event, frozen=True):
    seat: int
    die: int
    value: int


class KnockKept(Event, frozen=True):
    seat: int
    dice: Dice


class HardKnocks(School):
    id = "hard-knocks"
    event_types = (KnockRolled, KnockKept)

    def choices(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        rolls = [KnockRolled(seat, die, in_play.chance.roll(die)) for die in in_play.lost[seat]]
        in_play.events += rolls
        lucky = tuple(roll.die for roll in rolls if roll.value == roll.die)
        return up_to(len(lucky) if unlimited else 1, lucky)

    def use(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        in_play.regain(seat, dice)
        in_play.events.append(KnockKept(seat, dice))

    def event_text(self, event: Event, names: Sequence[Text]) -> Message:
        if isinstance(event, KnockKept):
            return message("throwdown-knock-kept", name=names[event.seat], dice=dice_text(*event.dice))
        assert isinstance(event, KnockRolled)
        name, die = names[event.seat], dice_text(event.die)
        if event.value == event.die:
            return message("throwdown-knock-maximum", name=name, die=die, face=event.value)
        return message("throwdown-knock-missed", name=name, die=die, face=event.value)
