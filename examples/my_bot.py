"""A bot of your own. From this folder: tumbledown play throwdown --players my_bot:Attacker,expert"""

from random import Random
from typing import Any

from tumbledown import Action, Bot, Decision


class Attacker(Bot[Any, Any]):
    """Attacks whenever it may."""

    def choose(self, decision: Decision[Any, Any], rng: Random) -> Action:
        actions = [offer.action for offer in decision.offers]
        attacks = [action for action in actions if getattr(action, "stance", None) == "attack"]
        return rng.choice(attacks or actions)
