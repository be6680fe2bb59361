"""A review in the terminal."""

from typing import Final

from rich.console import Console
from rich.text import Text

from tumbledown.core.game import AnyGame
from tumbledown.lab.lead import spread
from tumbledown.lab.review.result import Review
from tumbledown.lab.show.sheet import Panel
from tumbledown.lab.show.terminal import print_panel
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

    if review.mistakes:
        rows = [
            [str(one.turn), review.players[one.seat], one.played, one.better, _size(one.cost, one.exact)]
            for one in review.mistakes[:MOST_MISTAKES]
        ]
        columns = [turn, "Player", "Played", "Better", "Cost"]
        print_panel(
            Panel("Costliest decisions", "In points of win chance.", columns, rows), console, (1, 2, 3)
        )
    else:
        console.print("\nNo decision was found to cost half a point of win chance.")
    if review.swings:
        rows = [
            [str(one.turn), sides[one.side], one.text, _size(one.size, one.exact)] for one in review.swings
        ]
        print_panel(
            Panel("Luckiest moments", "", [turn, "For", "What happened", "Worth"], rows), console, (1, 2)
        )

    account = review.account
    parts = [
        ("The opening position", account.opening),
        ("Luck since then", account.luck),
        (f"Decisions by {sides[0]}", -account.given_away[0]),
        (f"Decisions by {sides[1]}", account.given_away[1]),
        *([] if account.exact else [("Drift in the estimate", account.unexplained)]),
    ]
    rows = [[label, _mark(account.exact) + f"{100 * change:+z.1f}"] for label, change in parts]
    note = f"How {sides[0]} went from an even chance to {end.win_chance:.0%}."
    print_panel(Panel("Luck and skill", note, ["Cause", "Points"], rows), console)
    console.print("\n" + " ".join(review.verdict), style="bold")
    console.print(review.method, style="dim")


def _mark(exact: bool) -> str:
    return "" if exact else "≈"


def _size(change: float, exact: bool) -> str:
    return f"{_mark(exact)}{100 * change:.1f}"
