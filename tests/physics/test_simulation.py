"""The engine against closed-form answers, and what `simulate` promises."""

import multiprocessing
import subprocess
import sys
from itertools import pairwise
from math import dist
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tumbledown.core.errors import Invalid
from tumbledown.physics import GRAVITY, Ball, Body, Box, Material, Pose, Trajectory, simulate
from tumbledown.physics.world import build_world

DICE = Material(friction=0.3, restitution=0.5)
TABLE = Body("table", Box((400, 400, 10)), Pose((0, 0, -5)), "fixed", material=Material(0.4, 0.5))
CUBE = Box((1.6, 1.6, 1.6))
BRICK = Box((1.6, 3.2, 0.96))


def die(name, x, y=0.0, level=0):
    return Body(name, CUBE, Pose((x, y, 0.8 + 1.6 * level)), material=DICE)


def bomb(speed, x=-20.0, y=0.0):
    return replace(die("bomb", x, y), motion="projectile", velocity=(speed, 0, 0))


def tower():
    return [die(f"die-{level}", 0, 0, level) for level in range(3)]


def wall(hold):
    return [
        Body(
            f"brick-{row}-{column}",
            BRICK,
            Pose((0, 3.2 * column + 1.6 * (row % 2), 0.48 + 0.96 * row)),
            "held",
            mass=0.0022,
            hold=hold,
            rests_on=tuple(f"brick-{row - 1}-{column + shift}" for shift in (0, 1 if row % 2 else -1)),
        )
        for row in range(4)
        for column in range(-2, 3)
    ]


def ball(speed, z=2.4):
    material = Material(linear_damping=0.5, angular_damping=8)
    return Body("ball", Ball(0.4), Pose((-4, 0, z)), "projectile", 0.002, material, (speed, 0, 0))


def path(outcome, body):
    return next(track for track in outcome.trajectory.tracks if track.body == body).poses()


@pytest.mark.parametrize("speed", [50, 100, 200, 300])
def test_a_die_slides_as_far_as_friction_says(speed):
    outcome = simulate([TABLE, bomb(speed, x=0)])
    assert outcome.rested
    assert outcome.poses["bomb"].position[0] == pytest.approx(speed**2 / (2 * 0.35 * GRAVITY), rel=0.02)


def test_a_ball_bounces_as_high_as_restitution_says():
    dropped = Body("ball", Ball(0.5), Pose((0, 0, 40.5)), "projectile", material=DICE)
    heights = [pose.position[2] - 0.5 for pose in path(simulate([TABLE, dropped], film=True), "ball")]
    landing = next(frame for frame, (now, then) in enumerate(pairwise(heights)) if then > now)
    assert landing / 60 == pytest.approx((2 * 40 / GRAVITY) ** 0.5, abs=1 / 60)
    assert (max(heights[landing:]) / 40) ** 0.5 == pytest.approx(0.5, abs=0.03)


def test_equal_dice_share_a_head_on_hit_as_restitution_says():
    outcome = simulate([TABLE, bomb(150, x=-2), die("target", 0)])
    # They leave at (1 - e) / 2 and (1 + e) / 2 of the speed, and slide in proportion to its square.
    arrival = 150**2 - 2 * 0.35 * GRAVITY * 0.4
    assert outcome.poses["target"].position[0] == pytest.approx(0.75**2 * arrival / (0.7 * GRAVITY), rel=0.1)
    assert outcome.struck_by("target")[0] == "bomb"


@pytest.mark.parametrize("seed", range(8))
def test_energy_never_rises(seed):
    rng = Random(seed)
    bodies = [TABLE, *tower(), bomb(rng.uniform(150, 400), y=rng.uniform(-1.5, 1.5))]
    world, views = build_world(bodies, 480)
    energies = []
    for step in range(720):
        world.step()
        if step % 8 == 0:
            energies.append(sum(v.kinetic_energy() + v.mass * GRAVITY * v.translation.z for v in views[1:]))
    assert max(later - earlier for earlier, later in pairwise(energies)) < 0.002 * energies[0]
    assert energies[-1] < energies[0] / 2


@pytest.mark.parametrize("speed", [400, 600, 1000])
def test_a_projectile_passes_through_nothing(speed):
    sheet = Body("sheet", Box((0.2, 400, 400)), Pose((0, 0, 0)), "fixed")
    for step in range(12):
        start = -6 - step * speed / 480 / 12
        assert "die-0" in simulate([TABLE, *tower(), bomb(speed, start)], most_seconds=0.2).poses
        shot = replace(ball(speed), pose=Pose((start, 0, 2)))
        assert simulate([TABLE, sheet, shot], most_seconds=0.2).poses["ball"].position[0] < 0


