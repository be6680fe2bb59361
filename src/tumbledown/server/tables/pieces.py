"""Adds to a sight what the page needs to draw a game that `HasPieces`."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Final

from msgspec import structs

from tumbledown.core.offers import Offer
from tumbledown.core.parts import HasPieces
from tumbledown.match.match import Match
from tumbledown.server.protocol.tables import Sight

# For all of a sight's offers together. Beyond it, a button has only its action's name.
MOST_CHOICE_LABELS: Final = 500


def add_pieces(sight: Sight, match: Match, offers: Sequence[Offer]) -> None:
    if not isinstance(match.game, HasPieces):
        return
    sight.pieces = list(match.game.pieces(sight.view))
    sight.choice_labels = []
    left = MOST_CHOICE_LABELS
    for offer in offers:
        labels = []
        if offer.choices and not offer.ranges and prod(map(len, offer.choices.values())) <= left:
            fields = sorted(offer.choices)  # an update sent as a change may lose their order
            for values in product(*(offer.choices[field] for field in fields)):
                action = structs.replace(offer.action, **dict(zip(fields, values, strict=True)))
                labels.append(match.action_text(action, sight.view))
        left -= len(labels)
        sight.choice_labels.append(labels)
