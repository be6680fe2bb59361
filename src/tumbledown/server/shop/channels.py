"""The Twitch channels that this server reads."""

from collections.abc import Callable
from typing import Final

from tumbledown.audience.twitch.lines import Moderation, TwitchLine
from tumbledown.audience.twitch.reader import ChatReader, TwitchStatus, twitch_status
from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import Refusal
from tumbledown.core.messages import Message, message
from tumbledown.server.background import BackgroundTasks
from tumbledown.server.limits import Allowances, Limits

_CHANGES_A_MINUTE: Final = 10


class TwitchChannels:
    """Any host may name a channel, so their number and their rate of change are bounded."""

    def __init__(self, server: ChatServer, limits: Limits, tasks: BackgroundTasks) -> None:
        self.server = server
        self.most = limits.twitch_channels
        self.tasks = tasks
        self.open: set[TwitchChannel] = set()
        self.changes = Allowances(_CHANGES_A_MINUTE, 60)


class TwitchChannel:
    """What one table reads. A rematch takes it over, still connected, by changing the callbacks."""

    def __init__(
        self,
        channels: TwitchChannels,
        on_chat: Callable[[TwitchLine | Moderation], None],
        on_status: Callable[[], None],
    ) -> None:
        self.on_chat = on_chat
        self.on_status = on_status
        self.status = TwitchStatus("off")
        self._channels = channels
        self._name = ""
        self._stop: Callable[[], object] = lambda: None

    def read(self, name: str) -> None:
        """Read this channel, or with no name, none."""
        channels = self._channels
        if name and name == self._name:
            return
        self._stop()
        channels.open.discard(self)
        no_room = self._no_room() if name else None
        self._name, self.status = "", twitch_status("off", no_room or "")
        if name and not no_room:
            self._name = name
            channels.open.add(self)
            reader = ChatReader(channels.server, name, lambda line: self.on_chat(line), self._report)
            self._stop = channels.tasks.spawn(reader.run()).cancel

    def check_change(self, table_id: str) -> None:
        if no_room := self._no_room():
            raise Refusal("full", no_room)
        if not self._channels.changes.take(table_id):
            raise Refusal("rate", message("twitch-too-many-changes", most=_CHANGES_A_MINUTE))

    def _no_room(self) -> Message | None:
        most = self._channels.most
        return (
            message("twitch-too-many-channels", most=most)
            if len(self._channels.open - {self}) >= most
            else None
        )

    def _report(self, status: TwitchStatus) -> None:
        self.status = status
        self.on_status()
