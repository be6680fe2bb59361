"""One table: the authority on its match. Every change is on disk before anyone hears of it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from tumbledown.core.actions import CLOCK, Action, Timeout
from tumbledown.core.errors import Illegal
from tumbledown.core.game import side_of
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import english
from tumbledown.core.record import Header, Move, Player
from tumbledown.core.registry import load_game
from tumbledown.match.match import Match, show_seconds
from tumbledown.match.runner import header_of
from tumbledown.server import archive
from tumbledown.server.archive import MatchInPlay
from tumbledown.server.database import Statement
from tumbledown.server.protocol.tables import SeatInfo, TableChanged, TableInfo, Update
from tumbledown.server.seating import Seating
from tumbledown.server.services import Services
from tumbledown.server.tables.chat import Chat
from tumbledown.server.tables.guests import Guests
from tumbledown.server.tables.updates import update_for
from tumbledown.server.web.sockets import encode


class Table:
    """Hold `lock` to change anything. `on_change` callbacks run after each step and change of seating."""

    def __init__(
        self, services: Services, table_id: str, seating: Seating, progress: MatchInPlay | None
    ) -> None:
        self.services = services
        self.id = table_id
        self.game = load_game(seating.game)
        self.rules = parse_rules(self.game.rules_type, seating.rules)
        self.seating = seating
        self.names = seating.names(self.game)
        self.progress = progress
        self.chat = Chat(services.database, table_id)
        self.guests = Guests()
        self.lock = asyncio.Lock()
        self.on_change: list[Callable[[], None]] = []
        self.used_at = time.monotonic()
        # The uptime at which a page that shows every event will have caught up.
        self.shown_until = 0.0

    @property
    def match(self) -> Match | None:
        return self.progress.match if self.progress else None

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        if not self.progress:
            return "waiting"
        return "over" if self.progress.match.result else "playing"

    def info(self) -> TableInfo:
        seating = self.seating
        seats = [
            SeatInfo(
                english(self.names[n]), self.names[n], side_of(n), seat.bot, seat.taken, self.guests.holds(n)
            )
            for n, seat in enumerate(seating.seats)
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
            watch_url=f"{self.services.address.links}/t/{self.id}",
        )

    def update(self, seats: Sequence[int] = (), words: bool = False, *, catch_up: bool = False) -> Update:
        assert self.progress
        deadline = self.progress.deadline
        seconds_left = None if deadline is None else round(max(0, deadline - self.services.uptime.now()), 2)
        history = self.progress.recent if catch_up else None
        return update_for(
            self.progress.match, seats, self.names, words=words, seconds_left=seconds_left, history=history
        )

    def announce(self) -> None:
        if self.guests:
            self.guests.send(encode(TableChanged(self.info())))

    async def reseat(self, seating: Seating, *also: Statement) -> None:
        """Change the seating, with the lock held. The match starts, in the same write, once all are ready."""
        statements = [archive.save_seating(self.id, seating), *also]
        if self.progress or not seating.ready:
            if self.progress and seating.machines_among(self.progress.match.to_act):
                statements.append(archive.mark_unattended(self.id, self.progress.match.step))
            await self.services.database.write(*statements)
            self._seat(seating)
            self._changed()
            return
        match, outcomes = await self.services.dealer.apply(
            partial(Match.start, self.game, self.rules, len(seating.seats))
        )
        players = [
            Player(english(name), s.bot)
            for name, s in zip(seating.names(self.game), seating.seats, strict=True)
        ]
        deadline = await self._store(seating, match, header_of(match, players, outcomes), statements)
        self.progress = MatchInPlay(match)
        self._seat(seating)
        self._publish(deadline)

    async def act(self, actor: int, step: int | None, action: Action, *also: Statement) -> int:
        """Apply an action chosen at `step` (None: whenever), and give the step that it made.

        `also` is written in the same transaction. A repeat changes nothing, and gives the same step again.
        """
        async with self.lock:
            progress = self.progress
            if progress is None:
                raise Illegal("waiting", "The match hasn't started.")
            if step is not None:
                if applied := progress.cues.applied_at(actor, step, action):
                    return applied
                await self._call_time(progress)
                progress.cues.check(actor, step)
            await self._apply(progress, actor, action, also)
            return progress.match.step

    async def call_time(self) -> None:
        """End the turn if its time has run out."""
        async with self.lock:
            if self.progress:
                await self._call_time(self.progress)

    async def _call_time(self, progress: MatchInPlay) -> None:
        if progress.deadline is not None and self.services.uptime.now() >= progress.deadline:
            await self._apply(progress, CLOCK, Timeout(), ())

    async def _apply(
        self, progress: MatchInPlay, actor: int, action: Action, also: Sequence[Statement]
    ) -> None:
        match, outcomes = await self.services.dealer.apply(partial(progress.match.after, actor, action))
        deadline = await self._store(self.seating, match, Move(match.step, actor, action, outcomes), also)
        progress.follow(match, actor, action)
        if match.result:
            self.announce()
        self._publish(deadline)

    async def _store(
        self, seating: Seating, match: Match, entry: Header | Move, also: Sequence[Statement]
    ) -> float | None:
        """Write a step, and give the deadline after it."""
        uptime, before = self.services.uptime, self.progress
        showing = sum(show_seconds(self.game, e) for e in match.events) if self.guests or not before else 0
        # A person who has just acted has seen everything before.
        by_person = isinstance(entry, Move) and entry.actor >= 0 and not seating.seats[entry.actor].bot
        shown_until = max(0 if by_person else self.shown_until, uptime.now()) + showing
        timed_out = isinstance(entry, Move) and entry.actor == CLOCK
        if not match.turn_seconds:
            deadline = None
        elif before and before.deadline is not None and not timed_out and not before.cues.is_new_turn(match):
            deadline = before.deadline + showing
        else:
            deadline = shown_until + match.turn_seconds
        unattended = deadline is not None or bool(seating.machines_among(match.to_act))
        statements = [*also, *archive.save_step(self.id, match, entry, deadline, unattended)]
        if deadline is not None:
            statements.append(uptime.save())
        await self.services.database.write(*statements)
        self.shown_until = shown_until
        return deadline

    def _seat(self, seating: Seating) -> None:
        self.seating = seating
        self.names = seating.names(self.game)
        self.announce()

    def _publish(self, deadline: float | None) -> None:
        assert self.progress
        self.progress.deadline = deadline
        self.guests.send_each(lambda seats, words: encode(self.update(seats, words)))
        self._changed()

    def _changed(self) -> None:
        for callback in self.on_change:
            callback()
