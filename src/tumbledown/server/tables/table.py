"""One table: the authority on its match. Every change is on disk before anyone hears of it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Raw

from tumbledown.core.actions import CLOCK, Action, Timeout
from tumbledown.core.errors import Refusal
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import english, message
from tumbledown.core.record import Header, Move, Player
from tumbledown.core.registry import load_game
from tumbledown.match.clock import Clock
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import TableChanged, TableInfo, Update
from tumbledown.server.seating import Seating
from tumbledown.server.store.shop import ShopChange
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep
from tumbledown.server.tables.chat import Chat
from tumbledown.server.tables.guests import Guests
from tumbledown.server.tables.updates import seat_info, update_for
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.physics import PhysicsPool


class Table:
    """Hold `lock` to change anything. `on_change` callbacks run after each step and change of seating."""

    def __init__(
        self,
        table_id: str,
        url: str,
        seating: Seating,
        in_play: MatchInPlay | None,
        *,
        store: Store,
        uptime: Uptime,
        physics: PhysicsPool,
    ) -> None:
        self._store = store
        self._uptime = uptime
        self._physics = physics
        self._in_play = in_play
        self.id = table_id
        self.url = url
        # A match keeps the version of the rules that it started under. One yet to start takes the newest.
        self.game = in_play.match.game if in_play else load_game(seating.game)
        self.rules = in_play.match.rules if in_play else parse_rules(self.game.rules_type, seating.rules)
        self.seating = seating
        self.names = seating.names(self.game)
        self.chat = Chat(store, table_id)
        self.guests = Guests()
        self.lock = asyncio.Lock()
        self.on_change: list[Callable[[], None]] = []
        self.used_at = time.monotonic()

    @property
    def match(self) -> Match | None:
        return self._in_play.match if self._in_play else None

    @property
    def step(self) -> int:
        return self._in_play.match.step if self._in_play else 0

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        if not self._in_play:
            return "waiting"
        return "over" if self._in_play.match.result else "playing"

    @property
    def seconds_left(self) -> float | None:
        """None unless a clock is running."""
        return self._in_play.clock.seconds_left(self._uptime.now()) if self._in_play else None

    @property
    def seconds_unshown(self) -> float:
        """How far behind the match a page is, if it shows every event."""
        return self._in_play.clock.seconds_unshown(self._uptime.now()) if self._in_play else 0

    @property
    def invite_url(self) -> str:
        # A fragment is never sent in a request, so no proxy logs it.
        return f"{self.url}#invite={self.seating.invite}"

    def info(self) -> TableInfo:
        seating = self.seating
        seats = [
            seat_info(n, name, seat.bot, taken=seat.taken, connected=self.guests.holds(n))
            for n, (name, seat) in enumerate(zip(self.names, seating.seats, strict=True))
        ]
        return TableInfo(
            id=self.id,
            game=self.game.id,
            rules=seating.rules,
            status=self.status,
            seats=seats,
            spectators=self.guests.spectators,
            locked=seating.locked,
            rematch=seating.rematch,
            watch_url=self.url,
        )

    def update(
        self,
        seats: Sequence[int] = (),
        words: bool = False,
        *,
        catch_up: bool = False,
        told: dict[int, Raw] | None = None,
    ) -> Update:
        assert self._in_play
        seconds_left = self.seconds_left
        return update_for(
            self._in_play.match,
            seats,
            self.names,
            words=words,
            seconds_left=seconds_left and round(seconds_left, 2),
            history=self._in_play.recent if catch_up else None,
            told=told,
        )

    def announce(self) -> None:
        if self.guests:
            self.guests.send(encode(TableChanged(self.info())))

    async def reseat(self, seating: Seating, shop: ShopChange | None = None) -> None:
        """Change the seating, with the lock held. The match starts, in the same write, once all are ready."""
        if seating.ready and not self._in_play:
            await self._start(seating)
            return
        is_unattended = self.match and seating.played_by_server(self.match.to_act)
        await self._store.save_seating(
            self.id, seating, unattended_step=self.step if is_unattended else None, shop=shop
        )
        self._adopt(seating)
        self._changed()

    async def act(
        self, actor: int, step: int | None, action: Action, payment: ShopChange | None = None
    ) -> int:
        """Apply an action chosen at `step` (None: whenever), and give the step that it made.

        `payment` is written in the same transaction. A repeat changes nothing, and gives the same step again.
        """
        async with self.lock:
            in_play = self._in_play
            if in_play is None:
                raise Refusal("waiting", message("table-not-started"))
            if step is not None:
                if applied := in_play.pending.applied_at(actor, step, action):
                    return applied
                if in_play.clock.has_run_out(self._uptime.now()):
                    await self._apply(in_play, CLOCK, Timeout())
                in_play.pending.check(actor, step)
            await self._apply(in_play, actor, action, payment)
            return in_play.match.step

    async def time_out(self) -> None:
        """End the turn if its time has run out."""
        async with self.lock:
            if self._in_play and self._in_play.clock.has_run_out(self._uptime.now()):
                await self._apply(self._in_play, CLOCK, Timeout())

    async def _start(self, seating: Seating) -> None:
        match, outcomes = await self._physics.apply(
            partial(Match.start, self.game, self.rules, len(seating.seats))
        )
        names = seating.names(self.game)
        players = [Player(english(name), seat.bot) for name, seat in zip(names, seating.seats, strict=True)]
        in_play = MatchInPlay.start(match, self._uptime.now())
        opening = self._new_step(header_of(match, players, outcomes), match, in_play.clock, seating)
        await self._store.save_seating(self.id, seating, first_step=opening)
        self._in_play = in_play
        self._adopt(seating)
        self._publish()

    async def _apply(
        self, in_play: MatchInPlay, actor: int, action: Action, payment: ShopChange | None = None
    ) -> None:
        match, outcomes = await self._physics.apply(partial(in_play.match.after, actor, action))
        by_person = actor >= 0 and not self.seating.seats[actor].bot
        clock = in_play.clock_after(
            match, actor, self._uptime.now(), by_person=by_person, is_watched=bool(self.guests)
        )
        move = Move(match.step, actor, action, outcomes)
        await self._store.add_step(self.id, self._new_step(move, match, clock, self.seating), payment)
        in_play.advance(match, actor, action, clock)
        if match.result:
            self.announce()
        self._publish()

    def _new_step(self, entry: Header | Move, match: Match, clock: Clock, seating: Seating) -> NewStep:
        if clock.deadline is None:
            return NewStep(entry, end_of(match), unattended=bool(seating.played_by_server(match.to_act)))
        return NewStep(entry, end_of(match), clock.deadline, unattended=True, uptime=self._uptime.now())

    def _adopt(self, seating: Seating) -> None:
        self.seating = seating
        self.names = seating.names(self.game)
        self.announce()

    def _publish(self) -> None:
        told: dict[int, Raw] = {}
        self.guests.send_each(lambda seats, words: encode(self.update(seats, words, told=told)))
        self._changed()

    def _changed(self) -> None:
        for callback in self.on_change:
            callback()
