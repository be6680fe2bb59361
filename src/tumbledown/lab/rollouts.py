"""A win chance for games that offer no estimate: play on from the position, many times."""

from random import Random
from typing import Any, Final

from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import AUDIENCE
from tumbledown.core.bots import Bot
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import Result
from tumbledown.core.parts import shop_of
from tumbledown.match.match import Match

# A rollout that is still going after this many actions counts as a draw.
MOST_STEPS: Final = 2000


def score(result: Result | None) -> float:
    """Side 0's share of the win."""
    return 0.5 if result is None or result.winner is None else 1.0 - result.winner


def roll_out(match: Match, bot: Bot[Any, Any], rng: Random) -> Match:
    """The end that `bot` reaches from here by playing every seat."""
    chance, shop = LiveChance(rng), shop_of(match.game, match.rules)
    audience = SimulatedAudience(shop, rng) if shop else None
    for _ in range(MOST_STEPS):
        if match.result:
            break
        actor = match.to_act[0]
        if actor == AUDIENCE and audience:
            action = audience.choose(match.turns, match.offers(actor))
        else:
            action = bot.choose(match.decision(actor), rng)
        match = match.after(actor, action, chance)
    return match
