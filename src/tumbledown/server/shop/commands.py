"""Who may connect to a shop, and what each may ask of it."""

import secrets
from functools import partial

from tumbledown.core.errors import Refusal
from tumbledown.core.languages import best_language
from tumbledown.core.messages import english, message
from tumbledown.server.limits import Limits
from tumbledown.server.names import tidy_name
from tumbledown.server.protocol import shop as protocol
from tumbledown.server.protocol.frames import Connection
from tumbledown.server.seating import viewer_key
from tumbledown.server.shop import controls, frames
from tumbledown.server.shop.clients import ShopClient
from tumbledown.server.shop.live import LiveShop
from tumbledown.server.shop.names import made_up_name
from tumbledown.server.shop.spending import Spending
from tumbledown.server.tables.registry import TableRegistry


class ShopCommands:
    """One client's commands. They go to whichever table of the series its shop has moved to."""

    def __init__(self, shop: LiveShop, client: ShopClient) -> None:
        self._last_shop = shop
        self._client = client

    async def carry_out(
        self, command: protocol.ViewerCommand | protocol.HostCommand
    ) -> protocol.Ack | protocol.Found:
        client = self._client
        if isinstance(command, protocol.ViewerCommand):
            if not client.viewer:
                raise Refusal("viewers-only", message("shop-viewers-only"))
            coins = await self._shop().apply(partial(self._spend, client.viewer, command))
            self._shop().send_purse(client)
            return protocol.Ack(command.id, coins)
        if not client.host:
            raise Refusal("host-only", message("table-host-only"))
        return await self._shop().apply(partial(self._manage, command))

    def leave(self) -> None:
        self._shop().clients.discard(self._client)

    def _shop(self) -> LiveShop:
        while self._last_shop.successor:
            self._last_shop = self._last_shop.successor
        return self._last_shop

    def _spend(self, key: str, command: protocol.ViewerCommand, spending: Spending) -> int:
        address = self._client.connection.address
        if isinstance(command, protocol.Join):
            name = tidy_name(command.name) or english(made_up_name(key))
            spending.join(key, name, command.side, address)
            return 0
        viewer = spending.economy.viewers.get(key)
        seen = spending.seen_paid(key, command.item) if command.paid is None else command.paid
        return spending.pledge(key, viewer.name if viewer else "", command.item, command.coins, seen, address)

    def _manage(self, command: protocol.HostCommand, spending: Spending) -> protocol.Ack | protocol.Found:
        match command:
            case protocol.Find():
                return frames.found(spending, command)
            case protocol.SetShop():
                controls.set_shop(spending, command)
            case protocol.SetItem():
                controls.set_item(spending, command)
            case protocol.SetChannel():
                controls.set_channel(spending, command, self._shop().channel)
            case protocol.Mute():
                controls.mute(spending, command)
        return protocol.Ack(command.id)


async def arrive(
    tables: TableRegistry[LiveShop],
    table_id: str,
    connection: Connection,
    hello: protocol.Hello,
    host: bool,
    limits: Limits,
) -> ShopCommands:
    """A link to any earlier table of a series leads to the latest, so a streamer sets the overlay up once."""
    while True:
        table = await tables.find_latest(table_id)
        shop = tables.audience_of(table)
        if shop is None or shop.spending.economy.shop.mode == "off" or table.seating.terms:
            raise Refusal("no-shop", message("shop-none"))
        # Between batches, all that a newcomer is shown is on disk.
        async with shop.lock:
            await shop.undo_refused()
            tables.require_loaded(table)
            if not table.seating.rematch:
                return ShopCommands(shop, _admit(shop, connection, hello, host, limits))


def _admit(
    shop: LiveShop, connection: Connection, hello: protocol.Hello, host: bool, limits: Limits
) -> ShopClient:
    table = shop.table
    overlay = secrets.compare_digest((hello.key or "").encode(), frames.overlay_key(table).encode())
    viewer = viewer_key(hello.viewer) if hello.viewer else None
    if not host and not overlay:
        if table.seating.locked and not shop.spending.economy.viewers.get(viewer or ""):
            raise Refusal("locked", message("table-locked"))
        if len(shop.clients) >= limits.audience_connections:
            raise Refusal("full", message("shop-too-many-connections", most=limits.audience_connections))
    client = ShopClient(connection, viewer, host, overlay, best_language([hello.language]))
    shop.admit(client)
    return client
