"""The table as lines of text."""

from collections.abc import Sequence

from rich.cells import cell_len

from tumbledown.core.messages import Message, Text, english, message
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import ABSENT, UNKNOWN, VALUES_OF, dice_text
from tumbledown.games.throwdown.events import Values
from tumbledown.games.throwdown.known_effects import EFFECTS
from tumbledown.games.throwdown.view import View
from tumbledown.games.throwdown.words.labels import label, question


def view_text(view: View, names: Sequence[Text]) -> list[Text]:
    width = max(cell_len(english(name)) for name in names)
    dice = [cell for die in view.dice for cell in (" " * (4 - len(str(die))), dice_text(die))]
    lines: list[Text] = [
        _heading(view),
        _row(_padding("", width), *dice, "   ", message("throwdown-rounds-column")),
    ]
    # The viewer's own row is the nearest to the prompt.
    for seat in (0, 1) if view.seat != 0 else (1, 0):
        lines.append(_row(names[seat], _padding(names[seat], width), *_hand(view, seat)))
    if view.exchange:
        lines.append("")
        for name, play, faces in zip(names, view.exchange.plays, view.exchange.values, strict=True):
            lines.append(_row(name, _padding(name, width), "  ", *_play(play, faces)))
    if view.committed:
        lines += ["", message("throwdown-you-chose", choice=label(view.committed, view))]
    elif view.seat in view.to_act and view.phase != "play":
        lines += ["", *_asking(view)]
    return lines


def _row(*cells: Text) -> Message:
    return message("throwdown-row", cells=cells)


def _padding(text: Text, width: int) -> Message:
    return message("throwdown-padding", spaces=" " * (width - cell_len(english(text))))


def _heading(view: View) -> Message:
    if view.phase == "choose-school":
        return message("throwdown-before-duel")
    if view.phase == "over":
        return message("throwdown-after-duel")
    exchange = str(view.exchanges + (view.exchange is None))
    return message("throwdown-round-and-exchange", round=sum(view.wins) + 1, exchange=exchange)


def _hand(view: View, seat: int) -> list[Text]:
    faces = _faces(view, seat)
    rounds = "●" * view.wins[seat] + "○" * (view.rounds_to_win - view.wins[seat])
    if view.schools[seat] == "none":
        return [faces, f"   {rounds}"]
    school = EFFECTS[view.schools[seat]].text("title")
    if view.school_spent[seat]:
        school = message("throwdown-school-spent", school=school)
    return [faces, f"   {rounds:<6}  ", school]


def _faces(view: View, seat: int) -> Text:
    """Only the page knows whether `auto` covers the dice, or a shared screen shows a spectator's view."""
    values = VALUES_OF[view.dice](view.hands[seat])
    faces = _cells(values)
    if view.seat == seat or view.phase == "over":
        return faces
    covered = _cells(tuple(value and UNKNOWN for value in values))
    if view.memory_aid == "off" and view.seat is not None:
        return covered
    return message("throwdown-others-faces", faces=faces, covered=covered)


def _cells(values: Values) -> str:
    marks = {ABSENT: "·", UNKNOWN: "?"}
    return "".join(f"{marks.get(value, value):>5}" for value in values)


def _play(play: Play, faces: Values) -> list[Text]:
    stance = message(f"throwdown-stance-{play.stance}")
    dice = tuple(
        message("throwdown-die-showing", sides=die, face=face)
        for die, face in zip(play.dice, faces, strict=True)
    )
    return [stance, _padding(stance, 7), f"{sum(faces):>4}  ", message("throwdown-dice-placed", dice=dice)]


def _asking(view: View) -> list[Message]:
    if view.phase != "choose-school":
        return [question(view)]
    schools = [
        message(
            "throwdown-titled", title=EFFECTS[about.id].text("title"), text=EFFECTS[about.id].text("blurb")
        )
        for about in view.about
    ]
    return [message("throwdown-ask-school"), *schools]
