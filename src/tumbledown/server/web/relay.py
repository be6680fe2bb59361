"""Passes a request for a live table to the server that owns it, and takes such requests from the others."""

import asyncio
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

import msgspec
from litestar import Request
from litestar.types import ASGIApp, Receive, Scope, Send

from tumbledown.core.errors import Refusal, TumbledownError
from tumbledown.server.limits import Limits
from tumbledown.server.peers import Peer
from tumbledown.server.store.writer import Unconfirmed
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.shared_ownership import SharedOwnership
from tumbledown.server.web.http import counted_status, problem, read_body
from tumbledown.server.web.relay_connections import OwnerConnection, RequestRelay, SocketRelay

# Every other route reads only the database.
_NEEDS_OWNER: Final = {
    "GET": re.compile(r"/api/tables/([^/]+)/?"),
    "POST": re.compile(r"/api/tables/([^/]+)/seats/?"),
    "websocket": re.compile(r"/api/tables/([^/]+)/(?:socket|audience)/?"),
}
_PASSED_ON: Final = (
    b"host",
    b"accept-encoding",
    b"authorization",
    b"tumbledown-messages",
    b"sec-websocket-key",
    b"sec-websocket-version",
)
_SECRET: Final = b"tumbledown-peer"
_CLIENT: Final = b"tumbledown-client"

# Longer than a lease, so that a request outlasts a server that has frozen.
_PATIENCE_SECONDS: Final = 10
_CONNECT_SECONDS: Final = 1
_RETRY_SECONDS: Final = 0.1
_WATCH_SECONDS: Final = 0.5


class Relay:
    def __init__(
        self, app: ASGIApp, tables: TableRegistry[Any], ownership: SharedOwnership, limits: Limits
    ) -> None:
        self._app = app
        self._tables = tables
        self._ownership = ownership
        self._limits = limits
        self._open: defaultdict[int, set[OwnerConnection]] = defaultdict(set)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = str(scope.get("method", scope["type"]))
        if not (found := kind in _NEEDS_OWNER and _NEEDS_OWNER[kind].fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        body = None
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < give_up_at and (owner := await self._other_owner(found[1])):
            if kind == "websocket":
                if await self._relay_socket(owner, scope):
                    return None
            else:
                try:
                    if body is None:
                        body = await read_body(Request(scope, receive), self._limits.request_bytes)
                except TumbledownError as error:
                    return await _refuse(send, error, scope)
                if await self._relay_request(owner, scope, body, send):
                    return None
            await asyncio.sleep(_RETRY_SECONDS)

        async def body_again() -> Any:
            return {"type": "http.request", "body": body}

        # The table is this server's, or else its route refuses the request in words.
        return await self._app(scope, receive if body is None else body_again, send)

    async def watch(self) -> None:
        """A frozen server closes nothing, so this cuts it off when its lease ends, or this one stops."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            with suppress(Refusal):
                if (servers := set(self._open)) and not self._ownership.is_stopping:
                    servers = await self._ownership.gone_among(servers)
                for connection in [each for server in servers for each in self._open.get(server, ())]:
                    connection.transport.abort()

    async def _other_owner(self, table_id: str) -> Peer | None:
        if not self._ownership.is_stopping and sum(map(len, self._open.values())) < self._limits.connections:
            with suppress(TumbledownError):
                return await self._tables.other_owner(table_id)
        return None

    async def _relay_socket(self, owner: Peer, scope: Scope) -> bool:
        connection = SocketRelay(scope, self._limits.stall_seconds)
        upgrade = [(b"connection", b"Upgrade"), (b"upgrade", b"websocket")]
        await self._exchange(owner, connection, _head(b"GET", scope, owner, upgrade))
        return connection.has_answered

    async def _relay_request(self, owner: Peer, scope: Any, body: bytes, send: Send) -> bool:
        connection, method = RequestRelay(), scope["method"].encode()
        framing = [(b"connection", b"close"), (b"content-length", b"%d" % len(body))]
        was_sent = await self._exchange(owner, connection, _head(method, scope, owner, framing) + body)
        if connection.answer:
            await _respond(send, *connection.answer)
        elif was_sent and method == b"POST":  # sent again, it could take a second seat
            await _refuse(send, Unconfirmed(), scope)
        else:
            return False
        return True

    async def _exchange(self, owner: Peer, connection: OwnerConnection, request: bytes) -> bool:
        """Sends the request, and waits until the connection ends. False if the owner can't be reached."""
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                await asyncio.get_running_loop().create_connection(lambda: connection, owner.host, owner.port)
        except OSError:
            return False
        self._open[owner.id].add(connection)
        try:
            connection.write(request)
            await connection.ended.wait()
        finally:
            connection.transport.abort()
            self._open[owner.id].remove(connection)
            if not self._open[owner.id]:
                del self._open[owner.id]
        return True


class FromPeers:
    """A request on the peers' port has passed another server's checks, and is never passed on again."""

    def __init__(self, public: ASGIApp, routes: ASGIApp, server: Peer) -> None:
        self._public = public
        self._routes = routes
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (local := scope.get("server")) or local[1] != self._server.port:
            return await self._public(scope, receive, send)
        headers = dict(scope["headers"])
        if secrets.compare_digest(headers.get(_SECRET, b""), self._server.secret.encode()):
            scope["client"] = (headers[_CLIENT].decode(), 0)
            return await self._routes(scope, receive, send)
        if "method" in scope:
            return await _respond(send, 403, b'{"error":"This port is only for the other servers."}')
        return await send({"type": "websocket.close", "code": 1008, "reason": ""})


def _head(method: bytes, scope: Scope, owner: Peer, more: Iterable[tuple[bytes, bytes]]) -> bytes:
    client = scope["client"][0] if scope["client"] else "unknown"
    headers = [
        *(header for header in scope["headers"] if header[0] in _PASSED_ON),
        (_SECRET, owner.secret.encode()),
        (_CLIENT, client.encode("unicode_escape")),
        *more,
    ]
    lines = b"".join(b"%b: %b\r\n" % (name, value) for name, value in headers)
    return b"%b %b HTTP/1.1\r\n%b\r\n" % (method, scope["raw_path"], lines)


async def _refuse(send: Send, error: TumbledownError, scope: Scope) -> None:
    await _respond(send, counted_status(error), msgspec.json.encode(problem(error.text, scope)))


async def _respond(send: Send, status: int, json: bytes, more: Iterable[tuple[bytes, bytes]] = ()) -> None:
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(json)), *more]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": json, "more_body": False})
