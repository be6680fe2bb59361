"""Match after match between a learner and a bot. Both Gymnasium interfaces play these."""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from tumbledown.core.bots import Bot
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.learning import Array
from tumbledown.envs.episode import Episode
from tumbledown.envs.layout import Layout
from tumbledown.match.bots import import_bot


class Step(NamedTuple):
    """One row of `Steps`."""

    observation: Array
    mask: Array
    reward: float
    terminated: bool
    truncated: bool
    ending: str | None


class OneSeat:
    """The bot plays every other seat. With no `seat`, each match draws one."""

    def __init__(self, layout: Layout, bot: Bot[Any, Any], seat: int | None, seed: int) -> None:
        self._layout, self._bot, self._fixed_seat = layout, bot, seat
        self._rng = Random(seed)
        self.restart()

    def restart(self) -> None:
        seats, rng = self._layout.game.seat_counts[0], self._rng
        self.seat = rng.randrange(seats) if self._fixed_seat is None else self._fixed_seat
        self.episode = Episode(self._layout, seats, rng)
        self._let_bot_play()
        # A match that ends before the learner's first decision takes one step, of waiting, to say so.
        self.is_over = False

    def play(self, number: int) -> None:
        if not self.episode.match.result:
            self.episode.play({self.seat: number})
            self._let_bot_play()
        self.is_over = self.episode.match.result is not None

    def step(self) -> Step:
        seen, result = self.episode.observe(self.seat), self.episode.match.result
        observation, mask = seen["observation"], seen["action_mask"].view(bool)
        if not self.is_over or not result:
            return Step(observation, mask, 0.0, False, False, None)
        reward = self.episode.reward(self.seat)
        return Step(observation, mask, reward, result.finished, not result.finished, result.ending)

    def _let_bot_play(self) -> None:
        episode = self.episode
        while (to_act := episode.match.to_act) and to_act[0] != self.seat:
            episode.act(to_act[0], self._bot.choose(episode.match.decision(to_act[0]), self._rng))


def prepared_opponent(layout: Layout, opponent: str | Bot[Any, Any]) -> Bot[Any, Any]:
    bot = import_bot(layout.game, opponent) if isinstance(opponent, str) else opponent
    if not isinstance(bot, Bot):
        raise Invalid(
            f'The opponent is a name or a bot, such as "casual", MyBot() or a PolicyBot, not {quoted(bot)}.'
        )
    bot.prepare(layout.rules)
    return bot


def replaces_forbidden(forbidden: str) -> bool:
    if forbidden not in ("lose", "random"):
        raise unknown("value of `forbidden`", str(forbidden), ("lose", "random"))
    return forbidden == "random"


def draw_numbers(weights: Array, rng: np.random.Generator) -> Array:
    """One number for each row, in proportion to its weight."""
    running = weights.cumsum(axis=1, dtype=np.float64)
    numbers: Array = (running > rng.random((len(weights), 1)) * running[:, -1:]).argmax(axis=1)
    return numbers


def with_forbidden_replaced(numbers: Array, masks: Array, rng: np.random.Generator) -> Array:
    known = numbers.clip(0, masks.shape[1] - 1)
    wrong = (known != numbers) | ~masks[np.arange(len(numbers)), known]
    known[wrong] = draw_numbers(masks[wrong], rng)
    return known
