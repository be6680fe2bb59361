"""A tournament as it is stored. It names no player: entrants are numbers, which the store ties to players."""

from typing import Final, Literal

import msgspec
from msgspec import Struct

from tumbledown.core.errors import Refusal
from tumbledown.core.messages import message
from tumbledown.server.protocol.tournaments import TRIATHLON, Absence, Pairing, Round, Status, System

WIN: Final = 1.0
DRAW: Final = 0.5


class Settings(Struct, frozen=True):
    games: tuple[str, ...]
    system: System
    seats: int
    rounds: int | None
    rated: bool
    listed: bool
    round_minutes: float
    break_seconds: int


class Entrant(Struct, frozen=True, omit_defaults=True):
    bot: str | None = None
    absence: Absence | None = None


class Tournament(Struct, frozen=True):
    """`next_at` is when the start or the next round is due. `seeds` has the best rated entrant first.

    A knockout's `bracket` has who is on each line, for each stage that has begun, and lastly the champion.
    `is_stopped` says that the host wants no further round. No entrant's number is ever given to another.
    """

    settings: Settings
    status: Status = "open"
    next_at: float | None = None
    entrants: dict[int, Entrant] = {}
    last_number: int = 0
    seeds: tuple[int, ...] = ()
    rounds: tuple[Round, ...] = ()
    bracket: tuple[tuple[int | None, ...], ...] = ()
    is_stopped: bool = False
    version: Literal[1] = 1

    @property
    def game(self) -> str:
        return TRIATHLON if len(self.settings.games) > 1 else self.settings.games[0]

    @property
    def present(self) -> list[int]:
        """Those who are still to be paired, by seed."""
        return [number for number in self.seeds if not self.entrants[number].absence]

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for each in self.rounds for pairing in each.pairings]

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for each in self.rounds[-1:] for pairing in each.pairings if pairing.points is None]


def encode_tournament(tournament: Tournament) -> bytes:
    return msgspec.json.encode(tournament)


def decode_tournament(stored: bytes) -> Tournament:
    try:
        return msgspec.json.decode(stored, type=Tournament)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        raise Refusal("damaged", message("tournament-damaged")) from None
