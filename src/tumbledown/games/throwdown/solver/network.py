"""A small network that turns a hand into vectors p and q. Hand a against b scores p(a)·q(b) − q(a)·p(b).

The score is linear in each hand, so a hand with dice still to be rolled has the average of their vectors.
"""

from pathlib import Path
from typing import Final, TypeAlias

import numpy as np

from tumbledown.games.throwdown.dice import SIDES
from tumbledown.games.throwdown.solver.hands import VECTOR_UNIT, VECTOR_WIDTH, Array, Hands

# One matrix a layer. Its last row is the bias.
Weights: TypeAlias = list[Array]

SHIPPED: Final = Path(__file__).with_name("weights.npz")
SHAPES: Final = {"first": (124, 128), "second": (129, 128), "third": (129, 2 * VECTOR_WIDTH)}
# A fitted value is never quite as good as a round that is won, or the expert would see no point in ending it.
CEILING: Final = 0.998
_HANDS_AT_ONCE: Final = 2048


def shipped_weights() -> Weights:
    with np.load(SHIPPED) as stored:
        return [stored[layer] for layer in SHAPES]


def random_weights(rng: np.random.Generator) -> Weights:
    return [(rng.standard_normal(shape) / np.sqrt(shape[0])).astype(np.float32) for shape in SHAPES.values()]


def features(hands: Hands, numbers: Array) -> Array:
    """The inputs for these hands. A die that the variant lacks looks like a discard."""
    faces = np.zeros((len(numbers), len(SIDES)), np.int8)
    faces[:, [SIDES.index(sides) for sides in hands.dice]] = hands.digits(numbers)
    ranked = np.sort(faces, axis=1)[:, ::-1]
    sums = ranked.cumsum(axis=1)
    # Plays are compared by these numbers, so each is given as the bits "more than k".
    scales = [
        *zip(faces.T, SIDES, strict=True),
        (np.count_nonzero(faces, axis=1), 5),
        (ranked[:, 0], 12),
        (ranked[:, 1], 10),
        (sums[:, 1], 22),
        (sums[:, -1], 24),
    ]
    bits = [number[:, None] > np.arange(most) for number, most in scales]
    return np.concatenate([*bits, ranked / 6, sums / 12], axis=1, dtype=np.float32)


def forward(weights: Weights, inputs: Array) -> list[Array]:
    """The inputs, then each layer's output."""
    outputs = [inputs]
    for layer in weights:
        output = outputs[-1] @ layer[:-1]
        output += layer[-1]
        outputs.append(output if layer is weights[-1] else np.maximum(output, 0, out=output))
    return outputs


def gradients(weights: Weights, inputs: Array, labels: Array) -> Weights:
    """Of the squared error. `labels[g, i, j]` is the value of hand `i` against hand `j` in group `g`."""
    groups, size, _ = labels.shape
    *outputs, last = forward(weights, inputs)
    p, q = np.split(last.reshape(groups, size, -1), 2, axis=2)
    ahead = p @ q.swapaxes(1, 2)
    error = (ahead - ahead.swapaxes(1, 2) - labels) / labels.size
    slope = np.concatenate([error @ q, -error @ p], axis=2).reshape(groups * size, -1)
    found: Weights = []
    for layer, below in zip(weights[::-1], outputs[::-1], strict=True):
        found.insert(0, np.vstack([below.T @ slope, slope.sum(axis=0)]))
        if below is not inputs:
            slope = (slope @ layer[:-1].T) * (below > 0)
    return found


def vectors(weights: Weights, hands: Hands) -> Array:
    """p and q for every hand, by its number, as the kernels take them."""
    table = np.zeros((hands.size, 2 * VECTOR_WIDTH), np.float32)
    rolled = np.flatnonzero(hands.next_roll()[:, 0] == 0)
    for numbers in np.array_split(rolled, -(-len(rolled) // _HANDS_AT_ONCE)):
        table[numbers] = forward(weights, features(hands, numbers))[-1]
    for sides, stride in zip(hands.dice, hands.strides, strict=True):
        by_digit = table.reshape(-1, sides + 2, stride * 2 * VECTOR_WIDTH)
        by_digit[:, -1] = by_digit[:, 1:-1].mean(axis=1)
    table /= VECTOR_UNIT
    np.rint(table.clip(-32767, 32767, out=table), out=table)
    return table.astype(np.int16).reshape(hands.size, 2, VECTOR_WIDTH)
