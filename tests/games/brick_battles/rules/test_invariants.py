"""What must hold at every step of whole games, played from seeds."""

import math
from functools import cache
from itertools import pairwise

import msgspec
import pytest

from tests.games.brick_battles.battle import (
    DRAWN_MAP,
    GAME,
    MAP,
)
from tumbledown.core.bots import Bot
from tumbledown.core.errors import Invalid
from tumbledown.core.record import encode_record, parse_record
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles import maps
from tumbledown.games.brick_battles.artillery import ballistics, questions, scene
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.ids import piece_id
from tumbledown.games.brick_battles.bots import Casual, Expert
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.match.replay import replay
from tumbledown.match.runner import Runner
from tumbledown.physics import Ball, Box


class AnyOffer(Bot):
    """Unlike `random`, it takes moves back too."""

    def choose(self, decision, rng):
        return decision.offers[int(rng.random() * len(decision.offers))].sample(rng)


CROWDED = MAP.replace("plate = 8", "plate = 6\nwalls = 6").replace("river = 4", "river = 2")
TABLES = [
    ([Casual, Casual], {"map": CROWDED, "scatter": 8.0}),
    ([AnyOffer, Casual], {"map": CROWDED, "scatter": 6.0, "friendly_fire": True, "drinking": True}),
    ([Casual, AnyOffer, Expert, Casual], {"map": "skirmish", "movement_items": "until-used"}),
    ([Expert, Casual], {"map": "standard"}),
    ([Casual, Expert], {"map": DRAWN_MAP, "scatter": 12.0}),
]


@cache
def played(number):
    bots, rules = TABLES[number % len(TABLES)]
    runner = Runner(
        GAME, BrickBattlesRules(round_limit=14, **rules), [bot() for bot in bots], number, film=True
    )
    return list(runner), runner.record


@pytest.fixture(params=range(7))
def moments(request):
    return played(request.param)[0]


def test_no_figure_ends_up_inside_an_obstacle(moments):
    for match in moments:
        field, board = match.state.field, match.state.board
        squares = [figure.at for figure in board.figures]
        assert len(set(squares)) == len(squares)
        assert all(square in field for square in squares)
        assert ground.obstacles(field, board).isdisjoint(squares)
        assert all((figure.stance == "swimming") == field.is_water(figure.at) for figure in board.figures)


def size_of(body):
    """The radius of a ball round the body's origin that holds it."""
    if isinstance(body.shape, Ball):
        return body.shape.radius
    boxes = [body.shape] if isinstance(body.shape, Box) else body.shape
    return max(math.hypot(*(abs(c) + s / 2 for c, s in zip(b.centre, b.size, strict=True))) for b in boxes)


def reached(before, shot):
    """What the projectile struck, and whatever a moving body came near enough to push or let fall."""
    bodies = {body.id: body for body in scene.scene(before.field, before.board)}
    paths = {name: [bodies[name].pose.position] for name in shot.struck}
    paths |= {track.body: [pose.position for pose in track.poses()] for track in shot.film.tracks}
    # The projectile covers several centimetres a frame, and may graze something in between.
    paths["ball"] += [
        tuple(a + (b - a) * part / 8 for a, b in zip(start, end, strict=True))
        for start, end in pairwise(paths["ball"])
        for part in range(1, 8)
    ]
    found = ["ball", *shot.struck]
    for mover in found:
        room = 0.5 if mover == "ball" else size_of(bodies[mover])
        found += [
            name
            for name in paths
            if name not in found
            and any(
                math.dist(at, paths[name][0]) < room + size_of(bodies[name]) for at in paths.get(mover, ())
            )
        ]
    return set(found)


