"""What the host may change."""

from typing import Final

from msgspec.structs import replace

from tumbledown.audience.simulated import is_simulated
from tumbledown.audience.twitch.settings import channel_name
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.messages import message
from tumbledown.server.protocol import shop as protocol
from tumbledown.server.shop.channels import TwitchChannel
from tumbledown.server.shop.spending import Spending

_HIGHEST_PRICE: Final = 999


def set_shop(spending: Spending, command: protocol.SetShop) -> None:
    economy = spending.economy.state
    if command.paused is not None:
        economy.terms = replace(economy.terms, paused=command.paused)
    if command.twitch_only is not None:
        spending.state = replace(spending.state, twitch_only=command.twitch_only)


def set_item(spending: Spending, command: protocol.SetItem) -> None:
    item, terms = command.item, spending.economy.state.terms
    if item not in spending.economy.items:
        raise unknown(message("shop-kind-item"), item, spending.economy.items)
    if command.price is not None:
        if not 1 <= command.price <= _HIGHEST_PRICE:
            raise Invalid(message("shop-price-range", most=_HIGHEST_PRICE, price=quoted(command.price)))
        terms = replace(terms, prices=terms.prices | {item: command.price})
    if command.enabled is not None:
        terms = replace(
            terms, disabled=terms.disabled - {item} if command.enabled else terms.disabled | {item}
        )
    spending.economy.state.terms = terms
    spending.economy.settle()


def set_channel(spending: Spending, command: protocol.SetChannel, channel: TwitchChannel) -> None:
    name = channel_name(command.channel) if command.channel.strip() else ""
    if name and name != spending.state.channel:
        channel.check_change(spending.table.id)
    spending.state = replace(spending.state, channel=name)


def mute(spending: Spending, command: protocol.Mute) -> None:
    viewer = spending.economy.viewers.get(command.viewer)
    if viewer is None or is_simulated(viewer.key):
        raise Invalid(message("shop-no-such-viewer"))
    spending.economy.viewers.mute(viewer, command.muted)
