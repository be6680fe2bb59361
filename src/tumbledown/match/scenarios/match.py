"""One moment of a scenario. It follows from the scenario and the moves alone, so it replays."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Self

import msgspec
from msgspec.structs import replace

from tumbledown.core.actions import (
    TABLE,
    Action,
    PositionSet,
    Resign,
    ScenarioCommand,
    ScenarioRequest,
    ScenarioVerdict,
)
from tumbledown.core.chance import Chance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import AnyGame, Result, side_of
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import Text, message
from tumbledown.core.offers import Offer, is_offered
from tumbledown.core.parts import HasScenarios
from tumbledown.core.scenario import Scenario
from tumbledown.core.text import plain
from tumbledown.match.match import Match, check_seats
from tumbledown.match.scenarios.attempt import Attempt, ScriptedMove
from tumbledown.match.scenarios.progress import Progress
from tumbledown.match.scenarios.scripted_chance import ScriptedChance

ENDING: Final = "scenario"
# Tries are free, so only this bounds a record.
MOST_ACTIONS: Final = 1000


class ScenarioMatch(Match, frozen=True, kw_only=True):
    """`result` is the scenario's. The game itself may be won or lost in any try.

    A coach's record begins with moves of an earlier match. Until `TABLE` asks for the first step there is no
    `progress`, and `starts` gathers the states that the steps start from.
    """

    scenario: Scenario
    progress: Progress | None = None
    starts: Mapping[int, Any] = {}
    actions_left: int = MOST_ACTIONS

    @classmethod
    def open(cls, game: AnyGame, rules: HouseRules, scenario: Scenario, chance: Chance) -> "ScenarioMatch":
        seats, first = scenario.seats, scenario.steps[0]
        check_seats(game, seats)
        match = cls(game, rules, seats, None, 0, (), None, scenario=scenario)
        if first.position is not None:
            return replace(match._begin(0, chance), events=())
        scripted = ScriptedChance(first, {}, chance)
        state, events = game.start(rules, seats, scripted)
        match = replace(match, state=state, events=events)
        if scenario.kind == "coach":
            return replace(match, starts={0: state})
        return match._begin(0, chance, scripted.rolled)

    @property
    def game_match(self) -> Match:
        """This moment as an ordinary match."""
        result = self.result or self.game.result(self.state)
        return Match(self.game, self.rules, self.seats, self.state, self.step, (), result, self.stand_ins)

    @property
    def to_act(self) -> tuple[int, ...]:
        progress = self.progress
        if self.result or not progress:
            return self.game_match.to_act
        if progress.due and progress.due.reply is not None:
            return (progress.due.actor,)
        return () if progress.status in ("showing", "judging") else (self.scenario.seat,)

    @property
    def turn_seconds(self) -> float:
        return 0

    @property
    def requests(self) -> tuple[ScenarioRequest, ...]:
        return (
            self.progress.requests(self.scenario.kind == "coach") if self.progress and not self.result else ()
        )

    def offers(self, actor: int) -> Sequence[Offer]:
        """Between tries, the learner is offered the scenario's commands."""
        if actor == self.scenario.seat and self.progress and self.progress.status != "playing":
            return [Offer(ScenarioCommand(request)) for request in self.requests]
        return super().offers(actor)

    def action_text(self, action: Action, view: Any) -> Text:
        if isinstance(action, ScenarioCommand):
            return message(f"scenario-command-{action.request}")
        return super().action_text(action, view)

    def after(self, actor: int, action: Action, chance: Chance) -> Self:
        if self.result or isinstance(action, Resign):
            resigned = replace(self.game_match, result=self.result).after(actor, action, chance)
            return replace(self, step=resigned.step, events=resigned.events, result=resigned.result)
        if not (progress := self.progress):
            return self._after_earlier_move(actor, action, chance)
        match = replace(self, step=self.step + 1, events=(), actions_left=self.actions_left - 1)
        if isinstance(action, ScenarioCommand):
            if actor != self.scenario.seat or action.request not in self.requests:
                raise Illegal("scenario", message("scenario-not-now"))
            match = match._obey(progress, action, chance)
        elif isinstance(action, ScenarioVerdict) and actor == TABLE and progress.status == "judging":
            status = "solved" if action.good else "failed"
            match = match._with(progress, status=status, remark=action.text, solution=action.best)
        else:
            match = match._play(progress, ScriptedMove(actor, action), chance)
        if not match.actions_left and not match.result:
            return replace(match, result=Result(None, "scenario-limit", finished=False))
        return match

    def _after_earlier_move(self, actor: int, action: Action, chance: Chance) -> Self:
        if actor == TABLE and action == ScenarioCommand("next"):
            return replace(self, step=self.step + 1, stand_ins={})._begin(0, chance)
        played = self.game_match.after(actor, action, chance)
        match = replace(
            self, state=played.state, step=played.step, events=played.events, stand_ins=played.stand_ins
        )
        if any(step.at == match.step for step in self.scenario.steps):
            return replace(match, starts={**self.starts, match.step: match.state})
        return match

    def _obey(self, progress: Progress, command: ScenarioCommand, chance: Chance) -> Self:
        if command.request == "next":
            return self._leave_step(progress, chance)
        again = replace(
            progress,
            attempt=progress.fresh,
            status="showing" if command.request == "show" else "playing",
            remark="",
            tries=progress.tries + (command.request == "again"),
            since=self.step,
        )
        match = replace(self, state=progress.start, events=(PositionSet(self.scenario.seat),))
        return match._settle(again, chance)

    def _play(self, progress: Progress, move: ScriptedMove, chance: Chance) -> Self:
        due, attempt, game_match = progress.due, progress.attempt, self.game_match
        if move.actor != (due.actor if due else attempt.seat):
            raise Illegal("turn-order", message("match-not-your-turn"))
        if due:
            move = replace(due, action=move.action)
        elif progress.status != "playing":
            raise Illegal("scenario", message("scenario-not-now"))
        elif (reason := attempt.refusal(move.action)) and is_offered(move.action, self.offers(move.actor)):
            return self._with(progress, remark=reason)
        scripted = ScriptedChance(attempt.step, attempt.rolled, chance)
        played = game_match.after(move.actor, move.action, scripted)
        attempt = attempt.after(move, played, scripted.rolled)
        match = replace(self, state=played.state, events=played.events)
        return match._settle(replace(progress, attempt=attempt, remark=""), chance)

    def _settle(self, progress: Progress, chance: Chance) -> Self:
        """Find the script's next move, or else judge the try."""
        attempt, game_match, is_showing = progress.attempt, self.game_match, progress.status == "showing"
        due = attempt.next_reply(game_match)
        if is_showing and not due:
            due = attempt.next_of(progress.solution, game_match)
        progress = replace(progress, due=due)
        if due:
            return self._with(progress)
        if is_showing:
            return self._with(progress, status="shown", remark=attempt.step.praise)
        if self.scenario.kind == "coach":
            return self._with(progress, status="judging" if attempt.moves else "playing")
        status, remark = attempt.outcome(game_match)
        progress = replace(progress, status=status, remark=remark)
        later = self.scenario.steps[progress.number + 1 :]
        goes_on = not later or (not remark and later[0].position is None)
        # A step with nothing to do waits, so that it can be read.
        if status == "solved" and goes_on and attempt.moves:
            return self._leave_step(progress, chance)
        return self._with(progress)

    def _leave_step(self, progress: Progress, chance: Chance) -> Self:
        match = self._with(progress, unsolved=progress.unsolved or progress.status != "solved")
        assert match.progress
        if progress.number + 1 < len(self.scenario.steps):
            return match._begin(progress.number + 1, chance)
        winner = None if match.progress.unsolved else side_of(self.scenario.seat)
        return replace(match, result=Result(winner, ENDING, finished=winner is not None))

    def _begin(self, number: int, chance: Chance, rolled: Mapping[int, int] | None = None) -> Self:
        step, match, before = self.scenario.steps[number], self, self.progress
        since = before.since if before else 0
        if step.position is not None or step.at is not None:
            state = self._start_of(step.position, step.at, chance)
            match, since = replace(self, state=state, events=(PositionSet(self.scenario.seat),)), self.step
        fresh = Attempt(step, self.scenario.seat, rolled or {})
        progress = Progress(
            number=number,
            start=match.state,
            fresh=fresh,
            attempt=fresh,
            solution=step.solution,
            since=since,
            unsolved=bool(before and before.unsolved),
        )
        return match._settle(progress, chance)

    def _start_of(self, position: dict[str, Any] | None, at: int | None, chance: Chance) -> Any:
        if at is not None and at in self.starts:
            return self.starts[at]
        if position is None or not isinstance(self.game, HasScenarios):
            raise Invalid(message("scenario-no-position"))
        try:
            parsed = msgspec.convert(position, self.game.position_type)
        except msgspec.ValidationError as error:
            raise Invalid(message("scenario-bad-position", cause=plain(str(error)[:1000])[:200])) from None
        return self.game.set_up(self.rules, self.seats, parsed, chance)

    def _with(self, progress: Progress, **changes: Any) -> Self:
        return replace(self, progress=replace(progress, **changes))
