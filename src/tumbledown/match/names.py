"""What to call the players."""

import re
from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.record import Player, Record
from tumbledown.core.text import plain
from tumbledown.core.words import Words

# In a list of players, this stands for a person. Any other entry names a bot.
HUMAN: Final = "human"
# It sits in the seats that a scenario's script plays.
PRACTICE_BOT: Final = "practice"


def seat_names(game: AnyGame, bots: Sequence[str | None]) -> list[Text]:
    """Names for seats whose players gave none. `bots` has None for each person."""
    names: list[Text] = []
    for seat, bot in enumerate(bots):
        place = side_name(game, side_of(seat))
        if len(bots) > 2:
            place = message("match-teammate", side=place, number=seat // 2 + 1)
        if bot is None:
            names.append(place)
            continue
        title = bot_name(bot)
        is_alone = bots.count(bot) == 1
        names.append(title if is_alone else message("match-one-of-two-bots", bot=title, place=place))
    return names


def remote_bot(claimed: str) -> str:
    """A guest's bot as it is recorded. It always has a colon, so it can't pass for one of the game's own."""
    name = plain(claimed) or "bot"
    return name if ":" in name else f"remote:{name}"


def is_guest(player: Player) -> bool:
    """Whether a person or their own bot plays at a live table, and not the server."""
    return player.bot is None or ":" in player.bot


def bot_name(bot: str) -> Text:
    return bot.rpartition(":")[2] if ":" in bot else message("match-bot", bot=bot)


def side_name(game: AnyGame, side: int) -> Text:
    usual: Text = game.side_names[side]
    if game.side_names == Words.side_names:
        usual = message("match-side-blue") if side else message("match-side-red")
    return game.named(f"side-{side}", usual)


def typed_name(name: str) -> Text:
    """The page seats a nameless player as "Player 1" or the like, which each reads in their own language."""
    found = re.fullmatch("Player ([1-9])", name)
    return message("core-record-player", number=int(found[1])) if found else name


def recorded_names(game: AnyGame, record: Record) -> list[Text]:
    """A record keeps every name in English. This gives back the messages of those that were made up."""
    made_up = seat_names(game, [player.bot for player in record.header.players])
    return [
        text if english(text) == name else typed_name(name)
        for text, name in zip(made_up, record.names, strict=True)
    ]
