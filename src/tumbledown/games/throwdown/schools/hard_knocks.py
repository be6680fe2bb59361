"""The School of Hard Knocks: a lost die that rolls its maximum may be kept."""

from tumbledown.games.throwdown.dice import Dice, up_to
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import Effect
from tumbledown.games.throwdown.events import KnockKept, KnockRolled


class HardKnocks(Effect):
    id = "hard-knocks"

    def picks(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        rolls = [KnockRolled(seat, die, in_play.chance.roll(die)) for die in in_play.lost[seat]]
        in_play.events += rolls
        lucky = tuple(roll.die for roll in rolls if roll.value == roll.die)
        return up_to(len(lucky) if unlimited else 1, lucky) if lucky else ()

    def perform(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        in_play.regain(seat, dice)
        in_play.events.append(KnockKept(seat, dice))
