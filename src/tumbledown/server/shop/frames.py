"""What a table's audience, its overlay and its host are shown."""

from itertools import chain, islice

from tumbledown.audience.commands import ChatCommandParser
from tumbledown.audience.economy import DELIVERIES_A_ROUND, Economy
from tumbledown.audience.prices import usual_price
from tumbledown.audience.simulated import is_simulated
from tumbledown.audience.state import Viewer
from tumbledown.audience.twitch.reader import TwitchStatus
from tumbledown.audience.viewers import FULL_PURSE, INCOME, Viewers
from tumbledown.core.messages import english
from tumbledown.server.protocol import shop as protocol
from tumbledown.server.qr import qr_code
from tumbledown.server.seating import hashed
from tumbledown.server.shop.names import players_of, viewer_name
from tumbledown.server.shop.spending import TWITCH, Spending
from tumbledown.server.store.shop import Sale
from tumbledown.server.tables.table import Table


def overlay_key(table: Table) -> str:
    """It lets the overlay watch a locked table, and grants nothing else. A rematch has the same one."""
    return hashed(f"overlay/{table.seating.host_hash}")[:24]


def welcome(spending: Spending, parser: ChatCommandParser, with_qr: bool) -> protocol.Welcome:
    table, shop = spending.table, spending.economy.shop
    url = f"{table.url}/audience"
    return protocol.Welcome(
        protocol=protocol.PROTOCOL,
        table=table.id,
        game=table.game.id,
        title=table.game.title,
        title_data=table.game.named("title", table.game.title),
        sides=[
            protocol.SideInfo(english(side.name), side.name, side.command, side.typed or side.command)
            for side in shop.sides
        ],
        items=[
            protocol.ItemInfo(
                item.id,
                english(item.name),
                item.name,
                english(item.blurb),
                item.blurb,
                english(parser.words[item.id]),
                parser.words[item.id],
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


def board(spending: Spending, twitch: TwitchStatus, languages: tuple[str, ...]) -> protocol.Board:
    table, economy, state = spending.table, spending.economy, spending.state
    viewers, sides = economy.viewers, range(len(economy.shop.sides))
    result = table.match.result if table.match else None

    players = [players_of(table, side) for side in sides]
    return protocol.Board(
        status=table.status,
        round=state.economy.round,
        winner=result.winner if result else None,
        paused=state.economy.terms.paused,
        simulated=state.simulated_round is not None,
        phones=not state.twitch_only and not table.seating.locked,
        channel=state.channel if twitch.state == "connected" else None,
        backers=[viewers.on_side[side] for side in sides],
        stock=[_stock(economy, item) for item in economy.items],
        deliveries=[_delivery(sale, viewers) for sale in state.sales],
        notices=spending.notices.latest(viewers.muted),
        shop_calls=spending.notices.shop_calls,
        players=[list(map(english, names)) for names in players],
        players_data=players,
        swapped=table.seating.previous is not None,
        languages=languages,
    )


def _stock(economy: Economy, item: str) -> protocol.Stock:
    price, sides = economy.price(item), range(len(economy.shop.sides))
    paid = [len(economy.paid(side, item)) for side in sides]
    # Only coins with nowhere to go, once the one of a game is taken, can reach the price.
    toward_next = [min(economy.pool(side, item).coins, price - 1) for side in sides]
    pledged = [copies * price + coins for copies, coins in zip(paid, toward_next, strict=True)]
    if economy.on_sale(item):
        return protocol.Stock(price, pledged, "on-sale", paid, toward_next)
    is_sold_out = item in economy.state.sold_out
    return protocol.Stock(price, pledged, "sold-out" if is_sold_out else "disabled", paid, toward_next)


def _delivery(sale: Sale, viewers: Viewers) -> protocol.Delivery:
    backers = [viewer for key in sale.backers if (viewer := viewers.get(key)) and not viewer.muted]
    names, shown = [v.name for v in backers], [viewer_name(v.key, v.name) for v in backers]
    return protocol.Delivery(sale.step, sale.round, sale.side, sale.item, names, sale.delay, shown)


def purse(spending: Spending, key: str, address: str | None) -> protocol.Purse:
    viewer, barred = spending.economy.viewers.get(key), spending.barred(key, address)
    side, coins = viewer.side if viewer else None, spending.economy.coins(key)
    if barred:
        return protocol.Purse(side, coins, str(barred), barred.text)
    gifts = spending.economy.gifts(key) if coins and spending.table.status != "over" else []
    return protocol.Purse(side, coins, None, gifts=tuple(gifts) if any(gifts) else ())


def controls(spending: Spending, twitch: TwitchStatus) -> protocol.Controls:
    table, economy, state = spending.table, spending.economy, spending.state
    terms = state.economy.terms
    return protocol.Controls(
        paused=terms.paused,
        twitch_only=state.twitch_only,
        channel=state.channel,
        twitch=twitch,
        items=[
            protocol.ItemTerms(item.id not in terms.disabled, economy.base_price(item.id), usual_price(item))
            for item in economy.shop.items
        ],
        # A fragment is never sent in a request, so no proxy logs it.
        overlay_url=f"{table.url}/overlay#key={overlay_key(table)}",
    )


def found(spending: Spending, command: protocol.Find) -> protocol.Found:
    viewers, wanted = spending.economy.viewers, command.name.strip().lstrip("@").casefold()
    latest = dict.fromkeys(spending.notices.keys())
    everyone = chain(filter(None, map(viewers.get, latest)), (v for v in viewers if v.key not in latest))
    heard = (v for v in everyone if wanted in v.name.casefold() and not v.muted and not is_simulated(v.key))
    muted = (v for v in filter(None, map(viewers.get, sorted(viewers.muted))) if wanted in v.name.casefold())

    def describe(viewer: Viewer) -> protocol.ViewerInfo:
        twitch, name = viewer.key.startswith(TWITCH), viewer_name(viewer.key, viewer.name)
        return protocol.ViewerInfo(viewer.key, viewer.name, viewer.side, twitch, viewer.muted, name)

    return protocol.Found(
        command.id, list(map(describe, islice(heard, 30))), list(map(describe, islice(muted, 100)))
    )
