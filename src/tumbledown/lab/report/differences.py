"""The tables of differences between variants."""

from collections.abc import Iterator, Sequence
from typing import Final

from tumbledown.lab.compare import HEADLINES, Comparison
from tumbledown.lab.plan import Plan
from tumbledown.lab.report.panels import INTERVAL
from tumbledown.lab.report.parts import Panel, Section
from tumbledown.lab.totals import Playtest
from tumbledown.lab.words import is_share, number, percent, points, signed, span, spoken, team, title_of

# With fewer games, Student's interval is too wide to read, or has no width at all.
_FEWEST_FOR_AN_INTERVAL: Final = 6
_COLUMNS: Final = ["Figure", "Change", f"Difference ({INTERVAL})", "Verdict"]


def differences(playtest: Playtest) -> Iterator[Section]:
    families = [
        ("Headline figures", True, "Game by game, on the same seeds.", "headline comparisons"),
        ("Details", False, "Each is a mean for one game.", "comparisons"),
    ]
    for title, headline, start, what in families:
        made = sum(
            not one.repeats and (one.topic in HEADLINES or not headline) for one in playtest.comparisons
        )
        note = (
            f"{start} Each interval stands alone, but the verdicts allow for all {made} {what}: "
            "the chance of any false “real” is at most 5%."
        )
        tables: list[Panel] = []
        for variant, against in playtest.plan.pairs:
            if some := compared(playtest, variant, against, headline=headline):
                name = f"{playtest.variants[variant].label} against {playtest.variants[against].label}"
                rows = [_row(playtest.plan, one) for one in some]
                marked = list(range(sum(one.more_than_noise for one in some)))
                tables.append(Panel(name, "" if tables else note, _COLUMNS, rows, marked=marked))
        if tables:
            yield Section(title, tables)


def compared(playtest: Playtest, variant: int, against: int, *, headline: bool) -> Sequence[Comparison]:
    """The real ones first."""
    some = [
        one
        for one in playtest.comparisons
        if (one.variant, one.against, one.topic in HEADLINES, one.repeats)
        == (variant, against, headline, False)
    ]
    return sorted(some, key=lambda one: not one.more_than_noise)


def compared_title(plan: Plan, one: Comparison) -> str:
    return {
        "first_player": "The first player's wins",
        "player_a": f"Wins for {team(plan, 0)}",
        "turns": f"{plan.game.turn_name.capitalize()}s a game",
        "unfinished": "Unfinished games",
        "draws": "Draws",
        "ending": f"Games won by {spoken(one.name)}",
        "lead_changes": "Lead changes a game",
    }.get(one.topic) or title_of(plan.game, one.name, one.group)


def _row(plan: Plan, one: Comparison) -> list[str]:
    show, change, unit = (percent, points, " points") if is_share(one) else (number, signed, "")
    enough = one.difference.count >= _FEWEST_FOR_AN_INTERVAL
    interval = span(one.difference, change) if enough else "too few games"
    return [
        compared_title(plan, one),
        f"{show(one.before)} → {show(one.after)}",
        f"{change(one.difference.value)}{unit} ({interval})",
        "real" if one.more_than_noise else "could be noise",
    ]
