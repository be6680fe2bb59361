"""The Twitch channels that this server reads."""

from collections.abc import Callable

from tumbledown.audience.twitch.lines import TwitchLine
from tumbledown.audience.twitch.reader import ChatReader, TwitchStatus
from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import Illegal
from tumbledown.core.text import count
from tumbledown.server.limits import Allowances
from tumbledown.server.services import Services

_CHANGES_A_MINUTE = 10


class Channels:
    """Any host may name a channel, so their number and their rate of change are bounded."""

    def __init__(self, services: Services, server: ChatServer) -> None:
        self.services = services
        self.server = server
        self.open: set[Channel] = set()
        self.changes = Allowances(_CHANGES_A_MINUTE, 60)


class Channel:
    """One table's line to Twitch. A rematch takes it over, still connected, by changing the callbacks."""

    def __init__(
        self, channels: Channels, on_chat: Callable[[TwitchLine], None], on_status: Callable[[], None]
    ) -> None:
        self.on_chat = on_chat
        self.on_status = on_status
        self.status = TwitchStatus("off")
        self._channels = channels
        self._name = ""
        self._stop: Callable[[], object] = lambda: None

    def tune(self, name: str) -> None:
        """Read this channel, or with no name, none."""
        channels = self._channels
        if name and name == self._name:
            return
        self._stop()
        channels.open.discard(self)
        self._name, self.status = "", TwitchStatus("off", self._no_room() if name else "")
        if name and not self.status.detail:
            self._name = name
            channels.open.add(self)
            reader = ChatReader(channels.server, name, lambda chat: self.on_chat(chat), self._report)
            self._stop = channels.services.spawn(reader.run()).cancel

    def check_change(self, table_id: str) -> None:
        if reason := self._no_room():
            raise Illegal("full", reason)
        if not self._channels.changes.take(table_id):
            raise Illegal("rate", f"A table may change its channel {_CHANGES_A_MINUTE} times a minute.")

    def _no_room(self) -> str:
        most = self._channels.services.limits.twitch_channels
        full = len(self._channels.open - {self}) >= most
        return f"This server is at its limit of {count(most, 'Twitch channel')}." if full else ""

    def _report(self, status: TwitchStatus) -> None:
        self.status = status
        self.on_status()
