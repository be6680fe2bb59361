"""The table as lines of text."""

from collections.abc import Sequence

from tumbledown.core.messages import Text, message
from tumbledown.games.topple_towers.view import View


def view_text(view: View, names: Sequence[Text]) -> list[Text]:
    """Both rows as the seat to move sees them, its own below. Towers are numbered from its left."""
    near, far = view.seat, 1 - view.seat
    numbers = "".join(f"  {site + 1}  " for site in range(len(view.camps[near].towers)))
    return [*_row_lines(view, far, names[far]), "", *_row_lines(view, near, names[near]), numbers.rstrip()]


def _row_lines(view: View, seat: int, name: Text) -> list[Text]:
    camp = view.camps[seat]
    towers = camp.towers if seat == view.seat else camp.towers[::-1]
    lines: list[Text] = [
        message("topple-towers-row", name=name, standing=camp.standing, goal=view.goal, pool=camp.pool)
    ]
    for level in reversed(range(view.height)):
        cells = (f" [{tower[level].face}] " if level < len(tower) else "  .  " for tower in towers)
        lines.append("".join(cells).rstrip())
    return lines
