"""Runs the server until it is stopped."""

import asyncio
import gc
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import uvicorn

from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.fluent_templates import has_message
from tumbledown.core.registry import all_games
from tumbledown.server.address import Address
from tumbledown.server.club.push.services import PushServices
from tumbledown.server.limits import Limits
from tumbledown.server.logs import start_logging
from tumbledown.server.peers import listen_for_peers
from tumbledown.server.proxies import Network, TrustedProxies
from tumbledown.server.store.place import open_postgresql
from tumbledown.server.store.sqlite import SqliteDatabase
from tumbledown.server.store.store import Store
from tumbledown.server.tables.ownership import Ownership
from tumbledown.server.tables.shared_ownership import SharedOwnership
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.web.app import create_app
from tumbledown.server.web.socket_protocol import SocketProtocol

if TYPE_CHECKING:  # it needs the extra `postgres`
    from tumbledown.server.store.postgresql import PostgresDatabase


def run(
    listener: socket.socket,
    address: Address,
    place: Path | str,
    limits: Limits,
    proxies: TrustedProxies,
    *,
    open_browser: bool,
    push_services: PushServices,
    metrics_from: Sequence[Network] = (),
    peer_address: str | None = None,
    keep_finished: int | None = None,
) -> None:
    start_logging()
    # A socket that is passed on to another server takes two more.
    _allow_many_sockets(limits.connections * (1 if isinstance(place, Path) else 3))
    database = SqliteDatabase(place) if isinstance(place, Path) else open_postgresql(place)
    with closing(Store(database)) as store:
        _load_games_and_words()
        if isinstance(database, SqliteDatabase):
            ownership, listeners = Ownership(store, Uptime(asyncio.run(store.load_uptime()))), [listener]
        else:
            ownership, peer_listener = _join_peers(database, peer_address)
            listeners = [listener, peer_listener]
        config = uvicorn.Config(
            create_app(
                store, ownership, address, limits, proxies, metrics_from, keep_finished, push_services
            ),
            proxy_headers=False,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=4096,
            ws=SocketProtocol,
            ws_per_message_deflate=False,
            # Frames a little over the limit are let in, to be refused in words.
            ws_max_size=8 * limits.message_bytes,
            ws_ping_interval=limits.stall_seconds,
            ws_ping_timeout=limits.stall_seconds,
            timeout_graceful_shutdown=2,
        )
        _greet(address, database.place)
        if open_browser:
            # The socket is listening already, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=[address.local], daemon=True).start()
        gc.freeze()  # what was imported stays, so no collection need pause to look at it
        # Every table waits for a collection, so the young ones are small and the full ones are rare.
        # A table needs neither to be freed, since it is in no reference cycle.
        gc.set_threshold(2_000, 1, 4_000)
        # The database's thread waits for the GIL after each statement, by default for up to 5 ms.
        sys.setswitchinterval(0.0005)
        # Uvicorn raises its signal again once it has stopped. The store must still be closed after that.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _Server(config, ownership).run(listeners)


class _Server(uvicorn.Server):
    """Uvicorn tells the application of a stop only after it has waited for every request."""

    def __init__(self, config: uvicorn.Config, ownership: Ownership) -> None:
        super().__init__(config)
        self._ownership = ownership

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._ownership.is_stopping = True
        await super().shutdown(sockets)


def _join_peers(database: "PostgresDatabase", peer_address: str | None) -> tuple[Ownership, socket.socket]:
    from tumbledown.server.store.owners import OwnerStore  # it needs the extra `postgres`

    listener, server = listen_for_peers(peer_address, database.session.local_host)
    ownership = SharedOwnership(OwnerStore(database, server))
    asyncio.run(ownership.take_lease())
    return ownership, listener


def _load_games_and_words() -> None:
    """Left until first use, this would hold up every table for a fifth of a second."""
    all_games()
    import_module("tumbledown.core.fluent_bundles")
    for name in catalogue_files(ENGLISH):
        if not name.startswith("page-"):
            has_message(f"{name}-any")  # parses the file


def _greet(address: Address, place: str) -> None:
    print(f"Tumbledown is open at {address.local}")
    for url in address.network:
        print(f"Others on your network can reach it at {url}")
    if address.links not in (address.local, *address.network):
        print(f"Links will use {address.links}")
    elif not address.network:
        print("Only this machine can reach it. To let friends in, add --host 0.0.0.0")
    print(f"Tables are kept in {place}. Press Ctrl-C to stop.", flush=True)


def _allow_many_sockets(connections: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + 1000 if hard == resource.RLIM_INFINITY else min(hard, connections + 1000)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
