"""Topple Towers in a review's words."""

from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.messages import Text, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.games.topple_towers.actions import Flick
from tumbledown.games.topple_towers.layout import direction_to
from tumbledown.games.topple_towers.view import View

# The differences between two flicks that are worth a word, and the aim beyond which no tower is meant.
_DEGREES: Final = 1.5
_STRENGTH: Final = 0.15
_STEADINESS: Final = 0.15
_WIDE_DEGREES: Final = 10


class ReviewWords(HasReviewWords):
    def moment_text(self, view: View) -> Text:
        return message("topple-towers-turn", number=view.turns + 1)

    def brief_action_text(self, action: Action, view: View) -> Text:
        if not isinstance(action, Flick):
            return message("topple-towers-review-build")
        site, _ = _aimed_at(action, view)
        if site is None:
            return message("topple-towers-review-bomb-nothing")
        return message("topple-towers-review-bomb-tower", count=len(view.camps[1 - view.seat].towers[site]))

    def ending_text(self, ending: str, winner: Text, loser: Text) -> Text:
        return message(f"topple-towers-review-ending-{ending}", winner=winner)

    def fault_text(self, played: Action, better: Action, view: View) -> Text:
        if not isinstance(played, Flick):
            return ""
        site, off = _aimed_at(played, view)
        if site is None:
            return message("topple-towers-review-no-target")
        if abs(off) > _DEGREES:
            return message("topple-towers-review-aim", way="left" if off < 0 else "right")
        if not isinstance(better, Flick):
            return ""
        if abs(harder := played.strength - better.strength) > _STRENGTH:
            return message("topple-towers-review-hard" if harder > 0 else "topple-towers-review-soft")
        if better.steadiness - played.steadiness > _STEADINESS:
            return message("topple-towers-review-wobbly")
        return message("topple-towers-review-other-target") if _aimed_at(better, view)[0] != site else ""


def _aimed_at(flick: Flick, view: View) -> tuple[int | None, float]:
    """The site of the tower nearest to the flick's line, and how many degrees to its right the line runs."""
    start = getattr(view.camps[view.seat].ground, flick.side)
    offs = {
        site: flick.direction - direction_to(view.seat, start, tower[0].point)
        for site, tower in enumerate(view.camps[1 - view.seat].towers)
        if tower
    }
    site = min(offs, key=lambda site: abs(offs[site]), default=None)
    return (None, 0) if site is None or abs(offs[site]) > _WIDE_DEGREES else (site, offs[site])
