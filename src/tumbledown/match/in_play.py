"""A match that is played in real time: its latest moment, its clock, and the decisions that it waits for."""

from collections import deque
from typing import Final

from tumbledown.core.actions import CLOCK, Action
from tumbledown.core.record import Record
from tumbledown.match.clock import Clock
from tumbledown.match.match import Match, parse_action
from tumbledown.match.pending import PendingDecisions
from tumbledown.match.replay import replay

RECENT_STEPS: Final = 12


class MatchInPlay:
    """`recent` has the last few moments, to fill a newcomer's log."""

    def __init__(self, opening: Match, clock: Clock) -> None:
        self.match = opening
        self.clock = clock
        self.pending = PendingDecisions(opening)
        self.recent = deque([opening], maxlen=RECENT_STEPS)

    @classmethod
    def start(cls, opening: Match, now: float) -> "MatchInPlay":
        return cls(opening, Clock().after(opening, now, is_new_turn=True, by_person=False, is_watched=True))

    @classmethod
    def resume(cls, record: Record, deadline: float | None) -> "MatchInPlay":
        """Under the record's own version of the rules. Raises `Invalid` if it doesn't replay."""
        moments = replay(record)
        resumed = cls(next(moments), Clock(deadline))
        for move, match in zip(record.moves, moments, strict=True):
            resumed.advance(match, move.actor, parse_action(match.game, move.action), resumed.clock)
        return resumed

    def clock_after(
        self, match: Match, actor: int, now: float, *, by_person: bool, is_watched: bool
    ) -> Clock:
        """The clock to `advance` with. Nothing changes yet, so that the step can be stored first."""
        is_new_turn = actor == CLOCK or self.pending.is_new_turn(match)
        return self.clock.after(
            match, now, is_new_turn=is_new_turn, by_person=by_person, is_watched=is_watched
        )

    def advance(self, match: Match, actor: int, action: Action, clock: Clock) -> None:
        self.match, self.clock = match, clock
        self.pending.follow(match, actor, action)
        self.recent.append(match)
