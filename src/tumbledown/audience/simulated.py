"""A seeded audience, so that items appear without a stream. It spends real coins in the real economy."""

from collections.abc import Sequence
from random import Random
from typing import Final

from tumbledown.audience.economy import Economy
from tumbledown.core.actions import Action, Purchase
from tumbledown.core.offers import Offer
from tumbledown.core.shop import Shop

_KEY: Final = "simulated:"
_NAMES: Final = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fern")
_ATTENTIVE: Final = 0.9
_FOLLOWS_THE_CROWD: Final = 0.85


class SimulatedAudience:
    def __init__(self, shop: Shop, rng: Random) -> None:
        self._economy = Economy(shop)
        self._rng = rng
        self._round = 0

    def choose(self, round_number: int, offers: Sequence[Offer]) -> Action:
        """The next purchase at the end of a round, or `CloseShop`."""
        economy = self._economy
        if round_number > self._round and economy.shop.mode == "simulated":
            self._round = round_number
            economy.begin_round(round_number)
            simulate_round(economy, self._rng)
        action = economy.due(offers)
        if isinstance(action, Purchase):
            economy.state = economy.after(action)
        return action


def simulate_round(economy: Economy, rng: Random) -> None:
    """A few viewers a side each make a pledge, or miss the round. Call it once a round."""
    on_sale = [item for item in economy.items if economy.on_sale(item)]
    if economy.state.terms.paused or not on_sale:
        return
    for number, name in enumerate(_NAMES):
        key, side = f"{_KEY}{number}", number % len(economy.shop.sides)
        # All take part in the first round, or the price would jump when the last of them woke up.
        if economy.viewers.get(key) is None:
            economy.join(key, name, side)
        elif rng.random() > _ATTENTIVE:
            continue
        if economy.coins(key) and (item := _choose_item(economy, side, on_sale, rng)):
            economy.pledge_unseen(key, name, item, most=rng.randint(8, 14))


def dismiss_simulated(economy: Economy) -> None:
    """The simulated viewers leave, with their unfinished pledges. Call it before any real pledge."""
    for number in range(len(_NAMES)):
        if viewer := economy.viewers.get(f"{_KEY}{number}"):
            economy.viewers.drop(viewer)
    for pools in economy.state.pools:
        pools.clear()
    economy.state.set_aside = None


def is_simulated(key: str) -> bool:
    return key.startswith(_KEY)


def _choose_item(economy: Economy, side: int, on_sale: list[str], rng: Random) -> str | None:
    """Mostly the side's biggest unfinished pledge; otherwise anything, the cheaper the likelier."""
    pledged = {item: pool.coins for item, pool in economy.state.pools[side].items()}
    unfinished = (item for item in on_sale if item not in pledged or pledged[item] < economy.price(item))
    wanted = [item for item in unfinished if not economy.is_taken(item)]
    if not wanted:
        return None
    leading = max(wanted, key=lambda item: pledged.get(item, 0))
    # Change left over from a purchase is no reason to buy the same again.
    if pledged.get(leading, 0) >= 8 and rng.random() < _FOLLOWS_THE_CROWD:
        return leading
    return rng.choices(wanted, [economy.base_price(item) ** -0.75 for item in wanted])[0]
