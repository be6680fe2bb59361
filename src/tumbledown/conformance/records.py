"""Checks that records replay, and that a damaged one can't crash the rules."""

from random import Random
from typing import Any

from msgspec import json, structs

from tumbledown.conformance.faults import broken, require
from tumbledown.conformance.rules import ODD_VALUES
from tumbledown.conformance.secrets import update_of
from tumbledown.conformance.walks import walks
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.record import End, Record, encode_record, parse_record
from tumbledown.core.tracebacks import explained
from tumbledown.match.replay import replay, replay_move


def check_replays(game: AnyGame) -> bool:
    for walk in walks(game):
        # Only a record that has an end can be read.
        whole = structs.replace(walk.record, end=walk.record.end or End(None, "", 0))
        read = parse_record(encode_record(whole).decode())
        moments = replay(Record(read.header, read.moves, walk.record.end))
        for again, first in zip(moments, walk.moments, strict=True):
            if again.state != first.state:  # not `require`, since quoting a state is slow
                raise broken(first, f"the replay has {quoted(again.state, 300)}.")
            same = (list(again.events), again.result) == (list(first.events), first.result)
            require(same, first, "the replay has other events, or another result.")
    return True


def check_damaged_records(game: AnyGame) -> bool:
    rng, refused = Random(3), 0
    for walk in walks(game):
        pairs = [pair for pair in zip(walk.moments, walk.record.moves, strict=False) if pair[1].outcomes]
        for match, move in rng.choices(pairs, k=60) if pairs else ():
            outcomes = [
                _damaged(each, rng) if rng.random() < 0.7 else each
                for each in json.decode(json.encode(move.outcomes))
            ]
            try:
                after = replay_move(match, structs.replace(move, outcomes=outcomes))
                update_of(after, range(after.seats))
            except Invalid:
                refused += 1
            except Exception as error:
                raise broken(
                    match, f"the outcomes {quoted(outcomes, 200)} raise {explained(error)}"
                ) from None
    return refused > 0


def _damaged(value: Any, rng: Random) -> Any:
    """A JSON value with one part of it changed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        copy: Any = value.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if rng.random() < 0.2:
            del copy[key]
        else:
            copy[key] = _damaged(copy[key], rng)
        return copy
    return rng.choice(ODD_VALUES)
