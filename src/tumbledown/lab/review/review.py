"""Walks through a record, judging each decision."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from tumbledown.core.actions import Resign
from tumbledown.core.advice import Estimate
from tumbledown.core.record import Move, Record
from tumbledown.lab.review.books import Books
from tumbledown.lab.review.gauge import Gauge
from tumbledown.lab.review.judge import Judgment, judge
from tumbledown.lab.review.result import Better, Review
from tumbledown.lab.review.verdict import method, verdict
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match, parse_action
from tumbledown.match.replay import replay

MOST_SWINGS: Final = 5


def review_record(record: Record, on_progress: Callable[[float], None] = lambda _: None) -> Review:
    """Raises `Invalid` if the record makes no sense."""
    return review_moments(list(replay(record)), record.moves, record.names, on_progress)


def review_moments(
    moments: Sequence[Match],
    moves: Sequence[Move],
    names: Sequence[str],
    on_progress: Callable[[float], None] = lambda _: None,
) -> Review:
    """`moments` has the opening, and the match after each of `moves`."""
    game, last = moments[0].game, moments[-1]
    assert last.result
    bot = list(bot_types(game).values())[-1]()
    bot.prepare(last.rules)
    gauge = Gauge(moments, bot, sum(bool(move.outcomes) for move in moves))
    books = Books(gauge.read(moments[0]) or Estimate(0.5), moments[0], names)
    blind = moments[0]
    for move, before, after in zip(moves, moments, moments[1:], strict=False):
        on_progress(before.step / len(moves))
        action = parse_action(game, move.action)
        judgment: Judgment | None
        if isinstance(action, Resign):
            judgment = Judgment(
                0.0, books.chance_of(move.actor), [Better("Play on", 1)], books.points[-1].exact
            )
            played = "Resign"
        elif move.actor >= 0:
            judgment = judge(before, blind, move.actor, action, gauge, bot)
            played = game.label(action, before.view(move.actor)) if judgment and judgment.cost else ""
        else:
            judgment, played = None, ""
        is_secret = blind is not before or _awaits_others(before, after, move.actor)
        books.enter(move, after, gauge.read(after), judgment, played, is_secret)
        if not _awaits_others(before, after, move.actor):
            books.settle(after)
            blind = after

    account = books.account()
    source: Literal["exact", "estimate", "rollouts"] = (
        "rollouts" if gauge.by_rollouts else "exact" if account.exact else "estimate"
    )
    sides = " and ".join(names[0::2]), " and ".join(names[1::2])
    if sides[0] == sides[1]:
        sides = f"{sides[0]} ({game.side_names[0]})", f"{sides[1]} ({game.side_names[1]})"
    return Review(
        game=game.id,
        players=list(names if len(names) > 2 else sides),
        sides=sides,
        winner=last.result.winner,
        turns=last.turns,
        ending=last.result.ending,
        source=source,
        verdict=verdict(last, sides, account, books.points),
        method=method(game, source, gauge.tries, any(point.exact for point in books.points[:-1])),
        chances=books.points,
        mistakes=sorted(books.mistakes, key=lambda mistake: -mistake.cost),
        swings=sorted(books.swings, key=lambda swing: -swing.size)[:MOST_SWINGS],
        account=account,
    )


def _awaits_others(before: Match, after: Match, actor: int) -> bool:
    """Whether this was a secret choice, made while other seats had yet to make theirs."""
    others = set(before.to_act) - {actor}
    return before.game.has_secrets and bool(others) and set(after.to_act) == others
