"""Writes tests/playthroughs/GAME-vN.txt for the newest rules of each game, or of the games named.

A file that exists keeps its matches, and only gains any new fields and wording. If the rules now play those
matches differently, it is left alone: raise the game's `version`, and run this again.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random
from typing import Any

import msgspec

from tests.playthroughs.transcript import NAMES, change_of_rules, path_of, records_in, transcribe
from tumbledown import Action, Event, LiveChance, Match, RecordedChance, Timeout, load_game
from tumbledown.core.actions import AUDIENCE, CLOCK, Resign, kind_of
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.record import Move, Player, Record, encode_record
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import end_of, header_of

SEEDS = 20
MOST_SEEDS = 100
# A game of short matches gets more of them, for positions that no case describes.
LEAST_STEPS = 500
# For each game, the seats and house rules to try. Between them they should change every house rule.
TABLES: dict[str, list[tuple[int, dict[str, Any]]]] = {
    "topple-towers": [
        (2, {"turn_seconds": 30}),
        (2, {"distance": 5, "wobble": 1, "pool": 9, "towers": 2, "height": 4, "piece_from": 3}),
        (2, {"distance": 24, "towers": 5, "height": 1, "piece_from": 6, "turn_limit": 6, "timing": "even"}),
        (2, {"handicap": 5, "handicap_side": "second"}),
    ],
    "throwdown": [
        (2, {"turn_seconds": 30}),
        (2, {"arena": "rocky-outcrop", "schools": True, "criticals": True, "rounds_to_win": 1}),
        (
            2,
            {
                "dice": [4, 6, 8],
                "schools": True,
                "school_use": "match",
                "criticals": True,
                "rerolls": "secret",
            },
        ),
        (2, {"dice": [4, 8, 12], "schools": True, "school_use": "always", "hit": "none", "turn_seconds": 9}),
        (
            2,
            {
                "hit": "owned",
                "clash": "card",
                "riposte_counters": True,
                "memory_aid": "off",
                "rounds_to_win": 1,
            },
        ),
        (2, {"exchange_limit": 2}),
        (
            2,
            {
                "extra_schools": ["steady-hand"],
                "extra_arena": "beanstalk",
                "rerolls": "secret",
                "rounds_to_win": 1,
            },
        ),
        (2, {"extra_schools": ["topsy-turvy"], "extra_arena": "rope-bridge", "rounds_to_win": 1}),
        (2, {"dice": [4, 6, 8], "stances": ["attack", "block"], "retrieve_spare": False, "handicap": 1}),
    ],
    "brick-battles": [
        (2, {"map": "skirmish", "round_limit": 12}),
        (2, {"map": "skirmish", "power_plants": False, "scatter": 0.5, "audience": "off", "round_limit": 12}),
        (
            4,
            {
                "map": "skirmish",
                "friendly_fire": True,
                "drinking": True,
                "movement_items": "until-used",
                "round_limit": 6,
            },
        ),
        (2, {"round_limit": 2, "turn_seconds": 0}),
    ],
}


class Trial:
    """A match of casual bots that often try whatever they have done least.

    `cases` has the step at which each kind of action, event and ending first came up, and `pairs` the same
    for one kind straight after another.
    """

    def __init__(self, game_id: str, seats: int, values: dict[str, Any], seed: int) -> None:
        game, rng = load_game(game_id), Random(seed)
        chance, bot = LiveChance(rng), make_bot(game, "casual")
        match = Match.start(game, parse_rules(game.rules_type, values), seats, chance)
        self._header = header_of(match, [Player(name) for name in NAMES[:seats]], chance.take())
        self._moments = [match]
        self._moves: list[Move] = []
        self.cases: dict[object, int] = {}
        self.pairs: dict[object, int] = {}
        done: Counter[str] = Counter()
        while not match.result:
            actor = rng.choice(match.to_act)
            offers = rng.sample(list(match.offers(actor)), len(match.offers(actor)))
            action: Action
            if match.turn_seconds and rng.random() < 0.04:
                actor, action = CLOCK, Timeout()
            elif actor == AUDIENCE or rng.random() < 0.25:
                action = min(offers, key=lambda offer: done[kind_of(offer.action)]).sample(rng)
            else:
                action = bot.choose(match.decision(actor), rng)
            done[kind_of(action)] += 1
            match = match.after(actor, action, chance)
            self._moments.append(match)
            self._moves.append(Move(match.step, actor, action, chance.take()))
            happened: list[Action | Event] = [action, *match.events]
            for case in map(_case, happened):
                self.cases.setdefault(case, match.step)
            for pair in pairwise(map(kind_of, happened)):
                self.pairs.setdefault(pair, match.step)
        # Each table has one whole match, so that its house rules have time to matter.
        self.cases[match.result.ending] = self.cases[str(values)] = match.step

    def seen_by(self, step: int) -> set[object]:
        return {case for case, first in (self.cases | self.pairs).items() if first <= step}

    def record_to(self, step: int) -> list[str]:
        """If the match isn't over by then, seat 0 resigns."""
        match = self._moments[step]
        moves = self._moves[: match.step]
        if not match.result:
            match = match.after(0, Resign(), RecordedChance([]))
            moves.append(Move(match.step, 0, Resign(), []))
        return encode_record(Record(self._header, moves, end_of(match))).decode().splitlines()


def _case(item: Action | Event) -> tuple[object, ...]:
    """Its kind, with those of its fields that have one of a few values."""
    values = msgspec.structs.astuple(item)
    return kind_of(item), *(v for v in values if isinstance(v, bool) or (isinstance(v, str) and v.islower()))


def choose_records(game_id: str) -> list[list[str]]:
    """A few short matches that have every case that came up in many, and as many pairs as come with those."""
    trials = [Trial(game_id, seats, rules, seed) for seats, rules in TABLES[game_id] for seed in range(SEEDS)]
    kinds = {kind.__struct_config__.tag for kind in load_game(game_id).event_types}
    for seed in range(SEEDS, MOST_SEEDS):  # for an event so rare that none of those had it
        if kinds <= {case[0] for trial in trials for case in trial.cases if isinstance(case, tuple)}:
            break
        trials += [Trial(game_id, seats, rules, seed) for seats, rules in TABLES[game_id]]
    seen: set[object] = set()
    chosen = []
    while cuts := [(one, step) for one in trials for case, step in one.cases.items() if case not in seen]:
        trial, step = max(cuts, key=lambda cut: len(cut[0].seen_by(cut[1]) - seen) / (cut[1] + 100))
        chosen.append(trial.record_to(step))
        seen |= trial.seen_by(step)
    spare = Random(0).sample(trials, len(trials))
    while spare and sum(map(len, chosen)) < LEAST_STEPS:
        if (record := spare.pop().record_to(-1)) not in chosen:
            chosen.append(record)
    return chosen


def write(game_id: str) -> None:
    version = load_game(game_id).version
    path = path_of(game_id, version)
    if path.exists():
        written = path.read_text(encoding="utf-8")
        if change := change_of_rules(written):
            sys.exit(
                f"The rules no longer play {path.name}. Raise the game's `version` above {version}.\n{change}"
            )
        records = records_in(written)
    else:
        records = choose_records(game_id)
    path.write_text(transcribe(records, {}), encoding="utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        write(name)
