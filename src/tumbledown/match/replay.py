"""Plays a record again, with no random generator and no physics, and checks that it makes sense."""

from collections.abc import Iterator
from contextlib import contextmanager

from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Illegal, Invalid, TumbledownError, quoted
from tumbledown.core.game import at_version
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import Message, message
from tumbledown.core.record import End, Move, Record
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match, parse_action
from tumbledown.match.runner import end_of


def replay(record: Record) -> Iterator[Match]:
    """The opening moment, and the match after each move. Raises `Invalid` at the first fault."""
    header = record.header
    game = at_version(load_game(header.game), header.game_version)
    rules = parse_rules(game.rules_type, header.rules)
    with _checking(0):
        chance = RecordedChance(header.outcomes)
        match = Match.start(game, rules, len(header.players), chance)
        chance.finish()
    yield match
    for move in record.moves:
        match = replay_move(match, move)
        yield match
    if record.end and record.end != (end := end_of(match)):
        raise Invalid(message("match-bad-end", claimed=_describe(record.end), found=_describe(end)))


def replay_move(match: Match, move: Move) -> Match:
    with _checking(move.step):
        chance = RecordedChance(move.outcomes)
        match = match.after(move.actor, parse_action(match.game, move.action), chance)
        chance.finish()
    return match


@contextmanager
def _checking(step: int) -> Iterator[None]:
    """Step 0 is the header."""
    try:
        yield
    except TumbledownError as error:
        cause = error.text
        if isinstance(error, Illegal):
            cause = message("match-broken-rule", cause=cause, rule=error.rule)
        if step:
            raise Invalid(message("match-bad-step", step=step, cause=cause)) from None
        raise Invalid(message("match-bad-header", cause=cause)) from None


def _describe(end: End | None) -> Message:
    if end is None:
        return message("match-end-none")
    ending, turns = quoted(end.ending), quoted(end.turns)
    if end.winner is None:
        return message("match-end-no-winner", ending=ending, turns=turns)
    return message("match-end-win", side=quoted(end.winner), ending=ending, turns=turns)
