"""Walks through a record, judging each decision."""

from collections.abc import Callable, Sequence
from typing import Final

from tumbledown.core.actions import TABLE, Resign
from tumbledown.core.advice import Estimate
from tumbledown.core.messages import Text, english, message
from tumbledown.core.record import Move, Record
from tumbledown.lab.review.account import AccountBuilder
from tumbledown.lab.review.judge import Judgment, better_action, judge
from tumbledown.lab.review.players import Players
from tumbledown.lab.review.result import Review, Source
from tumbledown.lab.review.verdict import method, verdict
from tumbledown.lab.review.win_chance import WinChanceEstimator
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match, parse_action
from tumbledown.match.names import recorded_names

MOST_SWINGS: Final = 5


def review_record(
    record: Record, moments: Sequence[Match], on_progress: Callable[[float], None] = lambda _: None
) -> Review:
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
    bot = list(bot_types(game).values())[-1]()
    bot.prepare(last.rules)
    estimator = WinChanceEstimator(moments, bot, sum(bool(move.outcomes) for move in moves))
    players = Players(game, names)
    builder = AccountBuilder(estimator.at_moment(moments[0]) or Estimate(0.5), moments[0], names, players)
    uninformed = moments[0]
    for move, before, after in zip(moves, moments, moments[1:], strict=False):
        on_progress(before.step / len(moves))
        if move.actor == TABLE:
            builder.add_change_of_player(after)
            if uninformed is before:
                uninformed = after
            continue
        action = parse_action(game, move.action)
        judgment: Judgment | None
        played: Text
        if isinstance(action, Resign):
            better = [better_action(message("review-play-on"))]
            judgment = Judgment(0.0, builder.chance_of(move.actor), better, builder.points[-1].exact)
            played = message("review-resign")
        elif move.actor >= 0:
            judgment = judge(before, uninformed, move.actor, action, estimator, bot)
            played = game.action_text(action, before.view(move.actor)) if judgment and judgment.cost else ""
        else:
            judgment, played = None, ""
        stand_in = None if isinstance(action, Resign) else before.stand_ins.get(move.actor)
        if move.actor >= 0:
            players.add_move(move.actor, stand_in, judgment.cost if judgment else 0)
        is_secret = uninformed is not before or _awaits_others(before, after, move.actor)
        builder.add_move(move, after, estimator.at_moment(after), judgment, played, is_secret, stand_in)
        if not _awaits_others(before, after, move.actor):
            builder.end_group(after)
            uninformed = after

    account = builder.account()
    source: Source = "rollouts" if estimator.by_rollouts else "exact" if account.exact else "estimate"
    sides = players.sides()
    result, *causes = verdict(last, sides, account, builder.points)
    sentences = [result, *players.sentences(), *causes]
    how = method(game, source, estimator.tries, any(point.exact for point in builder.points[:-1]))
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
        chances=builder.points,
        mistakes=sorted(builder.mistakes, key=lambda mistake: -mistake.cost),
        swings=sorted(builder.swings, key=lambda swing: -swing.size)[:MOST_SWINGS],
        account=account,
        players_data=players.names,
        sides_data=sides,
        verdict_data=sentences,
        method_data=how,
        stand_ins=players.stand_ins(),
    )


def _awaits_others(before: Match, after: Match, actor: int) -> bool:
    """Whether this was a secret choice, made while other seats had yet to make theirs."""
    others = set(before.to_act) - {actor}
    return before.game.has_secrets and bool(others) and set(after.to_act) == others
