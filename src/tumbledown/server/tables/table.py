"""One table: the authority on its match. Every change is on disk before anyone hears of it."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Literal

from tumbledown.core.actions import CLOCK, TABLE, AbandonMatch, Action, CallTime, Forfeit
from tumbledown.core.errors import Illegal, Refusal
from tumbledown.core.house_rules import stored_rules
from tumbledown.core.messages import message
from tumbledown.core.record import Header, Move
from tumbledown.core.registry import load_game
from tumbledown.match.clock import Clock
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import Match
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import ClockChanged, TableChanged, TableInfo
from tumbledown.server.seating import Seating
from tumbledown.server.store.shop import ShopChange
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep
from tumbledown.server.tables.chat import Chat
from tumbledown.server.tables.forfeits import due_at_after, ending_at_timeout, next_due_at
from tumbledown.server.tables.guests import Guests
from tumbledown.server.tables.live_updates import LiveUpdates
from tumbledown.server.tables.ratings import add_rated_end
from tumbledown.server.tables.steps import new_step, start_match
from tumbledown.server.tables.updates import table_info
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.physics import PhysicsPool


class Table:
    """Hold `lock` to change anything but the chat. `on_change` runs after a change, or a player's leaving."""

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
        self.store = store
        self._uptime = uptime
        self._physics = physics
        self._in_play = in_play
        self._stand_ins_are_recorded = False
        self.id = table_id
        self.url = url
        # A match keeps the version of the rules that it started under. One yet to start takes the newest.
        self.game = in_play.match.game if in_play else load_game(seating.game)
        self.rules = in_play.match.rules if in_play else stored_rules(self.game.rules_type, seating.rules)
        self.seating = seating
        self.due_at: float | None = None
        self.names = seating.names(self.game)
        self.chat = Chat(store, table_id, is_for_players_only=bool(seating.terms))
        self.guests = Guests()
        self.asking_for_pause: set[int] = set()
        self.lock = asyncio.Lock()
        self.on_change: list[Callable[[], None]] = []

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
    def seconds_to_deadline(self) -> float | None:
        """With the rest of any pause. None if there is no clock."""
        deadline = self._in_play.clock.deadline if self._in_play else None
        return None if deadline is None else max(0, deadline - self._uptime.now())

    @property
    def seconds_unshown(self) -> float:
        """How far behind the match a page is, if it shows every event."""
        return self._in_play.clock.seconds_unshown(self._uptime.now()) if self._in_play else 0

    @property
    def invite_url(self) -> str:
        # A fragment is never sent in a request, so no proxy logs it.
        return f"{self.url}#invite={self.seating.invite}"

    def info(self) -> TableInfo:
        return table_info(self.id, self.url, self.status, self.seating, self.names, self.guests, self.due_at)

    def last_move(self, seat: int) -> int:
        """Its step, or 0 if the seat has made none."""
        return self._in_play.last_moves.get(seat, 0) if self._in_play else 0

    def updates(self, *, catch_up: bool = False) -> LiveUpdates:
        assert self._in_play
        return LiveUpdates(self._in_play, self._uptime.now(), catch_up)

    def clock_frame(self) -> ClockChanged:
        clock, now = self._in_play.clock if self._in_play else Clock(), self._uptime.now()
        return ClockChanged(clock.seconds_left(now), clock.pause_left(now), sorted(self.asking_for_pause))

    def announce(self) -> None:
        if self.guests:
            self.guests.send(encode(TableChanged(self.info())))

    def changed(self) -> None:
        for callback in self.on_change:
            callback()

    def can_start(self, seating: Seating, arriving: Collection[int]) -> bool:
        """Unless slow, the match waits until each person is connected, so that none misses its start.

        A tournament's bots wait until it has room for them, and calls `start_anyway`.
        """
        if self._in_play or (seating.terms and seating.only_bots):
            return False
        return all(
            seat.bot or (seat.token_hash and (n in arriving or self.guests.holds(n) or seating.is_slow))
            for n, seat in enumerate(seating.seats)
        )

    async def reseat(
        self, seating: Seating, shop: ShopChange | None = None, arriving: Collection[int] = ()
    ) -> None:
        """Change the seating, with the lock held. If the match can start, it does in the same write."""
        if self.can_start(seating, arriving):
            await self._start(seating)
        else:
            is_unattended = self.match and seating.played_by_server(self.match.to_act)
            await self.store.save_seating(
                self.id, seating, unattended_step=self.step if is_unattended else None, shop=shop
            )
            self._set_seating(seating)
        if self._in_play:
            with suppress(Refusal):  # the seating is saved, and the next action tries this again first
                await self._record_stand_ins(self._in_play)
        self.changed()

    async def act(
        self,
        actor: int,
        step: int | None,
        action: Action,
        *,
        bot: str | None = None,
        payment: ShopChange | None = None,
    ) -> int:
        """Apply an action chosen at `step` (None: whenever), and give the step that it made.

        `bot` is who chose it, if not a person. `payment` is written in the same transaction. A repeat changes
        nothing, and gives the same step again.
        """
        arrived_at = self._uptime.now()  # before the wait for the lock, which isn't the player's time
        async with self.lock:
            in_play = self._in_play
            if in_play is None:
                raise Refusal("waiting", message("table-not-started"))
            if step is not None and (applied := in_play.pending.applied_at(actor, step, action)):
                return applied
            if actor >= 0 and self.status == "playing" and bot != self.seating.seats[actor].bot:
                raise Illegal("stale", message("match-stale"))  # the seat changed hands during the wait
            if not self._stand_ins_are_recorded:
                await self._record_stand_ins(in_play)
            if step is not None:
                if in_play.clock.has_run_out(arrived_at):
                    await self._time_out(in_play)
                in_play.pending.check(actor, step)
            await self._apply(in_play, actor, action, payment)
            return in_play.match.step

    async def time_out(self, abandoned_seconds: float) -> None:
        """End the turn if its time had run out when this was called. Actions that came before go first.

        With nobody here for so long, the match ends instead: its clock could keep the server busy for hours.
        """
        called_at = self._uptime.now()
        async with self.lock:
            if not (in_play := self._in_play) or not in_play.clock.has_run_out(called_at):
                return
            if not self.guests and in_play.is_unanswered_for(abandoned_seconds):
                await self._apply(in_play, TABLE, AbandonMatch())
            else:
                await self._time_out(in_play)

    async def start_anyway(self) -> None:
        """With the lock held, start an arranged table's match, if it hasn't, whoever is missing."""
        if not self._in_play:
            await self._start(self.seating)
            self.changed()

    async def end(self, ending: Forfeit | AbandonMatch | CallTime) -> None:
        """With the lock held."""
        await self.start_anyway()
        assert self._in_play
        await self._apply(self._in_play, TABLE, ending)

    async def pause(self, seconds: float) -> None:
        """With the lock held, stop the clock for this long. With 0, start it again."""
        assert self._in_play
        now = self._uptime.now()
        clock = self._in_play.clock.paused(now, seconds)
        await self.store.save_clock(self.id, self.step, clock.deadline, clock.paused_until, now)
        self._in_play.clock = clock
        self.asking_for_pause.clear()
        self.changed()

    async def _start(self, seating: Seating) -> None:
        record, in_play = await start_match(
            self.game, self.rules, seating, self.store, self._physics, self._uptime
        )
        due_at = next_due_at(seating)
        entries: list[Header | Move] = [record.header, *record.moves]
        latest = new_step(entries.pop(), in_play.match, in_play.clock, seating, due_at, self._uptime)
        await self.store.save_seating(self.id, seating, first_steps=[*map(NewStep, entries), latest])
        self._in_play, self.game, self.rules = in_play, in_play.match.game, in_play.match.rules
        self.due_at = due_at
        self._set_seating(seating)
        self._publish()

    async def _record_stand_ins(self, in_play: MatchInPlay) -> None:
        while change := in_play.unrecorded_change([seat.bot for seat in self.seating.seats]):
            await self._apply(in_play, TABLE, change)
        self._stand_ins_are_recorded = True

    async def _time_out(self, in_play: MatchInPlay) -> None:
        await self._record_stand_ins(in_play)  # a crash may have come between a seating and its step
        if self.seating.terms and (ending := ending_at_timeout(in_play, self.seating, self.guests)):
            await self._apply(in_play, TABLE, ending)
            return
        await self._apply(
            in_play, CLOCK, in_play.timeout(at_one_screen=self._is_at_one_screen(in_play.match))
        )

    async def _apply(
        self, in_play: MatchInPlay, actor: int, action: Action, payment: ShopChange | None = None
    ) -> None:
        match, outcomes = await self._physics.apply(partial(in_play.match.after, actor, action))
        clock = in_play.clock_after(
            match,
            actor,
            self._uptime.now(),
            by_person=actor >= 0 and not self.seating.seats[actor].bot,
            is_watched=bool(self.guests),
            at_one_screen=in_play.clock.deadline is not None and self._is_at_one_screen(in_play.match),
        )
        move = Move(match.step, actor, action, outcomes)
        terms = self.seating.terms
        due_at = due_at_after(in_play, match, self.seating, self.due_at) if terms else None
        step = new_step(move, match, clock, self.seating, due_at, self._uptime)
        if match.result and terms and terms.rated and in_play.have_both_moved(actor, action):
            await add_rated_end(self.store, self.id, self.seating, step, payment)
        else:
            await self.store.add_step(self.id, step, payment)
        in_play.advance(match, actor, action, clock)
        if match.result:
            self.asking_for_pause.clear()
        if match.result or due_at != self.due_at:
            self.due_at = due_at
            self.announce()
        self._publish()
        self.changed()

    def _is_at_one_screen(self, match: Match) -> bool:
        """Whether the secret choices that are awaited must be made one after another."""
        return self.game.has_secrets and len(match.to_act) > 1 and self.guests.one_holds(match.to_act)

    def _set_seating(self, seating: Seating) -> None:
        for number, (old, new) in enumerate(zip(self.seating.seats, seating.seats, strict=True)):
            if new.token_hash != old.token_hash:
                self.guests.expect(number)
        self.seating = seating
        self.names = seating.names(self.game)
        self._stand_ins_are_recorded = False
        self.announce()

    def _publish(self) -> None:
        self.guests.send_each(self.updates().frame)
