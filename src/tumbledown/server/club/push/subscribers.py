"""Devices' subscriptions, and a push to all of a player's."""

import asyncio
import logging
from importlib import import_module
from typing import TYPE_CHECKING, Final, NamedTuple

import msgspec

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.languages import best_language, worded
from tumbledown.core.messages import Message, message
from tumbledown.server.club.players import Caller
from tumbledown.server.club.push.services import PushServices
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.push import Push, PushState, Subscription
from tumbledown.server.store.club.pushes import PushStore, SiteKey
from tumbledown.server.store.database import Conflict

if TYPE_CHECKING:
    from tumbledown.server.club.push.sender import Sender

log = logging.getLogger(__name__)

_GONE: Final = (404, 410)


class Notification(NamedTuple):
    """It is no use after `lifetime` seconds."""

    title: Message
    body: Message
    path: str
    lifetime: int


class Subscribers:
    def __init__(self, store: PushStore, services: PushServices, site: str, limits: Limits) -> None:
        self._store = store
        self._services = services
        self._site = site
        self._limits = limits
        self._sender: Sender | None = None
        self._failing: set[str] = set()

    async def state(self, caller: Caller) -> PushState:
        own = (await self._store.subscriptions(caller.player.id)).get(caller.device)
        return PushState((await self._site_key()).public, own.endpoint if own else None)

    async def subscribe(self, caller: Caller, subscription: Subscription) -> None:
        if not self._services.origin_of(subscription.endpoint):
            raise Invalid(message("push-unknown-service"))
        await _import_sender()
        from tumbledown.server.club.push.sender import has_sound_keys

        if not has_sound_keys(subscription):
            raise Invalid(message("push-bad-keys"))
        try:
            await self._store.subscribe(caller.player.id, caller.device, subscription)
        except Conflict:
            raise Refusal("no-key", message("club-no-key")) from None

    async def unsubscribe(self, caller: Caller) -> None:
        await self._store.unsubscribe(caller.device)

    async def notify(self, player: str, notification: Notification) -> None:
        """A push that fails isn't tried again, since it may have arrived."""
        subscriptions = await self._store.subscriptions(player)
        await asyncio.gather(*(self._push(each, notification) for each in subscriptions.values()))

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    async def _push(self, subscription: Subscription, notification: Notification) -> None:
        # The host may have stopped naming it.
        if not (service := self._services.origin_of(subscription.endpoint)):
            return
        title, body, path, lifetime = notification
        language = best_language([subscription.language])
        content = msgspec.json.encode(Push(worded(title, language), worded(body, language), path, language))
        status = await (await self._opened_sender()).post(service, subscription, content, lifetime)
        if status in _GONE:
            await self._store.drop_endpoint(subscription.endpoint)
        elif status and status < 300:
            self._failing.discard(service)
        elif service not in self._failing and len(self._failing) < 100:
            # Only once until it works again. The rest of the endpoint is a secret.
            self._failing.add(service)
            log.warning("A push to %s failed: %s.", service, f"status {status}" if status else "no answer")

    async def _opened_sender(self) -> "Sender":
        if not self._sender:
            await _import_sender()
            from tumbledown.server.club.push.sender import Sender

            key = await self._site_key()
            self._sender = self._sender or Sender(key, self._site, self._limits.push_seconds)
        return self._sender

    async def _site_key(self) -> SiteKey:
        while not (key := await self._store.site_key()):
            await _import_sender()
            from tumbledown.server.club.push.sender import new_site_key

            await self._store.offer_site_key(new_site_key())
        return key


async def _import_sender() -> None:
    """In a thread, so that no table waits for it."""
    await asyncio.to_thread(import_module, f"{__package__}.sender")
