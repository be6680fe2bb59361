"""What a command typed in Twitch chat does, and its answer on the overlay."""

from tumbledown.audience import commands
from tumbledown.audience.economy import AlreadyPaid
from tumbledown.audience.twitch.lines import TwitchLine
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import Text, message
from tumbledown.server.shop.spending import TWITCH, Spending


def obey_chat(
    spending: Spending, line: TwitchLine, command: commands.ChatCommand, words: dict[str, Text]
) -> None:
    """`words` has what to type for each item."""
    key, name = TWITCH + line.user, line.name
    if spending.barred(key):
        return
    try:
        match command:
            case commands.Join():
                spending.join(key, name, command.side)
            case commands.Buy():
                _buy(spending, key, name, command, words[command.item])
            case commands.ShowShop():
                spending.notices.shop_calls += 1
                return
            case commands.ShowCoins():
                _answer(spending, key, name, message("shop-has-coins", coins=spending.economy.coins(key)))
            case commands.Unclear():
                raise Refusal("no-item", message("shop-no-such-item"))
    except Refusal as error:
        _answer(spending, key, name, error.text, refused=True)
    spending.notices.note_cause(key, line.id)


def _buy(spending: Spending, key: str, name: str, buy: commands.Buy, word: Text) -> None:
    """Chat sees the shop late, so a second of an item has to be asked for in words."""
    economy = spending.economy
    if buy.side is not None:
        spending.join(key, name, buy.side)
    try:
        spending.pledge(key, name, buy.item, buy.coins, seen=None if buy.another else 0)
    except AlreadyPaid:
        verb, another = message("shop-command-buy"), message("shop-command-another")
        command = message("shop-buy-another", buy=verb, another=another, item=word)
        text = message("shop-paid-for-in-chat", item=economy.items[buy.item].name, command=command)
        raise Refusal("paid-for", text) from None


def _answer(spending: Spending, key: str, name: str, text: Text, *, refused: bool = False) -> None:
    # Whoever is named on the overlay must be someone whom the host can find and mute.
    try:
        viewer = spending.economy.viewers.admit(key, name, spending.economy.state.round)
    except Refusal:
        return
    spending.notices.add(key, name, viewer.side, text, refused=refused)
