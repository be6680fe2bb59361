"""Restricted play: on each seed, each side of the table in turn is denied the option."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.messages import english
from tumbledown.core.parts import adaptation_of
from tumbledown.core.shop import Item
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
_GRANTED: Final = "An item is worth what these bots make of it. People may use it better, or worse."


class OptionWorth(Struct, frozen=True):
    """`points` is 50 less the percentage won by the side that is denied it, and `exact` the solver's.

    For an item in a shop, `granted` is what a side gains from each that is free. A study that only grants has
    no `points`.
    `more_than_noise` allows for the number of options.
    """

    name: str
    title: str
    points: Figure | None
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
        found = {
            "games": self.games,
            "stopped": self.ending.stopped,
            "grant": plan.grant,
            "options": self.options,
        }
        return dict(msgspec.to_builtins({"version": VERSION} | played | found))


def run_worth(
    plan: WorthPlan, open_workers: AbstractContextManager[Workers], listener: PlaytestListener
) -> Worth:
    sold = shop_items(plan.game, plan.rules)
    banned = () if plan.grant else plan.options
    copies = {name: 1 if sold[name].once_a_game else plan.grant or 1 for name in plan.options if name in sold}
    paired = partial(paired_series, plan.rules, plan.players, plan.seed, plan.games)
    series = (
        *(paired(denied=name) for name in banned),
        *(paired(granted=name, copies=count) for name, count in copies.items()),
    )
    prepare(plan.game, series, listener)
    totals = PairedScores(len(series))
    listener.preparing("the workers")
    with open_workers as workers:
        ending = play_rounds(
            plan.game, series, series[0].most // 2, workers, totals.add_round, listener, seconds=plan.seconds
        )
    denied, games = totals.scores[: len(banned)], totals.scores[0].games
    if not games:
        return Worth(plan, 0, [], ending)
    granted = dict(zip(copies, totals.scores[len(banned) :], strict=True))
    items = {name: _item(sold[name], score, copies[name]) for name, score in granted.items()}
    options = [
        _denied(plan, name, score, p < ALPHA, items.get(name))
        for name, score, p in zip(banned, denied, holm([one.p() for one in denied]), strict=True)
    ] or [
        replace(items[name], more_than_noise=p < ALPHA)
        for name, p in zip(granted, holm([one.p() for one in granted.values()]), strict=True)
    ]
    return Worth(plan, games, sorted(options, key=_rank), ending)


def _rank(option: OptionWorth) -> float:
    figure = option.points or option.granted
    assert figure
    return -figure.value


def _item(item: Item, granted: PairedScore, copies: int) -> OptionWorth:
    each = _points(granted.figure(), 1 / copies)
    name = english(item.name)
    return OptionWorth(
        item.id, name, None, False, granted.unfinished, False, _GRANTED, None, item.price, each
    )


def _denied(
    plan: WorthPlan, name: str, denied: PairedScore, is_real: bool, item: OptionWorth | None
) -> OptionWorth:
    game, rules = plan.game, plan.rules
    figures = _points(denied.figure(), -1), is_real, denied.unfinished
    if item:
        return OptionWorth(name, item.title, *figures, False, _BOUGHT, None, item.price, item.granted)
    title = play_options(game, rules)[name].title
    if not (adapted := adaptation_of(game, rules, name, styled_bot(game, rules, plan.player))):
        return OptionWorth(name, title, *figures, False, _UNAWARE)
    exact = None if adapted.win_chance is None else 50 - 100 * adapted.win_chance
    return OptionWorth(name, title, *figures, True, adapted.note, exact)


def _points(won: Figure, scale: float) -> Figure:
    value, *ends = (100 * share * scale - 50 * scale for share in (won.value, won.low, won.high))
    return Figure(value, min(ends), max(ends), won.count)
