"""When a turn's time runs out. Times are seconds, from whatever origin the caller keeps."""

from msgspec import Struct

from tumbledown.match.match import Match, show_seconds


class Clock(Struct, frozen=True):
    """`shown_until` is when a page that shows every event will have caught up. Showing is never charged."""

    deadline: float | None = None
    shown_until: float = 0

    def after(
        self, match: Match, now: float, *, is_new_turn: bool, by_person: bool, is_watched: bool
    ) -> "Clock":
        """The clock after the step that made `match`."""
        showing = sum(show_seconds(match.game, event) for event in match.events) if is_watched else 0
        # A person who has just acted has seen everything before.
        shown_until = (now if by_person else max(now, self.shown_until)) + showing
        if not (seconds := match.turn_seconds):
            return Clock(None, shown_until)
        if is_new_turn or self.deadline is None:
            return Clock(shown_until + seconds, shown_until)
        return Clock(self.deadline + showing, shown_until)

    def has_run_out(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def seconds_left(self, now: float) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - now)

    def seconds_unshown(self, now: float) -> float:
        return max(0, self.shown_until - now)
