"""Plays every pairing on the same seeds, and looks for a dominant player or a cycle."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from graphlib import CycleError, TopologicalSorter
from typing import Any, Final

import msgspec
from msgspec import Struct

from tumbledown.lab.figures import ALPHA, Figure, holm
from tumbledown.lab.league.plan import LeaguePlan
from tumbledown.lab.pairs import PairedScore, PairedScores
from tumbledown.lab.rounds import Ending, PlaytestListener, Round, play_rounds, prepare
from tumbledown.lab.schedule import paired_series
from tumbledown.lab.workers import Workers

VERSION: Final = 1


class PlayerScore(Struct, frozen=True):
    """`score` is the player's share of the wins, with a game that has no winner as half."""

    player: str
    score: Figure
    wins: int
    losses: int
    beats: list[str]


class Pairing(Struct, frozen=True):
    """`score` is `player`'s. `more_than_noise` allows for the number of pairings."""

    player: str
    against: str
    score: Figure
    unfinished: int
    more_than_noise: bool


class League(Struct, frozen=True):
    """`games` is for each pairing. In a `cycle`, each player beats the next, and the last the first."""

    plan: LeaguePlan
    games: int
    standings: list[PlayerScore]
    pairings: list[Pairing]
    ending: Ending

    @property
    def dominant(self) -> str | None:
        return next((one.player for one in self.standings if len(one.beats) == len(self.standings) - 1), None)

    @property
    def cycle(self) -> list[str]:
        try:
            TopologicalSorter({one.player: one.beats for one in self.standings}).prepare()
        except CycleError as error:
            return list(error.args[1][:0:-1])
        return []

    def as_json(self) -> dict[str, Any]:
        plan = self.plan
        played = {"game": plan.game.id, "players": plan.players, "seed": plan.seed, "rules": plan.rules}
        found = {"games": self.games, "stopped": self.ending.stopped, "standings": self.standings}
        noted = {"pairings": self.pairings, "dominant": self.dominant, "cycle": self.cycle}
        return dict(msgspec.to_builtins({"version": VERSION} | played | found | noted))


def run_league(
    plan: LeaguePlan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener
) -> League:
    series = tuple(
        paired_series(plan.rules, plan.seated(one), plan.seed, plan.games) for one in plan.pairings
    )
    prepare(plan.game, series, listener)
    totals, overall = PairedScores(len(series)), {name: PairedScore() for name in plan.players}

    def add_round(finished: Round) -> int:
        # A player's games on one seed aren't independent, so together they are one sample.
        for name, score in overall.items():
            score.add(
                [
                    (row, plan.pairings[entry.series].index(name))
                    for entry, row in finished
                    if name in plan.pairings[entry.series]
                ]
            )
        return totals.add_round(finished)

    listener.preparing("the workers")
    with open_workers as workers:
        ending = play_rounds(
            plan.game, series, series[0].most // 2, workers, add_round, listener, seconds=plan.seconds
        )
    scores = totals.scores
    if not scores[0].games:
        return League(plan, 0, [], [], ending)
    pairings = [
        Pairing(*names, score.figure(), score.unfinished, p < ALPHA)
        for names, score, p in zip(plan.pairings, scores, holm([one.p() for one in scores]), strict=True)
    ]
    standings = [
        PlayerScore(name, score.figure(), score.wins, score.losses, _beaten(name, pairings))
        for name, score in overall.items()
    ]
    return League(
        plan, scores[0].games, sorted(standings, key=lambda one: -one.score.value), pairings, ending
    )


def _beaten(name: str, pairings: Sequence[Pairing]) -> list[str]:
    clear = [
        (one.player, one.against) if one.score.value > 0.5 else (one.against, one.player)
        for one in pairings
        if one.more_than_noise
    ]
    return [loser for winner, loser in clear if winner == name]
