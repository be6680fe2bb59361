"""Keeps other sites out: checks each request's Host and Origin, and sets the page's security policy."""

import socket
from ipaddress import ip_address
from typing import Final
from urllib.parse import urlsplit

import msgspec
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send
from litestar.types import Message as AsgiEvent

from tumbledown.core.messages import Message, english, message
from tumbledown.server.address import Address
from tumbledown.server.web.http import problem

_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = (
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
)


class OriginCheck:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app = app
        self._links = address.links
        machine = socket.gethostname().lower()
        named = (urlsplit(url).hostname for url in (address.local, address.links))
        self._names = {"localhost", machine, f"{machine}.local", *named}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in ("http", "websocket"):
            await self._app(scope, receive, send)
            return

        async def send_with_policy(event: AsgiEvent) -> None:
            if event["type"] == "http.response.start":
                headers = list(event["headers"])
                given = {name for name, _ in headers}
                event["headers"] = headers + [header for header in _HEADERS if header[0] not in given]
            await send(event)

        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        fault = self._fault(headers.get(b"host", ""), headers.get(b"origin"))
        if not fault:
            await self._app(scope, receive, send_with_policy if scope["type"] == ScopeType.HTTP else send)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": english(fault)})
        else:
            json = [(b"content-type", b"application/json")]
            await send_with_policy({"type": "http.response.start", "status": 403, "headers": json})
            body = msgspec.json.encode(problem(fault, scope))
            await send({"type": "http.response.body", "body": body, "more_body": False})

    def _fault(self, host: str, origin: str | None) -> Message | None:
        # A strange name may be another site's, pointed at this machine to pass the origin check.
        if not self._is_ours(host):
            return message("web-other-host")
        if origin not in (None, self._links, f"http://{host}", f"https://{host}"):
            return message("web-other-origin")
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name) is not None
        except ValueError:
            return False
