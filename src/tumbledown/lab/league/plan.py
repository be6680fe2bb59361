"""Who is in a league."""

from itertools import combinations
from typing import Final

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.lab.plan import check_games, check_players

MOST_PLAYERS: Final = 16


class LeaguePlan(Struct, frozen=True, kw_only=True):
    """`games` is for each pairing. Play stops early after `seconds`."""

    game: AnyGame
    rules: HouseRules
    players: tuple[str, ...]
    games: int
    seed: int
    seconds: float | None = None

    def __post_init__(self) -> None:
        if not 2 <= len(self.players) <= MOST_PLAYERS:
            raise Invalid(f"A league has from 2 to {MOST_PLAYERS} players, not {len(self.players)}.")
        if twice := [name for name in self.players if self.players.count(name) > 1]:
            raise Invalid(f"{quoted(twice[0])} is in the league twice.")
        for pairing in self.pairings:
            check_players(self.game, self.seated(pairing))
        check_games(self.games)

    @property
    def pairings(self) -> list[tuple[str, str]]:
        return list(combinations(self.players, 2))

    def seated(self, pairing: tuple[str, str]) -> tuple[str, ...]:
        return tuple(pairing[seat % 2] for seat in range(self.game.seat_counts[0]))
