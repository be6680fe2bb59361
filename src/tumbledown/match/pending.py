"""Decides whether a command still answers the question that its player was asked."""

from tumbledown.core.actions import Action
from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.match.match import Match


class PendingDecisions:
    """A command names the step at which it was chosen. It is good until its actor acts or the turn changes.

    So players who move at once don't void each other's commands, and a repeated or late command can't be
    taken for a later decision. All of this follows from the record, so it survives a restart.
    """

    def __init__(self, opening: Match) -> None:
        self._step = 0
        self._turn = opening.game.turn_key(opening.state)
        self._asked_at = dict.fromkeys(opening.to_act, 0)
        self._answered: dict[int, tuple[range, Action]] = {}

    def is_new_turn(self, match: Match) -> bool:
        return match.game.turn_key(match.state) != self._turn

    def follow(self, match: Match, actor: int, action: Action) -> None:
        """Take note of an action, and of the match after it."""
        if actor in self._asked_at:
            self._answered[actor] = range(self._asked_at.pop(actor), match.step), action
        if self.is_new_turn(match):
            self._turn = match.game.turn_key(match.state)
            self._asked_at = {}
        self._asked_at = {each: self._asked_at.get(each, match.step) for each in match.to_act}
        self._step = match.step

    def applied_at(self, actor: int, step: int, action: Action) -> int | None:
        """If this is the actor's last command over again, the step that it made."""
        steps, answer = self._answered.get(actor, (range(0), None))
        return steps.stop if step in steps and action == answer else None

    def check(self, actor: int, step: int) -> None:
        """Refuse a stale command. One from an actor who isn't to act is left for the match to refuse."""
        if actor in self._asked_at and not self._asked_at[actor] <= step <= self._step:
            raise Illegal("stale", message("match-stale"))
