"""What every installed game must do. To check one game: `pytest tests/conformance -k GAME-ID`."""

import math
import pickle
import subprocess
import sys
from functools import reduce
from operator import or_
from random import Random

import msgspec
import pytest

from tests.support.walks import WHOLE_MATCHES, as_json, walks
from tumbledown.core.actions import AUDIENCE, CLOCK, CloseShop, Resign, Timeout
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import side_of
from tumbledown.core.house_rules import described_schema, parse_rules, show_value
from tumbledown.core.offers import is_offered
from tumbledown.core.record import Record, encode_record, parse_record
from tumbledown.core.registry import game_ids, load_game
from tumbledown.match.bots import bot_types
from tumbledown.match.match import Match, parse_action
from tumbledown.match.replay import replay, replay_move
from tumbledown.server.tables.updates import update_for

NAMES = ["Ada", "Bo", "Cy", "Di"]
ODD_VALUES = [-1, 0, 7, 10**18, -1e308, 1e308, "", "odd", None, True, [], [0], [-1, -1], [10**9, 10**9], {}]


@pytest.fixture(params=game_ids())
def game(request):
    return load_game(request.param)


def some_moves(game, each):
    return [pair for walk in walks(game.id) for pair in walk.sample(each)]


def test_random_play_ends(game):
    for walk in walks(game.id)[:WHOLE_MATCHES]:
        result = walk.moments[-1].result
        assert result is not None
        assert result.winner in (0, 1, None)
        assert result.finished or result.winner is None


def test_everything_offered_is_accepted(game):
    rng = Random(1)
    for match, _ in some_moves(game, 8):
        for actor in match.to_act:
            offers = match.offers(actor)
            assert offers
            for offer in rng.sample(list(offers), min(len(offers), 12)):
                assert offer.allows(offer.action)
                ends = [
                    {field: getattr(span, end) for field, span in offer.ranges.items()}
                    for end in ("low", "high")
                ]
                extreme = msgspec.structs.replace(offer.action, **rng.choice(ends))
                for action in {offer.action, offer.sample(rng), extreme}:
                    assert parse_action(game, msgspec.json.decode(as_json(action))) == action
                    assert match.after(actor, action, LiveChance(rng)).step == match.step + 1


def odd_actions(game, action):
    """The action with each field in turn set to something unlikely."""
    fields = msgspec.to_builtins(action)
    for name in action.__struct_fields__:
        if isinstance(getattr(action, name), float):
            yield from (msgspec.structs.replace(action, **{name: odd}) for odd in (math.nan, math.inf))
        for odd in ODD_VALUES:
            try:
                yield parse_action(game, fields | {name: odd})
            except Invalid:
                continue


def test_anything_else_is_refused_by_a_named_rule_and_changes_nothing(game):
    rng = Random(2)
    everything = list({move.action: None for walk in walks(game.id) for move in walk.record.moves})
    rules_named = set()
    for match, move in some_moves(game, 10):
        before = as_json([match.view(viewer) for viewer in range(match.seats)])
        copy = pickle.loads(pickle.dumps(match.state))
        tries = [
            *rng.sample(everything, min(len(everything), 40)),
            *odd_actions(game, move.action),
            Timeout(),
        ]
        for actor in (*range(match.seats + 1), AUDIENCE):
            offers = match.offers(actor)
            for action in (action for action in tries if not is_offered(action, offers)):
                # With no outcomes to give, this chance also proves that a refusal draws nothing.
                with pytest.raises(Illegal) as refusal:
                    match.after(actor, action, RecordedChance([]))
                assert refusal.value.message
                rules_named.add(refusal.value.rule)
        assert match.state == copy
        assert as_json([match.view(viewer) for viewer in range(match.seats)]) == before
    assert "turn-order" in rules_named
    assert all(rule and " " not in rule for rule in rules_named)


def test_nothing_is_accepted_after_the_end(game):
    walk = walks(game.id)[0]
    last = walk.record.moves[-1]
    for actor, action in [
        (last.actor, last.action),
        (0, Resign()),
        (CLOCK, Timeout()),
        (AUDIENCE, CloseShop()),
    ]:
        with pytest.raises(Illegal, match="match-over"):
            walk.moments[-1].after(actor, action, RecordedChance([]))


def test_a_record_replays_to_the_same_moments(game):
    for walk in walks(game.id):
        text = encode_record(walk.record).decode()
        record = parse_record(text) if walk.record.end else _without_end(text)
        for again, first in zip(replay(record), walk.moments, strict=True):
            assert (again.state, list(again.events), again.result) == (
                first.state,
                list(first.events),
                first.result,
            )


def _without_end(text):
    record = parse_record(text + '{"type":"end","winner":null,"ending":"","turns":0}')
    return Record(record.header, record.moves)


REPLAY_BARE = """
import os, pathlib, random, sys
from tumbledown.match.replay import replay_file
sys.modules["rapier3d"] = sys.modules["numba"] = None
random.Random.random = random.Random.getrandbits = random.random = os.urandom = None
print(replay_file(pathlib.Path(sys.argv[1]))[1][-1].result)
"""


def test_a_replay_needs_no_random_generator_and_no_physics(game, tmp_path):
    walk = walks(game.id)[1]
    (file := tmp_path / "match.jsonl").write_bytes(encode_record(walk.record))
    done = subprocess.run(
        [sys.executable, "-c", REPLAY_BARE, file], capture_output=True, text=True, check=False
    )
    assert done.stdout.strip() == str(walk.moments[-1].result), done.stderr


