"""A review in the terminal."""

from itertools import groupby
from typing import Final

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tumbledown.core.game import AnyGame, side_of
from tumbledown.lab.lead import spread
from tumbledown.lab.report.parts import Panel
from tumbledown.lab.report.terminal import print_panel
from tumbledown.lab.review.result import Mistake, Review, Swing

MOST_LINES: Final = 24
BAR: Final = 40


def print_review(review: Review, game: AnyGame, console: Console, *, numbers: bool = False) -> None:
    sides = review.sides
    console.print(Text.assemble((game.title, "bold"), f": {sides[0]} against {sides[1]}"))
    console.print(Text("\n" + " ".join(review.verdict), "bold"))
    mistakes, swings = {one.step: one for one in review.mistakes}, {one.step: one for one in review.swings}
    if review.turning_points:
        _print_heading(console, "Turning points")
    for point in review.turning_points:
        one = mistakes[point.step] if point.cause == "decision" else swings[point.step]
        _print_moment(console, one, numbers)
    for player, steps in zip(review.players, review.costliest, strict=True):
        _print_heading(console, f"What {player} could do better")
        if not steps:
            console.print(" No clear mistake was found.")
        for step in steps:
            _print_moment(console, mistakes[step], numbers)
    if not numbers:
        console.print("\nAdd --numbers to see each side's chance of winning.", style="dim")
        return
    _print_chances(review, console)
    _print_account(review, console)
    console.print(review.method, style="dim")


def _print_heading(console: Console, text: str) -> None:
    console.print(Text(f"\n{text}", "bold cyan"))


def _print_moment(console: Console, one: Mistake | Swing, numbers: bool) -> None:
    size = f" ({_mark(one.exact)}{100 * (one.cost if isinstance(one, Mistake) else one.size):.1f} points)"
    console.print(Text(f" {one.moment}: {one.title}{size if numbers else ''}", "bold"))
    lines = Table.grid(padding=(0, 2))
    if isinstance(one, Swing):
        lines.add_row(Text(one.text))
    else:
        lines.add_row("Played", _with_reason(one.played if numbers else one.brief, one.why))
        for rank, part in enumerate(one.better if numbers else one.better[:1]):
            share = f", {part.share:.0%} of the time" if part.share < 0.99 else ""
            label = part.label + share if numbers else part.brief
            lines.add_row("    or" if rank else "Better", _with_reason(label, part.why))
    console.print(Padding(lines, (0, 0, 0, 3), expand=False))


def _with_reason(action: str, why: str) -> Text:
    return Text.assemble(action, (f"\n{why}" if why else "", "italic"))


def _print_chances(review: Review, console: Console) -> None:
    _print_heading(console, f"The chance that {review.sides[0]} wins")
    *points, end = review.chances
    # A moment's first point is the chance as it began.
    starts = spread([next(same) for _, same in groupby(points, lambda point: point.moment)], MOST_LINES)
    lines = [*((point.moment, point) for point in starts), ("End", end)]
    width = max(len(label) for label, _ in lines) + 1
    for label, point in lines:
        filled = round(BAR * point.win_chance)
        bar = [("█" * filled, "red"), ("░" * (BAR - filled), "blue")]
        chance = f" {_mark(point.exact) + f'{point.win_chance:.0%}':>5}"
        console.print(Text.assemble(f" {label:<{width}}", *bar, chance))


def _print_account(review: Review, console: Console) -> None:
    account, end = review.account, review.chances[-1].win_chance
    parts = [
        ("The start", account.opening),
        ("Luck after that", account.luck),
        *((f"Mistakes by {name}", -cost) for name, cost in _given_away(review, 0)),
        *((f"Mistakes by {name}", cost) for name, cost in _given_away(review, 1)),
        *([] if account.exact else [("Not explained", account.unexplained)]),
    ]
    rows = [[label, _mark(account.exact) + f"{100 * change:+z.1f}"] for label, change in parts]
    note = f"How the chance that {review.sides[0]} wins went from 50% to {end:.0%}. A point is 1%."
    print_panel(Panel("Luck and skill", note, ["Cause", "Points"], rows), console)


def _given_away(review: Review, side: int) -> list[tuple[str, float]]:
    """By the side's own players, and by each bot that stood in for one."""
    bots = [(one.name, one.given_away) for one in review.stand_ins if side_of(one.seat) == side]
    people = " and ".join(review.players[side::2]) if bots else review.sides[side]
    return [(people, review.account.given_away[side] - sum(cost for _, cost in bots)), *bots]


def _mark(exact: bool) -> str:
    return "" if exact else "≈"
