"""Checks that with a clock on, no player can keep the others waiting."""

from itertools import product
from random import Random

from tumbledown.conformance.faults import require
from tumbledown.conformance.secrets import NotingChance, require_secret
from tumbledown.conformance.walks import MOST_STEPS, Walk, walks
from tumbledown.core.actions import AUDIENCE, CLOCK, CloseShop, Timeout
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.game import AnyGame, side_of


def check_clocks(game: AnyGame) -> bool:
    chance = LiveChance(Random(7))
    for walk in _clocked(game):
        for match in walk.moments:
            is_timed = match.turn_seconds > 0 or set(match.to_act) <= {AUDIENCE}
            require(is_timed, match, "a seat must act, but `turn_seconds` gives 0.")
        for match, seat_by_seat in product((walk.moments[0], walk.moments[-1]), (False, True)):
            while not match.result:
                require(match.step < MOST_STEPS, match, "timeouts alone haven't ended the match.")
                if match.to_act == (AUDIENCE,):
                    match = match.after(AUDIENCE, CloseShop(), chance)
                else:
                    match = match.after(CLOCK, Timeout(match.to_act[0] if seat_by_seat else None), chance)
        for match, _ in walk.sample(5):
            for seat in set(match.to_act) - {AUDIENCE}:
                moves_on = match.after(CLOCK, Timeout(seat), chance).state != match.state
                require(moves_on, match, f"seat {seat}'s timeout changes nothing.")
    return bool(_clocked(game))


def check_secret_timeouts(game: AnyGame) -> bool:
    rng, tried = Random(8), False
    for walk in _clocked(game) if game.has_secrets else ():
        for match, _ in walk.sample(40):
            for seat in set(match.to_act) - {AUDIENCE}:
                chance = NotingChance(rng)
                after = match.after(CLOCK, Timeout(seat), chance)
                require(after.state != match.state, match, f"seat {seat}'s timeout changes nothing.")
                outcomes = chance.take()
                enemies = {other for other in range(match.seats) if side_of(other) != side_of(seat)}
                is_same_turn = game.turn_key(after.state) == game.turn_key(match.state)
                if not (is_same_turn and enemies & set(match.to_act) & set(after.to_act)):
                    continue
                # An enemy is still choosing, so whatever was drawn must be this seat's secret.
                is_secret = [owner for _, owner in chance.secrets.values()] == [seat] * len(outcomes)
                require(is_secret, match, f"seat {seat}'s timeout rolls a die that isn't its secret.")
                redrawn = [outcomes[place] % sides + 1 for place, (sides, _) in chance.secrets.items()]
                twin = match.after(CLOCK, Timeout(seat), RecordedChance(redrawn))
                tried |= twin.state != after.state
                require_secret(seat, after, twin)
    return tried


def _clocked(game: AnyGame) -> list[Walk]:
    return [walk for walk in walks(game) if any(match.turn_seconds for match in walk.moments)]
