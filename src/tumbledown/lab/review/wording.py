"""A review's words for moments and actions. Each text is given in English, and as data for the page."""

from typing import Any

from tumbledown.core.actions import Action
from tumbledown.core.advice import Option
from tumbledown.core.game import AnyGame
from tumbledown.core.messages import Text, english, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.core.text import plain
from tumbledown.lab.review.result import BetterAction
from tumbledown.lab.words import heading
from tumbledown.match.match import Match


def both_forms(text: Text) -> tuple[str, Text]:
    """A game with no catalogue gives any string, so that is made one printable line."""
    line = plain(english(text))
    return line, line if isinstance(text, str) else text


def text_fields(**texts: Text) -> dict[str, Any]:
    """The fields `X` and `X_data` for each text."""
    fields: dict[str, Any] = {}
    for name, text in texts.items():
        fields[name], fields[f"{name}_data"] = both_forms(text)
    return fields


def sentences(*texts: Text) -> Text:
    said = tuple(text for text in texts if text)
    return message("review-sentences", sentences=said) if len(said) > 1 else said[0] if said else ""


def moment_text(before: Match, after: Match) -> Text:
    """When the action between these two was taken."""
    game, turn = before.game, max(1, after.turns)
    if isinstance(game, HasReviewWords):
        return game.moment_text(before.view(None))
    return game.named("turn", f"{heading(game.turn_name)} {turn}", number=turn)


def brief_text(game: AnyGame, action: Action, view: Any, label: Text) -> Text:
    return game.brief_action_text(action, view) if isinstance(game, HasReviewWords) else label


def better_action(game: AnyGame, option: Option, played: Action, view: Any) -> BetterAction:
    played_label, label = game.action_text(played, view), option.label_data or option.label
    brief = brief_text(game, option.action, view, label)
    texts = text_fields(
        label=_unlike(label, played_label),
        brief=_unlike(brief, brief_text(game, played, view, played_label)),
        why=option.reason or message("review-wins-more-often"),
    )
    return BetterAction(share=option.share or 1, action=option.action, **texts)


def _unlike(text: Text, played: Text) -> Text:
    return message("review-another-way", action=text) if english(text) == english(played) else text
