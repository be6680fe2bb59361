"""What the host may change."""

from typing import Final

from msgspec.structs import replace

from tumbledown.audience.simulated import is_simulated
from tumbledown.audience.twitch.settings import channel_name
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.server.protocol import shop as messages
from tumbledown.server.shop.channels import Channel
from tumbledown.server.shop.spending import Spending

_HIGHEST_PRICE: Final = 999


def set_shop(office: Spending, command: messages.SetShop) -> None:
    ledger = office.economy.ledger
    if command.paused is not None:
        ledger.terms = replace(ledger.terms, paused=command.paused)
    if command.twitch_only is not None:
        office.books = replace(office.books, twitch_only=command.twitch_only)


def set_item(office: Spending, command: messages.SetItem) -> None:
    item, terms = command.item, office.economy.ledger.terms
    if item not in office.economy.items:
        raise unknown("item", item, office.economy.items)
    if command.price is not None:
        if not 1 <= command.price <= _HIGHEST_PRICE:
            raise Invalid(f"A price is from 1 to {_HIGHEST_PRICE} coins, not {quoted(command.price)}.")
        terms = replace(terms, prices=terms.prices | {item: command.price})
    if command.enabled is not None:
        terms = replace(
            terms, disabled=terms.disabled - {item} if command.enabled else terms.disabled | {item}
        )
    office.economy.ledger.terms = terms


def set_channel(office: Spending, command: messages.SetChannel, channel: Channel) -> None:
    name = channel_name(command.channel) if command.channel.strip() else ""
    if name and name != office.books.channel:
        channel.check_change(office.table.id)
    office.books = replace(office.books, channel=name)


def mute(office: Spending, command: messages.Mute) -> None:
    viewer = office.economy.viewers.get(command.viewer)
    if viewer is None or is_simulated(viewer.key):
        raise Invalid("There is no such viewer at this table.")
    office.economy.viewers.mute(viewer, command.muted)
