"""The public Python interface: the contract's names, and whole matches in one call."""

import secrets
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from tumbledown.core.actions import Action, Event, Timeout
from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance, LiveChance, Question, RecordedChance, roll_off
from tumbledown.core.encoding import Encoding
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import AnyGame, Game, Result
from tumbledown.core.given_rules import given_values
from tumbledown.core.house_rules import HouseRules, parse_rules
from tumbledown.core.messages import english
from tumbledown.core.offers import Offer, Range
from tumbledown.core.open_game import OpenGame
from tumbledown.core.parts import HasOwnScreen, HasPieces, HasScenarios
from tumbledown.core.pieces import Cards, Counter, Counters, Dice, Grid, Score
from tumbledown.core.record import Player, encode_record
from tumbledown.core.registry import add_game, load_game
from tumbledown.core.words import Lesson
from tumbledown.match.bots import make_bot
from tumbledown.match.match import Match, check_seats
from tumbledown.match.names import seat_names
from tumbledown.match.replay import replay_file
from tumbledown.match.runner import Runner

__all__ = [
    "Action",
    "Advice",
    "Bot",
    "Cards",
    "Chance",
    "Counter",
    "Counters",
    "Decision",
    "Dice",
    "Encoding",
    "Estimate",
    "Event",
    "Game",
    "Grid",
    "HasOwnScreen",
    "HasPieces",
    "HasScenarios",
    "HouseRules",
    "Illegal",
    "Invalid",
    "Lesson",
    "LiveChance",
    "Match",
    "Offer",
    "OpenGame",
    "Option",
    "Question",
    "Range",
    "RecordedChance",
    "Result",
    "Score",
    "Timeout",
    "add_game",
    "load_game",
    "play",
    "playtest",
    "replay",
    "roll_off",
]


def play(
    game: str,
    players: Sequence[str | Bot[Any, Any]],
    rules: Mapping[str, Any] | None = None,
    *,
    seed: int | None = None,
    record: str | PathLike[str] | None = None,
) -> Match:
    """Play a match between bots, given by name or as objects, and give its last moment."""
    chosen = load_game(game)
    house_rules = parse_rules(chosen.rules_type, given_values(chosen, rules))
    _check_players(chosen, players)
    bots = [make_bot(chosen, player) if isinstance(player, str) else player for player in players]
    kinds = [p if isinstance(p, str) else f"{type(p).__module__}:{type(p).__name__}" for p in players]
    for bot in bots:
        bot.prepare(house_rules)
    seats = [Player(english(name), kind) for name, kind in zip(seat_names(chosen, kinds), kinds, strict=True)]
    seed = secrets.randbits(48) if seed is None else seed
    runner = Runner(chosen, house_rules, bots, seed, players=seats, film=record is not None)
    last = runner.finish()
    if record is not None:
        Path(record).write_bytes(encode_record(runner.record))
    return last


def playtest(
    game: str,
    players: Sequence[str | Bot[Any, Any]] | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    vary: Mapping[str, Sequence[Any]] | None = None,
    extras: bool = True,
    workers: int | None = None,
) -> dict[str, Any]:
    """Have bots play many matches, and give what `tumbledown playtest --json` would print."""
    from tumbledown.lab.from_python import playtest_results

    chosen = load_game(game)
    if players is not None:
        _check_players(chosen, players)
    seed = secrets.randbits(48) if seed is None else seed
    return playtest_results(
        chosen, players, rules, vary or {}, games=games, seed=seed, extras=extras, workers=workers
    )


def replay(record: str | PathLike[str]) -> list[Match]:
    """Check a record's file, and give the opening and the match after each action."""
    return replay_file(Path(record))[1]


def _check_players(game: AnyGame, players: Sequence[object]) -> None:
    if isinstance(players, str) or not all(isinstance(player, str | Bot) for player in players):
        raise Invalid('The players are a list of names or of bots, such as ["casual", MyBot()].')
    check_seats(game, len(players))
