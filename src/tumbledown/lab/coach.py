"""The coach: a scenario that puts a player back at decisions of a finished match, and judges their moves."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import to_builtins
from msgspec.structs import replace

from tumbledown.core.actions import TABLE, Resign, ScenarioCommand, ScenarioVerdict
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import message
from tumbledown.core.record import Move, Player, Record
from tumbledown.core.registry import load_game
from tumbledown.core.scenario import VERSION, Scenario, ScenarioStep
from tumbledown.lab.review.wording import brief_text, moment_text, sentences
from tumbledown.match.match import Match, parse_action
from tumbledown.match.replay import replay
from tumbledown.match.scenarios.match import ScenarioMatch

COACH: Final = "coach"
MOST_DECISIONS: Final = 3


def coached_seat(record: Record, steps: Sequence[int]) -> int:
    """The one seat that made the moves at these steps."""
    game = load_game(record.header.game)
    moves = [record.moves[step - 1] for step in set(steps) if 1 <= step <= len(record.moves)]
    seats = {-1 if isinstance(parse_action(game, move.action), Resign) else move.actor for move in moves}
    if not len(moves) == len(steps) <= MOST_DECISIONS or len(seats) != 1 or min(seats) < 0:
        raise Invalid(message("scenario-coach-bad-steps", most=MOST_DECISIONS))
    return min(seats)


def coach_record(earlier: Record, steps: Sequence[int], players: Sequence[Player]) -> Record:
    """The earlier match up to the last of these decisions, and then the start of the coach's first step."""
    moments, seat = list(replay(earlier)), coached_seat(earlier, steps)
    decisions = tuple(_step(moments, earlier.moves, step) for step in steps)
    scenario = Scenario(
        version=VERSION, id=COACH, kind="coach", seats=len(players), seat=seat, steps=decisions
    )
    header = replace(earlier.header, version=2, players=tuple(players), scenario=scenario)
    moves = earlier.moves[: max(decision.at or 0 for decision in decisions)]
    return Record(header, [*moves, Move(len(moves) + 1, TABLE, ScenarioCommand("next"), [])])


def verdict_on(match: ScenarioMatch) -> ScenarioVerdict:
    """On the move that the learner has just made. It may take seconds."""
    from tumbledown.lab.review.retry import judge_retry  # only a worker needs the review's machinery

    assert match.progress
    attempt, game = match.progress.attempt, match.game
    before = replace(match.game_match, state=match.progress.start, result=None)
    played = parse_action(game, attempt.step.obvious[0])
    retry = judge_retry(before, attempt.seat, played, attempt.moves[0])
    best = next((one for one in retry.better if one.action), None)
    if not best:
        return ScenarioVerdict(retry.good, retry.text)
    action = parse_action(game, best.action)
    named = "" if action == attempt.moves[0] else message("scenario-coach-best", best=best.brief_data)
    return ScenarioVerdict(retry.good, sentences(retry.text, named), (to_builtins(action),))


def _step(moments: Sequence[Match], moves: Sequence[Move], step: int) -> ScenarioStep:
    before, seat = moments[step - 1], moves[step - 1].actor
    game, view = before.game, before.view(seat)
    played = parse_action(game, moves[step - 1].action)
    at, replies = _secret_choices(moments, moves, step) if game.has_secrets else (step - 1, ())
    label = brief_text(game, played, view, game.action_text(played, view))
    prompt = message("scenario-coach-prompt", moment=moment_text(before, moments[step]), played=label)
    return ScenarioStep(prompt=prompt, at=at, replies=replies, obvious=(to_builtins(played),))


def _secret_choices(
    moments: Sequence[Match], moves: Sequence[Move], step: int
) -> tuple[int, tuple[dict[str, Any], ...]]:
    """The moment before anyone had chosen, and what the others chose then."""
    game, seat = moments[0].game, moves[step - 1].actor
    turn = game.turn_key(moments[step - 1].state)

    def is_same_turn(at: int) -> bool:
        return game.turn_key(moments[at].state) == turn

    at = step - 1
    while at and is_same_turn(at - 1) and seat in moments[at - 1].to_act and moves[at - 1].actor != seat:
        at -= 1
    replies = []
    for other in (actor for actor in moments[at].to_act if actor != seat):
        own = (move for move in moves[at:] if move.actor == other and is_same_turn(move.step - 1))
        chosen = next((parse_action(game, move.action) for move in own), Resign())
        # One who resigned or ran out of time chose nothing.
        first_offer = moments[at].offers(other)[0].action
        replies.append(to_builtins(first_offer if isinstance(chosen, Resign) else chosen))
    return at, tuple(replies)
