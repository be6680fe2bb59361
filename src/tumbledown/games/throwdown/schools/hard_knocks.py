"""The School of Hard Knocks: a lost die that rolls its maximum may be kept."""

from collections.abc import Sequence

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.dice import Dice, name_dice, up_to
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import About, School


class KnockRolled(Event, frozen=True):
    seat: int
    die: int
    value: int


class KnockKept(Event, frozen=True):
    seat: int
    dice: Dice


class HardKnocks(School):
    about = About(
        "hard-knocks",
        "Hard Knocks",
        "Roll each die that you lose. On its maximum, you may keep it.",
        "A die that you lost has rolled its maximum, so you may keep it.",
        "Keep",
    )
    event_types = (KnockRolled, KnockKept)

    def choices(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        rolls = [KnockRolled(seat, die, in_play.chance.roll(die)) for die in in_play.lost[seat]]
        in_play.events += rolls
        lucky = tuple(roll.die for roll in rolls if roll.value == roll.die)
        return up_to(len(lucky) if unlimited else 1, lucky)

    def use(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        in_play.regain(seat, dice)
        in_play.events.append(KnockKept(seat, dice))

    def tell(self, event: Event, names: Sequence[str]) -> str:
        if isinstance(event, KnockKept):
            return f"Hard Knocks: {names[event.seat]} keeps the {name_dice(event.dice)}."
        assert isinstance(event, KnockRolled)
        luck = "its maximum!" if event.value == event.die else "so it stays lost."
        return f"Hard Knocks: {names[event.seat]} rolls the lost d{event.die} and gets {event.value}, {luck}"
