"""A packed trajectory, and the poses that Python reads from it."""

from typing import Any

from tumbledown.physics import Body, Box, Pose, simulate


def cases() -> dict[str, Any]:
    """One die slides into another, and at least one of them leaves a small table."""
    cube = Box((1.6, 1.6, 1.6))
    bodies = [
        Body("table", Box((30, 30, 2)), Pose((0, 0, -1)), "fixed"),
        Body("struck", cube, Pose.upright(5, 0.5, 0.8, 20)),
        Body("thrown", cube, Pose((-10, 0, 0.8)), "projectile", velocity=(220, 0, 0)),
    ]
    trajectory = simulate(bodies, film=True).trajectory
    assert trajectory
    poses = {track.body: track.poses() for track in trajectory.tracks}
    return {"trajectory": trajectory, "seconds": trajectory.seconds, "poses": poses}
