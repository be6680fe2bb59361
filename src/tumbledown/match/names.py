"""What to call the players."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.game import AnyGame, side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.record import Record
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


def bot_name(bot: str) -> Text:
    return bot.rpartition(":")[2] if ":" in bot else message("match-bot", bot=bot)


def side_name(game: AnyGame, side: int) -> Text:
    plain: Text = game.side_names[side]
    if game.side_names == Words.side_names:
        plain = message("match-side-blue") if side else message("match-side-red")
    return game.named(f"side-{side}", plain)


def recorded_names(game: AnyGame, record: Record) -> list[Text]:
    """A record keeps every name in English. This gives back the messages of those that were made up."""
    made_up = seat_names(game, [player.bot for player in record.header.players])
    return [text if english(text) == name else name for text, name in zip(made_up, record.names, strict=True)]
