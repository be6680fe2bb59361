"""Fits Throwdown's five-dice expert from nothing, and replaces the weights that the package ships."""

import resource
import time

import numpy as np
from threadpoolctl import threadpool_limits

from tumbledown.cli.solving import SolverProgressBar
from tumbledown.games.throwdown.solver import network
from tumbledown.games.throwdown.solver.fit import THOROUGH, fit
from tumbledown.games.throwdown.solver.variant import Variant


def main() -> None:
    with threadpool_limits(1), SolverProgressBar() as listener:
        weights = fit(Variant(), None, THOROUGH, listener)
    np.savez(network.SHIPPED, allow_pickle=False, **dict(zip(network.SHAPES, weights, strict=True)))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Wrote {network.SHIPPED} in {time.process_time():.0f} CPU-seconds and {megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
