"""What a connected guest may ask of a table, and who may ask it."""

from typing import Any

from msgspec.structs import replace

from tumbledown.core.actions import Resign
from tumbledown.core.errors import Illegal, Refusal
from tumbledown.core.game import side_of
from tumbledown.core.messages import message
from tumbledown.match.bots import make_bot
from tumbledown.match.match import parse_action
from tumbledown.server.limits import Limits
from tumbledown.server.protocol import tables as protocol
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import Ack, Hint
from tumbledown.server.seating import Seat, new_token, tidy_name
from tumbledown.server.tables.arrivals import welcome
from tumbledown.server.tables.chat import may_read
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.updates import may_talk
from tumbledown.server.workers.bots import BotPool


class GuestCommands:
    def __init__(
        self, guest: Guest, table: Table, tables: TableRegistry[Any], bots: BotPool, limits: Limits
    ) -> None:
        self._guest = guest
        self._table = table
        self._tables = tables
        self._bots = bots
        self._limits = limits

    async def carry_out(self, command: protocol.Command) -> Ack | Hint:
        table = self._table
        match command:
            case protocol.Act():
                self._require_seat(command.seat)
                action = parse_action(table.game, command.action)
                return Ack(command.id, await table.act(command.seat, command.step, action))
            case protocol.AskHint():
                return await self._hint(command)
            case protocol.Concede():
                self._require_seat(command.seat)
                await table.act(command.seat, None, Resign())
            case protocol.Rematch():
                self._require_player()
                await self._tables.rematch(table, self._guest.connection.address)
            case _:
                async with table.lock:
                    await self._manage(command)
        return Ack(command.id, table.step)

    async def _manage(self, command: protocol.Command) -> None:
        match command:
            case protocol.Say():
                await self._say(command)
            case protocol.Lock():
                self._require_host()
                await self._table.reseat(replace(self._table.seating, locked=command.locked))
            case protocol.Remove():
                await self._remove(command)
            case protocol.HandOver():
                await self._hand_over(command)

    async def _hint(self, command: protocol.AskHint) -> Hint:
        self._require_seat(command.seat)
        table, match = self._table, self._table.match
        if not all(s.bot for n, s in enumerate(table.seating.seats) if side_of(n) != side_of(command.seat)):
            raise Refusal("hints", message("table-hints-need-bot"))
        if not match or command.seat not in match.to_act:
            raise Illegal("turn-order", message("match-not-your-turn"))
        advice = await self._bots.advise(match.game, match.decision(command.seat))
        if advice is None:
            raise Refusal("hints", message("table-no-hint"))
        return Hint(command.id, advice)

    async def _say(self, command: protocol.Say) -> None:
        table, seat = self._table, command.seat
        if seat is not None:
            self._require_seat(seat)
        elif self._guest.seats:
            raise Refusal("own-seat", message("table-chat-from-seat"))
        elif table.seating.locked and not self._guest.host:
            raise Refusal("locked", message("table-chat-locked"))
        if not may_talk(table.match, seat):
            raise Illegal("silence", message("table-chat-silence"))
        speaker = (table.id, self._guest.connection.address if seat is None else seat)
        if not self._tables.chat_allowances.take(speaker):
            raise Refusal("rate", message("table-chat-rate", most=self._limits.chat_lines_a_minute))
        name = (tidy_name(command.name) or message("table-spectator")) if seat is None else table.names[seat]
        if line := await table.chat.add(name, seat, command.team, command.text, command.key):
            frame = encode(line)
            for guest in table.guests:
                if may_read(line, guest.seats):
                    guest.connection.send(frame)

    async def _remove(self, command: protocol.Remove) -> None:
        self._require_host()
        table = self._table
        seat = table.seating.seat(command.seat)
        if command.seat in self._guest.seats or not seat.token_hash:
            raise Refusal("remove", message("table-no-guest"))
        # Once the match has started, the seat may hold secrets. So no other person ever gets it.
        vacated = Seat() if table.status == "waiting" else Seat(bot=self._bot(command.bot))
        seating = table.seating.with_seat(command.seat, vacated)
        if table.status != "over":
            self._tables.check_room_for_bots(seating)
        await table.reseat(replace(seating, invite=new_token()))
        for guest in table.guests:
            if command.seat in guest.seats:
                table.guests.discard(guest)
                guest.seats = ()
                guest.connection.close(Refusal("removed", message("table-removed")))
            elif guest.host:
                guest.connection.send(encode(welcome(table, guest)))
        table.announce()

    async def _hand_over(self, command: protocol.HandOver) -> None:
        self._require_player()
        table = self._table
        seat = table.seating.seat(command.seat)
        if table.status == "over":
            raise Refusal("match-over", message("match-over"))
        if seat.bot:
            raise Refusal("hand-over", message("table-bot-has-seat"))
        if not seat.taken:
            self._require_host()
        elif table.guests.seconds_away(command.seat) < self._limits.away_seconds:
            raise Refusal("hand-over", message("table-not-away", seconds=self._limits.away_seconds))
        seating = table.seating.with_seat(command.seat, replace(seat, bot=self._bot(command.bot)))
        self._tables.check_room_for_bots(seating)
        await table.reseat(seating)

    def _bot(self, name: str) -> str:
        make_bot(self._table.game, name)
        return name

    def _require_seat(self, seat: int) -> None:
        if seat not in self._guest.seats:
            raise Refusal("own-seat", message("table-not-your-seat"))

    def _require_host(self) -> None:
        if not self._guest.host:
            raise Refusal("host-only", message("table-host-only"))

    def _require_player(self) -> None:
        if not self._guest.host and not self._guest.seats:
            raise Refusal("players-only", message("table-players-only"))
