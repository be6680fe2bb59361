"""What Twitch's moderators do in chat, done in the shop too."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from tumbledown.audience.twitch.lines import Ban, Cleared, Deleted, Moderation
from tumbledown.server.shop.spending import TWITCH, Spending


def moderate(spending: Spending, act: Moderation) -> None:
    match act:
        case Deleted():
            spending.notices.remove_answer_to(act.id)
        case Cleared():
            _clear_names(spending, lambda key: key.startswith(TWITCH))
        case Ban():
            _ban(spending, act)


def _ban(spending: Spending, ban: Ban) -> None:
    viewers = spending.economy.viewers
    # A stranger is shown nowhere, and Twitch itself now keeps them from typing.
    if (viewer := viewers.get(TWITCH + ban.user)) is None:
        return
    is_muted_for_good = viewer.muted and viewer.muted_until is None
    if not is_muted_for_good:
        viewers.mute(viewer, True, until=None if ban.seconds is None else time.time() + ban.seconds)
    _clear_names(spending, lambda key: key == viewer.key)


def _clear_names(spending: Spending, is_cleared: Callable[[str], bool]) -> None:
    """For good, so that a name doesn't come back when its timeout ends. Their coins stay pledged."""

    def kept(backers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for key in backers if not is_cleared(key))

    state, economy = spending.state, spending.economy.state
    economy.paid = tuple(replace(paid, backers=kept(paid.backers)) for paid in economy.paid)
    for pools in economy.pools:
        pools.update({item: replace(pool, backers=kept(pool.backers)) for item, pool in pools.items()})
    sales = tuple(replace(sale, backers=kept(sale.backers)) for sale in state.sales)
    spending.state = replace(state, sales=sales)
    spending.notices.remove(is_cleared)
