"""Which held bodies a hit sets free. Joints between bricks jitter, so joined bricks stay fixed until then."""

from collections import defaultdict
from collections.abc import Sequence
from math import dist

from tumbledown.physics.bodies import Body


class Holds:
    """Bodies are named by their index in the scene."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self._bodies = bodies
        self.held = {index for index, body in enumerate(bodies) if body.motion == "held"}
        self.freed: list[int] = []
        self._below: dict[int, list[int]] = {}
        self._above: dict[int, list[int]] = defaultdict(list)

    def hit(self, struck: int, impulse: float) -> list[int]:
        """The bodies that come loose, starting with the struck one. None do if the hit is too soft."""
        bodies = self._bodies
        if impulse < bodies[struck].hold:
            return []
        if not self._below:
            self._join()
        already = len(self.freed)
        spot = bodies[struck].pose.position
        edge = {struck}
        while edge:
            nearest = min(edge, key=lambda index: (dist(bodies[index].pose.position, spot), index))
            impulse -= bodies[nearest].hold
            if impulse < 0:
                break
            self._free(nearest)
            edge = self.held & {*edge, *self._below[nearest], *self._above[nearest]}
        return self.freed[already:]

    def _join(self) -> None:
        indices = {body.id: index for index, body in enumerate(self._bodies)}
        for index in sorted(self.held):
            self._below[index] = [indices[name] for name in self._bodies[index].rests_on if name in indices]
            for support in self._below[index]:
                self._above[support].append(index)

    def _free(self, index: int) -> None:
        self.held.remove(index)
        self.freed.append(index)
        for upper in self._above[index]:
            if upper in self.held and self.held.isdisjoint(self._below[upper]):
                self._free(upper)
