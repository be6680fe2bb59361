"""Seeded random play under many house rules, for tests that hold for every game."""

from dataclasses import dataclass
from functools import cache
from random import Random

import msgspec

from tumbledown.core.actions import CLOCK, Timeout
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import parse_rules, rules_schema
from tumbledown.core.record import Move, Player, Record
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of

WHOLE_MATCHES = 2
MOST_STEPS = 50_000
VARIANT_STEPS = 120


@dataclass
class Walk:
    """`moments[n]` is the match before `record.moves[n]`."""

    moments: list[Match]
    record: Record

    def sample(self, count):
        """Some of the moves, evenly spread, each with the moment before it."""
        pairs = list(zip(self.moments, self.record.moves, strict=False))
        return pairs[:: max(1, len(pairs) // count)]


def walk(game, rules, seats, seed, most_steps):
    """Any actor may come first, the audience is as random as the players, and clocks sometimes run out."""
    rng = Random(seed)
    chance = LiveChance(rng, film=True)
    match = Match.start(game, rules, seats, chance)
    header = header_of(match, [Player(f"P{seat}") for seat in range(seats)], chance.take())
    moments, moves = [match], []
    while not match.result and match.step < most_steps:
        if match.turn_seconds and rng.random() < 0.04:
            actor, action = CLOCK, Timeout()
        else:
            actor = rng.choice(match.to_act)
            action = rng.choice(match.offers(actor)).sample(rng)
        match = match.after(actor, action, chance)
        moments.append(match)
        moves.append(Move(match.step, actor, action, chance.take()))
    return Walk(moments, Record(header, moves, end_of(match)))


def rule_variants(game):
    """Mixtures in which every option of every switch turns up, each with a clock if the game has one."""
    schemas = rules_schema(game.rules_type)["properties"]
    switches = {
        name: schema.get("enum", [False, True])
        for name, schema in schemas.items()
        if "enum" in schema or schema.get("type") == "boolean"
    }
    clock = {"turn_seconds": 30} if "turn_seconds" in schemas else {}
    rng = Random(0)
    mixtures = [{name: options[n % len(options)] for name, options in switches.items()} for n in range(3)]
    mixtures += [{name: rng.choice(options) for name, options in switches.items()} for _ in range(3)]
    variants = []
    for values in mixtures:
        try:
            variants.append(parse_rules(game.rules_type, dict(game.suggested_rules) | values | clock))
        except Invalid:
            continue
    return list(dict.fromkeys(variants))


@cache
def walks(game_id):
    """Whole matches first, then the start of one under each variant."""
    game = load_game(game_id)
    seat_counts = game.seat_counts
    suggested = parse_rules(game.rules_type, game.suggested_rules)
    whole = [
        walk(game, rules, seat_counts[seed % len(seat_counts)], seed, MOST_STEPS)
        for seed, rules in enumerate([game.rules_type(), suggested])
    ]
    return whole + [
        walk(game, rules, seat_counts[seed % len(seat_counts)], seed, VARIANT_STEPS)
        for seed, rules in enumerate(rule_variants(game), 10)
    ]


def as_json(value):
    return msgspec.json.encode(value)
