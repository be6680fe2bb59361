"""Bots for a game that brings none: they try each option in imagined matches, played on at random."""

from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision, RandomBot
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.parts import HasLookAhead, estimate_of

MOST_CANDIDATES: Final = 12
MOST_STEPS_AHEAD: Final = 1000


class LookAhead(Bot[Any, Any]):
    game: ClassVar[AnyGame]
    # Actions to imagine for one decision. A count, not a time, so that a seed repeats a match.
    budget: ClassVar[int]

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        defaults = [offer.action for offer in decision.offers]
        varied = [RandomBot().choose(decision, rng) for _ in range(MOST_CANDIDATES)]
        candidates = list(dict.fromkeys(defaults + varied))
        candidates = rng.sample(candidates, min(len(candidates), MOST_CANDIDATES))
        assert isinstance(self.game, HasLookAhead)
        scores = [0.0] * len(candidates)
        spent = 0
        while spent < self.budget and len(candidates) > 1:
            # Every candidate meets the same luck, so that far fewer trials tell them apart.
            state, luck = self.game.imagine(decision, rng), rng.getrandbits(64)
            for place, action in enumerate(candidates):
                score, steps = self._try(decision, state, action, luck)
                scores[place] += score
                spent += steps
        return candidates[scores.index(max(scores))]

    def _try(self, decision: Decision[Any, Any], state: Any, action: Action, luck: int) -> tuple[float, int]:
        """The seat's share of the win, and the number of actions imagined."""
        game, actor, side = self.game, decision.seat, side_of(decision.seat)
        rng, turn = Random(luck), game.turn_key(state)
        chance, turns = LiveChance(rng), 0
        for steps in range(1, MOST_STEPS_AHEAD + 1):
            state, _ = game.apply(state, actor, action, chance)
            if result := game.result(state):
                return (0.5 if result.winner is None else float(result.winner == side)), steps
            if estimate := estimate_of(game, decision.rules, state):
                return abs(side - estimate.win_chance), steps
            if (key := game.turn_key(state)) != turn:
                # Trials that took different numbers of rolls fall back into step here.
                turn, turns = key, turns + 1
                rng.seed(luck + turns)
            actor = game.to_act(state)[0]
            action = rng.choice(game.offers(state, actor)).sample(rng)
        return 0.5, MOST_STEPS_AHEAD


# Bounded, since a worker gets a new copy of the game with each decision.
@lru_cache(maxsize=32)
def look_ahead_bots(game: AnyGame) -> dict[str, type[Bot[Any, Any]]]:
    budgets = {"casual": 400, "expert": 6000}
    return {name: type(name, (LookAhead,), {"game": game, "budget": n}) for name, n in budgets.items()}
