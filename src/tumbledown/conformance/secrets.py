"""Checks that a secret changes nothing that anyone else is sent."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec import json

from tumbledown.conformance.faults import broken, require
from tumbledown.conformance.rules import refusal
from tumbledown.conformance.walks import names_of, walks
from tumbledown.core.actions import Action
from tumbledown.core.chance import Chance, LiveChance, RecordedChance
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.offers import is_offered
from tumbledown.core.record import Move
from tumbledown.match.match import Match
from tumbledown.server.tables.updates import update_for

# Two moments that differ only in a secret, and the seat that may know it.
_Twins = tuple[int, Match, Match]


class NotingChance(LiveChance):
    """Notes, by its place among the outcomes, the sides and the owner of each secret roll."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.secrets: dict[int, tuple[int, int]] = {}

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if secret_to is not None:
            self.secrets[len(self._outcomes)] = sides, secret_to
        return super().roll(sides, secret_to)


def check_secrets(game: AnyGame) -> bool:
    rng, tried = Random(6), False
    for walk in walks(game):
        attempts = [move.action for move in walk.record.moves[:10]]
        opening = walk.moments[0]
        twins = list(_rolled_twins(partial(Match.start, game, opening.rules, opening.seats), rng))
        for match, move in walk.sample(120 if game.has_secrets else 10):
            twins += _twins(match, move, rng)
            if not game.has_secrets:
                told = [match.told(viewer, names_of(match)) for viewer in (None, *range(match.seats))]
                same = all(each == told[0] for each in told)
                require(same, match, "viewers are told different events, but `has_secrets` isn't set.")
        for owner, one, other in twins:
            require(game.has_secrets, one, "a die is rolled in secret, but `has_secrets` isn't set.")
            tried |= one.state != other.state
            require_secret(owner, one, other, attempts)
    return tried


def require_secret(owner: int, one: Match, other: Match, attempts: Sequence[Action] = ()) -> None:
    enemies = [seat for seat in range(one.seats) if side_of(seat) != side_of(owner)]
    for viewer in (*enemies, None):
        first, second = (_all_that_is_sent(match, viewer, attempts) for match in (one, other))
        if first != second:
            place, a, b = _difference(first, second, "")
            who = "a spectator" if viewer is None else f"seat {viewer}"
            found = f"{who} can tell seat {owner}'s secret from {place[1:]}"
            raise broken(one, f"{found}: it is {quoted(a)} with one, and {quoted(b)} with another.")


def update_of(match: Match, seats: Iterable[int]) -> Any:
    """As a page is sent it."""
    return json.decode(json.encode(update_for(match, list(seats), names_of(match), words=True)))


def _all_that_is_sent(match: Match, viewer: int | None, attempts: Sequence[Action]) -> dict[str, Any]:
    """To a seat or a spectator, to that seat's bot, and in refusals."""
    update = update_of(match, [] if viewer is None else [viewer])
    sent = update.pop("sights")[0] | {"update": update, "turn_key": match.game.turn_key(match.state)}
    if viewer is not None:
        offers = match.offers(viewer)
        sent["decision"] = json.decode(json.encode(match.decision(viewer)))
        sent["refusals"] = [str(refusal(match, viewer, a)) for a in attempts if not is_offered(a, offers)]
    return dict(sent)


def _difference(one: Any, other: Any, place: str) -> tuple[str, Any, Any]:
    """The first place at which two unequal JSON values differ, and what each has there."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _difference(one[key], other[key], f"{place}.{key}")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        index = next(index for index, item in enumerate(one) if item != other[index])
        return _difference(one[index], other[index], f"{place}[{index}]")
    return place, one, other


def _twins(match: Match, move: Move, rng: Random) -> Iterator[_Twins]:
    actor = move.actor
    if match.game.has_secrets and actor >= 0 and any(side_of(one) != side_of(actor) for one in match.to_act):
        another = rng.choice(match.offers(actor)).sample(rng)
        one, other = (match.after(actor, action, LiveChance(Random(5))) for action in (move.action, another))
        yield actor, one, other
    if move.outcomes and all(isinstance(outcome, int) for outcome in move.outcomes):
        yield from _rolled_twins(partial(match.after, actor, move.action), rng)


def _rolled_twins(step: Callable[[Chance], Match], rng: Random) -> Iterator[_Twins]:
    chance = NotingChance(rng)
    first = step(chance)
    outcomes = json.decode(json.encode(chance.take()))
    for place, (sides, owner) in chance.secrets.items():
        changed = [*outcomes[:place], outcomes[place] % sides + 1, *outcomes[place + 1 :]]
        try:
            second = step(RecordedChance(changed))
        except Invalid:  # this face leads to other rolls
            continue
        yield owner, first, second
