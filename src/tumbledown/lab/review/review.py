"""Walks through a record, and splits each change in the win chance into decision and luck."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from tumbledown.core.actions import AUDIENCE, Resign
from tumbledown.core.advice import Estimate
from tumbledown.core.game import side_of
from tumbledown.core.record import Move, Record
from tumbledown.core.text import plain
from tumbledown.lab.review.gauge import Gauge
from tumbledown.lab.review.judge import Judgment, judge
from tumbledown.lab.review.result import Account, Mistake, Point, Review, Swing
from tumbledown.lab.review.verdict import method, verdict
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match, parse_action
from tumbledown.match.replay import replay

SMALLEST_COST: Final = 0.005
SMALLEST_SWING: Final = 0.02
MOST_SWINGS: Final = 5
LONGEST_TEXT: Final = 220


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
    books = _Books(gauge.read(moments[0]) or Estimate(0.5), moments[0], names)
    blind = moments[0]
    for move, before, after in zip(moves, moments, moments[1:], strict=False):
        on_progress(before.step / len(moves))
        action = parse_action(game, move.action)
        judgment: Judgment | None
        if isinstance(action, Resign):
            judgment = Judgment(0.0, books.chance_of(move.actor), "Play on", books.points[-1].exact)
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


class _Books:
    """Choices made at once are entered one by one, and settled together."""

    def __init__(self, opening: Estimate, match: Match, names: Sequence[str]) -> None:
        self._names = names
        self.points = [Point(0, match.turns, opening.win_chance, opening.exact)]
        self.mistakes: list[Mistake] = []
        self.swings: list[Swing] = []
        self._given_away = [0.0, 0.0]
        self._luck = 0.0
        self._exact = opening.exact
        self._open: list[tuple[Move, Judgment, str]] = []
        self._open_luck = 0.0
        self._open_exact = opening.exact

    def chance_of(self, seat: int) -> float:
        chance = self.points[-1].win_chance
        return 1 - chance if side_of(seat) else chance

    def enter(
        self,
        move: Move,
        after: Match,
        reading: Estimate | None,
        judged: Judgment | None,
        played: str,
        secret: bool,
    ) -> None:
        expected = self.points[-1].win_chance
        reading = reading or Estimate(expected)
        self.points.append(Point(after.step, after.turns, reading.win_chance, reading.exact))
        self._open_exact &= reading.exact and (judged is None or judged.exact)
        if judged:
            side = side_of(move.actor)
            self._given_away[side] += judged.cost
            self._open.append((move, judged, played))
            if judged.sampled and not secret:
                expected = 1 - judged.win_chance if side else judged.win_chance
            else:
                expected += judged.cost if side else -judged.cost
        if move.outcomes or secret or move.actor == AUDIENCE:
            self._open_luck += reading.win_chance - expected

    def settle(self, after: Match) -> None:
        turn, luck = max(1, after.turns), self._open_luck
        self.mistakes += [
            Mistake(
                move.step,
                turn,
                move.actor,
                plain(played),
                plain(one.better),
                one.win_chance,
                one.cost,
                one.exact,
            )
            for move, one, played in self._open
            if one.cost >= SMALLEST_COST
        ]
        if abs(luck) >= SMALLEST_SWING:
            text = plain(" ".join(sentence for _, sentence in after.told(None, self._names)))
            text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rpartition(" ")[0] + "…"
            self.swings.append(Swing(after.step, turn, int(luck < 0), abs(luck), text, self._open_exact))
        self._luck += luck
        self._exact &= self._open_exact
        self._open, self._open_luck, self._open_exact = [], 0.0, self.points[-1].exact

    def account(self) -> Account:
        start, end = self.points[0].win_chance, self.points[-1].win_chance
        own, theirs = self._given_away
        unexplained = end - start - self._luck + own - theirs
        return Account(start - 0.5, self._luck, (own, theirs), unexplained, self._exact)
