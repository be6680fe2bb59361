"""Who sits where, and whose token acts for which seat. Only hashes of tokens are kept."""

import hashlib
import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import Text, message
from tumbledown.core.registry import load_game
from tumbledown.core.text import plain
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.match.names import HUMAN, seat_names

MOST_NAME_CHARACTERS: Final = 40


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def tidy_name(name: str) -> str:
    if len(name := plain(name)) > MOST_NAME_CHARACTERS:
        raise Invalid(message("table-long-name", most=MOST_NAME_CHARACTERS))
    return name


class Seat(Struct, frozen=True):
    """With both a `token_hash` and a `bot`, the bot stands in until the person returns."""

    name: str = ""
    bot: str | None = None
    token_hash: str | None = None
    arrived: bool = False

    @property
    def taken(self) -> bool:
        return bool(self.bot or self.token_hash)


class Seating(Struct, frozen=True):
    """All that is stored about a table besides its record and its chat."""

    game: str
    rules: dict[str, Any]
    seats: tuple[Seat, ...]
    host_hash: str
    invite: str
    locked: bool = False
    rematch: str | None = None

    @property
    def ready(self) -> bool:
        """The match waits for each person to connect, so that nobody misses its start."""
        return all(seat.bot or seat.arrived for seat in self.seats)

    @property
    def only_bots(self) -> bool:
        return all(seat.bot for seat in self.seats)

    def played_by_server(self, actors: Collection[int]) -> list[int]:
        """The bots and the audience among these actors."""
        return [actor for actor in actors if actor == AUDIENCE or self.seats[actor].bot]

    def names(self, game: AnyGame) -> list[Text]:
        defaults = seat_names(game, [None if seat.token_hash else seat.bot for seat in self.seats])
        return [seat.name or default for seat, default in zip(self.seats, defaults, strict=True)]

    def seats_of(self, token_hashes: Collection[str]) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.token_hash in token_hashes)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Invalid(message("table-no-such-seat", last=len(self.seats) - 1))
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def claimed(self, invite: str, number: int | None, name: str, token: str) -> "Seating":
        if not secrets.compare_digest(invite.encode(), self.invite.encode()):
            raise Refusal("invitation", message("table-no-invitation"))
        if self.locked:
            raise Refusal("locked", message("table-locked"))
        if number is None:
            number = next((n for n, seat in enumerate(self.seats) if not seat.taken), None)
        if number is None:
            raise Refusal("seat-taken", message("table-every-seat-taken"))
        if self.seat(number).taken:
            raise Refusal("seat-taken", message("table-seat-taken"))
        return self.with_seat(number, Seat(tidy_name(name), token_hash=hashed(token)))

    def with_arrivals(self, numbers: Collection[int]) -> "Seating":
        """These seats' people have connected, and take over from any stand-in."""
        seats = (replace(s, bot=None, arrived=True) if n in numbers else s for n, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def swapped(self) -> "Seating":
        """The same people and tokens at a new table, each on the other side."""
        seats = (replace(self.seats[number ^ 1], arrived=False) for number in range(len(self.seats)))
        return replace(self, seats=tuple(seats), rematch=None)


def new_seating(game_id: str, players: Sequence[str], rules: Mapping[str, Any], host_token: str) -> Seating:
    """Each of `players` is `human` or the name of one of the game's bots. Raises `Invalid` if it can't be."""
    game = load_game(game_id)
    check_seats(game, len(players))
    seats = tuple(Seat(bot=None if player == HUMAN else player) for player in players)
    for seat in seats:
        if seat.bot is not None:
            make_bot(game, seat.bot)
    every_rule = to_builtins(parse_rules(game.rules_type, rules))
    return Seating(game.id, every_rule, seats, hashed(host_token), new_token())
