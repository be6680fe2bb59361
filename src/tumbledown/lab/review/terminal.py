"""A review in the terminal."""

from typing import Final

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tumbledown.core.game import AnyGame, side_of
from tumbledown.lab.lead import spread
from tumbledown.lab.report.parts import Panel
from tumbledown.lab.report.terminal import print_panel
from tumbledown.lab.review.result import Review
from tumbledown.lab.words import heading

MOST_MISTAKES: Final = 8
MOST_LINES: Final = 24
BAR: Final = 40


def print_review(review: Review, game: AnyGame, console: Console) -> None:
    sides, turn = review.sides, heading(game.turn_name)
    console.print(Text.assemble((game.title, "bold"), f": {sides[0]} against {sides[1]}"))
    console.print(f"\nWin chance of {sides[0]}", style="bold cyan")
    *points, end = review.chances
    after_turn = list({point.turn: point for point in points if 0 < point.turn < end.turn}.values())
    lines = [("Start", review.chances[0])]
    lines += [(f"{turn} {point.turn}", point) for point in spread(after_turn, MOST_LINES)]
    for label, point in [*lines, ("End", end)]:
        filled = round(BAR * point.win_chance)
        bar = [("█" * filled, "red"), ("░" * (BAR - filled), "blue")]
        chance = f" {_mark(point.exact) + f'{point.win_chance:.0%}':>5}"
        console.print(Text.assemble(f" {label:<{len(turn) + 5}}", *bar, chance))

    console.print("\nCostliest decisions, in points of win chance", style="bold cyan")
    if not review.mistakes:
        console.print(" None was found to cost even half a point.")
    for one in review.mistakes[:MOST_MISTAKES]:
        better = [
            part.label + (f", {part.share:.0%} of the time" if part.share < 0.99 else "")
            for part in one.better
        ]
        details = [
            f"Played  {one.played}",
            f"Better  {better[0]}",
            *(f"    or  {text}" for text in better[1:]),
        ]
        _print_moment(console, _size(one.cost, one.exact), f"{turn} {one.turn}: {one.player}", details)
    if review.swings:
        console.print("\nLuckiest moments", style="bold cyan")
    for swing in review.swings:
        title = f"{turn} {swing.turn}: for {sides[swing.side]}"
        _print_moment(console, _size(swing.size, swing.exact), title, [swing.text])

    account = review.account
    parts = [
        ("The opening position", account.opening),
        ("Luck since then", account.luck),
        *((f"Decisions by {name}", -cost) for name, cost in _given_away(review, 0)),
        *((f"Decisions by {name}", cost) for name, cost in _given_away(review, 1)),
        *([] if account.exact else [("Drift in the estimate", account.unexplained)]),
    ]
    rows = [[label, _mark(account.exact) + f"{100 * change:+z.1f}"] for label, change in parts]
    note = f"How {sides[0]} went from an even chance to {end.win_chance:.0%}."
    print_panel(Panel("Luck and skill", note, ["Cause", "Points"], rows), console)
    console.print("\n" + " ".join(review.verdict), style="bold")
    console.print(review.method, style="dim")


def _given_away(review: Review, side: int) -> list[tuple[str, float]]:
    """By the side's own players, and by each bot that stood in for one."""
    bots = [(one.name, one.given_away) for one in review.stand_ins if side_of(one.seat) == side]
    people = " and ".join(review.players[side::2]) if bots else review.sides[side]
    return [(people, review.account.given_away[side] - sum(cost for _, cost in bots)), *bots]


def _print_moment(console: Console, size: str, title: str, details: list[str]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_row(
        Text(f"{size:>6}", "bold"), Text.assemble((title, "bold"), *(f"\n{line}" for line in details))
    )
    console.print(grid)


def _mark(exact: bool) -> str:
    return "" if exact else "≈"


def _size(change: float, exact: bool) -> str:
    return f"{_mark(exact)}{100 * change:.1f}"
