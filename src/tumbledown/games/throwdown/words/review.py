"""Throwdown in a review's words."""

from tumbledown.core.actions import Action
from tumbledown.core.messages import Text, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.games.throwdown.view import View
from tumbledown.games.throwdown.words.labels import label


class ReviewWords(HasReviewWords):
    def moment_text(self, view: View) -> Text:
        if view.phase == "choose-school":
            return message("throwdown-before-duel")
        # The count rises at the reveal, but the questions after it belong to the same exchange.
        exchange = view.exchanges + (view.phase == "play")
        return message("throwdown-review-moment", round=sum(view.wins) + 1, exchange=exchange)

    def brief_action_text(self, action: Action, view: View) -> Text:
        return label(action, view)

    def ending_text(self, ending: str, winner: Text, loser: Text) -> Text:
        return message(f"throwdown-review-ending-{ending}", loser=loser)