def test_a_miss_moves_nothing_else():
    outcome = simulate([TABLE, *tower(), bomb(200, y=1.65)], film=True)
    assert list(outcome.poses) == [track.body for track in outcome.trajectory.tracks] == ["bomb"]
    assert outcome.struck_by("die-0") == []


def test_a_stack_left_awake_stands_still():
    outcome = simulate([TABLE, *(replace(body, motion="moving") for body in tower())])
    assert outcome.rested
    assert outcome.poses == {}


def test_what_leaves_the_table_is_gone():
    outcome = simulate([TABLE, bomb(300, x=190)], film=True)
    assert (outcome.gone, outcome.poses, outcome.rested) == (("bomb",), {}, True)
    assert outcome.trajectory.tracks[0].gone


def test_time_is_capped():
    rolling = Body("ball", Ball(0.5), Pose((0, 0, 0.5)), "moving", velocity=(20, 0, 0))
    outcome = simulate([TABLE, rolling], most_seconds=1)
    assert (outcome.seconds, outcome.rested) == (1, False)


def test_a_compound_stands_until_it_is_hit():
    parts = (Box((0.8, 0.8, 1.6), (0, 0, 0.8)), Box((0.8, 1.6, 2.4), (0, 0, 2.8)))
    figure = Body("figure", parts, Pose.upright(0, 0, 0, yaw=10), "moving")
    assert simulate([TABLE, figure]).poses == {}
    outcome = simulate([TABLE, replace(figure, motion="resting"), ball(300, z=3.4)])
    assert outcome.poses["figure"].tilt() > 60
    assert outcome.struck_by("ball")[0] == "figure"


def test_harder_hits_free_more_of_a_wall():
    outcomes = [simulate([TABLE, *wall(0.4), ball(speed)]) for speed in (120, 300, 600)]
    weak, medium, hard = (len(outcome.freed) for outcome in outcomes)
    assert 0 == weak < medium < hard < 20
    for outcome in outcomes:
        assert set(outcome.poses) <= {"ball", *outcome.freed}
    assert outcomes[1].poses["brick-2-0"].position[0] > 2


def test_a_held_body_falls_with_its_support_and_so_does_a_loose_one():
    base = Body("base", CUBE, Pose((0, 0, 0.8)), "held", hold=0.1)
    top = Body("top", CUBE, Pose((0, 0, 2.4)), "held", hold=99, rests_on=("base",))
    outcome = simulate([TABLE, base, top, die("loose", 0, level=2), ball(500, z=0.8)])
    assert outcome.freed == ("base", "top")
    assert outcome.poses["loose"].position[2] < 3


def test_filming_changes_nothing_and_ends_where_the_bodies_rest():
    bodies = [TABLE, *tower(), bomb(250, y=0.7)]
    filmed = simulate(bodies, film=True)
    assert replace(filmed, trajectory=None) == simulate(bodies)
    for body in bodies[1:]:
        poses = path(filmed, body.id)
        assert dist(poses[0].position, body.pose.position) < 0.01
        assert dist(poses[-1].position, filmed.poses[body.id].position) < 0.02
        assert dist(poses[-1].rotation, filmed.poses[body.id].rotation) < 0.005
    knock = filmed.trajectory.impacts[0]
    assert (knock.first, knock.second) == ("die-0", "bomb")
    stored = msgspec.json.encode(filmed.trajectory)
    assert msgspec.json.decode(stored, type=Trajectory) == filmed.trajectory
    assert len(stored) < 6000


def test_a_damaged_trajectory_is_refused():
    film = simulate([TABLE, bomb(100)], film=True).trajectory
    film.check({"bomb"})
    [track] = film.tracks
    for damaged in (
        replace(film, frames=10**9),
        replace(film, frames=2),
        replace(film, tracks=(replace(track, body="ghost"),)),
        replace(film, tracks=(replace(track, start=-1),)),
        replace(film, tracks=(replace(track, channels=()),)),
        replace(film, tracks=(replace(track, channels=(*track.channels[:6], (1,))),)),
    ):
        with pytest.raises(Invalid, match="trajectory"):
            damaged.check({"bomb"})


def test_the_types_import_no_engine():
    code = "import sys, tumbledown.physics; sys.exit(bool({'rapier3d', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows doesn't fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_gets_the_same_outcome():
    bodies = [TABLE, *tower(), bomb(250, y=0.7)]
    expected = simulate(bodies)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(simulate, [bodies]).get(timeout=60) == expected
