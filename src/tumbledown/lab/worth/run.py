"""Restricted play: on each seed, each side of the table in turn is denied the option."""

from contextlib import AbstractContextManager
from typing import Any, Final

import msgspec
from msgspec import Struct

from tumbledown.core.messages import english
from tumbledown.core.parts import adaptation_of
from tumbledown.lab.figures import ALPHA, Figure, holm
from tumbledown.lab.options import play_options, shop_items
from tumbledown.lab.pairs import PairedScore, PairedScores
from tumbledown.lab.rounds import Ending, PlaytestListener, play_rounds, prepare
from tumbledown.lab.schedule import paired_series
from tumbledown.lab.styles import styled_bot
from tumbledown.lab.workers import Workers
from tumbledown.lab.worth.plan import WorthPlan

VERSION: Final = 1

_UNAWARE: Final = "The bots don't adapt: one is kept from it, and both plan as if there were no ban."
_BOUGHT: Final = "The audience doesn't adapt: it pays as usual, and nothing arrives."


class OptionWorth(Struct, frozen=True):
    """`points` is 50 less the percentage won by the side that is denied it, and `exact` the solver's.

    For an item in a shop, `granted` is what a side gains from one that is free.
    `more_than_noise` allows for the number of options.
    """

    name: str
    title: str
    points: Figure
    more_than_noise: bool
    unfinished: int
    adapts: bool
    adaptation: str
    exact: float | None = None
    price: float | None = None
    granted: Figure | None = None


class Worth(Struct, frozen=True):
    """`games` is for each option. `options` are ranked, and empty if no round had finished."""

    plan: WorthPlan
    games: int
    options: list[OptionWorth]
    ending: Ending

    def as_json(self) -> dict[str, Any]:
        plan = self.plan
        played = {"game": plan.game.id, "players": plan.players, "seed": plan.seed, "rules": plan.rules}
        found = {"games": self.games, "stopped": self.ending.stopped, "options": self.options}
        return dict(msgspec.to_builtins({"version": VERSION} | played | found))


def run_worth(
    plan: WorthPlan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener
) -> Worth:
    bought = [name for name in plan.options if name in shop_items(plan.game, plan.rules)]
    series = (
        *(
            paired_series(plan.rules, plan.players, plan.seed, plan.games, denied=name)
            for name in plan.options
        ),
        *(paired_series(plan.rules, plan.players, plan.seed, plan.games, granted=name) for name in bought),
    )
    prepare(plan.game, series, listener)
    totals = PairedScores(len(series))
    listener.preparing("the workers")
    with open_workers as workers:
        ending = play_rounds(
            plan.game, series, series[0].most // 2, workers, totals.add_round, listener, seconds=plan.seconds
        )
    denied, games = totals.scores[: len(plan.options)], totals.scores[0].games
    if not games:
        return Worth(plan, 0, [], ending)
    granted = dict(zip(bought, totals.scores[len(denied) :], strict=True))
    options = [
        _option(plan, name, score, p < ALPHA, granted.get(name))
        for name, score, p in zip(plan.options, denied, holm([one.p() for one in denied]), strict=True)
    ]
    return Worth(plan, games, sorted(options, key=lambda one: -one.points.value), ending)


def _option(
    plan: WorthPlan, name: str, denied: PairedScore, is_real: bool, granted: PairedScore | None
) -> OptionWorth:
    game, rules = plan.game, plan.rules
    figures = _points(denied.figure(), lost=True), is_real, denied.unfinished
    if granted:
        item, gained = shop_items(game, rules)[name], _points(granted.figure(), lost=False)
        return OptionWorth(name, english(item.name), *figures, False, _BOUGHT, None, item.price, gained)
    title = play_options(game, rules)[name].title
    if not (adapted := adaptation_of(game, rules, name, styled_bot(game, rules, plan.player))):
        return OptionWorth(name, title, *figures, False, _UNAWARE)
    exact = None if adapted.win_chance is None else 50 - 100 * adapted.win_chance
    return OptionWorth(name, title, *figures, True, adapted.note, exact)


def _points(won: Figure, *, lost: bool) -> Figure:
    value, *ends = (
        50 - 100 * share if lost else 100 * share - 50 for share in (won.value, won.low, won.high)
    )
    return Figure(value, min(ends), max(ends), won.count)
