"""Keeps reading one channel, whatever happens to the connection."""

import asyncio
import logging
import random
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tumbledown.audience.twitch.connection import Dropped, IrcConnection, Restriction, Timeouts, TokenRefused
from tumbledown.audience.twitch.lines import Moderation, TwitchLine
from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.messages import Message, Text, english, message

TwitchState: TypeAlias = Literal["off", "connecting", "connected", "no-channel", "retrying"]

_IDS_KEPT: Final = 20_000


class TwitchStatus(Struct, frozen=True):
    """`detail` is for the host, and explains any `restrictions`."""

    state: TwitchState
    detail: str = ""
    detail_data: Text = ""
    restrictions: tuple[Restriction, ...] = ()


def twitch_status(
    state: TwitchState, detail: Text, restrictions: tuple[Restriction, ...] = ()
) -> TwitchStatus:
    return TwitchStatus(state, english(detail), detail, restrictions)


class ChatReader:
    """Calls `on_chat` for each message and moderator's act, and `on_status` as the connection changes."""

    def __init__(
        self,
        server: ChatServer,
        channel: str,
        on_chat: Callable[[TwitchLine | Moderation], None],
        on_status: Callable[[TwitchStatus], None],
        timeouts: Timeouts | None = None,
    ) -> None:
        self._server = server
        self._channel = channel
        self._on_chat = on_chat
        self._on_status = on_status
        self._timeouts = timeouts or Timeouts()
        self._seen: OrderedDict[str, None] = OrderedDict()
        self._reading: asyncio.Task[Dropped] | None = None
        self._retired: asyncio.Task[Dropped] | None = None
        self._token_was_refused = False

    async def run(self) -> None:
        """Until cancelled."""
        timeouts, clock = self._timeouts, asyncio.get_running_loop().time
        self._on_status(twitch_status("connecting", message("twitch-joining", channel=self._channel)))
        delay = 0.0
        try:
            while True:
                began = clock()
                fault = await self._connect()
                # Only a connection that lasted resets the delay, or a failing server is asked too often.
                if clock() - began > timeouts.longest_retry:
                    delay = 0
                if isinstance(fault, TokenRefused):
                    self._server = replace(self._server, token="")
                    self._token_was_refused = True
                elif fault:
                    delay = max(delay, timeouts.first_retry)
                    detail = message("twitch-retrying", fault=fault.text, seconds=delay)
                    self._on_status(twitch_status("retrying", detail))
                await asyncio.sleep(delay * random.uniform(0.8, 1))
                delay = min(timeouts.longest_retry, max(timeouts.first_retry, delay * 2))
        finally:
            for task in (self._reading, self._retired):
                if task:
                    task.cancel()

    async def _connect(self) -> Dropped | None:
        """Gives why the connection ended, or None when the server asks for a new one."""
        connection = IrcConnection(self._server, self._channel, self._timeouts, self._hear, self._report)
        self._reading = reading = asyncio.create_task(self._read(connection))
        retiring = asyncio.create_task(connection.retiring.wait())
        try:
            await asyncio.wait((reading, retiring), return_when=asyncio.FIRST_COMPLETED)
        finally:
            retiring.cancel()
        if not connection.retiring.is_set():
            return reading.result()
        # The old connection is read for as long as the new one takes to join, so no pledge falls between.
        if self._retired:
            self._retired.cancel()
        self._retired = reading
        return None

    async def _read(self, connection: IrcConnection) -> Dropped:
        try:
            await connection.run()
        except Dropped as fault:
            return fault

    def _report(self, news: Message | tuple[Restriction, ...]) -> None:
        if isinstance(news, Message):
            self._on_status(twitch_status("no-channel", news))
            return
        if self._retired:
            # What was already on its way down the old connection still counts.
            asyncio.get_running_loop().call_later(self._timeouts.answer, self._retired.cancel)
        detail = message("twitch-reading", channel=self._channel)
        if self._token_was_refused:
            detail = message("twitch-reading-anonymously", channel=self._channel)
        for restriction in news:
            detail = message(f"twitch-room-{restriction}", status=detail)
        self._on_status(twitch_status("connected", detail, news))

    def _hear(self, chat: TwitchLine | Moderation) -> None:
        if isinstance(chat, TwitchLine) and chat.id:
            if chat.id in self._seen:
                return
            self._seen[chat.id] = None
            if len(self._seen) > _IDS_KEPT:
                self._seen.popitem(last=False)
        try:
            self._on_chat(chat)
        except Exception:
            logging.getLogger(__name__).exception("A chat message couldn't be handled.")
