"""Which options to try."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.lab.options import option_name, play_options, shop_items, usual_options
from tumbledown.lab.plan import check_games, check_players

MOST_GRANTED: Final = 10


class WorthPlan(Struct, frozen=True, kw_only=True):
    """One bot plays every seat. `games` is for each option. Play stops early after `seconds`.

    With `grant`, nothing is denied, and each item of the shop is granted that many times.
    """

    game: AnyGame
    rules: HouseRules
    player: str
    options: tuple[str, ...]
    games: int
    seed: int
    seconds: float | None = None
    grant: int | None = None

    def __post_init__(self) -> None:
        check_players(self.game, self.players)
        check_games(self.games)
        if self.grant is not None and not 1 <= self.grant <= MOST_GRANTED:
            raise Invalid(f"An item can be granted from 1 to {MOST_GRANTED} times, not {quoted(self.grant)}.")

    @property
    def players(self) -> tuple[str, ...]:
        return (self.player,) * self.game.seat_counts[0]


def read_options(
    game: AnyGame, rules: HouseRules, typed: Sequence[str], *, to_grant: bool = False
) -> tuple[str, ...]:
    """The options that were named, with or without commas, or else the game's usual ones."""
    sold = shop_items(game, rules)
    if to_grant and not sold:
        raise Invalid("Only what a shop sells can be granted, and under these rules nothing is sold.")
    usual = list(sold if to_grant else usual_options(game, rules))
    known = dict.fromkeys([*usual, *play_options(game, rules), *sold])
    by_name = {option_name(name): name for name in known}
    chosen = []
    for name in (name for text in typed for name in text.split(",") if name.strip()):
        if option_name(name) not in by_name:
            raise unknown("option", name.strip(), known)
        chosen.append(by_name[option_name(name)])
        if to_grant and chosen[-1] not in sold:
            raise Invalid(f"Only what the shop sells can be granted, and it doesn't sell '{chosen[-1]}'.")
    if not (chosen or usual):
        raise Invalid("This game has no option to deny.")
    return tuple(dict.fromkeys(chosen or usual))
