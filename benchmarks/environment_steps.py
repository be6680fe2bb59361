"""Steps a second of the Throwdown environment, beside PettingZoo's tic-tac-toe under the same loop."""

import time
from typing import Any

from pettingzoo.classic.tictactoe import tictactoe

from tumbledown.envs import env

STEPS = 20_000
RUNS = 5


def steps_a_second(environment: Any) -> float:
    """Each step observes, samples an action from the mask, and plays it. Resets are counted in the time."""
    steps, started = 0, time.process_time()
    while steps < STEPS:
        environment.reset(seed=steps)
        for agent in environment.agent_iter():
            observation, _, terminated, truncated, _ = environment.last()
            over = terminated or truncated
            environment.step(
                None if over else environment.action_space(agent).sample(observation["action_mask"])
            )
            steps += 1
    return steps / (time.process_time() - started)


if __name__ == "__main__":
    environments = {
        "Throwdown": env("throwdown"),
        "tic-tac-toe": tictactoe.env(),
        "tic-tac-toe without its wrappers": tictactoe.raw_env(),
    }
    runs = [[steps_a_second(environment) for environment in environments.values()] for _ in range(RUNS)]
    for name, rates in zip(environments, zip(*runs, strict=True), strict=True):
        print(f"{name:<36}{sorted(rates)[RUNS // 2]:>8,.0f} steps a CPU second")
