"""Each trick shot's table and goal. Its words are in the catalogue, under its name."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import Point, Side, site_point


class Design(NamedTuple):
    """Rows are tower heights from the learner's left, and a nudge is centimetres to their right and away.

    `after` is Blue's row once the shot is made, or a pattern for its towers. The shot is sought from `side`,
    among the `directions` and `strengths` that suit its idea.
    """

    name: str
    grade: int
    distance: float
    blue: str
    after: str | list[Any]
    side: Side
    directions: tuple[float, float]
    strengths: tuple[float, float]
    nudges: Mapping[int, Point] = {}
    # The learner has one die on their left site, nudged this far, and it must fall too.
    own_die: Point | None = None


def _on_site(distance: float, site: int, within: float) -> list[Any]:
    """A tower of one die, whose centre is near that of Blue's site."""
    near = [
        {"at_least": round(part - within, 2), "at_most": round(part + within, 2)}
        for part in site_point(Rules(distance), 1, site)
    ]
    return [{"pose": [[*near, {}], {}]}]


_SOFT, _FIRM, _HARD = (0, 0.1), (0.2, 0.7), (0.5, 1)

# fmt: off
DESIGNS = (
    Design("little-one", 1, 10, "313", "303", "right", (-31, -21), _FIRM),
    Design("battering-ram", 1, 4, "320", "000", "left", (35, 46), _HARD,
           {0: (1.8, -1.6), 1: (-1.6, 1.5)}),
    Design("other-side", 1, 4, "230", "200", "right", (-56, -42), _FIRM,
           {0: (2, -1.1), 1: (-1.2, 1.6)}),
    Design("knock-knock", 1, 6, "300", "300", "left", (15, 27), _SOFT),
    Design("twins", 2, 7, "220", "000", "left", (23, 32), _HARD,
           {0: (2.2, 0.6), 1: (-2.2, -0.6)}),
    Design("back-home", 2, 5.5, "100", [[], [], _on_site(5.5, 2, 1.15)], "left", (19, 27), _SOFT,
           {0: (-0.9, -1.9)}),
    Design("peekaboo", 2, 4, "232", "202", "left", (46, 55), (0.16, 0.36),
           {0: (1.5, -0.8), 1: (0, 2.2), 2: (-1.5, -0.8)}),
    Design("cushion", 2, 3, "003", "000", "left", (62, 84), _HARD,
           {2: (-2.1, -0.5)}, own_die=(-0.7, 2)),
    Design("bounce", 2, 7, "110", "000", "left", (20, 28), _HARD,
           {0: (0.3, -1.2), 1: (1.5, 1.6)}),
    Design("pass-it-on", 3, 4, "130", "000", "left", (28, 37), (0.8, 1),
           {0: (0.7, -2.1), 1: (1.3, -0.3)}),
    Design("leapfrog", 3, 4, "212", "010", "left", (42, 52), _HARD,
           {0: (1.7, -1.4), 1: (0.5, 1), 2: (1.6, -0.7)}),
    Design("strike", 3, 4, "111", "000", "left", (38, 47), (0.7, 1),
           {0: (0.5, -1.3), 1: (-0.7, -1.7), 2: (1.5, -1.2)}),
)
# fmt: on
