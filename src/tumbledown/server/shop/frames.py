"""What a table's audience, its overlay and its host are shown."""

from itertools import chain, islice
from typing import Literal

from tumbledown.audience.commands import ChatCommandParser
from tumbledown.audience.economy import DELIVERIES_A_ROUND, usual_price
from tumbledown.audience.simulated import is_simulated
from tumbledown.audience.state import Viewer
from tumbledown.audience.twitch.reader import TwitchStatus
from tumbledown.audience.viewers import FULL_PURSE, INCOME
from tumbledown.core.messages import english
from tumbledown.server.protocol import shop as messages
from tumbledown.server.qr import qr_code
from tumbledown.server.seating import hashed
from tumbledown.server.shop.spending import TWITCH, Spending
from tumbledown.server.tables.table import Table


def overlay_key(table: Table) -> str:
    """It lets the overlay watch a locked table, and grants nothing else. A rematch has the same one."""
    return hashed(f"overlay/{table.seating.host_hash}")[:24]


def welcome(office: Spending, commands: ChatCommandParser, with_qr: bool) -> messages.Welcome:
    table, shop = office.table, office.economy.shop
    url = f"{table.services.address.links}/t/{table.id}/audience"
    return messages.Welcome(
        protocol=messages.PROTOCOL,
        table=table.id,
        game=table.game.id,
        title=table.game.title,
        title_data=table.game.named("title", table.game.title),
        sides=[messages.SideInfo(english(side.name), side.name, side.command) for side in shop.sides],
        items=[
            messages.ItemInfo(
                item.id,
                english(item.name),
                item.name,
                english(item.blurb),
                item.blurb,
                commands.words[item.id],
                item.once_a_game,
            )
            for item in shop.items
        ],
        income=INCOME,
        full_purse=FULL_PURSE,
        deliveries_a_round=DELIVERIES_A_ROUND,
        audience_url=url,
        audience_qr=qr_code(url, "l") if with_qr else None,
    )


def board(office: Spending, twitch: TwitchStatus) -> messages.Board:
    table, economy, books = office.table, office.economy, office.books
    viewers, sides = economy.viewers, range(len(economy.shop.sides))
    result = table.match.result if table.match else None

    def names(keys: tuple[str, ...]) -> list[str]:
        return [viewer.name for key in keys if (viewer := viewers.get(key)) and not viewer.muted]

    def state(item: str) -> Literal["on-sale", "disabled", "sold-out"]:
        return (
            "on-sale"
            if economy.on_sale(item)
            else "sold-out"
            if item in books.ledger.sold_out
            else "disabled"
        )

    return messages.Board(
        status=table.status,
        round=books.ledger.round,
        winner=result.winner if result else None,
        paused=books.ledger.terms.paused,
        simulated=books.simulated_round is not None,
        phones=not books.twitch_only and not table.seating.locked,
        channel=books.channel if twitch.state == "connected" else None,
        backers=[viewers.on_side[side] for side in sides],
        stock=[
            messages.Stock(
                economy.price(item), [economy.pool(side, item).coins for side in sides], state(item)
            )
            for item in economy.items
        ],
        deliveries=[
            messages.Delivery(sale.step, sale.round, sale.side, sale.item, names(sale.backers), sale.delay)
            for sale in books.sales
        ],
        notices=office.feed.notices(viewers.muted),
        shop_calls=office.feed.shop_calls,
    )


def purse(office: Spending, key: str, address: str | None) -> messages.Purse:
    viewer, barred = office.economy.viewers.get(key), office.barred(key, address)
    return messages.Purse(
        viewer.side if viewer else None,
        office.economy.coins(key),
        barred.message if barred else None,
        barred.text if barred else None,
    )


def controls(office: Spending, twitch: TwitchStatus) -> messages.Controls:
    table, economy, books = office.table, office.economy, office.books
    terms = books.ledger.terms
    return messages.Controls(
        paused=terms.paused,
        twitch_only=books.twitch_only,
        channel=books.channel,
        twitch=twitch,
        items=[
            messages.ItemTerms(item.id not in terms.disabled, economy.base_price(item.id), usual_price(item))
            for item in economy.shop.items
        ],
        # A fragment is never sent in a request, so no proxy logs it.
        overlay_url=f"{table.services.address.links}/t/{table.id}/overlay#key={overlay_key(table)}",
    )


def found(office: Spending, command: messages.Find) -> messages.Found:
    viewers, wanted = office.economy.viewers, command.name.strip().lstrip("@").casefold()
    latest = dict.fromkeys(office.feed.keys())
    everyone = chain(filter(None, map(viewers.get, latest)), (v for v in viewers if v.key not in latest))
    heard = (v for v in everyone if wanted in v.name.casefold() and not v.muted and not is_simulated(v.key))
    muted = (v for v in filter(None, map(viewers.get, sorted(viewers.muted))) if wanted in v.name.casefold())

    def describe(viewer: Viewer) -> messages.ViewerInfo:
        twitch = viewer.key.startswith(TWITCH)
        return messages.ViewerInfo(viewer.key, viewer.name, viewer.side, twitch, viewer.muted)

    return messages.Found(
        command.id, list(map(describe, islice(heard, 30))), list(map(describe, islice(muted, 100)))
    )