def test_nothing_that_was_not_struck_ever_moves_or_falls(moments):
    shots = 0
    for before, after in pairwise(moments):
        old, new = before.state.board, after.state.board
        kinds = {type(event) for event in after.events}
        if e.Fired in kinds:
            shots += 1
            [shot] = [event for event in after.events if isinstance(event, e.Fired)]
            struck = reached(before.state, shot)
            assert {track.body for track in shot.film.tracks} <= struck
            settled = {
                t.body
                for fall in after.events
                if isinstance(fall, e.BricksFell) and fall.film
                for t in fall.film.tracks
            }
            changed = {*old.bricks, *old.defensive_walls, *old.power_plants} - {
                *new.bricks,
                *new.defensive_walls,
                *new.power_plants,
            }
            assert {piece.id for piece in changed} <= struck | settled
            places = {figure.id: figure.at for figure in new.figures}
            blocked = ground.obstacles(after.state.field, new)
            assert all(
                f.id in struck or places.get(f.id) == f.at or (f.id in places and f.at in blocked)
                for f in old.figures
            )
            assert len(struck) > 1 or new.bricks == old.bricks
        elif not kinds & {e.Exploded, e.AtomicBombFell, e.Destroyed, e.Repaired, e.Cleared}:
            assert set(old.bricks) <= set(new.bricks)
            movers = {
                event.figure
                for event in after.events
                if isinstance(event, e.Moved | e.MoveUndone | e.Climbed)
            }
            assert {(f.id, f.at) for f in old.figures if f.id not in movers} <= {
                (f.id, f.at) for f in new.figures
            }
    assert shots > 5


def test_every_piece_has_an_id_of_its_own_and_a_view_stays_small(moments):
    for match in moments[::5]:
        board = match.state.board
        ids = [piece.id for kind in board.__struct_fields__ for piece in getattr(board, kind)]
        assert len(set(ids)) == len(ids)
        if len(board.walls) <= 8:
            assert len(msgspec.json.encode(match.view(None))) < 25_000


def test_an_event_says_what_each_piece_that_it_names_is(moments):
    described = 0
    for before, after in pairwise(moments):
        launchers = {gun.id: gun for gun in before.view(None).guns if gun.kind == "launcher"}
        for event in after.events:
            for name in (name for name in event.__struct_fields__ if name.endswith("_info")):
                info, field = getattr(event, name), name.removesuffix("_info")
                named = event.wall.owner if field == "owner" else getattr(event, field)
                assert named == (info and info.id)
                if piece := named and (launchers.get(named) or before.state.board.find(named)):
                    described += 1
                    assert info.side == getattr(piece, "side", None)
                    assert not info.number or named == piece_id(info.kind, info.side, info.number)
    assert described > 20


def test_the_estimate_is_a_chance_that_favours_the_winner_by_the_end():
    for number in range(7):
        moments = played(number)[0]
        chances = [GAME.estimate(match.rules, match.state).win_chance for match in moments[:-1]]
        assert chances[0] == pytest.approx(0.5)
        assert all(0 <= chance <= 1 for chance in chances)
        if moments[-1].result.ending == "elimination" and len(moments[-1].state.board.figures) > 2:
            assert round(chances[-1]) == 1 - moments[-1].result.winner


def test_a_record_outlives_changes_to_a_built_in_map_and_to_tuned_numbers(monkeypatch):
    moments, record = played(2)
    monkeypatch.setattr(maps, "_built_in", lambda name: CROWDED)
    monkeypatch.setattr(ballistics, "SPEED_SCATTER", 10.0)
    monkeypatch.setattr(questions, "HEAP", 5)
    monkeypatch.setattr("tumbledown.games.brick_battles.rules.set_up.suggested_square", lambda *_: (0, 0))
    maps.load_map.cache_clear()
    try:
        assert list(replay(parse_record(encode_record(record).decode())))[-1].state == moments[-1].state
    finally:
        maps.load_map.cache_clear()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("plate = 8", "plate = 800"),
        ('"placements":[', '"placements":[{"type":"place-turret","at":[0,30]},'),
        ('"poses":{', '"poses":{"K-tower":[[0,0,0],[0,0,0,1]],'),
        ('"poses":{', '"poses":{"KW1.0":[[0,0,0],[0,0,0,9]],'),
        ('"strikes":[', '"strikes":[["ball","nobody"],'),
    ],
)
def test_a_damaged_record_is_refused(old, new):
    text = encode_record(played(2)[1]).decode()
    assert old in text
    with pytest.raises(Invalid, match="inconsistent"):
        list(replay(parse_record(text.replace(old, new, 1))))
