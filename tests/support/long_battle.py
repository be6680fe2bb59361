"""A legal battle that lasts until its round limit, in which every figure moves and every gun fires."""

from random import Random

import msgspec

from tumbledown.core.actions import kind_of
from tumbledown.core.bots import Bot
from tumbledown.core.record import encode_record
from tumbledown.core.registry import load_game
from tumbledown.match.runner import Runner

_AVOIDED = {"climb", "light-bomb", "swing-pickaxe", "take-up-wall", "undo-move"}


class Busy(Bot):
    """Does all that it can, but fires weakly enough to spare the enemy."""

    def choose(self, decision, rng: Random):
        offers = [offer for offer in decision.offers if kind_of(offer.action) not in _AVOIDED]
        busy = [offer for offer in offers if kind_of(offer.action) != "end-turn"]
        action = rng.choice(busy or offers).sample(rng)
        if kind_of(action) == "fire":
            return msgspec.structs.replace(action, power=action.power / 2)
        return action


def long_battle(rounds, seats=2, seed=1):
    game = load_game("brick-battles")
    runner = Runner(game, game.rules_type(round_limit=rounds), [Busy()] * seats, seed, film=True)
    runner.finish()
    return encode_record(runner.record)
