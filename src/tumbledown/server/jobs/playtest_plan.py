"""Reads a client's request for a playtest: first to check it, and again in the job's own process."""

import secrets
from typing import Final

from tumbledown.core.errors import Invalid
from tumbledown.core.registry import load_game
from tumbledown.lab.plan import USUAL_GAMES, USUAL_SECONDS, Plan, read_variants
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import NewPlaytest

MOST_VARIANTS: Final = 8


def playtest_plan(wanted: NewPlaytest, limits: Limits) -> Plan:
    game = load_game(wanted.game)
    check_seats(game, len(wanted.players))
    for name in wanted.players:
        make_bot(game, name)  # workers would import any other name
    variants = read_variants(game, wanted.rules, wanted.vary, most=MOST_VARIANTS)
    most = max(1, limits.lab_games // len(variants))
    if wanted.games is not None and not 1 <= wanted.games <= most:
        each = " of each variant" if len(variants) > 1 else ""
        raise Invalid(f"This server plays from 1 to {most:,} games{each}. `tumbledown playtest` plays more.")
    if not 0 <= (wanted.seed or 0) < 2**53:
        raise Invalid("The seed must be a whole number from 0 up, of at most 15 digits.")
    return Plan(
        game=game,
        variants=variants,
        players=tuple(wanted.players),
        games=wanted.games or min(most, USUAL_GAMES),
        seconds=None if wanted.games else USUAL_SECONDS,
        seed=secrets.randbelow(10**6) if wanted.seed is None else wanted.seed,
    )
