"""Searches, confirms the best few on fresh seeds, and measures each rule's curve through the best."""

from contextlib import AbstractContextManager, suppress
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules
from tumbledown.lab.plan import label_of
from tumbledown.lab.rounds import Ending, PlaytestListener, Round, play_rounds, prepare
from tumbledown.lab.run import prepare_estimate
from tumbledown.lab.schedule import Series, first_seed_for
from tumbledown.lab.tune.plan import CONFIRMING, CURVE_POINTS, FINALISTS, Setting, TunePlan
from tumbledown.lab.tune.search import search
from tumbledown.lab.tune.trial import Trial, TrialTotals
from tumbledown.lab.workers import Workers

VERSION: Final = 1


class Tuning(Struct, frozen=True):
    """`games` counts them all. `best` is ranked, and empty if no trial had finished.

    `curves` has, for each varied rule, the trials that differ from the best in that rule alone.
    """

    plan: TunePlan
    games: int
    best: list[Trial]
    trials: list[Trial]
    curves: dict[str, list[Trial]]
    left_out: dict[str, str]
    ending: Ending

    @property
    def rules(self) -> HouseRules:
        rules: HouseRules = msgspec.convert(self.best[0].rules, self.plan.game.rules_type)
        return rules

    def as_json(self) -> dict[str, Any]:
        plan = self.plan
        asked = {"game": plan.game.id, "players": plan.players, "seed": plan.seed, "goals": plan.goals}
        spent = {"games": self.games, "grid": plan.grid, "stopped": self.ending.stopped}
        found = {"best": self.best, "trials": self.trials, "curves": self.curves, "left_out": self.left_out}
        return dict(msgspec.to_builtins({"version": VERSION} | asked | spent | found))


def run_tune(
    plan: TunePlan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener
) -> Tuning:
    """A trial that is cut short is dropped. Until every finalist has played again, none is confirmed."""
    listener.preparing("the workers")
    with open_workers as workers:
        tuner = _Tuner(plan, workers, listener)
        with suppress(_Stopped):
            search(plan, tuner.try_setting)
            if not tuner.trials:
                raise Invalid(f"The game refuses every setting that was tried. {tuner.first_refusal}")
            tuner.confirm()
            tuner.fill_curves()
    return tuner.as_result()


class _Stopped(Exception):
    pass


class _Tuner(PlaytestListener):
    """It listens to each trial, and tells its own listener of them all."""

    def __init__(self, plan: TunePlan, workers: Workers, listener: PlaytestListener) -> None:
        self.trials: dict[Setting, Trial] = {}
        self._plan, self._workers, self._listener = plan, workers, listener
        self._confirmed: dict[Setting, Trial] = {}
        self._left_out: dict[str, str] = {}
        self._games = 0
        self._ending = Ending()
        self._is_shortened = False

    @property
    def first_refusal(self) -> str:
        return next(iter(self._left_out.values()))

    def playing(self, games: int, fraction: float) -> None:
        self._listener.playing(self._games + games, (self._games + games) / self._plan.most_games)

    def wants_to_stop(self) -> bool:
        return self._listener.wants_to_stop()

    def try_setting(self, setting: Setting) -> float | None:
        try:
            self._plan.rules(setting)
        except Invalid as error:
            self._left_out[label_of(self._plan.labels(setting))] = str(error)
            return None
        if setting not in self.trials:
            self.trials[setting] = self._play(setting, confirming=False)
        return self.trials[setting].rank

    def confirm(self) -> None:
        finalists = _ranked(self.trials)[:FINALISTS]
        self._confirmed = {setting: self._play(setting, confirming=True) for setting in finalists}

    def fill_curves(self) -> None:
        best = _ranked(self._confirmed)[0]
        for which, rule in enumerate(self._plan.varied):
            for point in range(CURVE_POINTS):
                place = round(point * (len(rule.values) - 1) / (CURVE_POINTS - 1))
                self.try_setting(_with(best, which, place))

    def as_result(self) -> Tuning:
        chosen = self._confirmed or self.trials
        best = _ranked(chosen)[:FINALISTS]
        curves = {
            rule.name: [
                self.trials[setting]
                for place in range(len(rule.values))
                if (setting := _with(best[0], which, place)) in self.trials
            ]
            for which, rule in enumerate(self._plan.varied if best else ())
        }
        finalists, trials = [chosen[setting] for setting in best], list(self.trials.values())
        ending = Ending("time") if self._is_shortened and not self._ending.stopped else self._ending
        return Tuning(self._plan, self._games, finalists, trials, curves, self._left_out, ending)

    def _play(self, setting: Setting, *, confirming: bool) -> Trial:
        """Every trial has the same seeds, so that settings differ by less noise."""
        plan, rules, totals = self._plan, self._plan.rules(setting), TrialTotals(self._plan)
        games = plan.games * (CONFIRMING if confirming else 1)
        first_seed = first_seed_for(plan.seed, "confirming" if confirming else "searching")
        series = (Series("main", 0, rules, plan.players, first_seed, games),)
        with_lead = "comebacks" in plan.goals
        seconds = plan.seconds * games / plan.most_games if plan.seconds and not self.trials else None

        def add_round(finished: Round) -> int:
            played = totals.add_round(finished)
            if not self.trials:
                totals.check_goals()
            return played

        try:
            if self.wants_to_stop():
                self._ending = Ending("interrupt")
            else:
                prepare(plan.game, series, self if self.trials else self._listener)
                if with_lead:
                    prepare_estimate(plan.game, rules, len(plan.players))
                self._ending = play_rounds(
                    plan.game,
                    series,
                    games,
                    self._workers,
                    add_round,
                    self,
                    seconds=seconds,
                    counts_start_up=False,
                    with_lead=with_lead,
                )
        except Invalid as error:
            self._ending = Ending("failure", str(error))
        if self._ending.failure and not self.trials:
            raise Invalid(self._ending.failure)
        if self._ending.stopped == "time":
            games = totals.games
            self._plan, self._is_shortened = replace(plan, games=games), True
            self._ending = Ending()
        if self._ending.stopped:
            raise _Stopped
        self._games += games
        figures, labels = totals.figures(), plan.labels(setting)
        return Trial(
            msgspec.to_builtins(rules), labels, games, totals.unfinished, figures, totals.miss(), confirming
        )


def _ranked(trials: dict[Setting, Trial]) -> list[Setting]:
    return sorted(trials, key=lambda setting: trials[setting].rank)


def _with(setting: Setting, which: int, place: int) -> Setting:
    return (*setting[:which], place, *setting[which + 1 :])
