"""Checks of the rules: what is offered, what is refused, and that play ends."""

import math
import pickle
from collections.abc import Iterator
from random import Random
from typing import Final

import msgspec
from msgspec import json, structs

from tumbledown.conformance.faults import Broken, broken, doing, require
from tumbledown.conformance.walks import MOST_STEPS, WHOLE_MATCHES, after_offered, some_moves, walks
from tumbledown.core.actions import AUDIENCE, Action, Timeout
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import described_schema, parse_rules, show_value
from tumbledown.core.offers import is_offered
from tumbledown.match.match import Match, parse_action

ODD_VALUES: Final[list[object]] = [
    *(-1, 0, 7, 10**18, -1e308, 1e308, "", "odd", None, True),
    *([], [0], [-1, -1], [10**9, 10**9], {}),
]


def check_house_rules(game: AnyGame) -> bool:
    schemas = described_schema(game.rules_type, game)["properties"]
    for name, schema in schemas.items():
        if "default" not in schema:
            raise Broken(f"'{name}' has no default.")
        if not schema.get("description"):
            raise Broken(f"'{name}' has no description.")
        if schema.get("type") in ("integer", "number"):
            if "minimum" not in schema or "maximum" not in schema:
                raise Broken(f"'{name}' lacks `ge` or `le`.")
            if not schema["minimum"] <= schema["default"] <= schema["maximum"]:
                raise Broken(f"The default of '{name}' is outside its bounds.")
    defaults = game.rules_type()
    for name in schemas:
        typed = show_value(getattr(defaults, name))
        if parse_rules(game.rules_type, {name.upper().replace("_", "-"): typed}) != defaults:
            raise Broken(f"--rule {name}={typed} doesn't give the default.")
    return bool(schemas)


def check_play(game: AnyGame) -> bool:
    for walk in walks(game)[:WHOLE_MATCHES]:
        last = walk.moments[-1]
        if not (result := last.result):
            raise Broken(f"A random match has no result after {MOST_STEPS:,} actions.", last)
        require(result.winner in (0, 1, None), last, f"the winner is {result.winner!r}, not 0, 1 or None.")
        require(result.finished or result.winner is None, last, "an unfinished match has a winner.")
    return True


def check_purity(game: AnyGame) -> bool:
    for walk in walks(game):
        for match, move in walk.sample(10):
            copy = pickle.loads(pickle.dumps(match.state))
            require(copy == match.state, match, "a copy of the state doesn't equal it.")
            with doing(match, move.actor, move.action):
                again = match.after(
                    move.actor, move.action, RecordedChance(json.decode(json.encode(move.outcomes)))
                )
            require(copy == match.state, match, f"{move.action!r} changes the state that it is given.")
            same = again.state == walk.moments[move.step].state
            require(same, match, f"{move.action!r} gives another state the second time, with the same rolls.")
    return True


def check_offers(game: AnyGame) -> bool:
    rng = Random(1)
    for match, _ in some_moves(game, 8):
        for actor in match.to_act:
            offers = match.offers(actor)
            require(offers, match, f"seat {actor} must act, but `offers` gives nothing.")
            try:
                json.encode(list(offers))
            except TypeError as error:
                raise broken(match, f"the offers can't be sent as JSON: {error}.") from None
            for offer in rng.sample(list(offers), min(len(offers), 12)):
                default = offer.action
                require(offer.allows(default), match, f"{default!r} isn't among its own offer's choices.")
                end = rng.choice(("low", "high"))
                ends = {field: getattr(span, end) for field, span in offer.ranges.items()}
                for action in dict.fromkeys([default, offer.sample(rng), structs.replace(default, **ends)]):
                    with doing(match, actor, action):
                        read = parse_action(game, json.decode(json.encode(action)))
                    require(read == action, match, f"{action!r} comes back from JSON as {read!r}.")
                    after_offered(match, actor, action, LiveChance(rng))
    return True


def check_refusals(game: AnyGame) -> bool:
    rng = Random(2)
    everything = list({move.action: None for walk in walks(game) for move in walk.record.moves})
    for match, move in some_moves(game, 10):
        copy = pickle.loads(pickle.dumps(match.state))
        views = json.encode([match.view(viewer) for viewer in range(match.seats)])
        tries = [
            *rng.sample(everything, min(len(everything), 40)),
            *_odd_actions(game, move.action),
            Timeout(),
        ]
        for actor in (*range(match.seats + 1), AUDIENCE):
            offers = match.offers(actor)
            for action in (action for action in tries if not is_offered(action, offers)):
                error = refusal(match, actor, action)
                require(error.message, match, f"the refusal of {action!r} has no message.")
                is_name = error.rule and " " not in error.rule
                require(is_name, match, f"{error.rule!r} isn't a rule's name, such as 'roll-first'.")
        same = views == json.encode([match.view(viewer) for viewer in range(match.seats)])
        require(same and match.state == copy, match, "a refused action changes the state.")
    return True


class _NoChance(RecordedChance):
    def _next(self) -> None:
        raise _AskedChance


class _AskedChance(Exception):
    pass


def refusal(match: Match, actor: int, action: Action) -> Illegal:
    """How the game refuses an action that isn't on offer."""
    with doing(match, actor, action):
        try:
            match.after(actor, action, _NoChance([]))
            found = "accepts it"
        except _AskedChance:
            found = "rolls for it before any refusal"
        except Illegal as error:
            return error
    raise broken(match, f"{action!r} isn't on offer to seat {actor}, but `apply` {found}.")


def _odd_actions(game: AnyGame, action: Action) -> Iterator[Action]:
    """The action with each field in turn set to something unlikely."""
    fields = msgspec.to_builtins(action)
    for name in action.__struct_fields__:
        if isinstance(getattr(action, name), float):
            yield from (structs.replace(action, **{name: odd}) for odd in (math.nan, math.inf))
        for odd in ODD_VALUES:
            try:
                yield parse_action(game, fields | {name: odd})
            except Invalid:
                continue
