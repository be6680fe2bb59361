"""A review in a few sentences."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame
from tumbledown.core.messages import Message, Text, message
from tumbledown.core.text import count
from tumbledown.lab.lead import BEHIND
from tumbledown.lab.review.result import Account, Source, WinChancePoint
from tumbledown.lab.words import spoken
from tumbledown.match.match import Match

# A change of win chance under SLIGHT isn't mentioned. A drift of ROUGH or more gets a warning.
SLIGHT: Final = 0.02
ROUGH: Final = 0.15


def verdict(
    last: Match, sides: tuple[Text, Text], account: Account, points: Sequence[WinChancePoint]
) -> list[Text]:
    assert last.result
    winner, exact = last.result.winner, "yes" if account.exact else "no"
    sentences: list[Text] = [_result(last, sides, points, exact)]
    luck, skill = account.opening + account.luck, account.given_away[1] - account.given_away[0]
    if abs(luck) < SLIGHT:
        sentences.append(message("review-luck-even"))
    else:
        sentences.append(message("review-luck", exact=exact, points=_percent(luck), side=sides[luck < 0]))
    if abs(skill) < SLIGHT:
        sentences.append(message("review-skill-even"))
    else:
        sentences.append(message("review-skill", exact=exact, points=_percent(skill), side=sides[skill < 0]))
    if abs(account.unexplained) >= ROUGH:
        sentences.append(message("review-rough", points=_percent(account.unexplained)))
    if winner is not None:
        by_luck, by_skill = (-luck, -skill) if winner else (luck, skill)
        # If the estimate's own drift is the largest part, it can't say what decided the match.
        if max(by_luck, by_skill) > abs(account.unexplained):
            cause = "luck" if by_luck > 2 * by_skill else "skill" if by_skill > 2 * by_luck else "both"
            sentences.append(message(f"review-decided-by-{cause}"))
    return sentences


def method(game: AnyGame, source: Source, tries: int, partly_exact: bool) -> Message:
    if source == "exact":
        basis = message("review-method-exact")
    elif source == "rollouts":
        basis = message("review-method-rollouts", tries=tries)
    else:
        basis = message("review-method-partly-exact") if partly_exact else message("review-method-estimate")
    if game.has_secrets:
        return message("review-sentences", sentences=(basis, message("review-method-secrets")))
    return basis


def _result(last: Match, sides: tuple[Text, Text], points: Sequence[WinChancePoint], exact: str) -> Message:
    game, result = last.game, last.result
    assert result
    turns = game.named("turns", count(last.turns, game.turn_name), count=last.turns)
    ending = game.named(f"ending-{result.ending}", spoken(result.ending))
    if result.ending == "resignation":
        ending = message("review-resignation")
    if result.winner is None:
        if result.finished:
            return message("review-draw", turns=turns, ending=ending)
        return message("review-unfinished", turns=turns, ending=ending)
    side = sides[result.winner]
    lowest = min(1 - point.win_chance if result.winner else point.win_chance for point in points)
    if lowest > BEHIND:
        return message("review-won", side=side, turns=turns, ending=ending)
    percent = _percent(lowest)
    return message("review-came-back", side=side, turns=turns, ending=ending, exact=exact, percent=percent)


def _percent(chance: float) -> int:
    return round(100 * abs(chance))
