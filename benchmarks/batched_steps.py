"""Steps a second of `vector_env` for Throwdown, beside Leduc poker in Pgx and in OpenSpiel, on one core.

It needs `pip install pgx`, and Linux. A step is one decision, drawn at random from the mask, with the
observation and the mask that follow it. Our step also plays the opponent, whose decisions aren't counted,
and nor is the step that starts a new match. Each library is timed with and without the drawing of actions.
"""

import os
import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

BATCH, CALLS, RUNS = 4096, 100, 7

# Gives the decisions made, the CPU seconds in all, and those spent on drawing actions.
Run = Callable[[], tuple[int, float, float]]


def throwdown(rules: dict[str, Any]) -> Run:
    import numba
    import numpy as np

    from tumbledown.envs import vector_env

    def draw(masks: Any, chances: Any) -> Any:
        numbers = np.empty(len(masks), np.int64)
        for row in range(len(masks)):
            allowed = np.uint8(0)
            for number in range(masks.shape[1]):
                allowed += masks[row, number]
            left, found = int(chances[row] * allowed), 0
            while left >= 0:
                left -= masks[row, found]
                found += 1
            numbers[row] = found - 1
        return numbers

    envs, rng, compiled = vector_env("throwdown", BATCH, rules), np.random.default_rng(0), numba.njit(draw)
    envs.reset(seed=0)

    def run() -> tuple[int, float, float]:
        steps, drawing, start = 0, 0.0, time.process_time()
        for _ in range(CALLS):
            drawing -= time.process_time()
            numbers = compiled(envs.action_masks().view(np.uint8), rng.random(BATCH))
            steps += int(np.count_nonzero(numbers != envs.action_masks().shape[1] - 1))
            drawing += time.process_time()
            envs.step(numbers)
        return steps, time.process_time() - start, drawing

    return run


def pgx_leduc() -> Run:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make("leduc_holdem")
    restarting = jax.vmap(auto_reset(env.step, env.init))
    step = jax.jit(lambda state, actions, key: restarting(state, actions, jax.random.split(key, BATCH)))
    draw, keys = jax.jit(act_randomly), list(jax.random.split(jax.random.PRNGKey(0), 2 * CALLS))
    state = jax.jit(jax.vmap(env.init))(jax.random.split(keys[0], BATCH))

    def run() -> tuple[int, float, float]:
        nonlocal state
        drawing, start = 0.0, time.process_time()
        for call in range(CALLS):
            drawing -= time.process_time()
            actions = draw(keys[call], state.legal_action_mask).block_until_ready()
            drawing += time.process_time()
            state = jax.block_until_ready(step(state, actions, keys[CALLS + call]))
        return BATCH * CALLS, time.process_time() - start, drawing

    return run


def open_spiel_leduc() -> Run:
    import pyspiel

    game, rng = pyspiel.load_game("leduc_poker"), Random(0)

    def run() -> tuple[int, float, float]:
        steps, drawn, start = 0, [], time.process_time()
        while steps < 10 * BATCH:
            state = game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    state.observation_tensor()
                    steps += 1
                drawn.append(allowed := state.legal_actions())
                state.apply_action(rng.choice(allowed))
        # A clock round each draw would cost more than the draw, so they are timed again afterwards.
        end = time.process_time()
        for allowed in drawn:
            rng.choice(allowed)
        return steps, end - start, time.process_time() - end

    return run


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # before JAX counts the cores
    every_rule = {"criticals": True, "schools": True, "arena": "rocky-outcrop", "rerolls": "secret"}
    runs = {
        "Throwdown": throwdown({}),
        "Throwdown, every optional rule": throwdown(every_rule),
        "Pgx's Leduc hold'em": pgx_leduc(),
        "OpenSpiel's Leduc poker": open_spiel_leduc(),
    }
    # The first round compiles.
    _, *rounds = [{name: run() for name, run in runs.items()} for _ in range(RUNS + 1)]
    rates = {
        name: (
            median(steps / seconds for steps, seconds, _ in (each[name] for each in rounds)),
            median(
                steps / (seconds - drawing) for steps, seconds, drawing in (each[name] for each in rounds)
            ),
        )
        for name in runs
    }
    print(f"{'steps a CPU second':<32}{'with the draw':>24}{'without':>24}")
    for name, pair in rates.items():
        cells = (
            f"{rate:,.0f} ({ours / rate:.1f}×)" for rate, ours in zip(pair, rates["Throwdown"], strict=True)
        )
        print(f"{name:<32}{''.join(f'{cell:>24}' for cell in cells)}")


if __name__ == "__main__":
    main()
