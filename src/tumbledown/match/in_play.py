"""A match that is played in real time: its latest moment, its clock, and the decisions that it waits for."""

from collections import deque
from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import CLOCK, Action, Resign, TakeBack, TakeOver, Timeout
from tumbledown.core.game import side_of
from tumbledown.core.record import Header, Record
from tumbledown.match.clock import Clock
from tumbledown.match.match import Match, parse_action
from tumbledown.match.names import is_guest, recorded_names
from tumbledown.match.pending import PendingDecisions
from tumbledown.match.replay import replay

RECENT_STEPS: Final = 12
# However long its turns, a match isn't abandoned before this many have run out.
TIMEOUTS_TO_ABANDON: Final = 10


class MatchInPlay:
    """`names` are those that it started with. `recent` has the last few moments, to fill a newcomer's log."""

    def __init__(self, header: Header, opening: Match, now: float) -> None:
        self._people = [seat for seat, player in enumerate(header.players) if is_guest(player)]
        self.names = recorded_names(opening.game, Record(header, []))
        self.match = opening
        self.clock = Clock().after(opening, now, is_new_turn=True, by_person=False, is_watched=True)
        self.pending = PendingDecisions(opening)
        self.recent = deque([opening], maxlen=RECENT_STEPS)
        # The length of each turn that has run out since a person last acted.
        self._missed_turns: list[float] = []
        # For each side, its turns that have run out since it last acted.
        self.timeouts = [0, 0]
        # The step of each seat's last move.
        self.last_moves: dict[int, int] = {}

    @classmethod
    def resume(cls, record: Record, deadline: float | None, paused_until: float | None) -> "MatchInPlay":
        """Under the record's own version of the rules. Raises `Invalid` if it doesn't replay."""
        moments = replay(record)
        resumed = cls(record.header, next(moments), 0)
        for move, match in zip(record.moves, moments, strict=True):
            # Only `spare` is kept of these clocks.
            clock = resumed.clock_after(match, move.actor, 0, by_person=True, is_watched=True)
            resumed.advance(match, move.actor, parse_action(match.game, move.action), clock)
        resumed.clock = Clock(deadline, 0, resumed.clock.spare, paused_until)
        return resumed

    def clock_after(
        self,
        match: Match,
        actor: int,
        now: float,
        *,
        by_person: bool,
        is_watched: bool,
        at_one_screen: bool = False,
    ) -> Clock:
        """The clock to `advance` with. Nothing changes yet, so that the step can be stored first.

        At one screen, secret choices are made one after another, so each has the turn's whole time.
        """
        is_next_chooser = at_one_screen and set(match.to_act) < set(self.match.to_act)
        is_new_turn = actor == CLOCK or is_next_chooser or self.pending.is_new_turn(match)
        return self.clock.after(
            match, now, is_new_turn=is_new_turn, by_person=by_person, is_watched=is_watched
        )

    def timeout(self, *, at_one_screen: bool) -> Timeout:
        """At one screen, only the first of those to act has had their time."""
        return Timeout(self.match.to_act[0] if at_one_screen else None)

    def is_unanswered_for(self, seconds: float) -> bool:
        """Whether the people have let turn after turn run out, for at least this long."""
        return len(self._missed_turns) >= TIMEOUTS_TO_ABANDON and sum(self._missed_turns) >= seconds

    def unrecorded_change(self, bots: Sequence[str | None]) -> TakeOver | TakeBack | None:
        """`bots` has who plays each seat now. Gives an action that the record lacks for that, if any."""
        for seat in () if self.match.result else self._people:
            if (bot := bots[seat]) != self.match.stand_ins.get(seat):
                return TakeOver(seat, bot) if bot else TakeBack(seat)
        return None

    def have_both_moved(self, actor: int, action: Action) -> bool:
        """Whether each side has made a move of its own, counting this one."""
        is_move = actor >= 0 and not isinstance(action, Resign)
        return len({side_of(seat) for seat in [*self.last_moves, *([actor] if is_move else [])]}) == 2

    def advance(self, match: Match, actor: int, action: Action, clock: Clock) -> None:
        if actor >= 0:
            self.timeouts[side_of(actor)] = 0
            self.last_moves[actor] = match.step
        if actor == CLOCK:
            for side in {side_of(seat) for seat in self.match.to_act if seat >= 0}:
                self.timeouts[side] += 1
            self._missed_turns.append(self.match.turn_seconds)
        elif self._missed_turns and actor in self._people and actor not in match.stand_ins:
            self._missed_turns.clear()
        self.match, self.clock = match, clock
        self.pending.follow(match, actor, action)
        self.recent.append(match)
