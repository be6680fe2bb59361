"""What the shop calls its viewers, and the players whom they back."""

from tumbledown.core.game import side_of
from tumbledown.core.messages import Message, Text, english, message
from tumbledown.server.names import visible_name
from tumbledown.server.seating import PHONE
from tumbledown.server.tables.table import Table


def made_up_name(key: str) -> Message:
    """For a viewer on a phone who gave no name."""
    return message("shop-viewer", number=_number(key))


def viewer_name(key: str, stored: str) -> Text:
    """A made-up name is stored in English, in which the host searches for it, and is shown as a message."""
    if key.startswith(PHONE) and _number(key) in stored and stored == english(made_up := made_up_name(key)):
        return made_up
    return stored


def players_of(table: Table, side: int) -> list[Text]:
    """A person who gave no name is left out, since they are called after the side."""
    names = table.match.playing(table.names) if table.match else table.names
    return [
        names[number]
        for number, seat in enumerate(table.seating.seats)
        if side_of(number) == side and (seat.bot or visible_name(seat.name))
    ]


def _number(key: str) -> str:
    return str(int(key[-6:], 16) % 9000 + 1000)
