"""Keeps reading one channel, whatever happens to the connection."""

import asyncio
import logging
import random
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import Final, Literal

from msgspec import Struct

from tumbledown.audience.twitch.connection import Dropped, IrcConnection, Timeouts, TokenRefused
from tumbledown.audience.twitch.lines import TwitchLine
from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.messages import Text

_IDS_KEPT: Final = 20_000


class TwitchStatus(Struct, frozen=True):
    """`detail` is a sentence for the host."""

    state: Literal["off", "connecting", "connected", "no-channel", "retrying"]
    detail: str = ""
    detail_data: Text = ""


class ChatReader:
    """Calls `on_chat` once for each message, and `on_status` as the connection comes and goes."""

    def __init__(
        self,
        server: ChatServer,
        channel: str,
        on_chat: Callable[[TwitchLine], None],
        on_status: Callable[[TwitchStatus], None],
        patience: Timeouts | None = None,
    ) -> None:
        self._server = server
        self._channel = channel
        self._on_chat = on_chat
        self._on_status = on_status
        self._patience = patience or Timeouts()
        self._seen: OrderedDict[str, None] = OrderedDict()
        self._reading: asyncio.Task[Dropped] | None = None
        self._retired: asyncio.Task[Dropped] | None = None
        self._note = ""

    async def run(self) -> None:
        """Until cancelled."""
        patience, clock = self._patience, asyncio.get_running_loop().time
        self._on_status(TwitchStatus("connecting", f"Joining #{self._channel}…"))
        delay = 0.0
        try:
            while True:
                began = clock()
                fault = await self._connect()
                # Only a connection that lasted clears the slate, or a server that flaps would be hammered.
                if clock() - began > patience.longest_retry:
                    delay = 0
                if isinstance(fault, TokenRefused):
                    self._server = replace(self._server, token="")
                    self._note = " Twitch refused the token, so this is anonymous."
                elif fault:
                    delay = max(delay, patience.first_retry)
                    self._on_status(TwitchStatus("retrying", f"{fault} Trying again in {delay:g} s."))
                await asyncio.sleep(delay * random.uniform(0.8, 1))
                delay = min(patience.longest_retry, max(patience.first_retry, delay * 2))
        finally:
            for task in (self._reading, self._retired):
                if task:
                    task.cancel()

    async def _connect(self) -> Dropped | None:
        """Gives why the connection ended, or None when the server asks for a new one."""
        connection = IrcConnection(self._server, self._channel, self._patience, self._hear, self._report)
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

    def _report(self, trouble: str | None) -> None:
        if trouble:
            self._on_status(TwitchStatus("no-channel", f"#{self._channel} {trouble}."))
            return
        if self._retired:
            # What was already on its way down the old connection still counts.
            asyncio.get_running_loop().call_later(self._patience.answer, self._retired.cancel)
        self._on_status(TwitchStatus("connected", f"Reading #{self._channel}.{self._note}"))

    def _hear(self, chat: TwitchLine) -> None:
        if chat.id:
            if chat.id in self._seen:
                return
            self._seen[chat.id] = None
            if len(self._seen) > _IDS_KEPT:
                self._seen.popitem(last=False)
        try:
            self._on_chat(chat)
        except Exception:
            logging.getLogger(__name__).exception("A chat message couldn't be handled.")
