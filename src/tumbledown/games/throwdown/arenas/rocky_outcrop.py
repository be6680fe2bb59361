"""Rocky Outcrop: a 7 makes the opponent re-roll a die that they held back."""

from typing import Final

from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, Dice, owned
from tumbledown.games.throwdown.dice_in_play import DiceInPlay
from tumbledown.games.throwdown.effects import Effect
from tumbledown.games.throwdown.events import RerollForced

NEEDED_FACE: Final = 7


class RockyOutcrop(Effect):
    id = "rocky-outcrop"
    targets_opponent = True

    def picks(self, in_play: DiceInPlay, seat: int, unlimited: bool) -> tuple[Dice, ...]:
        if not _might_use(in_play, seat):
            return ()
        targets = in_play.held_back(1 - seat) if NEEDED_FACE in in_play.hands[seat] else ()
        return ((), *((die,) for die in targets))

    def perform(self, in_play: DiceInPlay, seat: int, dice: Dice) -> None:
        # Of several sevens, one that the opponent knows already gives nothing away.
        hand = in_play.seen[seat] if NEEDED_FACE in in_play.seen[seat] else in_play.hands[seat]
        showing = owned([value == NEEDED_FACE for value in hand])[0]
        in_play.show(seat, showing)
        in_play.add_to_reroll(1 - seat, dice)
        in_play.events.append(RerollForced(seat, showing, dice[0], NEEDED_FACE))


def _might_use(in_play: DiceInPlay, seat: int) -> bool:
    """For all that the opponent knows. Such a seat is asked: a skipped question would tell."""
    # A die just retrieved is unknown to its owner too: it shows nothing until the re-roll.
    return bool(in_play.held_back(1 - seat)) and any(
        seen == NEEDED_FACE or (seen == UNKNOWN != value and die >= NEEDED_FACE)
        for die, value, seen in zip(SIDES, in_play.hands[seat], in_play.seen[seat], strict=True)
    )
