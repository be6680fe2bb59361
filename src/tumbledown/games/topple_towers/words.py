"""The game in plain text."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.text import count
from tumbledown.core.words import Lesson
from tumbledown.games.topple_towers.actions import Build, Built, Flick, Flicked, RolledOff, TimeRanOut
from tumbledown.games.topple_towers.state import standing
from tumbledown.games.topple_towers.view import Camp, View

HOW_TO_PLAY: Final = (
    Lesson(
        "Race to three towers",
        "Stack three towers of three dice before your rival does. Each turn, build or bomb.",
    ),
    Lesson("Build", "Roll half the dice in your pool. Every 4, 5 or 6 goes on a tower; the rest come back."),
    Lesson(
        "Bomb",
        "Flick one die at the other row. Dice that fall, or slide more than an inch, go back to their "
        "owner's pool, yours included. You always get the bomb back.",
    ),
    Lesson(
        "Keep a steady hand",
        "Every flick wobbles, and a hard one wobbles more. Let go when the cone is narrowest. A miss costs "
        "your turn, so save the bomb for when you are behind.",
    ),
)


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case RolledOff(pairs, first):
            ties = f"After {count(len(pairs) - 1, 'tie')}, " if len(pairs) > 1 else ""
            rolls = f"{names[0]} rolled {pairs[-1][0]} and {names[1]} rolled {pairs[-1][1]}"
            return f"{ties}{rolls}. {names[first]} goes first."
        case TimeRanOut(seat):
            return f"{names[seat]} ran out of time, and must build."
        case Built(seat, faces, pieces, to_go):
            rolled = f"{names[seat]} rolled {', '.join(map(str, faces))}"
            if not pieces:
                return f"{rolled}: nothing to stack."
            ending = f"{to_go} to go." if to_go else "Every tower stands!"
            return f"{rolled} and stacked {_dice(len(pieces))}. {ending}"
        case Flicked():
            return _tell_flick(event, names)
    return ""


def _tell_flick(event: Flicked, names: Sequence[str]) -> str:
    name, rival = names[event.seat], names[1 - event.seat]
    own, taken = event.lost[event.seat], event.lost[1 - event.seat]
    if taken:
        ricochet = f", and {own} of their own" if own else ""
        return f"{name} flicked a bomb and toppled {taken} of {rival}'s dice{ricochet}!"
    if own:
        return f"{name} flicked a bomb and toppled {own} of their own dice!"
    return f"{name} flicked a bomb{', but nothing fell' if event.touched else ' and missed'}."


def label(action: Build | Flick, view: View) -> str:
    if isinstance(action, Flick):
        way = f"{abs(action.direction):.1f}° {'left' if action.direction < 0 else 'right'}"
        return f"Bomb from the {action.side}: aim {way}, strength {action.strength:.0%}"
    site = "" if action.site is None else f", next tower on site {action.site + 1}"
    return f"Build: roll {_dice(view.camps[view.seat].roll)}{site}"


def draw(view: View, names: Sequence[str]) -> str:
    """Both rows as the seat to move sees them, its own below. Towers are numbered from its left."""
    near, far = view.seat, 1 - view.seat
    numbers = "".join(f"  {site + 1}  " for site in range(len(view.camps[near].towers)))
    return "\n".join(
        [
            *_draw_camp(view.camps[far], view.height, names[far], -1),
            "",
            *_draw_camp(view.camps[near], view.height, names[near], 1),
            numbers.rstrip(),
        ]
    )


def _draw_camp(camp: Camp, height: int, name: str, order: int) -> list[str]:
    lines = [
        f"{name}: {standing(camp.towers)} of {height * len(camp.towers)} standing, {camp.pool} in the pool"
    ]
    for level in reversed(range(height)):
        cells = (
            f" [{tower[level].face}] " if level < len(tower) else "  .  " for tower in camp.towers[::order]
        )
        lines.append("".join(cells).rstrip())
    return lines


def _dice(number: int) -> str:
    return count(number, "die", "dice")
