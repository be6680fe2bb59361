"""Seeded random play under many house rules, which every check looks at."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final

from tumbledown.conformance.faults import Broken, broken, doing, require
from tumbledown.core.actions import CLOCK, Action, Timeout
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, parse_rules, rules_schema
from tumbledown.core.parts import HasScreen
from tumbledown.core.record import Move, Player, Record
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of

WHOLE_MATCHES: Final = 2
MOST_STEPS: Final = 50_000
VARIANT_STEPS: Final = 120
NAMES: Final = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@dataclass
class Walk:
    """`moments[n]` is the match before `record.moves[n]`."""

    moments: list[Match]
    record: Record

    def sample(self, count: int) -> list[tuple[Match, Move]]:
        """Some of the moves, evenly spread, each with the moment before it."""
        pairs = list(zip(self.moments, self.record.moves, strict=False))
        return pairs[:: max(1, len(pairs) // count)]


@cache
def walks(game: AnyGame) -> list[Walk]:
    """Whole matches first, then the start of one under each variant."""
    counts, suggested = game.seat_counts, dict(game.suggested_rules) if isinstance(game, HasScreen) else {}
    whole = [
        _walk(game, rules, counts[seed % len(counts)], seed, MOST_STEPS)
        for seed, rules in enumerate([game.rules_type(), parse_rules(game.rules_type, suggested)])
    ]
    return whole + [
        _walk(game, rules, counts[seed % len(counts)], seed, VARIANT_STEPS)
        for seed, rules in enumerate(_rule_variants(game, suggested), 10)
    ]


def some_moves(game: AnyGame, each: int) -> list[tuple[Match, Move]]:
    return [pair for walk in walks(game) for pair in walk.sample(each)]


def some_moments(game: AnyGame, each: int) -> list[Match]:
    """Those before some moves, and the last of each walk."""
    return [match for match, _ in some_moves(game, each)] + [walk.moments[-1] for walk in walks(game)]


def names_of(match: Match) -> list[str]:
    return [NAMES[seat % len(NAMES)] for seat in range(match.seats)]


def after_offered(match: Match, actor: int, action: Action, chance: LiveChance) -> Match:
    with doing(match, actor, action):
        try:
            return match.after(actor, action, chance)
        except Illegal as error:
            raise broken(match, f"{action!r} is on offer, but `apply` refuses it: {error}") from None


def _walk(game: AnyGame, rules: HouseRules, seats: int, seed: int, most_steps: int) -> Walk:
    """Any actor may come first, the audience is as random as the players, and clocks sometimes run out."""
    rng = Random(seed)
    chance = LiveChance(rng, film=True)
    match = Match.start(game, rules, seats, chance)
    header = header_of(match, [Player(f"P{seat}") for seat in range(seats)], chance.take())
    moments, moves = [match], []
    while not match.result and match.step < most_steps:
        action: Action
        if match.turn_seconds and rng.random() < 0.04:
            actor, action = CLOCK, Timeout()
        else:
            require(match.to_act, match, "there is no result, but `to_act` gives nobody.")
            actor = rng.choice(match.to_act)
            require(actor < seats, match, f"`to_act` gives seat {actor}, but seats count from 0.")
            offers = match.offers(actor)
            require(offers, match, f"seat {actor} must act, but `offers` gives nothing.")
            action = rng.choice(offers).sample(rng)
            if actor >= 0 and type(action) not in game.action_types:
                raise Broken(f"{type(action).__name__} is on offer, but isn't in `action_types`.")
        match = after_offered(match, actor, action, chance)
        moments.append(match)
        moves.append(Move(match.step, actor, action, chance.take()))
    return Walk(moments, Record(header, moves, end_of(match)))


def _rule_variants(game: AnyGame, suggested: dict[str, object]) -> list[HouseRules]:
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
        # Where the game refuses a mixture, try it without each switch in turn.
        for left_out in (None, *reversed(values)):
            kept = {name: value for name, value in values.items() if name != left_out}
            with suppress(Invalid):
                variants.append(parse_rules(game.rules_type, suggested | kept | clock))
                break
    return list(dict.fromkeys(variants))
