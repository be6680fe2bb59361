"""Chooses which settings to try: by Optuna's TPE, and then by steps from the best so far."""

from collections.abc import Callable, Iterator
from itertools import product
from math import inf
from random import Random
from typing import Final

import optuna

from tumbledown.lab.tune.plan import Setting, TunePlan

# TPE finds the right region, but is slow to settle in it. So it gets this share of the trials.
_BY_TPE: Final = 0.55
_ASKS_A_TRIAL: Final = 5


def search(plan: TunePlan, miss_of: Callable[[Setting], float | None]) -> None:
    """`miss_of` plays a setting, or gives None if the game refuses it. That costs no trial."""
    misses: dict[Setting, float | None] = {}

    def attempt(setting: Setting) -> float:
        if setting not in misses:
            misses[setting] = miss_of(setting)
        return inf if (miss := misses[setting]) is None else miss

    def played() -> int:
        return sum(miss is not None for miss in misses.values())

    if plan.grid <= plan.trials:
        for setting in product(*(range(len(rule.values)) for rule in plan.varied)):
            attempt(setting)
        return

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    seed = Random(f"{plan.seed}/tune").getrandbits(32)
    study = optuna.create_study(
        sampler=optuna.samplers.TPESampler(n_startup_trials=plan.trials // 4, seed=seed)
    )
    if len(plan.varied) == 1:  # the curve needs these anyway
        for place in (0, plan.grid - 1):
            study.enqueue_trial({plan.varied[0].name: place})
    for _ in range(_ASKS_A_TRIAL * plan.trials):
        if played() >= _BY_TPE * plan.trials:
            break
        trial = study.ask()
        places = (
            trial.suggest_int(rule.name, 0, len(rule.values) - 1)
            if rule.is_range
            else trial.suggest_categorical(rule.name, range(len(rule.values)))
            for rule in plan.varied
        )
        study.tell(trial, attempt(tuple(places)))

    for _ in range(_ASKS_A_TRIAL * plan.trials):
        ranked = sorted((one for one in misses if misses[one] is not None), key=attempt)
        untried = (near for one in ranked for near in _neighbours(plan, one) if near not in misses)
        if played() >= plan.trials or (step := next(untried, None)) is None:
            break
        attempt(step)


def _neighbours(plan: TunePlan, setting: Setting) -> Iterator[Setting]:
    """Those that differ in one rule, and then those that are one step away in two ranges."""
    moves = [
        (which, place)
        for which, (rule, now) in enumerate(zip(plan.varied, setting, strict=True))
        for place in ((now - 1, now + 1) if rule.is_range else range(len(rule.values)))
        if 0 <= place < len(rule.values) and place != now
    ]
    steps = [move for move in moves if plan.varied[move[0]].is_range]
    pairs = [[one, other] for one in steps for other in steps if one[0] < other[0]]
    for changes in map(dict, [*([move] for move in moves), *pairs]):
        yield tuple(changes.get(which, now) for which, now in enumerate(setting))
