"""The site's key for Web Push, devices' subscriptions, and what each player has been told."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple

from tumbledown.server.protocol.push import PushKeys, Subscription
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import as_keys
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Conflict, Database

# Looking further ahead would read every slow game.
_DUE_WITHIN_SECONDS: Final = 3600


class SiteKey(NamedTuple):
    public: str
    private: str


class SeatedSubscriber(NamedTuple):
    """`has_company` says that another person sits at the table."""

    table: str
    player: str
    seats: list[int]
    has_company: bool


class Challenge(NamedTuple):
    challenger: str
    game: str
    days: int | None


class PushStore:
    """A server claims each push before it sends it. If that raises `Conflict`, it has been sent already."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def site_key(self) -> SiteKey | None:
        return next((SiteKey(*row) for row in await self._database.read(sql.load_push_key())), None)

    async def offer_site_key(self, key: SiteKey) -> None:
        """The first one stays."""
        with suppress(Conflict):
            await write_in_turn(self._database, sql.require_no_push_key(), sql.add_push_key(**key._asdict()))

    async def subscriptions(self, player: str) -> dict[str, Subscription]:
        """By device. A banned player has none."""
        rows = await self._database.read(sql.load_subscriptions(owner=player))
        return {
            device: Subscription(endpoint, PushKeys(p256dh, auth), language)
            for device, endpoint, p256dh, auth, language in rows
        }

    async def subscribe(self, player: str, device: str, subscription: Subscription) -> None:
        """The browser's last player loses it. Raises `Conflict` if the device is revoked."""
        await write_in_turn(
            self._database,
            sql.require_device(device=device, owner=player),
            sql.drop_subscription(device=device),
            sql.drop_endpoint(endpoint=subscription.endpoint),
            sql.add_subscription(
                device=device,
                player=player,
                endpoint=subscription.endpoint,
                p256dh=subscription.keys.p256dh,
                auth=subscription.keys.auth,
                language=subscription.language,
            ),
        )

    async def unsubscribe(self, device: str) -> None:
        await write_in_turn(self._database, sql.drop_subscription(device=device))

    async def drop_endpoint(self, endpoint: str) -> None:
        await write_in_turn(self._database, sql.drop_endpoint(endpoint=endpoint))

    async def subscribers_at(self, tables: Iterable[str]) -> Iterable[SeatedSubscriber]:
        found: dict[tuple[str, str], SeatedSubscriber] = {}
        rows = await self._database.read(sql.load_subscribed_seats(tables=as_keys(tables)))
        for table, seat, player, has_company in rows:
            found.setdefault((table, player), SeatedSubscriber(table, player, [], has_company)).seats.append(
                seat
            )
        return found.values()

    async def waiting_tables(self, seconds: float) -> list[str]:
        """Arranged ones that have waited this long, and have a subscriber who hasn't been told."""
        query = sql.load_tables_to_tell_of(due_within=_DUE_WITHIN_SECONDS, seconds=seconds)
        return [table for (table,) in await self._database.read(query)]

    async def claim_table_push(self, table: str, player: str, last_move: int) -> None:
        push = {"table_id": table, "player": player, "last_move": last_move}
        await write_in_turn(self._database, sql.require_new_table_push(**push), sql.save_table_push(**push))

    async def new_challenges(self, seconds: float) -> dict[str, Challenge]:
        """The newest to each subscriber who hasn't been told of any for this long."""
        rows = await self._database.read(sql.load_challenges_to_tell_of(seconds=seconds))
        return {player: Challenge(*rest) for player, *rest in rows}

    async def claim_challenge_push(self, player: str, seconds: float) -> None:
        await write_in_turn(
            self._database,
            sql.require_member(owner=player),
            sql.require_no_late_challenge_push(owner=player, seconds=seconds),
            sql.save_challenge_push(owner=player),
        )
