"""What OpenSpiel's observers see. All of it comes from views, so none can hold a secret."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, Final

import msgspec
import numpy as np

from tumbledown.core.learning import Array
from tumbledown.envs.layout import Layout
from tumbledown.envs.tree import Node, number_of

NAMES: Final = ("Player 0", "Player 1")


class Observer:
    """`private` is `SINGLE_PLAYER`, `ALL_PLAYERS` or `NONE`, as OpenSpiel names them.

    With `recalled`, the string has every view and own action so far, and the tensor has that many of them.
    """

    def __init__(self, layout: Layout, private: str, recalled: int | None) -> None:
        self._layout, self._private, self._recalled = layout, private, recalled
        viewers, size = len(self._viewers(0)), layout.shape[0]
        self.tensor: Array
        if recalled is None:
            self.tensor = np.zeros(viewers * size, np.float32)
            self.dict = {"observation": self.tensor}
        else:
            self.tensor = np.zeros(2 + viewers * recalled * (size + layout.wait), np.float32)
            self.dict = {
                "player": self.tensor[:2],
                "history": self.tensor[2:].reshape(viewers * recalled, -1),
            }

    def set_from(self, state: Any, player: int) -> None:
        self.tensor.fill(0)
        node, viewers = state.node, self._viewers(player)
        if self._recalled is None:
            if node.match:
                self.tensor[:] = np.concatenate([_observation(self._layout, node, v) for v in viewers])
            return
        self.dict["player"][player] = viewers == (player,)
        size = self._layout.shape[0]
        for viewer, rows in zip(viewers, np.split(self.dict["history"], len(viewers)), strict=True):
            for row, earlier in zip(rows, islice(node.decisions(), self._recalled), strict=False):
                row[:size] = _observation(self._layout, earlier, viewer)
                for seat, action in earlier.cause:
                    if seat == viewer:
                        row[size + number_of(self._layout.encoding, earlier.earlier.match, seat, action)] = 1

    def string_from(self, state: Any, player: int) -> str:
        return "\n".join(self._string(state.node, viewer) for viewer in self._viewers(player))

    def _viewers(self, player: int) -> Sequence[int | None]:
        return {"SINGLE_PLAYER": (player,), "ALL_PLAYERS": (0, 1), "NONE": (None,)}[self._private]

    def _string(self, node: Node, viewer: int | None) -> str:
        if self._recalled is None and node.match:
            return node.game.draw(node.match.view(viewer), NAMES)
        lines = [_line(earlier, viewer) for earlier in node.decisions()]
        return "\n".join(["Spectator" if viewer is None else NAMES[viewer], *reversed(lines)])


def _observation(layout: Layout, node: Node, viewer: int | None) -> Array:
    """A spectator's is from seat 0's side of the table."""
    assert node.match
    return layout.observation(node.match.view(viewer), viewer or 0, ())


# A search asks for the same past again and again.
@lru_cache(2048)
def _line(node: Node, viewer: int | None) -> str:
    return msgspec.json.encode(node.sight(viewer)).decode()
