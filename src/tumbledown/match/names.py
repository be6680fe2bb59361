"""What to call the players."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame, side_of

# In a list of players, this stands for a person. Any other entry names a bot.
HUMAN: Final = "human"


def seat_names(game: AnyGame, bots: Sequence[str | None]) -> list[str]:
    """Names for seats whose players gave none. `bots` has None for each person."""
    names = []
    for seat, bot in enumerate(bots):
        place = game.side_names[side_of(seat)] + (f" {seat // 2 + 1}" if len(bots) > 2 else "")
        if bot is None:
            names.append(place)
        else:
            title = bot.rpartition(":")[2] if ":" in bot else f"{bot.capitalize()} bot"
            names.append(title if bots.count(bot) == 1 else f"{title} ({place})")
    return names
