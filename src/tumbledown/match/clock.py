"""When a turn's time runs out. Times are seconds, from whatever origin the caller keeps."""

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.match.match import Match, show_seconds


class Clock(Struct, frozen=True):
    """`shown_until` is when a page that shows every event will have caught up.

    The time that a turn's own actions take to show is added to its deadline, until `spare` is used up. That
    starts at the turn's own length, so no run of actions makes a turn more than twice as long.

    A pause puts the deadline back by its whole length, and ending it early takes back the rest. It
    lasts through a phase with no clock, such as a shop's.
    """

    deadline: float | None = None
    shown_until: float = 0
    spare: float = 0
    paused_until: float | None = None

    def after(
        self, match: Match, now: float, *, is_new_turn: bool, by_person: bool, is_watched: bool
    ) -> "Clock":
        """The clock after the step that made `match`. A person's action ends a pause."""
        showing = sum([show_seconds(match.game, event) for event in match.events]) if is_watched else 0
        # A person who has just acted has seen everything before.
        shown_until = (now if by_person else max(now, self.shown_until)) + showing
        pause = self.pause_left(now)
        if not (seconds := match.turn_seconds):
            running = Clock(None, shown_until)
        elif is_new_turn or self.deadline is None:
            running = Clock(shown_until + seconds, shown_until, seconds)
        else:
            # A deadline that has passed stays in the past, or a queue of actions could carry it along.
            added = min(showing, self.spare)
            running = Clock(self.deadline - pause + added, shown_until, self.spare - added)
        return running.paused(now, pause) if pause and not by_person and not match.result else running

    def paused(self, now: float, seconds: float) -> "Clock":
        """Stopped for this long from `now`, in place of any pause under way. With 0, it runs."""
        deadline = None if self.deadline is None else self.deadline - self.pause_left(now) + seconds
        return replace(self, deadline=deadline, paused_until=now + seconds if seconds else None)

    def has_run_out(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def seconds_left(self, now: float) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - now - self.pause_left(now))

    def seconds_unshown(self, now: float) -> float:
        return max(0, self.shown_until - now)

    def pause_left(self, now: float) -> float:
        return 0 if self.paused_until is None else max(0, self.paused_until - now)
