"""One try at a step: what has happened in it, what the script does next, and how it is judged."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text
from tumbledown.core.scenario import Condition, ScenarioStep
from tumbledown.match.match import Match
from tumbledown.match.scenarios.patterns import completed, matches

Outcome: TypeAlias = tuple[Literal["playing", "solved", "failed"], Text]


class ScriptedMove(Struct, frozen=True):
    """`reply` is its place among the step's replies, or None for a move of the solution."""

    actor: int
    action: Action
    reply: int | None = None


class Attempt(Struct, frozen=True):
    """`seat` is the learner's, and `moves` their actions.

    `by_action` and `by_event` have the conditions whose part of that name has matched, by their place among
    the goal and then the misses.
    """

    step: ScenarioStep
    seat: int
    rolled: Mapping[int, int] = {}
    moves: tuple[Action, ...] = ()
    replied: frozenset[int] = frozenset()
    by_action: frozenset[int] = frozenset()
    by_event: frozenset[int] = frozenset()

    def refusal(self, action: Action) -> Text | None:
        plain = to_builtins(action)
        return next((wrong.reason for wrong in self.step.refuse if matches(wrong.action, plain)), None)

    def after(self, move: ScriptedMove, match: Match, rolled: Mapping[int, int]) -> "Attempt":
        """`match` is the game after the move."""
        own = (move.action,) if move.actor == self.seat else ()
        return replace(
            self,
            rolled=rolled,
            moves=self.moves + own,
            replied=self.replied if move.reply is None else self.replied | {move.reply},
            by_action=self.by_action | self._matching("action", to_builtins(own)),
            by_event=self.by_event | self._matching("event", to_builtins(match.seen(self.seat))),
        )

    def next_reply(self, match: Match) -> ScriptedMove | None:
        if len(self.replied) == len(self.step.replies):
            return None
        others = {actor: match.offers(actor) for actor in match.to_act if actor != self.seat}
        for place, reply in enumerate(self.step.replies):
            for actor, offers in () if place in self.replied else others.items():
                if action := completed(reply, offers):
                    return ScriptedMove(actor, action, place)
        return None

    def next_of(self, actions: tuple[dict[str, Any], ...], match: Match) -> ScriptedMove | None:
        """The learner's next move, if they are following these actions."""
        for partial in actions[len(self.moves) :][:1]:
            if action := completed(partial, match.offers(self.seat)):
                return ScriptedMove(self.seat, action)
        return None

    def outcome(self, match: Match) -> Outcome:
        """With the step's praise or reason."""
        step = self.step
        if self.moves or not step.solution:
            view = to_builtins(match.view(self.seat))
            holding = [self._holds(*entry, match, view) for entry in enumerate(self._conditions)]
            if all(holding[: len(step.goal)]):
                return "solved", step.praise
            for miss, holds in zip(step.misses, holding[len(step.goal) :], strict=True):
                if holds:
                    return "failed", miss.reason
        if len(self.moves) >= step.moves or self.seat not in match.to_act:
            return "failed", step.reason
        return "playing", ""

    @property
    def _conditions(self) -> tuple[Condition, ...]:
        return (*self.step.goal, *self.step.misses)

    def _matching(self, part: Literal["action", "event"], values: list[Any]) -> set[int]:
        return {
            place
            for place, condition in enumerate(self._conditions)
            if (pattern := getattr(condition, part)) is not None and any(matches(pattern, v) for v in values)
        }

    def _holds(self, place: int, condition: Condition, match: Match, view: Any) -> bool:
        winner = match.result.winner if match.result else None
        return (
            (condition.action is None or place in self.by_action)
            and (condition.event is None or place in self.by_event)
            and (condition.view is None or matches(condition.view, view))
            and (condition.won is None or winner == side_of(self.seat + (not condition.won)))
        )
