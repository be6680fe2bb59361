"""The table as a spectator sees it: in words, or those words as a picture."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any, Final

import numpy as np

from tumbledown.core.errors import unknown
from tumbledown.core.learning import Array
from tumbledown.match.match import Match

MODES: Final = ["ansi", "human", "rgb_array"]
METADATA: Final[dict[str, Any]] = {"render_modes": MODES, "render_fps": 2}
# In pixels. Every frame has the same size, as a video needs.
_WIDTH, _HEIGHT, _MARGIN = 800, 608, 16
_LARGEST_LETTER: Final = 28
# A longer line is taken for a sentence, and wrapped. The widest map fits.
_MOST_COLUMNS: Final = 150
# As shares of a letter's size.
_ADVANCE, _LINE = 0.61, 1.25


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise unknown("render mode", mode, MODES)
    return mode


def render(match: Match, names: Sequence[str], mode: str | None) -> "str | Array | None":
    text = match.game.draw(match.view(None), names)
    if mode == "human":
        print(text)
        return None
    return _picture(text) if mode == "rgb_array" else text


def _picture(text: str) -> Array:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    lines = [
        part
        for line in text.split("\n")
        for part in ([line] if len(line) <= _MOST_COLUMNS else wrap(line, _MOST_COLUMNS))
    ]
    across = (_WIDTH - 2 * _MARGIN) / (_ADVANCE * max(1, *map(len, lines)))
    size = min(_LARGEST_LETTER, across, (_HEIGHT - 2 * _MARGIN) / (_LINE * len(lines)))
    # At 72 dots an inch, a point is a pixel.
    figure = Figure((_WIDTH / 72, _HEIGHT / 72), 72, facecolor="#fbf6ea")
    for number, line in enumerate(lines, 1):
        x, y = _MARGIN / _WIDTH, 1 - (_MARGIN + number * _LINE * size) / _HEIGHT
        figure.text(x, y, line, family="DejaVu Sans Mono", size=size, color="#2b2118", parse_math=False)
    canvas: Any = FigureCanvasAgg(figure)
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3].copy()
