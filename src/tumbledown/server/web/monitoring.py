"""`/healthz` and `/metrics`. They come before the check of a request's Host, which a probe can't choose."""

import asyncio
import re
from collections.abc import Sequence
from ipaddress import ip_address
from time import perf_counter
from typing import Final

from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from tumbledown.core.errors import Refusal
from tumbledown.server.proxies import Network
from tumbledown.server.store.store import Store
from tumbledown.server.web.metrics import MEDIA_TYPE, Metrics, answer_times

_PATIENCE_SECONDS: Final = 2
_PROXY_HEADER: Final = re.compile(rb"forwarded|via|x-real-ip|x-forwarded-.*")
_LOOPBACK_HOST: Final = re.compile(rb"(localhost|127\.[.0-9]+|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_NOT_ALLOWED: Final = b"Metrics are for this machine and for --metrics-from, and never go through a proxy.\n"


class Monitoring:
    """It also times every other request."""

    def __init__(self, app: ASGIApp, store: Store, metrics: Metrics, readers: Sequence[Network]) -> None:
        self._app = app
        self._store = store
        self._metrics = metrics
        self._readers = readers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            await self._app(scope, receive, send)
        elif scope["path"] in ("/healthz", "/metrics") and scope["method"] in ("GET", "HEAD"):
            status, body = await self._health() if scope["path"] == "/healthz" else self._figures(scope)
            media_type = MEDIA_TYPE if (scope["path"], status) == ("/metrics", 200) else "text/plain"
            headers = {"cache-control": "no-store"}
            response = ASGIResponse(body=body, status_code=status, media_type=media_type, headers=headers)
            await response(scope, receive, send)
        else:
            started = perf_counter()
            await self._app(scope, receive, send)
            answer_times["http"].add_since(started)

    async def _health(self) -> tuple[int, bytes]:
        try:
            await asyncio.wait_for(self._store.check(), _PATIENCE_SECONDS)
        except (Refusal, TimeoutError):
            return 503, b"The database doesn't answer.\n"
        return 200, b"ok\n"

    def _figures(self, scope: Scope) -> tuple[int, bytes]:
        return (200, self._metrics.as_text()) if self._may_read(scope) else (403, _NOT_ALLOWED)

    def _may_read(self, scope: Scope) -> bool:
        """A proxy's own address says nothing of its client's, and a balancer would mix servers' figures."""
        headers, client = dict(scope["headers"]), scope["client"]
        if not client or any(map(_PROXY_HEADER.fullmatch, headers)):
            return False
        address = ip_address(client[0])
        address = getattr(address, "ipv4_mapped", None) or address
        # Any other name came through a proxy that adds no header, or from another site's page.
        is_local = address.is_loopback and _LOOPBACK_HOST.fullmatch(headers.get(b"host", b""))
        return bool(is_local) or any(address in network for network in self._readers)
