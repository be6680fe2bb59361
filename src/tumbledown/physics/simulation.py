"""Steps a world until it rests. Python looks in once a frame, not once a step, unless bodies are held."""

from collections.abc import Sequence
from math import dist
from typing import Final

import rapier3d as rapier

from tumbledown.physics.bodies import Body
from tumbledown.physics.holds import Holds
from tumbledown.physics.outcome import Outcome, Strike
from tumbledown.physics.pose import Pose
from tumbledown.physics.trajectory import FRAME_RATE, MOST_FRAMES, Impact, Sample, Trajectory, pack_track
from tumbledown.physics.world import build_world

# Steps a second. At half of this, too many of Topple Towers' base dice survive a hit.
RATE: Final = 8 * FRAME_RATE
# Centimetres. A body below this has left the table.
_LOWEST: Final = -15
# A body that ends nearer than this to where it began hasn't moved. So no number of shots makes a scene creep.
_SAME_POSITION: Final = 0.02
_SAME_ROTATION: Final = 0.004
# Seconds: long enough for the engine to find contacts, and too short for anything to move.
_INSTANT: Final = 1e-6


class Simulation:
    """Bodies are named by their index in the scene."""

    def __init__(self, bodies: Sequence[Body], film: bool) -> None:
        if len({body.id for body in bodies}) < len(bodies):
            raise ValueError("Two bodies have the same id.")
        self._bodies, self._film = bodies, film
        self._world, self._views = build_world(bodies, RATE)
        self._events = rapier.ChannelEventCollector()
        self._world.event_handler = self._events  # type: ignore[assignment]  # the stub is too narrow
        self._owners = [
            index
            for index, body in enumerate(bodies)
            for _ in range(len(body.shape) if isinstance(body.shape, tuple) else 1)
        ]
        self._holds = Holds(bodies)
        self._frame = 0
        self._woken: set[int] = set()
        self._gone: list[int] = []
        self._strikes: dict[tuple[int, int], tuple[int, float]] = {}
        self._knocks: dict[int, tuple[float, int, int]] = {}
        self._samples: dict[int, tuple[int, list[Sample]]] = {}

    def run(self, most_seconds: float, overlapping: bool) -> Outcome:
        step, events = self._world.step, self._events
        whole_frame = range(RATE // FRAME_RATE)
        self._begin(overlapping)
        awake = True
        for self._frame in range(1, min(MOST_FRAMES, round(most_seconds * FRAME_RATE)) + 1):
            steps = whole_frame if self._frame > 1 else whole_frame[1:]
            if self._holds.held:
                for _ in steps:
                    step()
                    if events:
                        self._take_strikes()
            else:
                for _ in steps:
                    step()
                if events:
                    self._take_strikes()
            if not (awake := self._look()):
                break
        return self._outcome(rested=not awake)

    def _begin(self, overlapping: bool) -> None:
        """The first two steps. The first wakes everything, so what is resting is put to sleep after it."""
        settings = self._world.integration_parameters
        settings.dt = _INSTANT if overlapping else 1 / RATE
        self._world.step()
        settings.dt = 1 / RATE
        if overlapping:
            self._events.drain_contact_force_events()
        for body, view in zip(self._bodies, self._views, strict=True):
            if body.motion == "resting":
                view.sleep()
        self._world.step()
        # The engine still moves a body that was put to sleep beside a waking one, but through the ground.
        for handle in self._world.active_bodies():
            if (view := self._views[handle.index]).is_sleeping:
                view.wake_up()

    def _look(self) -> bool:
        """Film what is awake and drop what has fallen. False once everything rests."""
        awake = self._world.active_bodies()
        for handle in awake:
            index = handle.index
            view = self._views[index]
            position = view.translation.to_tuple()
            self._woken.add(index)
            if self._film:
                self._sample(index, position + view.rotation.to_tuple())
            if position[2] < _LOWEST and view.is_enabled:
                view.is_enabled = False
                self._gone.append(index)
        return bool(awake)

    def _sample(self, index: int, sample: Sample) -> None:
        if index not in self._samples:
            pose = self._bodies[index].pose
            self._samples[index] = self._frame - 1, [pose.position + pose.rotation]
        start, samples = self._samples[index]
        if slept := self._frame - start - len(samples):
            samples += samples[-1:] * slept
        samples.append(sample)

    def _take_strikes(self) -> None:
        owners, strikes, held = self._owners, self._strikes, self._holds.held
        for event in self._events.drain_contact_force_events():
            one, other = owners[event.collider1.index], owners[event.collider2.index]
            impulse = event.total_force_magnitude / RATE
            pair = (one, other) if one < other else (other, one)
            frame, hardest = strikes.get(pair, (self._frame, 0.0))
            if impulse > hardest:
                strikes[pair] = frame, impulse
            if self._film and impulse > self._knocks.get(self._frame, (0.0,))[0]:
                self._knocks[self._frame] = impulse, *pair
            if other in held:
                self._break(other, one, event.total_force / RATE)
            elif one in held:
                self._break(one, other, event.total_force / -RATE)

    def _break(self, struck: int, striker: int, impulse: rapier.Vec3) -> None:
        freed = self._holds.hit(struck, impulse.norm() * self._bodies[striker].leverage)
        if not freed:
            return
        for index in freed:
            self._views[index].body_type = rapier.RigidBodyType.DYNAMIC
            self._views[index].wake_up()
        # The striker has bounced off something immovable. Make it the collision of two free bodies instead.
        mass, striker_mass = self._bodies[struck].mass, self._bodies[striker].mass
        change = impulse / (mass + striker_mass)
        for index in (struck, striker):
            self._views[index].linvel += change

    def _outcome(self, rested: bool) -> Outcome:
        ids = [body.id for body in self._bodies]
        poses = {}
        for index in sorted(self._woken.difference(self._gone)):
            view, before = self._views[index], self._bodies[index].pose
            x, y, z = position = view.translation.to_tuple()
            i, j, k, w = rotation = view.rotation.to_tuple()
            if (
                dist(position, before.position) > _SAME_POSITION
                or dist(rotation, before.rotation) > _SAME_ROTATION
            ):
                poses[ids[index]] = Pose(
                    (round(x, 3), round(y, 3), round(z, 3)),
                    (round(i, 5), round(j, 5), round(k, 5), round(w, 5)),
                )
        return Outcome(
            poses=poses,
            gone=tuple(ids[index] for index in self._gone),
            freed=tuple(ids[index] for index in self._holds.freed),
            strikes=tuple(
                Strike(ids[one], ids[other], frame / FRAME_RATE, impulse)
                for (one, other), (frame, impulse) in self._strikes.items()
            ),
            seconds=self._frame / FRAME_RATE,
            rested=rested,
            trajectory=self._trajectory(ids) if self._film else None,
        )

    def _trajectory(self, ids: Sequence[str]) -> Trajectory:
        tracks = [
            track
            for index, (start, samples) in sorted(self._samples.items())
            if (track := pack_track(ids[index], start, samples, index in self._gone))
        ]
        impacts = [
            Impact(frame, ids[one], ids[other], round(impulse / self._lighter(one, other)))
            for frame, (impulse, one, other) in self._knocks.items()
        ]
        frames = max((track.start + len(track.channels[0]) - 1 for track in tracks), default=0)
        return Trajectory(frames, tuple(tracks), tuple(impacts))

    def _lighter(self, *indices: int) -> float:
        return min(self._bodies[index].mass for index in indices if self._bodies[index].motion != "fixed")
