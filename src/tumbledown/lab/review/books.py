"""Splits each change in the win chance into decision and luck."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.advice import Estimate
from tumbledown.core.game import side_of
from tumbledown.core.record import Move
from tumbledown.core.text import plain
from tumbledown.lab.review.judge import Judgment
from tumbledown.lab.review.result import Account, Mistake, Point, Swing
from tumbledown.match.match import Match

SMALLEST_COST: Final = 0.005
SMALLEST_SWING: Final = 0.02
LONGEST_TEXT: Final = 220


class Books:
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
                one.better,
                one.win_chance,
                one.cost,
                one.exact,
            )
            for move, one, played in self._open
            if one.cost >= SMALLEST_COST
        ]
        if abs(luck) >= SMALLEST_SWING:
            sentences = [plain(sentence) for _, sentence in after.told(None, self._names) if sentence]
            while len(sentences) > 1 and sum(map(len, sentences)) > LONGEST_TEXT:
                sentences.pop()
            text = " ".join(sentences)
            self.swings.append(Swing(after.step, turn, int(luck < 0), abs(luck), text, self._open_exact))
        self._luck += luck
        self._exact &= self._open_exact
        self._open, self._open_luck, self._open_exact = [], 0.0, self.points[-1].exact

    def account(self) -> Account:
        start, end = self.points[0].win_chance, self.points[-1].win_chance
        own, theirs = self._given_away
        unexplained = end - start - self._luck + own - theirs
        return Account(start - 0.5, self._luck, (own, theirs), unexplained, self._exact)
