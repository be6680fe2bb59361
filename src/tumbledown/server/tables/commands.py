"""What a connected guest may ask of a table, and who may ask it."""

from msgspec.structs import replace

from tumbledown.core.actions import Resign
from tumbledown.core.errors import Illegal
from tumbledown.core.game import side_of
from tumbledown.core.messages import english
from tumbledown.match.bots import make_bot
from tumbledown.match.match import parse_action
from tumbledown.server.protocol import tables as messages
from tumbledown.server.protocol.tables import PROTOCOL, Ack, Hint, Welcome
from tumbledown.server.qr import qr_code
from tumbledown.server.seating import Seat, new_token, tidy_name
from tumbledown.server.tables.chat import may_read
from tumbledown.server.tables.guests import Guest
from tumbledown.server.tables.registry import TableRegistry
from tumbledown.server.tables.table import Table
from tumbledown.server.tables.updates import may_talk
from tumbledown.server.web.sockets import encode


def invite_url(table: Table) -> str:
    # A fragment is never sent in a request, so no proxy logs it.
    return f"{table.services.address.links}/t/{table.id}#invite={table.seating.invite}"


def welcome(table: Table, guest: Guest) -> Welcome:
    url = invite_url(table) if guest.host else None
    code = qr_code(url, "m") if url and table.status == "waiting" else None
    return Welcome(
        PROTOCOL, list(guest.seats), guest.host, url, code, table.info(), table.chat.lines_for(guest.seats)
    )


class Commands:
    def __init__(self, hall: TableRegistry, table: Table, guest: Guest) -> None:
        self._hall = hall
        self._table = table
        self._guest = guest

    async def carry_out(self, command: messages.Command) -> Ack | Hint:
        table = self._table
        match command:
            case messages.Act():
                return await self._act(command)
            case messages.AskHint():
                return await self._hint(command)
            case messages.Concede():
                self._require_seat(command.seat)
                await table.act(command.seat, None, Resign())
            case messages.Rematch():
                self._require_player()
                await self._hall.rematch(table, self._guest.connection.address)
            case _:
                async with table.lock:
                    await self._manage(command)
        return Ack(command.id, table.match.step if table.match else 0)

    async def _manage(self, command: messages.Command) -> None:
        match command:
            case messages.Say():
                await self._say(command)
            case messages.Lock():
                self._require_host()
                await self._table.reseat(replace(self._table.seating, locked=command.locked))
            case messages.Remove():
                await self._remove(command)
            case messages.HandOver():
                await self._hand_over(command)

    async def _act(self, command: messages.Act) -> Ack:
        self._require_seat(command.seat)
        table = self._table
        before = table.match.step if table.match else 0
        step = await table.act(command.seat, command.step, parse_action(table.game, command.action))
        if step > before:
            self._guest.connection.allowance.give_back()  # the game itself bounds real moves
        return Ack(command.id, step)

    async def _hint(self, command: messages.AskHint) -> Hint:
        self._require_seat(command.seat)
        table, match = self._table, self._table.match
        if not all(s.bot for n, s in enumerate(table.seating.seats) if side_of(n) != side_of(command.seat)):
            raise Illegal("hints", "Hints are for games against a bot.")
        if not match or command.seat not in match.to_act:
            raise Illegal("turn-order", "It isn't your turn.")
        advice = await table.services.bots.advise(table.game, match.decision(command.seat))
        if advice is None:
            raise Illegal("hints", "There is no hint for this decision.")
        return Hint(command.id, advice)

    async def _say(self, command: messages.Say) -> None:
        table, seat = self._table, command.seat
        if seat is not None:
            self._require_seat(seat)
        elif self._guest.seats:
            raise Illegal("own-seat", "A player speaks from their seat.")
        elif table.seating.locked and not self._guest.host:
            raise Illegal("locked", "The host has locked this table, so only its players can talk.")
        if not may_talk(table.match, seat):
            raise Illegal("silence", "Your team can talk only on its own turn.")
        speaker = (table.id, self._guest.connection.address if seat is None else seat)
        if not table.services.chat_allowances.take(speaker):
            raise Illegal(
                "rate", f"Chat is limited to {table.services.limits.chat_lines_a_minute} lines a minute."
            )
        name = (tidy_name(command.name) or "Spectator") if seat is None else english(table.names[seat])
        if line := await table.chat.add(name, seat, command.team, command.text, command.key):
            frame = encode(line)
            for guest in table.guests:
                if may_read(line, guest.seats):
                    guest.connection.send(frame)

    async def _remove(self, command: messages.Remove) -> None:
        self._require_host()
        table = self._table
        seat = table.seating.seat(command.seat)
        if command.seat in self._guest.seats or not seat.token_hash:
            raise Illegal("remove", "There is no guest in that seat.")
        # Once the match has started, the seat may hold secrets. So no other person ever gets it.
        vacated = Seat() if table.status == "waiting" else Seat(bot=self._bot(command.bot))
        seating = table.seating.with_seat(command.seat, vacated)
        if table.status != "over":
            self._hall.check_room_for_bots(seating)
        await table.reseat(replace(seating, invite=new_token()))
        for guest in table.guests:
            if command.seat in guest.seats:
                table.guests.discard(guest)
                guest.seats = ()
                guest.connection.close(Illegal("removed", "The host has removed you from this table."))
            elif guest.host:
                guest.connection.send(encode(welcome(table, guest)))
        table.announce()

    async def _hand_over(self, command: messages.HandOver) -> None:
        self._require_player()
        table = self._table
        seat = table.seating.seat(command.seat)
        patience = table.services.limits.away_seconds
        if table.status == "over":
            raise Illegal("match-over", "The match is over.")
        if seat.bot:
            raise Illegal("hand-over", "A bot has that seat already.")
        if not seat.taken:
            self._require_host()
        elif table.guests.seconds_away(command.seat) < patience:
            raise Illegal(
                "hand-over", f"A bot can take over once that player has been away for {patience} seconds."
            )
        seating = table.seating.with_seat(command.seat, replace(seat, bot=self._bot(command.bot)))
        self._hall.check_room_for_bots(seating)
        await table.reseat(seating)

    def _bot(self, name: str) -> str:
        make_bot(self._table.game, name)
        return name

    def _require_seat(self, seat: int) -> None:
        if seat not in self._guest.seats:
            raise Illegal("own-seat", "Only a seat's own token acts for it.")

    def _require_host(self) -> None:
        if not self._guest.host:
            raise Illegal("host-only", "Only the host can do that.")

    def _require_player(self) -> None:
        if not self._guest.host and not self._guest.seats:
            raise Illegal("players-only", "Only a player or the host can do that.")
