"""Plays a record again, with no random generator and no physics, and checks that it makes sense."""

from collections.abc import Iterator
from contextlib import contextmanager

from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Invalid, TumbledownError, quoted
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.record import End, Move, Record
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match, parse_action
from tumbledown.match.runner import end_of


def replay(record: Record) -> Iterator[Match]:
    """The opening moment, and the match after each move. Raises `Invalid` at the first fault."""
    header = record.header
    game = load_game(header.game)
    if header.game_version != game.version:
        raise Invalid(
            f"The record is of {game.title} version {header.game_version}. This is version {game.version}."
        )
    rules = parse_rules(game.rules_type, header.rules)
    with _checking("its header"):
        chance = RecordedChance(header.outcomes)
        match = Match.start(game, rules, len(header.players), chance)
        chance.finish()
    yield match
    for move in record.moves:
        match = replay_move(match, move)
        yield match
    if record.end and record.end != (end := end_of(match)):
        raise Invalid(
            f"The record is inconsistent: it claims {_say(record.end)}, but its moves give {_say(end)}."
        )


def replay_move(match: Match, move: Move) -> Match:
    with _checking(f"step {move.step}"):
        chance = RecordedChance(move.outcomes)
        match = match.after(move.actor, parse_action(match.game, move.action), chance)
        chance.finish()
    return match


@contextmanager
def _checking(place: str) -> Iterator[None]:
    try:
        yield
    except TumbledownError as error:
        raise Invalid(f"The record is inconsistent at {place}: {error}") from None


def _say(end: End | None) -> str:
    if end is None:
        return "a match that isn't over"
    winner = "no winner" if end.winner is None else f"a win for side {end.winner}"
    return f"{winner} ({quoted(end.ending)}) at turn {end.turns}"
