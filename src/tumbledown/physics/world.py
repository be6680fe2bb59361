"""Builds the engine's world, with the settings under which small, light pieces stack and rest."""

import os
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import Final

# These scenes are too small to share among threads. The engine reads this when it first steps.
os.environ["RAYON_NUM_THREADS"] = "1"

import rapier3d as rapier

from tumbledown.physics.bodies import GRAVITY, Ball, Body, Box

# A contact is a strike if it changes a body's velocity by this much (cm/s) in one step. Weight alone doesn't.
STRIKE_SPEED: Final = 20.0
_IMPORTER: Final = os.getpid()


def build_world(bodies: Sequence[Body], rate: int) -> tuple[rapier.PhysicsWorld, list[rapier.RigidBody]]:
    """The world, and a live view of each body. A body's handle has its index in `bodies`."""
    world = rapier.PhysicsWorld(gravity=(0.0, 0.0, -GRAVITY))
    if os.getpid() != _IMPORTER:
        world.set_num_threads(1)  # slower, but a fork has lost the shared thread, and would wait for ever
    settings = world.integration_parameters
    settings.dt = 1 / rate
    settings.contact_softness = rapier.SpringCoefficients(240, 10)
    settings.static_contact_softness = rapier.SpringCoefficients(480, 10)
    settings.normalized_prediction_distance = 0.1
    settings.normalized_max_linear_velocity = 5000  # the default caps bodies at 4 m/s
    drowsy = rapier.RigidBodyActivation()
    drowsy.linear_threshold = drowsy.angular_threshold = 0.5
    drowsy.time_until_sleep = 0.1
    rigid_bodies = world.rigid_bodies
    views = []
    for body in bodies:
        view = rigid_bodies[world.add_body(*_builders(body, rate))]
        view.activation = drowsy
        views.append(view)
    return world, views


@lru_cache(maxsize=1024)
def _builders(
    body: Body, rate: int
) -> tuple[rapier.RigidBodyBuilder, list[rapier.Collider | rapier.ColliderBuilder]]:
    """A world copies these, and most bodies are as they were in the last scene."""
    return _rigid_body(body), _colliders(body, rate)


def _rigid_body(body: Body) -> rapier.RigidBodyBuilder:
    builder = rapier.RigidBody.fixed() if body.motion in ("fixed", "held") else rapier.RigidBody.dynamic()
    x, y, z, w = body.pose.rotation
    builder = builder.position(
        rapier.Isometry3(body.pose.position, rapier.Rotation3.from_quaternion(w, x, y, z))
    ).allow_fast_rotation(True)
    material = body.material
    if material.linear_damping or material.angular_damping:
        builder = builder.linear_damping(material.linear_damping).angular_damping(material.angular_damping)
    if body.motion in ("moving", "projectile"):
        # Sweeping every body would cause tunnelling, not cure it.
        builder = builder.linvel(body.velocity).ccd_enabled(body.motion == "projectile")
    return builder


def _colliders(body: Body, rate: int) -> list[rapier.Collider | rapier.ColliderBuilder]:
    shape = body.shape
    if isinstance(shape, Ball):
        parts = [rapier.Collider.ball(shape.radius).mass(body.mass)]
    else:
        boxes = (shape,) if isinstance(shape, Box) else shape
        density = body.mass / sum(prod(box.size) for box in boxes)
        parts = [
            rapier.Collider.cuboid(box.size[0] / 2, box.size[1] / 2, box.size[2] / 2)
            .translation(box.centre)
            .density(density)
            for box in boxes
        ]
    parts = [part.friction(body.material.friction).restitution(body.material.restitution) for part in parts]
    if body.motion == "fixed":
        return list(parts)
    force = body.mass * STRIKE_SPEED * rate
    return [
        part.active_events(rapier.ActiveEvents.CONTACT_FORCE_EVENTS).contact_force_event_threshold(force)
        for part in parts
    ]