def damaged(value, rng):
    """A JSON value with one part of it changed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        copy = value.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if rng.random() < 0.2:
            del copy[key]
        else:
            copy[key] = damaged(copy[key], rng)
        return copy
    return rng.choice(ODD_VALUES)


def test_a_damaged_outcome_is_an_error_or_a_match_but_never_a_crash(game):
    rng = Random(3)
    refused = 0
    for walk in walks(game.id):
        with_outcomes = [
            (m, move) for m, move in zip(walk.moments, walk.record.moves, strict=False) if move.outcomes
        ]
        for match, move in rng.choices(with_outcomes, k=60) if with_outcomes else ():
            outcomes = [
                damaged(each, rng) if rng.random() < 0.7 else each
                for each in msgspec.json.decode(as_json(move.outcomes))
            ]
            try:
                after = replay_move(match, msgspec.structs.replace(move, outcomes=outcomes))
            except Invalid:
                refused += 1
            else:
                as_json(update_for(after, range(after.seats), NAMES[: match.seats], words=True))
    assert refused


def test_views_and_events_have_their_declared_types_and_words(game):
    event_type = reduce(or_, game.event_types)
    for match, _ in some_moves(game, 15):
        for viewer in (*range(match.seats), None):
            view = match.view(viewer)
            assert as_json(msgspec.json.decode(as_json(view), type=game.view_type)) == as_json(view)
            assert game.draw(view, NAMES[: match.seats]).strip()
            for event, sentence in match.told(viewer, NAMES[: match.seats]):
                assert type(msgspec.json.decode(as_json(event), type=event_type)) is type(event)
                assert isinstance(sentence, str)
                assert 0 <= game.show_seconds(event) < 60
        for actor in set(match.to_act) - {AUDIENCE}:
            assert all(game.label(offer.action, match.view(actor)) for offer in match.offers(actor))


def test_usage_stays_within_its_declared_names(game):
    for walk in walks(game.id):
        names = game.usage_names(walk.moments[0].rules)
        uses = [use for match in walk.moments for event in match.events for use in game.usage(event)]
        assert [use for use in uses if use[0] not in (0, 1) or use[2] not in names[use[1]]] == []


def test_every_house_rule_is_described_bounded_and_typeable(game):
    defaults = game.rules_type()
    for name, schema in described_schema(game.rules_type, game)["properties"].items():
        assert schema["description"]
        if schema.get("type") in ("integer", "number"):
            assert schema["minimum"] <= schema["default"] <= schema["maximum"]
        typed = {name.upper().replace("_", "-"): show_value(getattr(defaults, name))}
        assert parse_rules(game.rules_type, typed) == defaults


def test_it_has_the_three_bots_and_they_choose_what_is_offered(game):
    bots = bot_types(game)
    assert {"random", "casual", "expert"} <= set(bots)
    for match, move in walks(game.id)[0].sample(5):
        if move.actor < 0:
            continue
        decision = pickle.loads(pickle.dumps(match.decision(move.actor)))
        for bot in bots.values():
            action = bot().choose(decision, Random(4))
            assert is_offered(action, match.offers(move.actor))
            assert bot().choose(decision, Random(4)) == action


class NotingChance(LiveChance):
    """Notes who alone may learn each outcome."""

    def __init__(self, rng):
        super().__init__(rng)
        self.secrets = {}

    def roll(self, sides, secret_to=None):
        if secret_to is not None:
            self.secrets[len(self._outcomes)] = sides, secret_to
        return super().roll(sides, secret_to)


def all_that_is_sent(match: Match, viewer, attempts):
    """To a seat or a spectator, to that seat's bot, and in refusals."""
    sent = [as_json(update_for(match, [] if viewer is None else [viewer], NAMES[: match.seats], words=True))]
    sent.append(match.game.turn_key(match.state))
    if viewer is not None:
        sent.append(as_json(match.decision(viewer)))
        for action in (action for action in attempts if not is_offered(action, match.offers(viewer))):
            with pytest.raises(Illegal) as refusal:
                match.after(viewer, action, RecordedChance([]))
            sent.append(str(refusal.value))
    return sent


def twins(game, match, move, rng):
    """Pairs of moments that differ only in one seat's secret, each with that seat."""
    actor = move.actor
    if game.has_secrets and actor >= 0 and any(side_of(other) != side_of(actor) for other in match.to_act):
        another = rng.choice(match.offers(actor)).sample(rng)
        yield actor, *(match.after(actor, action, LiveChance(Random(5))) for action in (move.action, another))
    if move.outcomes and all(isinstance(outcome, int) for outcome in move.outcomes):
        chance = NotingChance(rng)
        first = match.after(actor, move.action, chance)
        outcomes = chance.take()
        for place, (sides, owner) in chance.secrets.items():
            changed = [*outcomes[:place], outcomes[place] % sides + 1, *outcomes[place + 1 :]]
            yield owner, first, match.after(actor, move.action, RecordedChance(changed))


def test_a_secret_changes_nothing_that_is_sent_to_anyone_else(game):
    rng = Random(6)
    secrets_tried = 0
    for walk in walks(game.id):
        attempts = [move.action for move in walk.record.moves[:10]]
        for match, move in walk.sample(120 if game.has_secrets else 10):
            for owner, one, other in twins(game, match, move, rng):
                secrets_tried += one.state != other.state
                for viewer in (
                    None,
                    *(seat for seat in range(match.seats) if side_of(seat) != side_of(owner)),
                ):
                    assert all_that_is_sent(one, viewer, attempts) == all_that_is_sent(
                        other, viewer, attempts
                    )
            if not game.has_secrets:
                assert all(
                    match.told(seat, NAMES[: match.seats]) == match.told(None, NAMES[: match.seats])
                    for seat in range(match.seats)
                )
    assert bool(secrets_tried) == game.has_secrets
