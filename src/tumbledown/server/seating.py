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
from tumbledown.core.house_rules import parse_rules, with_sides_swapped
from tumbledown.core.messages import Text, english, message
from tumbledown.core.registry import load_game
from tumbledown.match.bots import make_bot
from tumbledown.match.match import check_seats
from tumbledown.match.names import HUMAN, remote_bot, seat_names, typed_name
from tumbledown.server.names import distinct_name, tidy_name, visible_name

MOST_MUTED: Final = 1000
# The start of a browser's key. A Twitch viewer's has another.
PHONE: Final = "phone:"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def viewer_key(secret: str) -> str:
    """What is kept of the secret by which a browser is known, in a shop and in a table's chat."""
    return PHONE + hashed(secret)[:24]


class Seat(Struct, frozen=True):
    """With both a `token_hash` and a `bot`, the bot stands in until the person returns.

    `removed` says that the host took this seat from its person after the match had started. A `remote_bot`
    is a guest's own, which holds the token in place of a person. The server never runs it.
    """

    name: str = ""
    bot: str | None = None
    token_hash: str | None = None
    removed: bool = False
    remote_bot: str | None = None

    @property
    def taken(self) -> bool:
        return bool(self.bot or self.token_hash)

    @property
    def own_bot(self) -> str | None:
        """Its bot, unless that only stands in."""
        return None if self.token_hash else self.bot


class Coaching(Struct, frozen=True, forbid_unknown_fields=True):
    """The decisions of a finished table that are to be tried again, by their steps."""

    table: str
    steps: tuple[int, ...]


class Terms(Struct, frozen=True):
    """Those of a table that the club arranged, which has no host. `days` is a slow game's time for a move."""

    rated: bool = False
    days: int | None = None
    tournament: str | None = None


class Seating(Struct, frozen=True):
    """All that is stored about a table besides its record and its chat.

    `previous` is the table of which this is the rematch. `muted` has the keys of spectators who may not chat.
    `scenario` is the id of any scenario that is played here. A `public` table is listed for anyone to watch.
    """

    game: str
    rules: dict[str, Any]
    seats: tuple[Seat, ...]
    host_hash: str
    invite: str
    locked: bool = False
    rematch: str | None = None
    previous: str | None = None
    muted: tuple[str, ...] = ()
    scenario: str | None = None
    coaching: Coaching | None = None
    public: bool = False
    terms: Terms | None = None

    @property
    def series(self) -> str:
        """What a table shares with its rematches, and with no other."""
        return self.host_hash

    @property
    def only_bots(self) -> bool:
        return all(seat.bot for seat in self.seats)

    @property
    def is_slow(self) -> bool:
        return bool(self.terms and self.terms.days)

    @property
    def token_hashes(self) -> set[str]:
        return {self.host_hash, *(seat.token_hash for seat in self.seats if seat.token_hash)}

    def played_by_server(self, actors: Collection[int]) -> list[int]:
        """The bots and the audience among these actors."""
        return [actor for actor in actors if actor == AUDIENCE or self.seats[actor].bot]

    def names(self, game: AnyGame) -> list[Text]:
        """A made-up name never gives way, so nobody can pass for a bot or for another side."""
        names = seat_names(game, [seat.own_bot for seat in self.seats])
        typed = {n: name for n, seat in enumerate(self.seats) if (name := visible_name(seat.name))}
        taken = [english(name) for n, name in enumerate(names) if n not in typed] if typed else []
        for number, name in typed.items():
            taken.append(distinct_name(name, taken))
            names[number] = typed_name(taken[-1])
        return names

    def seats_of(self, token_hashes: Collection[str]) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.token_hash in token_hashes)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Invalid(message("table-no-such-seat", last=len(self.seats) - 1))
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def claimed(
        self, invite: str, number: int | None, name: str, token: str, bot: str | None = None
    ) -> "Seating":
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
        if name := tidy_name(name):
            name = distinct_name(name, (seat.name for seat in self.seats))
        return self.with_seat(
            number, Seat(name, token_hash=hashed(token), remote_bot=None if bot is None else remote_bot(bot))
        )

    def with_names(self, by_token_hash: Mapping[str, str]) -> "Seating":
        seats = (replace(s, name=by_token_hash.get(s.token_hash or "", s.name)) for s in self.seats)
        return replace(self, seats=tuple(seats))

    def with_arrivals(self, numbers: Collection[int]) -> "Seating":
        """These seats' people have connected, and take over from any stand-in."""
        return replace(
            self, seats=tuple(replace(s, bot=None) if n in numbers else s for n, s in enumerate(self.seats))
        )

    def with_muted(self, spectator: str, muted: bool) -> "Seating":
        others = tuple(key for key in self.muted if key != spectator)
        return replace(self, muted=(*others, spectator)[-MOST_MUTED:] if muted else others)

    def for_rematch(self, table_id: str) -> "Seating":
        """The same players and tokens, each on the other side. It waits for anyone who had a stand-in."""
        seats = (self.seats[number ^ 1] for number in range(len(self.seats)))
        kept = (Seat(bot=s.own_bot) if s.removed else replace(s, bot=s.own_bot) for s in seats)
        return replace(
            self, rules=with_sides_swapped(self.rules), seats=tuple(kept), rematch=None, previous=table_id
        )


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
