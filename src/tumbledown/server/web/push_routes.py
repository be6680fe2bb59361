"""A device's subscription to Web Push."""

from litestar import delete, get, post
from litestar.types import ControllerRouterHandler

from tumbledown.server.club.players import Players
from tumbledown.server.club.push.subscribers import Subscribers
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.push import PushState, Subscription
from tumbledown.server.web.club_requests import caller_of, changer_of
from tumbledown.server.web.http import AnyRequest, read_json


def push_routes(players: Players, subscribers: Subscribers, limits: Limits) -> list[ControllerRouterHandler]:
    @get("/api/me/push")
    async def show_push(request: AnyRequest) -> PushState:
        return await subscribers.state(await caller_of(request, players))

    @post("/api/me/push", status_code=204)
    async def subscribe(request: AnyRequest) -> None:
        caller = await changer_of(request, players)
        await subscribers.subscribe(caller, await read_json(request, Subscription, limits))

    @delete("/api/me/push")
    async def unsubscribe(request: AnyRequest) -> None:
        await subscribers.unsubscribe(await changer_of(request, players))

    return [show_push, subscribe, unsubscribe]
