"""Makes the tables of seeks and tournaments. They have no host, and each seat answers to a player's key."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tumbledown.core.errors import Invalid
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import message
from tumbledown.core.parts import HasRatings
from tumbledown.core.registry import all_games
from tumbledown.match.names import HUMAN
from tumbledown.server.seating import Seat, Terms, hashed, new_seating, new_token
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.values import ArrangedTable


def club_games() -> list[AnyGame]:
    return [game for game in all_games() if isinstance(game, HasRatings)]


def club_rules(game: AnyGame, *, slow: bool = False) -> dict[str, Any]:
    changes = dict(_part(game).rated_rules) | ({"turn_seconds": 0} if slow else {})
    return dict(to_builtins(parse_rules(game.rules_type, changes)))


def bot_ratings(game: AnyGame) -> Mapping[str, int]:
    return _part(game).bot_ratings


def arrange(
    game: AnyGame, seats: Sequence[Player | str], terms: Terms, *, public: bool, arrival_seconds: float
) -> ArrangedTable:
    """Each seat has a player or a bot's name. Save it with `arranged_writes`."""
    kinds = [seat if isinstance(seat, str) else HUMAN for seat in seats]
    seating = new_seating(game.id, kinds, club_rules(game, slow=bool(terms.days)), new_token())
    players = {}
    for number, seat in enumerate(seats):
        if not isinstance(seat, str):
            token_hash = hashed(new_token())  # nobody is given the token
            seating = seating.with_seat(number, Seat(seat.name, token_hash=token_hash))
            players[token_hash] = seat.id
    due_at = time.time() + (0 if terms.days else arrival_seconds) if players else None
    return ArrangedTable(secrets.token_hex(8), replace(seating, public=public, terms=terms), players, due_at)


def _part(game: AnyGame) -> HasRatings:
    if not isinstance(game, HasRatings):
        raise Invalid(message("club-not-a-club-game", game=game.named("title", game.title)))
    return game
