"""The table as lines of text."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from tumbledown.games.throwdown.dice import ABSENT, SLOT, UNKNOWN
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.view import View
from tumbledown.games.throwdown.words.labels import label, question


def draw(view: View, names: Sequence[str]) -> str:
    width = max(map(cell_len, names))
    lines = [_heading(view), " " * width + "".join(f"{f'd{die}':>5}" for die in view.dice) + "   rounds"]
    # The viewer's own row is the nearest to the prompt.
    for seat in (0, 1) if view.seat != 0 else (1, 0):
        values = "".join(f"{_face(view, seat, die):>5}" for die in view.dice)
        rounds = "●" * view.wins[seat] + "○" * (view.rounds_to_win - view.wins[seat])
        lines.append(
            f"{set_cell_size(names[seat], width)}{values}   {rounds:<6}{_school(view, seat)}".rstrip()
        )
    if view.exchange:
        lines.append("")
        for name, play, faces in zip(names, view.exchange.plays, view.exchange.values, strict=True):
            placed = " + ".join(f"d{die}={face}" for die, face in zip(play.dice, faces, strict=True))
            lines.append(
                f"{set_cell_size(name, width)}  {play.stance.capitalize():<8}{sum(faces):>3}  ({placed})"
            )
    if view.committed:
        lines += ["", f"You chose: {label(view.committed, view)}."]
    elif view.seat in view.to_act and view.phase != "play":
        lines += ["", *_asking(view)]
    return "\n".join(lines)


def _heading(view: View) -> str:
    if view.phase == "choose-school":
        return "Before the duel"
    if view.phase == "over":
        return "The end of the duel"
    return f"Round {sum(view.wins) + 1}, exchange {view.exchanges + (view.exchange is None)}"


def _face(view: View, seat: int, die: int) -> str:
    value = view.hands[seat][SLOT[die]]
    if value == ABSENT:
        return "·"
    covered = view.memory_aid == "off" and view.seat == 1 - seat and view.phase != "over"
    return "?" if value == UNKNOWN or covered else str(value)


def _school(view: View, seat: int) -> str:
    school = SCHOOLS.get(view.schools[seat])
    return f"  {school.about.title}{' (used)' if view.school_spent[seat] else ''}" if school else ""


def _asking(view: View) -> list[str]:
    if view.phase == "choose-school":
        return ["Choose your school.", *(f"{about.title}: {about.blurb}" for about in view.about)]
    return [question(view)]
