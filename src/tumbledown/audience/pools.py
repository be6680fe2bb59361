"""Moves coins that can't stay in their pool: those of a crowd that has left, and those of a sold item."""

from collections.abc import Mapping
from typing import Final

from tumbledown.audience.state import EconomyState, Pool, SetAside

EMPTY: Final = Pool()


def set_aside(state: EconomyState, scale_before: float, scale: float) -> None:
    """When a crowd leaves, prices collapse, and its pledges would buy for the rest of the game."""
    left = scale / scale_before
    earlier = state.set_aside or SetAside(scale_before, [{} for _ in state.pools])
    state.set_aside = SetAside(max(scale_before, earlier.scale), [dict(side) for side in earlier.coins])
    for pools, aside in zip(state.pools, state.set_aside.coins, strict=True):
        for item, pool in pools.items():
            pools[item] = Pool(int(pool.coins * left), pool.backers)
            aside[item] = aside.get(item, 0) + pool.coins - pools[item].coins


def bring_back(state: EconomyState, aside: SetAside) -> None:
    for pools, returning in zip(state.pools, aside.coins, strict=True):
        for item, coins in returning.items():
            pool = pools.get(item, EMPTY)
            pools[item] = Pool(pool.coins + coins, pool.backers)
    state.set_aside = None


def pass_on(state: EconomyState, item: str, other_prices: Mapping[str, int]) -> None:
    """Each side's coins for this item go to whichever of the others it is closest to paying for."""
    for pools in state.pools:
        if item in pools and other_prices:
            leading = max(other_prices, key=lambda other: pools.get(other, EMPTY).coins / other_prices[other])
            left, pool = pools.pop(item), pools.get(leading, EMPTY)
            pools[leading] = Pool(pool.coins + left.coins, pool.backers or left.backers)


def take(state: EconomyState, side: int, item: str, coins: int) -> tuple[str, ...]:
    """Take an item's price from its pool. Gives the pool's backers."""
    pool = state.pools[side].pop(item)
    if change := pool.coins - coins:
        state.pools[side][item] = Pool(change, pool.backers)
    return pool.backers
