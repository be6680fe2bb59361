"""Makes each part of the server, and hands it the others that it needs."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from litestar import Litestar
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp

from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import TumbledownError
from tumbledown.server.address import Address
from tumbledown.server.background import BackgroundTasks, StoredWork
from tumbledown.server.club.lobby import Lobby
from tumbledown.server.club.players import Players
from tumbledown.server.club.push.notifier import Notifier
from tumbledown.server.club.push.services import PushServices
from tumbledown.server.club.push.subscribers import Subscribers
from tumbledown.server.club.tournaments.service import Tournaments
from tumbledown.server.jobs.queue import JobQueue
from tumbledown.server.limits import Limits
from tumbledown.server.proxies import Network, TrustedProxies
from tumbledown.server.shop.channels import TwitchChannels
from tumbledown.server.shop.live import open_shop
from tumbledown.server.store.store import Store
from tumbledown.server.tables.due_times import meet_due_times
from tumbledown.server.tables.ownership import Ownership
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.retention import Retention
from tumbledown.server.tables.shared_ownership import SharedOwnership
from tumbledown.server.web.forwarded_for import ForwardedFor
from tumbledown.server.web.game_routes import list_games
from tumbledown.server.web.http import http_error_response, log_failure, naming_the_table, refusal_response
from tumbledown.server.web.job_routes import job_routes
from tumbledown.server.web.lobby_routes import lobby_routes
from tumbledown.server.web.map_routes import map_routes
from tumbledown.server.web.metrics import Metrics
from tumbledown.server.web.monitoring import Monitoring
from tumbledown.server.web.origin_check import OriginCheck
from tumbledown.server.web.page_routes import page_routes
from tumbledown.server.web.player_routes import player_routes
from tumbledown.server.web.profile_routes import profile_routes
from tumbledown.server.web.push_routes import push_routes
from tumbledown.server.web.record_routes import record_routes
from tumbledown.server.web.relay import FromPeers, Relay
from tumbledown.server.web.scenario_routes import list_scenarios
from tumbledown.server.web.screen_routes import screen_routes
from tumbledown.server.web.shop_socket import shop_socket
from tumbledown.server.web.sockets import SocketRegistry
from tumbledown.server.web.table_routes import table_routes
from tumbledown.server.web.table_socket import table_socket
from tumbledown.server.web.tournament_routes import tournament_routes
from tumbledown.server.web.uploads import Uploads
from tumbledown.server.workers.bots import BotPool
from tumbledown.server.workers.physics import PhysicsPool
from tumbledown.server.workers.pool import WorkerPool


def create_app(
    store: Store,
    ownership: Ownership,
    address: Address,
    limits: Limits,
    proxies: TrustedProxies,
    metrics_from: Sequence[Network],
    keep_finished: int | None,
    push_services: PushServices,
) -> ASGIApp:
    tasks = BackgroundTasks()
    size = max(2, min(os.cpu_count() or 2, 4))
    physics_workers = WorkerPool(size, limits.physics_seconds)
    replay_workers = WorkerPool(1, limits.replay_seconds, niceness=10)
    map_workers = WorkerPool(1, limits.map_seconds, niceness=5)
    bots = BotPool(size, limits)
    channels = TwitchChannels(ChatServer.from_environment(), limits, tasks)
    tables = TableRegistry(
        address.links,
        limits,
        partial(open_shop, channels=channels, limits=limits, tasks=tasks),
        store=store,
        ownership=ownership,
        physics=PhysicsPool(physics_workers),
        bots=bots,
        tasks=tasks,
    )
    sockets = SocketRegistry(limits)
    uploads = Uploads(limits)
    jobs = JobQueue(store.jobs, limits, tasks)
    subscribers = Subscribers(store.pushes, push_services, address.links, limits)
    players = Players(store, address.links, limits)
    lobby = Lobby(store, tables, limits)
    tournaments = Tournaments(store, address.links, limits, keep_finished)

    async def every_second() -> None:
        while True:
            await asyncio.sleep(1)
            tables.drop_idle(limits.idle_seconds)
            sockets.drop_stalled()
            await tables.keep_ownership()

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        if isinstance(ownership, SharedOwnership):
            tasks.spawn(ownership.keep_lease())
            tasks.spawn(relay.watch())
        work = StoredWork(tasks, store.kinds_of_work)
        Notifier(store.pushes, subscribers, tables, limits, tasks).start(work)
        tables.start()
        Retention(store, tables, limits.unstarted_days, keep_finished).start(tasks, work)
        tournaments.start(tasks, work, tables)
        work.repeat("revocations", partial(sockets.drop_revoked, store.players))
        work.repeat("due-tables", partial(meet_due_times, store, tables, limits))
        work.repeat("seeks", lobby.pair)
        tasks.repeat(work.look, 1)
        tasks.repeat(store.seeks.drop_ended, 10)
        tasks.repeat(store.players.drop_expired, 600)
        tasks.spawn(every_second())
        tasks.spawn(jobs.keep_working())
        yield
        await tables.keep_ownership()
        await tasks.cancel_all()
        await subscribers.close()
        for pool in (physics_workers, replay_workers, map_workers, bots, tournaments):
            pool.close()

    app = Litestar(
        [
            list_games,
            list_scenarios,
            *table_routes(tables, players, store, limits),
            *record_routes(store, replay_workers, uploads, limits),
            *job_routes(jobs, store, uploads, limits),
            *map_routes(map_workers, limits),
            *player_routes(players, lobby, store, sockets, limits),
            *profile_routes(players, store),
            *lobby_routes(players, lobby, store, limits),
            *push_routes(players, subscribers, limits),
            *tournament_routes(tournaments, players, store.tournaments, limits),
            *page_routes(),
            *screen_routes(),
            table_socket(sockets, tables, bots, tasks, limits),
            shop_socket(sockets, tables, store, limits),
        ],
        middleware=[naming_the_table],
        lifespan=[lifespan],
        exception_handlers={TumbledownError: refusal_response, HTTPException: http_error_response},
        after_exception=[log_failure],
        openapi_config=None,
        logging_config=None,
    )
    metrics = Metrics(
        tables,
        sockets,
        {
            "physics": physics_workers,
            **bots.pools,
            "replays": replay_workers,
            "maps": map_workers,
            "lab": jobs,
        },
    )

    def for_clients(routes: ASGIApp) -> ASGIApp:
        return ForwardedFor(Monitoring(OriginCheck(routes, address), store, metrics, metrics_from), proxies)

    if not isinstance(ownership, SharedOwnership):
        return for_clients(app)
    relay = Relay(app, tables, ownership, limits)
    return FromPeers(for_clients(relay), app, ownership.server)
