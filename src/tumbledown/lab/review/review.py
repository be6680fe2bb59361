"""Walks through a record, judging each decision."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Final

from msgspec.structs import replace

from tumbledown.core.actions import TABLE, Action, Resign, Undo
from tumbledown.core.advice import Estimate
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import Text, english, message
from tumbledown.core.record import Move, Record
from tumbledown.lab.review.account import AccountBuilder, Played
from tumbledown.lab.review.highlights import costliest, turning_points
from tumbledown.lab.review.judge import Choice, Judge, Judgment
from tumbledown.lab.review.players import Players
from tumbledown.lab.review.result import BetterAction, Review, Source, WinChancePoint
from tumbledown.lab.review.verdict import method, verdict
from tumbledown.lab.review.wording import brief_text, moment_text, text_fields
from tumbledown.match.match import Match, parse_action
from tumbledown.match.names import recorded_names

MOST_SWINGS: Final = 5


def review_record(
    record: Record, moments: Sequence[Match], on_progress: Callable[[float], None] = lambda _: None
) -> Review:
    if record.header.scenario:
        raise Invalid(message("scenario-no-review"))
    return review_moments(moments, record.moves, recorded_names(moments[0].game, record), on_progress)


def review_moments(
    moments: Sequence[Match],
    moves: Sequence[Move],
    names: Sequence[Text],
    on_progress: Callable[[float], None] = lambda _: None,
) -> Review:
    """`moments` has the opening, and the match after each of `moves`."""
    game, last = moments[0].game, moments[-1]
    assert last.result
    judge = Judge(moments, sum(bool(move.outcomes) for move in moves))
    estimator = judge.estimator
    players = Players(game, names)
    builder = AccountBuilder(estimator.at_moment(moments[0]) or Estimate(0.5), moments[0], names, players)
    actions = [parse_action(game, move.action) for move in moves]
    starts = _uninformed_moments(moments, moves)
    choices = {
        place: Choice(moments[place], starts[place], moves[place].actor, actions[place])
        for place in _places_to_judge(moves, actions)
    }
    judgments = dict(zip(choices, judge.judge(list(choices.values()), on_progress), strict=True))
    for place, (move, action, uninformed) in enumerate(zip(moves, actions, starts, strict=True)):
        before, after = moments[place : place + 2]
        if move.actor == TABLE:
            builder.add_change_of_player(after)
            continue
        judgment, played = judgments.get(place), Played()
        if isinstance(action, Resign):
            judgment = _resignation(builder.chance_of(move.actor), builder.points[-1].exact)
            played = Played(message("review-resign"), message("review-resign"))
        elif judgment and judgment.cost:
            label = game.action_text(action, view := before.view(move.actor))
            played = Played(label, brief_text(game, action, view, label))
        stand_in = None if isinstance(action, Resign) else before.stand_ins.get(move.actor)
        if move.actor >= 0:
            players.add_move(move.actor, stand_in, judgment.cost if judgment else 0)
        awaits_others = _awaits_others(before, after, move.actor)
        is_secret = uninformed is not before or awaits_others
        builder.add_move(move, after, estimator.at_moment(after), judgment, played, is_secret, stand_in)
        if not awaits_others:
            builder.end_group(uninformed, after)

    account = builder.account()
    source: Source = "rollouts" if estimator.by_rollouts else "exact" if account.exact else "estimate"
    sides = players.sides()
    result, *causes = verdict(last, sides, account, builder.points)
    sentences = [result, *players.sentences(), *causes]
    how = method(game, source, estimator.tries, any(point.exact for point in builder.points[:-1]))
    mistakes = sorted(builder.mistakes, key=lambda mistake: -mistake.cost)
    swings = sorted(builder.swings, key=lambda swing: -swing.size)[:MOST_SWINGS]
    return Review(
        game=game.id,
        players=[english(name) for name in players.names],
        sides=(english(sides[0]), english(sides[1])),
        winner=last.result.winner,
        turns=last.turns,
        ending=last.result.ending,
        source=source,
        verdict=[english(sentence) for sentence in sentences],
        method=english(how),
        chances=_with_moments(builder.points, moments),
        mistakes=mistakes,
        swings=swings,
        account=account,
        players_data=players.names,
        sides_data=sides,
        verdict_data=sentences,
        method_data=how,
        stand_ins=players.stand_ins(),
        turning_points=turning_points(mistakes, swings),
        costliest=costliest(mistakes, last.seats),
    )


def _uninformed_moments(moments: Sequence[Match], moves: Sequence[Move]) -> list[Match]:
    """For each move, the moment before it, or before any secret choices that it joins."""
    found = [moments[0]]
    for move, (before, after) in zip(moves, pairwise(moments), strict=True):
        waits = found[-1] is not before if move.actor == TABLE else _awaits_others(before, after, move.actor)
        found.append(found[-1] if waits else after)
    return found[:-1]


def _places_to_judge(moves: Sequence[Move], actions: Sequence[Action]) -> list[int]:
    """Those of the players' own decisions, but for any that was taken back."""
    places: list[int] = []
    for place, (move, action) in enumerate(zip(moves, actions, strict=True)):
        if isinstance(action, Undo):
            own = [one for one in places if moves[one].actor == move.actor and action.withdraws(actions[one])]
            places = [one for one in places if one not in own[-1:]]
        elif move.actor >= 0 and not isinstance(action, Resign):
            places.append(place)
    return places


def _with_moments(points: Sequence[WinChancePoint], moments: Sequence[Match]) -> list[WinChancePoint]:
    names = [moment_text(before, after) for before, after in pairwise(moments)]
    return [
        replace(point, **text_fields(moment=name)) for point, name in zip(points, [*names, ""], strict=True)
    ]


def _resignation(chance: float, exact: bool) -> Judgment:
    play_on = message("review-play-on")
    texts = text_fields(label=play_on, brief=play_on, why=message("review-resign-why"))
    return Judgment(0.0, chance, chance, [BetterAction(share=1, action=None, **texts)], "", exact)


def _awaits_others(before: Match, after: Match, actor: int) -> bool:
    """Whether this was a secret choice, made while other seats had yet to make theirs."""
    others = set(before.to_act) - {actor}
    return before.game.has_secrets and bool(others) and set(after.to_act) == others
