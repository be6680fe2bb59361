"""The film of a simulation, small enough for a record. `web/src/stage/trajectory.ts` plays it."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from operator import sub
from typing import Final, TypeAlias

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.messages import message
from tumbledown.physics.pose import Pose

FRAME_RATE: Final = 60
MOST_FRAMES: Final = 60 * FRAME_RATE
# Steps in one unit of each channel: x, y and z in tenths of a millimetre, then the quaternion.
_SCALES: Final = (100, 100, 100, 1000, 1000, 1000, 1000)
# A body whose every channel stays within this many steps only trembled.
_TREMBLE: Final = 2

Sample: TypeAlias = tuple[float, ...]  # a position, then a rotation


class Track(Struct, frozen=True):
    """One body's poses, one a frame from frame `start`. It lies still before and after, unless it is `gone`.

    Each of the seven channels holds second differences, which are near zero in a slide or a fall. Take
    running sums twice to read one.
    """

    body: str
    start: int
    channels: tuple[tuple[int, ...], ...]
    gone: bool

    def poses(self) -> list[Pose]:
        columns = [
            [value / scale for value in accumulate(accumulate(channel))]
            for channel, scale in zip(self.channels, _SCALES, strict=True)
        ]
        return [Pose((x, y, z), (i, j, k, w)) for x, y, z, i, j, k, w in zip(*columns, strict=True)]


class Impact(Struct, frozen=True):
    """A knock, for sound. `speed` is the change in the lighter body's velocity, in cm/s."""

    frame: int
    first: str
    second: str
    speed: int


class Trajectory(Struct, frozen=True):
    """Frames 0 to `frames`, at 60 a second. Only bodies that moved have a track."""

    frames: int
    tracks: tuple[Track, ...]
    impacts: tuple[Impact, ...]

    @property
    def seconds(self) -> float:
        return self.frames / FRAME_RATE

    def check(self, bodies: Collection[str]) -> None:
        """Raise `Invalid` unless a page can play this in a scene with these bodies."""
        if not 0 <= self.frames <= MOST_FRAMES:
            raise Invalid(message("physics-impossible-frames", frames=quoted(self.frames)))
        for track in self.tracks:
            if track.body not in bodies:
                raise Invalid(message("physics-unknown-body", name=quoted(track.body)))
            lengths = {len(channel) for channel in track.channels}
            whole = len(track.channels) == len(_SCALES) and len(lengths) == 1
            if not whole or not 0 <= track.start < track.start + max(lengths) <= self.frames + 1:
                raise Invalid(message("physics-malformed-track", name=quoted(track.body)))


def pack_track(body: str, start: int, samples: Sequence[Sample], gone: bool) -> Track | None:
    """A track without its still end, or None if the body never visibly moved."""
    columns = [
        [round(value * scale) for value in column]
        for column, scale in zip(zip(*samples, strict=True), _SCALES, strict=True)
    ]
    if not gone and all(max(column) - min(column) <= _TREMBLE for column in columns):
        return None
    speeds = [list(map(sub, column, [0, *column])) for column in columns]
    length = len(samples)
    while length > 1 and not any(speed[length - 1] for speed in speeds):
        length -= 1
    return Track(body, start, tuple(tuple(map(sub, speed[:length], [0, *speed])) for speed in speeds), gone)
