"""Where a variant's values come from: an exact table, the shipped weights, or a fit that is then cached.

The shipped weights need no Numba, so the modules that import it are imported only for other variants.
"""

import hashlib
import logging
from functools import lru_cache
from typing import Final

from threadpoolctl import threadpool_limits

from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.solver import network
from tumbledown.games.throwdown.solver.array_files import array_file
from tumbledown.games.throwdown.solver.evaluator import Evaluator
from tumbledown.games.throwdown.solver.hands import Array, hands_of
from tumbledown.games.throwdown.solver.variant import Variant

_VARIANTS_IN_MEMORY: Final = 12


class _Logger(SolverListener):
    """A bot has no screen, but a wait with no word looks like a hang."""

    def announce(self, text: str) -> None:
        logging.getLogger(__name__).warning(text)


def exact_evaluator(variant: Variant, listener: SolverListener) -> Evaluator:
    from tumbledown.games.throwdown.solver import exact

    return Evaluator(hands_of(variant), exact.exact_table(variant, listener), 1.0, exact=True)


def fitted_evaluator(variant: Variant, listener: SolverListener) -> Evaluator:
    # BLAS may round differently on more threads, and these small products gain nothing from them.
    with threadpool_limits(1):
        vectors = network.vectors(_weights(variant, listener), hands_of(variant))
    return Evaluator(hands_of(variant), vectors, network.CEILING, exact=False)


@lru_cache(_VARIANTS_IN_MEMORY)
def expert_evaluator(variant: Variant) -> Evaluator:
    """What the expert plays by. It is the same whatever the cache holds, so that a seed repeats a match."""
    return (exact_evaluator if variant.is_quick else fitted_evaluator)(variant, _Logger())


def best_evaluator(variant: Variant) -> Evaluator:
    """An exact table if somebody has solved one, and otherwise the expert's values."""
    if variant.is_solvable and not variant.is_quick:
        from tumbledown.games.throwdown.solver import exact

        if stamp := exact.stamp(variant):
            return _stored_evaluator(variant, stamp)
    return expert_evaluator(variant)


@lru_cache(1)
def _stored_evaluator(variant: Variant, stamp: object) -> Evaluator:
    from tumbledown.games.throwdown.solver import exact

    table = exact.stored_table(variant)
    return (
        expert_evaluator(variant) if table is None else Evaluator(hands_of(variant), table, 1.0, exact=True)
    )


def _weights(variant: Variant, listener: SolverListener) -> network.Weights:
    if variant == Variant():
        return network.shipped_weights()
    from tumbledown.games.throwdown.solver.fit import QUICK, fit

    recipe = hashlib.sha256(network.SHIPPED.read_bytes() + repr(QUICK).encode()).hexdigest()[:8]

    def learn() -> dict[str, Array]:
        listener.announce("The expert is learning these house rules. That can take half a minute, once.")
        weights = fit(variant, network.shipped_weights(), QUICK, listener)
        return dict(zip(network.SHAPES, weights, strict=True))

    return list(array_file(f"fit-{variant.name}-{recipe}", network.SHAPES).get(learn).values())
