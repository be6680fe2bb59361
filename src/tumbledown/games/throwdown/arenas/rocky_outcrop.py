"""Rocky Outcrop: a 7 makes the opponent re-roll a die that they held back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, Dice, owned
from tumbledown.games.throwdown.effects import About, Arena

if TYPE_CHECKING:
    from tumbledown.games.throwdown.table import Table

FOOTING: Final = 7


class RerollForced(Event, frozen=True):
    """`seat` shows a 7 on its `showing`, and names the opponent's `die`."""

    seat: int
    showing: int
    die: int


class RockyOutcrop(Arena):
    about = About(
        "rocky-outcrop",
        "Rocky Outcrop",
        "After an exchange, show a 7 to make the opponent re-roll a die that they held back.",
        "With a 7 showing, you may make your opponent re-roll a die that they held back.",
        "Force a re-roll of",
        targets_opponent=True,
    )
    event_types = (RerollForced,)

    def might_use(self, table: "Table", seat: int) -> bool:
        # A die just retrieved is unknown to its owner too: it shows nothing until the re-roll.
        return bool(table.held_back(1 - seat)) and any(
            seen == FOOTING or (seen == UNKNOWN != value and die >= FOOTING)
            for die, value, seen in zip(SIDES, table.hands[seat], table.seen[seat], strict=True)
        )

    def choices(self, table: "Table", seat: int) -> tuple[Dice, ...]:
        targets = table.held_back(1 - seat) if FOOTING in table.hands[seat] else ()
        return ((), *((die,) for die in targets))

    def use(self, table: "Table", seat: int, dice: Dice) -> None:
        # Of several sevens, one that the opponent knows already gives nothing away.
        hand = table.seen[seat] if FOOTING in table.seen[seat] else table.hands[seat]
        showing = owned([value == FOOTING for value in hand])[0]
        table.show(seat, showing)
        table.add_to_reroll(1 - seat, dice)
        table.events.append(RerollForced(seat, showing, dice[0]))

    def tell(self, event: Event, names: Sequence[str]) -> str:
        assert isinstance(event, RerollForced)
        return (
            f"Rocky Outcrop: {names[event.seat]} shows a 7 on the d{event.showing}, "
            f"and makes {names[1 - event.seat]} re-roll the d{event.die}."
        )
