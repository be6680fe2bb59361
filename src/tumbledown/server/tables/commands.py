"""What a connected guest may ask of a table, and who may ask it."""

from typing import Any, Final

from msgspec.structs import replace

from tumbledown.core.actions import Resign
from tumbledown.core.errors import Illegal, Refusal
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english, message
from tumbledown.core.parts import HasPreview
from tumbledown.match.bots import make_bot
from tumbledown.match.match import parse_action
from tumbledown.server.limits import Limits
from tumbledown.server.names import distinct_name, tidy_name
from tumbledown.server.protocol import tables as protocol
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import Ack, Hint, Preview
from tumbledown.server.seating import Terms
from tumbledown.server.tables import pauses, seat_changes
from tumbledown.server.tables.arrivals import welcome_again
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.series import later_tables
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.updates import may_talk
from tumbledown.server.workers.bots import BotPool

_NOT_IN_SCENARIOS: Final = (
    protocol.AskHint,
    protocol.Rematch,
    protocol.Pause,
    protocol.HandOver,
    protocol.FreeSeat,
    protocol.Remove,
    protocol.SetPublic,
)


def _is_allowed_under(terms: Terms, command: protocol.Command) -> bool:
    match command:
        case protocol.AskHint():
            return not terms.rated and not terms.tournament
        case protocol.Rematch():
            return not terms.days and not terms.tournament
        case protocol.Pause():
            return not terms.tournament
    return not isinstance(command, protocol.HandOver | protocol.FreeSeat)


