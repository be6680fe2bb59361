"""A seeded audience, so that items appear without a stream."""

from collections.abc import Sequence
from random import Random

from tumbledown.core.actions import Action, CloseShop
from tumbledown.core.offers import Offer
from tumbledown.core.shop import Shop


class SimulatedAudience:
    def __init__(self, shop: Shop, rng: Random) -> None:
        self._shop = shop
        self._rng = rng

    def choose(self, round_number: int, offers: Sequence[Offer]) -> Action:
        """The next purchase at the end of a round, or `CloseShop`."""
        if self._shop.mode != "simulated" or self._rng.random() < 0.5:
            return CloseShop()
        return self._rng.choice(offers).sample(self._rng)
