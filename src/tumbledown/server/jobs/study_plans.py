"""Reads a client's request for a study: first to check it, and again in the job's own process."""

import secrets
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from tumbledown.core.errors import Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules, parse_rules, parse_values
from tumbledown.core.registry import load_game
from tumbledown.lab.league.plan import LeaguePlan
from tumbledown.lab.options import shop_items
from tumbledown.lab.plan import USUAL_GAMES, USUAL_SECONDS, Plan, read_variants
from tumbledown.lab.styles import styled_bot
from tumbledown.lab.tune import plan as tuning
from tumbledown.lab.tune.plan import TunePlan
from tumbledown.lab.worth.plan import WorthPlan, read_options
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import NewLeague, NewMinutes, NewPlaytest, NewStudy, NewTuning, NewWorth

MOST_VARIANTS: Final = 8
# By the kind of job.
REQUESTS: Final[dict[str, type[NewStudy]]] = {
    "playtest": NewPlaytest,
    "minutes": NewMinutes,
    "worth": NewWorth,
    "league": NewLeague,
    "tune": NewTuning,
}


def study_plan(wanted: NewStudy, limits: Limits) -> Plan | WorthPlan | LeaguePlan | TunePlan:
    game = load_game(wanted.game)
    if not 0 <= (wanted.seed or 0) < 2**53:
        raise Invalid("The seed must be a whole number from 0 up, of at most 15 digits.")
    seed = secrets.randbelow(10**6) if wanted.seed is None else wanted.seed
    if isinstance(wanted, NewPlaytest):
        return _playtest(game, wanted, seed, limits)
    if isinstance(wanted, NewTuning):
        return _tuning(game, wanted, seed, limits)

    rules, players = parse_rules(game.rules_type, wanted.rules), tuple(wanted.players)
    seconds = None if wanted.games else USUAL_SECONDS
    if isinstance(wanted, NewWorth):
        if len(set(players)) != 1:
            raise Invalid("Name one bot. It plays both sides, so that only the ban differs.")
        _check_bots(game, rules, players[:1])
        options = read_options(game, rules, wanted.options, to_grant=wanted.grant is not None)
        series = (0 if wanted.grant else len(options)) + len(shop_items(game, rules).keys() & options)
        games = _games(wanted, series, "option", "worth", limits)
        return WorthPlan(
            game=game,
            rules=rules,
            player=players[0],
            options=options,
            grant=wanted.grant,
            games=games,
            seed=seed,
            seconds=seconds,
        )
    league = LeaguePlan(game=game, rules=rules, players=players, games=1, seed=seed, seconds=seconds)
    _check_bots(game, rules, players)
    return replace(league, games=_games(wanted, len(league.pairings), "pairing", "league", limits))


def _playtest(game: AnyGame, wanted: NewPlaytest, seed: int, limits: Limits) -> Plan:
    check_seats(game, len(wanted.players))
    left_out: dict[str, str] = {}
    variants = read_variants(game, wanted.rules, wanted.vary, most=MOST_VARIANTS, left_out=left_out)
    _check_bots(game, variants[0].rules, wanted.players)
    return Plan(
        game=game,
        variants=variants,
        players=tuple(wanted.players),
        games=_games(wanted, len(variants), "variant", "playtest", limits),
        seconds=None if wanted.games else USUAL_SECONDS,
        seed=seed,
        extras=not isinstance(wanted, NewMinutes),
        decision_seconds=wanted.decision_seconds,
        left_out=left_out,
        asks_minutes=isinstance(wanted, NewMinutes),
    )


def _tuning(game: AnyGame, wanted: NewTuning, seed: int, limits: Limits) -> TunePlan:
    varied = tuning.read_varied(game, wanted.vary)
    plan = TunePlan(
        game=game,
        fixed=parse_values(game.rules_type, wanted.rules),
        varied=varied,
        goals=tuning.read_goals(wanted.goals),
        players=tuple(wanted.players),
        games=tuning.USUAL_GAMES if wanted.games is None else wanted.games,
        seconds=None if wanted.games else limits.lab_seconds / 2,
        trials=tuning.usual_trials(varied),
        seed=seed,
        decision_seconds=wanted.decision_seconds,
    )
    _check_bots(game, game.rules_type(), plan.players)
    return replace(
        plan, games=_games(wanted, plan.most_games // plan.games, "trial", "tune", limits, plan.games)
    )


def _check_bots(game: AnyGame, rules: HouseRules, names: Sequence[str]) -> None:
    for name in names:
        styled_bot(game, rules, name, make_bot)  # workers would import any other name


def _games(
    wanted: NewStudy, series: int, each: str, command: str, limits: Limits, usual: int = USUAL_GAMES
) -> int:
    most = max(1, limits.lab_games // series)
    if wanted.games is not None and not 1 <= wanted.games <= most:
        of_each = f" of each {each}" if series > 1 else ""
        raise Invalid(
            f"This server plays from 1 to {most:,} games{of_each}. `tumbledown {command}` plays more."
        )
    return wanted.games or min(most, usual)
