"""A review in a few sentences."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame
from tumbledown.core.text import count
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.review.result import Account, Point
from tumbledown.lab.words import spoken
from tumbledown.match.match import Match

# Less than this isn't worth a mention.
SLIGHT: Final = 0.02
ROUGH: Final = 0.15


def verdict(last: Match, sides: tuple[str, str], account: Account, points: Sequence[Point]) -> list[str]:
    assert last.result
    winner, about = last.result.winner, "" if account.exact else "about "
    length = f"after {count(last.turns, last.game.turn_name)} (ending: {spoken(last.result.ending)})"
    if winner is None:
        sentences = [f"{'A draw' if last.result.finished else 'Unfinished'} {length}."]
    else:
        lowest = min(1 - point.win_chance if winner else point.win_chance for point in points)
        comeback = f", coming back from a chance of {about}{lowest:.0%}" if lowest <= BEHIND else ""
        sentences = [f"{sides[winner]} won {length}{comeback}."]

    luck, skill = account.opening + account.luck, account.given_away[1] - account.given_away[0]
    lucky, sharper = int(luck < 0), int(skill < 0)
    if abs(luck) < SLIGHT:
        sentences.append("Luck was even.")
    else:
        sentences.append(f"Luck was worth {about}{_points(luck)} of win chance to {sides[lucky]}.")
    if abs(skill) < SLIGHT:
        sentences.append("Neither side decided clearly better.")
    else:
        sentences.append(f"Better decisions were worth {about}{_points(skill)} to {sides[sharper]}.")
    if abs(account.unexplained) >= ROUGH:
        sentences.append(f"These are rough: the estimate itself drifted by {_points(account.unexplained)}.")
    if winner is not None:
        by_luck, by_skill = (-luck, -skill) if winner else (luck, skill)
        # An estimate that has mostly changed its own mind can't say what decided the match.
        if max(by_luck, by_skill) > abs(account.unexplained):
            cause = (
                "Mostly luck"
                if by_luck > 2 * by_skill
                else "Mostly skill"
                if by_skill > 2 * by_luck
                else "Luck and skill together"
            )
            sentences.append(f"{cause} decided it.")
    return sentences


def method(game: AnyGame, source: str, tries: int, partly_exact: bool) -> str:
    marked = "Figures marked ≈ are estimates"
    others = " The others are exact." if partly_exact else ""
    basis = {
        "exact": "Every figure is exact, for perfect play from there on.",
        "estimate": f"{marked}, for strong play from there on.{others}",
        "rollouts": f"{marked}: the strongest bot played on {tries} times from each position.",
    }[source]
    secret = " A secret choice is judged against the opponent's best mix, not against what they picked."
    return basis + (secret if game.has_secrets else "")


def _points(change: float) -> str:
    return count(round(100 * abs(change)), "point")
