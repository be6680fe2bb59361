"""The bots and the audience of one game, with anything that a side is denied or granted."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import Action, Purchase
from tumbledown.core.bots import Bot
from tumbledown.core.game import AnyGame, at_version, side_of
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import Offer, is_offered
from tumbledown.core.parts import adaptation_of, shop_of
from tumbledown.core.shop import Shop
from tumbledown.lab.options import play_options, shop_items
from tumbledown.lab.schedule import Series
from tumbledown.lab.styles import StyledBot, styled_bot


def seat_bots(game: AnyGame, series: Series, number: int) -> list[Bot[Any, Any]]:
    thread = threading.get_ident()
    return [
        _prepared_bots(type(game), game.version, name, series.rules, series.denied, thread)[
            side_of(seat) != series.first_players_side(number)
        ]
        for seat, name in enumerate(series.seated(number))
    ]


def prepare_bots(game: AnyGame, name: str, rules: HouseRules, denied: str) -> tuple[Bot[Any, Any], ...]:
    """A bot for the side that is denied the option, if there is one, and one for the other side."""
    own = other = styled_bot(game, rules, name)
    if denied and denied not in shop_items(game, rules):
        if adapted := adaptation_of(game, rules, denied, own):
            own, other = adapted.denied, adapted.other
            other.prepare(rules)
        else:
            own = StyledBot(game, own, play_options(game, rules)[denied], using=False)
    own.prepare(rules)
    return own, other


@lru_cache(maxsize=128)
def _prepared_bots(
    game_type: type[AnyGame], version: int, name: str, rules: HouseRules, denied: str, thread: int
) -> tuple[Bot[Any, Any], ...]:
    """Cached by the game's type and version, since each batch brings a new copy of the game.

    Each thread has its own bots. On this machine `prepare` finds its work cached; on a cluster it may not.
    """
    return prepare_bots(at_version(game_type(), version), name, rules, denied)


def seat_audience(game: AnyGame, series: Series, number: int) -> SimulatedAudience | None:
    """None for the usual one."""
    if not (series.denied or series.granted) or not (shop := shop_of(game, series.rules)):
        return None
    side, rng = series.first_players_side(number), Random(f"{series.seed(number)}/audience")
    return _OneSidedAudience(
        shop, rng, Purchase(side, series.denied), Purchase(side, series.granted), series.copies
    )


class _OneSidedAudience(SimulatedAudience):
    """Spends as usual, but what is `denied` never arrives. What is `granted` arrives free, one a round."""

    def __init__(self, shop: Shop, rng: Random, denied: Purchase, granted: Purchase, copies: int) -> None:
        super().__init__(shop, rng)
        self._denied = denied
        self._granted = granted
        self._copies = copies
        self._rounds_granted: set[int] = set()

    def choose(self, round_number: int, offers: Sequence[Offer]) -> Action:
        given = self._rounds_granted
        if len(given) < self._copies and round_number not in given and is_offered(self._granted, offers):
            given.add(round_number)
            return self._granted
        while (action := super().choose(round_number, offers)) == self._denied:
            pass
        return action
