"""Fits the network by value iteration: label positions with one matrix solve each, regress, and repeat."""

from typing import Final

import numpy as np
from msgspec import Struct

from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.solver import network
from tumbledown.games.throwdown.solver.hands import VECTOR_WIDTH, Array, hands_of
from tumbledown.games.throwdown.solver.optimiser import Optimiser
from tumbledown.games.throwdown.solver.sweep import solve_pairs
from tumbledown.games.throwdown.solver.variant import Variant

_HANDS_A_GROUP: Final = 16
_GROUPS_A_STEP: Final = 32


class Effort(Struct, frozen=True):
    """Each round labels every pair in `groups` groups of hands, then takes `steps` steps."""

    rounds: int
    groups: int
    steps: int
    rate: float


# From nothing, for the shipped weights; and from those, for other dice or costs.
THOROUGH: Final = Effort(rounds=70, groups=500, steps=150, rate=4e-3)
QUICK: Final = Effort(rounds=14, groups=200, steps=50, rate=2e-3)


def fit(
    variant: Variant, start: network.Weights | None, effort: Effort, listener: SolverListener
) -> network.Weights:
    """The same arguments give the same weights, as long as BLAS keeps to one thread."""
    rng = np.random.default_rng(0)
    weights = [layer.copy() for layer in start or network.random_weights(rng)]
    # Where a failed defence is free, a player can stall for ever, so a lead that isn't real never fades.
    if start is None or variant.hit == "none":
        weights[-1][:, VECTOR_WIDTH:] = 0  # every position is even
    optimisers = [Optimiser(layer) for layer in weights]

    hands = hands_of(variant)
    sets = [hands.holding(owned) for owned in range(1, hands.every + 1)]
    inputs = np.concatenate([network.features(hands, numbers) for numbers in sets])
    records = np.concatenate([hands.describe(numbers) for numbers in sets])
    odds = _odds(np.bitwise_count(records["owned"]))

    labelled: list[tuple[Array, Array]] = []
    for number in range(effort.rounds):
        listener.advance("Fitting the expert to these rules", number / effort.rounds)
        groups = np.sort(rng.choice(len(records), (effort.groups, _HANDS_A_GROUP), p=odds))
        # As the values settle, older labels stay good for longer.
        labelled = [
            (groups, _label(network.vectors(weights, hands), records, groups)),
            *labelled[: number // 8],
        ]
        groups, labels = map(np.concatenate, zip(*labelled, strict=True))
        for step in range(effort.steps):
            left = 1 - (number + step / effort.steps) / effort.rounds
            batch = rng.integers(len(groups), size=_GROUPS_A_STEP)
            gradients = network.gradients(weights, inputs[groups[batch].ravel()], labels[batch])
            for optimiser, gradient in zip(optimisers, gradients, strict=True):
                optimiser.step(gradient, effort.rate * left)
    return weights


def _odds(sizes: Array) -> Array:
    """How often to draw each hand. Most hands are large, but every round ends with a small one."""
    odds: Array = np.sqrt(sizes, dtype=float) / np.bincount(sizes)[sizes]
    return odds / float(odds.sum())


def _label(vectors: Array, records: Array, groups: Array) -> Array:
    labels = np.zeros((*groups.shape, _HANDS_A_GROUP), np.float32)
    first_columns = np.arange(1, _HANDS_A_GROUP + 1)
    for group, solved in zip(groups, labels, strict=True):
        supports = np.zeros((*solved.shape, 2), np.int64)
        solve_pairs(vectors, network.CEILING, records[group], records[group], first_columns, supports, solved)
    return labels - labels.swapaxes(1, 2)
