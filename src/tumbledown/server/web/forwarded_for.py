"""Gives a request that came through a proxy the address that its limits count by."""

from litestar.types import ASGIApp, Receive, Scope, Send

from tumbledown.server.proxies import TrustedProxies


class ForwardedFor:
    def __init__(self, app: ASGIApp, proxies: TrustedProxies) -> None:
        self._app = app
        self._proxies = proxies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if peer := scope.get("client"):
            lines = [value for name, value in scope["headers"] if name == b"x-forwarded-for"]
            if lines:
                scope["client"] = (self._proxies.client(peer[0], b",".join(lines).decode("latin-1")), 0)
        await self._app(scope, receive, send)
