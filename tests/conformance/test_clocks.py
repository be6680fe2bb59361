"""With a clock on, no player can keep the others waiting, in any installed game that has one."""

from random import Random

import pytest

from tests.conformance.test_games import NotingChance, all_that_is_sent
from tests.support.walks import MOST_STEPS, walks
from tumbledown.core.actions import AUDIENCE, CLOCK, CloseShop, Timeout
from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.core.game import side_of
from tumbledown.core.registry import all_games

pytestmark = pytest.mark.parametrize(
    "game",
    [game for game in all_games() if "turn_seconds" in game.rules_type.__struct_fields__],
    ids=lambda game: game.id,
)


def clocked_walks(game):
    clocked = [walk for walk in walks(game.id) if walk.moments[0].rules.turn_seconds]
    assert clocked
    return clocked


def test_every_wait_for_a_seat_has_a_clock(game):
    for walk in clocked_walks(game):
        for match in walk.moments:
            assert match.turn_seconds > 0 or set(match.to_act) <= {AUDIENCE}


@pytest.mark.parametrize("seat_by_seat", [False, True])
def test_timeouts_alone_end_a_match(game, seat_by_seat):
    chance = LiveChance(Random(7))
    for walk in clocked_walks(game):
        for match in (walk.moments[0], walk.moments[-1]):
            while not match.result:
                assert match.step < MOST_STEPS
                if match.to_act == (AUDIENCE,):
                    match = match.after(AUDIENCE, CloseShop(), chance)
                else:
                    match = match.after(CLOCK, Timeout(match.to_act[0] if seat_by_seat else None), chance)


def test_one_seats_timeout_moves_the_match_on_and_gives_away_no_secret(game):
    rng, secrets_tried = Random(8), 0
    for walk in clocked_walks(game):
        for match, _ in walk.sample(40 if game.has_secrets else 5):
            for seat in set(match.to_act) - {AUDIENCE}:
                chance = NotingChance(rng)
                after = match.after(CLOCK, Timeout(seat), chance)
                assert after.state != match.state
                outcomes = chance.take()
                enemies = [other for other in range(match.seats) if side_of(other) != side_of(seat)]
                if not (game.has_secrets and set(enemies) & set(match.to_act) & set(after.to_act)):
                    continue
                if game.turn_key(after.state) != game.turn_key(match.state):
                    continue
                # An enemy is still choosing, so whatever was drawn must be this seat's secret.
                assert [owner for _, owner in chance.secrets.values()] == [seat] * len(outcomes)
                redrawn = [outcomes[place] % sides + 1 for place, (sides, _) in chance.secrets.items()]
                twin = match.after(CLOCK, Timeout(seat), RecordedChance(redrawn))
                secrets_tried += twin.state != after.state
                for viewer in (None, *enemies):
                    assert all_that_is_sent(after, viewer, []) == all_that_is_sent(twin, viewer, [])
    assert bool(secrets_tried) == game.has_secrets
