"""Positions as people type them: `d4=2 d6=5 vs d4=1 d8=7`."""

import re
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.core.messages import english
from tumbledown.games.throwdown.dice import SIDES, Dice, Hand, dice_text, hand_of

MOST_CHARACTERS: Final = 200
_VERSUS: Final = re.compile(r"(?<![a-z])(?:versus|vs?)(?![a-z])\.?", re.IGNORECASE)
_WORD: Final = re.compile(r"[^ ,;=:]+(?: *[=:] *(?![dD]\d)[^ ,;]*|[=:])?|[=:][^ ,;]*")
_DIE: Final = re.compile(r"d([0-9]+)(?: *[=:] *(.*))?", re.IGNORECASE)


def show_position(mine: Hand, theirs: Hand) -> str:
    return " vs ".join(
        " ".join(f"d{sides}={face}" for sides, face in zip(SIDES, hand, strict=True) if face)
        for hand in (mine, theirs)
    )


def example_position(dice: Dice) -> str:
    return show_position(hand_of({sides: sides - 1 for sides in dice}), hand_of(dict.fromkeys(dice[-2:], 2)))


def parse_position(typed: str, dice: Dice) -> tuple[Hand, Hand]:
    """Both hands. A die that isn't named is a discard."""
    if len(typed) > MOST_CHARACTERS:
        raise Invalid(f"A position has at most {MOST_CHARACTERS} characters. This one has {len(typed):,}.")
    text = "".join(" " if c.isspace() else c if c.isprintable() else "?" for c in typed).rstrip()
    marks = list(_VERSUS.finditer(text))
    if not marks:
        fault = f"A position is two hands with 'vs' between them, such as '{example_position(dice)}'."
        raise _pointing(fault, text, len(text), len(text))
    if len(marks) > 1:
        raise _pointing("A position has only one 'vs'.", text, *marks[1].span())
    return _hand(text, 0, marks[0].start(), dice), _hand(text, marks[0].end(), len(text), dice)


def _hand(text: str, start: int, end: int, dice: Dice) -> Hand:
    faces: dict[int, int] = {}
    for word in _WORD.finditer(text, start, end):
        if fault := _fault(word[0], dice, faces):
            raise _pointing(fault, text, *word.span())
        sides, face = re.findall("[0-9]+", word[0])
        faces[int(sides)] = int(face)
    if not faces:
        fault = f"The {'second' if start else 'first'} hand has no dice, so that round is already over."
        raise _pointing(fault, text, start, end)
    return hand_of(faces)


def _fault(word: str, dice: Dice, earlier: dict[int, int]) -> str | None:
    die = _DIE.fullmatch(word)
    if not die:
        return f"'{word}' isn't a die and its face, such as d{dice[0]}=2."
    sides, face = int(die[1]), die[2]
    if sides not in dice:
        return (
            f"There is no d{sides}: the house rule 'dice' gives each player the {english(dice_text(*dice))}."
        )
    if sides in earlier:
        return f"The d{sides} is named twice in one hand."
    if not face:
        return f"The d{sides} needs a face, such as d{sides}=2."
    if not re.fullmatch("[0-9]+", face) or not 1 <= int(face) <= sides:
        return f"A d{sides} shows 1 to {sides}, not {face}."
    return None


def _pointing(fault: str, text: str, start: int, end: int) -> Invalid:
    return Invalid(f"{fault}\n  {text}\n  {' ' * start}{'^' * max(1, end - start)}")
