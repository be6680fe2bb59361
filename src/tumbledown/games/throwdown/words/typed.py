"""Moves as they are typed at a terminal."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import english
from tumbledown.core.offers import Offer
from tumbledown.games.throwdown.actions import STANCES, ChooseSchool, Pick, Play
from tumbledown.games.throwdown.dice import SIDES, Dice, dice_text, owned
from tumbledown.games.throwdown.view import View
from tumbledown.games.throwdown.words.labels import label, question

TYPING_HELP: Final = (
    "Type a stance and its dice, as in: attack d8 d12, or block all, or r 6.\n"
    "  attack   1 or 2 dice  Beat their total, and they lose a die.\n"
    "  block    2 or more    Reach an attack, and they lose a die. Beats a riposte.\n"
    "  riposte  1 die        Reach either attack die to stop the attack.\n"
    "Answer a question with dice, as in d6 d8, or with none."
)

_DECLINES: Final = ("none", "no", "n", "pass", "nothing", "skip")
_FILLERS: Final = ("with", "the", "and")
# A face or a total, copied from "d8=4" or "d4 and d6 (8)". It must not be taken for another die.
_NUMBER_SHOWN: Final = re.compile(r"(?<=\d)\s*(?:[=:]\s*\d+|\(\s*\d+\s*\))")


def parse(text: str, decision: Decision[Any, View]) -> Action | None:
    """None for a number that picks from the menu."""
    words, offered = _words(text), decision.offers[0].action
    if not words or (len(words) == 1 and words[0].isdigit() and _is_menu_number(words[0], decision.offers)):
        return None
    for offer in decision.offers:
        if words == _words(english(label(offer.action, decision.view))):
            return offer.action
    if isinstance(offered, Pick):
        return type(offered)(_picked(words, decision))
    if isinstance(offered, ChooseSchool):
        typed = "none" if words[0] in _DECLINES else "-".join(words)
        known = (about.id for about in decision.view.about)
        return ChooseSchool(next((school for school in known if school.startswith(typed)), typed))
    stance = next((stance for stance in STANCES if stance.startswith(words[0])), None)
    if stance is None:
        raise Invalid(
            f"Start with attack, block or riposte, not {quoted(words[0])}. Type ? to list every move."
        )
    own = owned(decision.view.hands[decision.seat])
    if words[1:] == ["all"] or (not words[1:] and len(own) == 1):
        return Play(stance, own)
    if not words[1:]:
        example = " ".join(f"d{die}" for die in own[-2 if stance == "block" else -1 :])
        raise Invalid(f"With which dice? For example: {stance} {example}")
    return Play(stance, _dice(words[1:]))


def _words(text: str) -> list[str]:
    text = _NUMBER_SHOWN.sub(" ", text.lower().replace("re-roll", "reroll"))
    return [word for word in re.findall(r"d?\d+|(?:(?!d\d)[^\W\d])+", text) if word not in _FILLERS]


def _picked(words: list[str], decision: Decision[Any, View]) -> Dice:
    """The dice that answer a question. The menu's own verb may come first, as in "keep d4"."""
    if len(words) > 1 and any(stance.startswith(words[0]) for stance in STANCES):
        raise Invalid(f"First answer this. {english(question(decision.view))}")
    if words[0] in _DECLINES:
        return ()
    picks = [
        offer.action for offer in decision.offers if isinstance(offer.action, Pick) and offer.action.dice
    ]
    if not picks:
        raise Invalid("You can only pass this time. Type none.")
    verb = list(takewhile(str.isalpha, _words(english(label(picks[0], decision.view)))))
    if named := [word for word in words if word not in (*verb, "yes", "y")]:
        return () if named[0] in _DECLINES else _dice(named)
    if len(picks) > 1:
        raise Invalid(f"Which dice? For example: {' '.join(f'd{die}' for die in picks[0].dice)}")
    return picks[0].dice


def _is_menu_number(number: str, offers: Sequence[Offer]) -> bool:
    """In a follow-up, "4" might as well mean the d4. Where it could be either, don't guess."""
    picks = [offer.action.dice for offer in offers if isinstance(offer.action, Pick)]
    die = next((die for dice in picks for die in dice if str(die) == number), None)
    if die is not None and die <= len(picks) and picks[die - 1] != (die,):
        choice = " ".join(f"d{each}" for each in picks[die - 1]) or "none"
        raise Invalid(f"That could be the d{die} or choice {die}. Type either d{die} or {choice}.")
    return die is None


def _dice(words: list[str]) -> Dice:
    named = {f"{prefix}{die}": die for die in SIDES for prefix in ("", "d")}
    for word in words:
        if word not in named:
            raise Invalid(
                f"{quoted(word)} isn't a die. Name dice by their sides, not by the numbers that they show: "
                f"{english(dice_text(*SIDES))}."
            )
    return tuple(sorted(named[word] for word in words))
