"""A review in a few sentences."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame
from tumbledown.core.messages import Text, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.core.text import count
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.review.result import Account, Source, WinChancePoint
from tumbledown.lab.review.wording import sentences
from tumbledown.match.match import Match

# The changes of win chance from which one side had "a little" more, and "much" more.
LITTLE: Final = 0.05
MUCH: Final = 0.25


def verdict(
    last: Match, sides: tuple[Text, Text], account: Account, points: Sequence[WinChancePoint]
) -> list[Text]:
    assert last.result
    # With a handicap, an uneven start was agreed, and is no luck.
    helped = account.opening if getattr(last.rules, "handicap", 0) else 0.0
    luck, skill = account.opening - helped + account.luck, account.given_away[1] - account.given_away[0]
    said = [
        _result(last, sides, points),
        *([message("review-handicap", side=sides[helped < 0])] if abs(helped) >= LITTLE else []),
        message(f"review-luck-{_how_much(luck)}", side=sides[luck < 0]),
        message(f"review-skill-{_how_much(skill)}", side=sides[skill < 0]),
    ]
    if (winner := last.result.winner) is not None:
        by_luck, by_skill, by_help = (-luck, -skill, -helped) if winner else (luck, skill, helped)
        cause = "luck" if by_luck > 2 * by_skill else "skill" if by_skill > 2 * by_luck else "both"
        if by_help > max(by_luck, by_skill, 0):
            cause = "handicap"
        # If the estimate's own drift is the largest part, it can't say what decided the match.
        known = max(by_luck, by_skill, by_help) > abs(account.unexplained)
        said.append(message(f"review-decided-by-{cause if known else 'unknown'}"))
    return said


def method(game: AnyGame, source: Source, tries: int, partly_exact: bool) -> Text:
    if source == "exact":
        basis = message("review-method-exact")
    elif source == "rollouts":
        basis = message("review-method-rollouts", tries=tries)
    else:
        basis = message("review-method-partly-exact") if partly_exact else message("review-method-estimate")
    return sentences(basis, message("review-method-secrets") if game.has_secrets else "")


def _how_much(change: float) -> str:
    return "even" if abs(change) < LITTLE else "little" if abs(change) < MUCH else "much"


def _result(last: Match, sides: tuple[Text, Text], points: Sequence[WinChancePoint]) -> Text:
    game, result = last.game, last.result
    assert result
    turns = game.named("turns", count(last.turns, game.turn_name), count=last.turns)
    winner, loser = sides[::-1] if result.winner else sides
    how: Text = ""
    if result.ending == "resignation":
        how = message("review-gave-up", side=loser)
    elif result.ending in ("forfeit", "no-show"):
        how = message("review-forfeited", side=loser)
    elif result.ending == "out-of-time":
        how = message("match-time-called")
    elif result.ending == "abandoned":
        how = message("match-abandoned")
    elif isinstance(game, HasReviewWords):
        how = game.ending_text(result.ending, winner, loser)
    if result.winner is None:
        return sentences(message("review-draw" if result.finished else "review-unfinished", turns=turns), how)
    lowest = min(1 - point.win_chance if result.winner else point.win_chance for point in points)
    comeback = message("review-came-back", side=winner) if lowest <= BEHIND else ""
    return sentences(message("review-won", side=winner, turns=turns), how, comeback)
