"""Bots that play by rule of thumb."""

from random import Random

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.topple_towers.actions import Build
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.aiming import aim_at_tallest
from tumbledown.games.topple_towers.state import standing
from tumbledown.games.topple_towers.view import View


class Builder(Bot[Rules, View]):
    """Never bombs."""

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        return Build()


class Casual(Bot[Rules, View]):
    """Often bombs when it is behind and the other row looks dangerous. Its timing comes and goes."""

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        rules, seat, camps = decision.rules, decision.seat, decision.view.camps
        mine, theirs = standing(camps[seat].towers), standing(camps[1 - seat].towers)
        if theirs >= max(mine + 2, 0.6 * rules.goal) and rng.random() < 0.7:
            return aim_at_tallest(rules, seat, camps[1 - seat].towers, round(rng.uniform(0.1, 0.7), 2))
        return Build()
