"""A player's share of the wins, where each seed is played twice, once from each side of the table."""

from collections.abc import Sequence
from copy import copy

from tumbledown.lab.figures import Figure, Mean, even_odds_p
from tumbledown.lab.play import Row
from tumbledown.lab.rounds import Round


class PairedScore:
    """A game with no winner counts as half. Two players who play alike split every pair exactly."""

    def __init__(self) -> None:
        self.wins = self.losses = self.games = self.unfinished = 0
        self._pairs = Mean()
        self._ahead = self._behind = 0

    def add(self, games: Sequence[tuple[Row, int]]) -> None:
        """The games of one seed, each with this player's place among those that were named for it."""
        wins = sum(row.winning_player == place for row, place in games)
        losses = sum(row.winning_player == 1 - place for row, place in games)
        self.wins += wins
        self.losses += losses
        self.games += len(games)
        self.unfinished += sum(not row.finished for row, _ in games)
        self._pairs.add(0.5 + (wins - losses) / (2 * len(games)))
        self._ahead += wins > losses
        self._behind += wins < losses

    @property
    def value(self) -> float:
        return 0.5 + (self.wins - self.losses) / (2 * self.games)

    def figure(self) -> Figure:
        """The interval adds a pair won and a pair lost (Bonett and Price), or few pairs would look sure."""
        padded = copy(self._pairs)
        padded.add(0)
        padded.add(1)
        interval = padded.figure(0, 1)
        assert interval
        return Figure(self.value, min(interval.low, self.value), max(interval.high, self.value), self.games)

    def p(self) -> float:
        """The sign test that the players are level."""
        return even_odds_p(self._ahead, self._ahead + self._behind)


class PairedScores:
    """One for each of some paired series."""

    def __init__(self, series: int) -> None:
        self.scores = [PairedScore() for _ in range(series)]

    def add_round(self, finished: Round) -> int:
        """Gives the games of all series so far."""
        for (entry, first), (_, second) in zip(finished[::2], finished[1::2], strict=True):
            self.scores[entry.series].add([(first, 0), (second, 0)])
        return len(self.scores) * self.scores[0].games
