"""The order in which a playtest's games are played.

Games come in rounds: game N of each variant, then any extra games that N has earned. A round doesn't depend
on how many follow it, so a playtest that stops after N rounds equals one that asked for N games.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from tumbledown.core.house_rules import HouseRules
from tumbledown.lab.plan import Plan
from tumbledown.match.bots import bot_types

MOST_ON_A_RUNG: Final = 200
# Strong bots cost the most to run, so the ladder would take far longer than a playtest of weaker ones.
MOST_ON_A_RUNG_ABOVE_THE_PLAYERS: Final = 30
MOST_UNDER_STANDARD_RULES: Final = 40


class Series(Struct, frozen=True):
    """Games between the same players under the same rules.

    It earns `step` games for each `every` rounds, up to `most`. A `fixed` series gets `most` regardless.
    A `paired` one plays each seed twice. The first player may be `denied` an option, or `granted` an item
    in each of the first `copies` shops.
    """

    role: Literal["main", "ladder", "standard"]
    variant: int
    rules: HouseRules
    players: tuple[str, ...]
    first_seed: int
    most: int
    every: int = 1
    step: int = 1
    fixed: bool = False
    paired: bool = False
    denied: str = ""
    granted: str = ""
    copies: int = 1

    def earned(self, rounds: int) -> int:
        return min(self.most, rounds // self.every * self.step)

    def planned(self, rounds: int) -> int:
        return self.most if self.fixed else self.earned(rounds)

    def seed(self, number: int) -> int:
        return self.first_seed + (number // 2 if self.paired else number)

    def first_players_side(self, number: int) -> int:
        return number % 2

    def seated(self, number: int) -> tuple[str, ...]:
        """The players in seat order. In every other game the sides change seats."""
        return tuple(self.players[seat ^ number % 2] for seat in range(len(self.players)))


class ScheduledGame(NamedTuple):
    series: int
    number: int
    ends_round: bool


def list_series(plan: Plan) -> tuple[Series, ...]:
    """The main series come first, one for each variant. They share their seeds, which pairs their games."""
    first_seed = first_seed_for(plan.seed, "main")
    series = [
        Series("main", number, variant.rules, plan.players, first_seed, plan.games)
        for number, variant in enumerate(plan.variants)
    ]
    rungs = list(pairwise(bot_types(plan.game)))
    fixed = plan.ladder is not None
    usual = MOST_ON_A_RUNG if rungs and rungs[-1][1] in plan.players else MOST_ON_A_RUNG_ABOVE_THE_PLAYERS
    most = plan.ladder if plan.ladder is not None else usual * plan.extras
    for number, variant in enumerate(plan.variants):
        for weaker, stronger in rungs:
            players = (stronger, weaker) * (len(plan.players) // 2)
            seed = first_seed_for(plan.seed, stronger)
            series.append(
                Series("ladder", number, variant.rules, players, seed, most, 5 * len(rungs), 2, fixed)
            )
    standard = plan.game.rules_type()
    if plan.extras and all(variant.rules != standard for variant in plan.variants):
        series.append(Series("standard", 0, standard, plan.players, first_seed, MOST_UNDER_STANDARD_RULES, 5))
    return tuple(one for one in series if one.planned(plan.games))


def list_games(series: tuple[Series, ...], rounds: int) -> Iterator[ScheduledGame]:
    growing = list(enumerate(series))
    for done in range(rounds):
        due = [
            (place, game) for place, one in growing for game in range(one.earned(done), one.earned(done + 1))
        ]
        for count, (place, game) in enumerate(due, 1):
            yield ScheduledGame(place, game, count == len(due))
        if done % 100 == 0:
            growing = [(place, one) for place, one in growing if one.earned(done) < one.most]
    for place, one in enumerate(series):
        for game in range(one.earned(rounds), one.planned(rounds)):
            yield ScheduledGame(place, game, True)


def paired_series(
    rules: HouseRules,
    players: tuple[str, ...],
    seed: int,
    games: int,
    denied: str = "",
    granted: str = "",
    copies: int = 1,
) -> Series:
    """Each round is one pair of games."""
    first_seed = first_seed_for(seed, "main")
    return Series(
        "main", 0, rules, players, first_seed, games + games % 2, 1, 2, False, True, denied, granted, copies
    )


def first_seed_for(seed: int, purpose: str) -> int:
    # Few enough digits for a spreadsheet to show in full.
    return Random(f"{seed}/playtest/{purpose}").randrange(9 * 10**10)
