"""Which options to try."""

from collections.abc import Sequence

from msgspec import Struct

from tumbledown.core.errors import Invalid, unknown
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.lab.options import option_name, play_options, shop_items, usual_options
from tumbledown.lab.plan import check_games, check_players


class WorthPlan(Struct, frozen=True, kw_only=True):
    """One bot plays every seat. `games` is for each option. Play stops early after `seconds`."""

    game: AnyGame
    rules: HouseRules
    player: str
    options: tuple[str, ...]
    games: int
    seed: int
    seconds: float | None = None

    def __post_init__(self) -> None:
        check_players(self.game, self.players)
        check_games(self.games)

    @property
    def players(self) -> tuple[str, ...]:
        return (self.player,) * self.game.seat_counts[0]


def read_options(game: AnyGame, rules: HouseRules, typed: Sequence[str]) -> tuple[str, ...]:
    """The options that were named, with or without commas, or else the game's usual ones."""
    usual = usual_options(game, rules)
    known = dict.fromkeys([*usual, *play_options(game, rules), *shop_items(game, rules)])
    by_name = {option_name(name): name for name in known}
    chosen = []
    for name in (name for text in typed for name in text.split(",") if name.strip()):
        if option_name(name) not in by_name:
            raise unknown("option", name.strip(), known)
        chosen.append(by_name[option_name(name)])
    if not (chosen or usual):
        raise Invalid("This game has no option to deny.")
    return tuple(dict.fromkeys(chosen or usual))
