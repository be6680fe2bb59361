"""Plays a record again, with no random generator and no physics, and checks that it makes sense."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tumbledown.core.chance import RecordedChance
from tumbledown.core.errors import Illegal, Invalid, TumbledownError, quoted
from tumbledown.core.game import at_version
from tumbledown.core.house_rules import stored_rules
from tumbledown.core.messages import Message, Text, message
from tumbledown.core.record import MOST_BYTES, End, Header, Move, Record, read_entries
from tumbledown.core.registry import load_game
from tumbledown.core.text import read_bytes
from tumbledown.match.match import Match, parse_action
from tumbledown.match.runner import end_of
from tumbledown.match.scenarios.match import ScenarioMatch


def replay_file(path: Path) -> tuple[Record, list[Match]]:
    return replay_data(read_bytes(path, MOST_BYTES), str(path))


def replay_data(data: bytes, what: Text) -> tuple[Record, list[Match]]:
    """A whole match's record, and its moments. Nothing after a bad line is read.

    The moves hold only what the rules used, so that padding in a file can't fill the memory.
    """
    header, entries = read_entries(data, what)
    moments, moves, end = [_opening(header)], [], None
    for entry in entries:
        if isinstance(entry, End):
            _check_end(end := entry, moments[-1])
        else:
            match, move = _replay_move(moments[-1], entry)
            moments.append(match)
            moves.append(move)
    return Record(header, moves, end), moments


def replay(record: Record) -> Iterator[Match]:
    """The opening moment, and the match after each move. Raises `Invalid` at the first fault."""
    match = _opening(record.header)
    yield match
    for move in record.moves:
        match = replay_move(match, move)
        yield match
    if record.end:
        _check_end(record.end, match)


def replay_move(match: Match, move: Move) -> Match:
    return _replay_move(match, move)[0]


def _opening(header: Header) -> Match:
    game = at_version(load_game(header.game), header.game_version)
    rules = stored_rules(game.rules_type, header.rules)
    with _checking(0, is_scenario=bool(header.scenario)):
        chance, seats = RecordedChance(header.outcomes), len(header.players)
        if not header.scenario:
            match = Match.start(game, rules, seats, chance)
        elif header.scenario.seats == seats:
            match = ScenarioMatch.open(game, rules, header.scenario, chance)
        else:
            raise Invalid(message("scenario-other-seats"))
        chance.finish()
    return match


def _replay_move(match: Match, move: Move) -> tuple[Match, Move]:
    with _checking(move.step, is_scenario=isinstance(match, ScenarioMatch)):
        chance, action = RecordedChance(move.outcomes), parse_action(match.game, move.action)
        match = match.after(move.actor, action, chance)
        chance.finish()
    return match, Move(move.step, move.actor, action, chance.given)


def _check_end(claimed: End, match: Match) -> None:
    if claimed != (found := end_of(match)):
        raise Invalid(message("match-bad-end", claimed=_describe(claimed), found=_describe(found)))


@contextmanager
def _checking(step: int, *, is_scenario: bool) -> Iterator[None]:
    """Step 0 is the header. A damaged scenario may break the rules' assumptions, and so fail in any way."""
    try:
        yield
    except Exception as error:
        if not is_scenario and not isinstance(error, TumbledownError):
            raise
        cause = error.text if isinstance(error, TumbledownError) else message("scenario-damaged")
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