class GuestCommands:
    def __init__(
        self, guest: Guest, table: Table, tables: TableRegistry[Any], bots: BotPool, limits: Limits
    ) -> None:
        self._guest = guest
        self._table = table
        self._tables = tables
        self._bots = bots
        self._limits = limits

    async def carry_out(self, command: protocol.Command) -> Ack | Hint | Preview:
        table, guest, away_seconds = self._table, self._guest, self._limits.away_seconds
        if table.seating.scenario and isinstance(command, _NOT_IN_SCENARIOS):
            raise Refusal("scenario", message("scenario-not-here"))
        if (terms := table.seating.terms) and not _is_allowed_under(terms, command):
            raise Refusal("terms", message("club-not-at-this-table"))
        match command:
            case protocol.Act():
                self._require_seat(command.seat)
                action = parse_action(table.game, command.action)
                return Ack(command.id, await table.act(command.seat, command.step, action))
            case protocol.AskHint():
                return await self._hint(command)
            case protocol.AskPreview():
                return self._preview(command)
            case protocol.Concede():
                self._require_seat(command.seat)
                if table.due_at:  # a rematch has none, since nobody has to come to it
                    async with table.lock:
                        await table.start_anyway()
                await table.act(command.seat, None, Resign())
            case protocol.Say():
                await self._say(command)
            case protocol.Pause():
                if not guest.seats:
                    raise Refusal("players-only", message("table-seated-only"))
                if command.paused:
                    await pauses.ask_for_pause(table, guest.seats, self._limits.pause_seconds)
                else:
                    await pauses.end_pause(table)
            case protocol.Rematch():
                self._require_player()
                if terms and await table.store.players.has_block_at(table.id):
                    raise Refusal("terms", message("club-not-at-this-table"))
                await self._tables.rematch(table, guest.connection.address)
            case protocol.HandOver():
                self._require_player()
                make_bot(table.game, command.bot)
                await seat_changes.hand_over(
                    self._tables,
                    table,
                    command.seat,
                    command.bot,
                    by_host=guest.host,
                    least_seconds_away=away_seconds,
                )
            case protocol.FreeSeat():
                self._require_player()
                await seat_changes.free_seat(table, command.seat, 0 if guest.host else away_seconds)
            case _:
                if not guest.host:
                    raise Refusal("host-only", message("table-host-only"))
                await self._obey_host(command)
        return Ack(command.id, table.step)

    async def _obey_host(self, command: protocol.Command) -> None:
        table = self._table
        match command:
            case protocol.Lock():
                async with table.lock:
                    await table.reseat(replace(table.seating, locked=command.locked))
            case protocol.SetPublic():
                async with table.lock:
                    await table.reseat(replace(table.seating, public=command.public))
            case protocol.Remove():
                if command.seat in self._guest.seats:
                    raise Refusal("remove", message("table-no-guest"))
                make_bot(table.game, command.bot)
                await seat_changes.remove(self._tables, table, command.seat, command.bot)
            case protocol.MuteSpectator():
                speaker = table.chat.spectator_who_said(command.number)
                await _mute(table, speaker, command.muted)
                async for rematch in later_tables(self._tables, table):
                    await _mute(rematch, speaker, command.muted)

    async def _hint(self, command: protocol.AskHint) -> Hint:
        self._require_seat(command.seat)
        table, match = self._table, self._table.match
        opponents = [s for n, s in enumerate(table.seating.seats) if side_of(n) != side_of(command.seat)]
        if not all(seat.own_bot and not seat.removed for seat in opponents):
            raise Refusal("hints", message("table-hints-need-bot"))
        if not match or command.seat not in match.to_act:
            raise Illegal("turn-order", message("match-not-your-turn"))
        advice = await self._bots.advise(match.game, match.decision(command.seat))
        if advice is None:
            raise Refusal("hints", message("table-no-hint"))
        return Hint(command.id, advice)

    def _preview(self, command: protocol.AskPreview) -> Preview:
        self._require_seat(command.seat)
        match = self._table.match
        if not match or command.seat not in match.to_act:
            raise Illegal("turn-order", message("match-not-your-turn"))
        game, action = match.game, parse_action(match.game, command.action)
        found = game.preview(match.decision(command.seat), action) if isinstance(game, HasPreview) else None
        return Preview(command.id, found)

    async def _say(self, command: protocol.Say) -> None:
        """It never takes the table's lock, so that no amount of chat delays a move."""
        table, guest, seat = self._table, self._guest, command.seat
        if seat is None:
            self._require_spectator_may_talk()
        else:
            self._require_seat(seat)
        if table.seating.terms and await table.store.players.has_block_at(table.id):
            raise Refusal("muted", message("club-chat-closed"))
        if not may_talk(table.match, seat):
            raise Illegal("silence", message("table-chat-silence"))
        if not self._tables.chat_allowances.take(
            (table.id, guest.connection.address if seat is None else seat)
        ):
            raise Refusal("rate", message("table-chat-rate", most=self._limits.chat_lines_a_minute))
        name = self._spectator_name(command.name) if seat is None else table.names[seat]
        if line := await table.chat.add(command, name, guest):
            frame = encode(line)
            for reader in table.guests:
                if table.chat.may_read(line, reader.seats):
                    reader.connection.send(frame)

    def _spectator_name(self, typed: str) -> Text:
        name = tidy_name(typed)
        return distinct_name(name, map(english, self._table.names)) if name else message("table-spectator")

    def _require_spectator_may_talk(self) -> None:
        table, guest = self._table, self._guest
        if guest.seats:
            raise Refusal("own-seat", message("table-chat-from-seat"))
        if guest.host:
            return
        if table.seating.terms:  # it has no host to mute anyone, and advice would be unfair
            raise Refusal("terms", message("club-players-chat-only"))
        if table.seating.locked:
            raise Refusal("locked", message("table-chat-locked"))
        audience = self._tables.audience_of(table)
        if table.chat.is_muted(guest, table.seating.muted) or (audience and audience.is_muted(guest.key)):
            raise Refusal("muted", message("shop-muted"))

    def _require_seat(self, seat: int) -> None:
        if seat not in self._guest.seats:
            raise Refusal("own-seat", message("table-not-your-seat"))

    def _require_player(self) -> None:
        if not self._guest.host and not self._guest.seats:
            raise Refusal("players-only", message("table-players-only"))


async def _mute(table: Table, spectator: str, muted: bool) -> None:
    async with table.lock:
        await table.reseat(table.seating.with_muted(spectator, muted))
    welcome_again(table)
