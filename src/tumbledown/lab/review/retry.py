"""Judges a second try at a decision."""

from typing import Final

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.messages import Text, message
from tumbledown.lab.review.judge import SMALLEST_COST, Choice, Judge
from tumbledown.lab.review.result import BetterAction
from tumbledown.lab.review.win_chance import TRIES_WITH_PHYSICS
from tumbledown.lab.review.wording import sentences
from tumbledown.match.match import Match

# A try is good if it gives away at most this part of what the first one did; more, if that may be noise.
GOOD_ENOUGH: Final = 1 / 3
GOOD_IF_UNSURE: Final = 2 / 3


class Retry(Struct, frozen=True):
    """`text` says how the try compares, and why."""

    good: bool
    text: Text
    better: list[BetterAction]


def judge_retry(before: Match, seat: int, played: Action, tried: Action) -> Retry:
    """By what the seat could know, before any dice or physics."""
    choices = [Choice(before, before, seat, action) for action in (played, tried)]
    was, now = Judge([before], TRIES_WITH_PHYSICS).judge(choices, least_gap=0)
    old, new = (one.gap if one else 0.0 for one in (was, now))
    good = new < SMALLEST_COST or new <= (GOOD_ENOUGH if now and now.cost else GOOD_IF_UNSURE) * old
    if good:
        how = "best" if new < SMALLEST_COST else "good"
    else:
        how = "same" if tried == played else "closer" if new < old - SMALLEST_COST else "no-better"
    why = now.why if now and (not good or (how == "best" and not now.sampled)) else ""
    better = was.better if was else now.better if now else []
    return Retry(good, sentences(message(f"review-retry-{how}"), why), better)
