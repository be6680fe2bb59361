"""One connection to the chat server, from logging in until it ends."""

import asyncio
import secrets
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal, NoReturn, TypeAlias, get_args

import certifi
from irctokens.line import Line, build

from tumbledown.audience.twitch.lines import LineReader, Moderation, TwitchLine, read_chat, read_moderation
from tumbledown.audience.twitch.settings import ChatServer
from tumbledown.core.errors import TumbledownError
from tumbledown.core.messages import Message, message

# Room settings that keep viewers from typing commands, by their names in Twitch's tags.
Restriction: TypeAlias = Literal["emote-only", "subs-only"]

# Small, so that a flood of chat holds the event loop for a millisecond or two at a time.
_READ_BYTES: Final = 8 * 1024
_BAD_LOGIN: Final = ("Login authentication failed", "Improperly formatted auth", "Login unsuccessful")
_SHUT_OUT: Final = {
    "msg_channel_suspended": "suspended",
    "tos_ban": "closed",
    "msg_banned": "banned",
}


@dataclass(frozen=True)
class Timeouts:
    """In seconds. After `quiet` with no traffic we ping, and then allow `answer` for a reply."""

    answer: float = 10
    quiet: float = 60
    first_retry: float = 1
    longest_retry: float = 60


class Dropped(TumbledownError):
    """The connection failed. The message is ours, never the server's, so it can't echo the token."""


class TokenRefused(Dropped):
    pass


def _tls_context() -> ssl.SSLContext:
    """Some Pythons, such as python.org's on macOS, come with none of the system's roots."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class IrcConnection:
    """`joined` is set once chat is flowing, and `retiring` when the server asks us to reconnect."""

    def __init__(
        self,
        server: ChatServer,
        channel: str,
        timeouts: Timeouts,
        on_chat: Callable[[TwitchLine | Moderation], None],
        on_channel: Callable[[Message | tuple[Restriction, ...]], None],
    ) -> None:
        """`on_channel` gets what is wrong with the channel, or once in it, the room's restrictions."""
        self._server = server
        self._channel = channel
        self._timeouts = timeouts
        self._on_chat = on_chat
        self._on_channel = on_channel
        self._nick = server.login if server.token else f"justinfan{10_000 + secrets.randbelow(90_000)}"
        self._join_check: asyncio.TimerHandle | None = None
        self._trouble = message("twitch-channel-silent", channel=channel)
        self._restrictions: tuple[Restriction, ...] = ()
        self.joined = asyncio.Event()
        self.retiring = asyncio.Event()

    async def run(self) -> NoReturn:
        """Read until the connection ends, and then raise `Dropped`."""
        server = self._server
        try:
            async with asyncio.timeout(self._timeouts.answer):
                # Loading the certificates takes tens of milliseconds.
                context = await asyncio.to_thread(_tls_context) if server.tls else None
                reader, self._writer = await asyncio.open_connection(server.host, server.port, ssl=context)
        except ssl.SSLCertVerificationError:
            raise Dropped(message("twitch-untrusted")) from None
        except OSError:
            raise Dropped(message("twitch-unreachable")) from None
        try:
            self._log_in()
            await self._listen(reader)
        except TimeoutError:
            raise Dropped(message("twitch-silent")) from None
        except OSError:
            raise Dropped(message("twitch-broken")) from None
        finally:
            if self._join_check:
                self._join_check.cancel()
            self._writer.transport.abort()

    def _log_in(self) -> None:
        self._send("CAP", "REQ", "twitch.tv/tags twitch.tv/commands")
        if self._server.token:
            self._send("PASS", f"oauth:{self._server.token}")
        self._send("NICK", self._nick)
        # Twitch needs neither of these, but a standard server waits for both.
        self._send("USER", self._nick, "0", "*", "Tumbledown")
        self._send("CAP", "END")

    async def _listen(self, reader: asyncio.StreamReader) -> NoReturn:
        lines, pinged = LineReader(), False
        clock = asyncio.get_running_loop().time
        welcome_by = clock() + self._timeouts.answer
        while True:
            wait = self._timeouts.answer if pinged else self._timeouts.quiet
            try:
                async with asyncio.timeout_at(clock() + wait if self._join_check else welcome_by):
                    await self._writer.drain()
                    data = await reader.read(_READ_BYTES)
            except TimeoutError:
                if pinged or not self._join_check:
                    raise
                self._send("PING", "tumbledown")
                pinged = True
                continue
            if not data:
                raise Dropped(message("twitch-closed"))
            pinged = False
            for line in lines.push(data):
                self._handle(line)
            await asyncio.sleep(0)  # Reading from a full buffer never yields.

    def _handle(self, line: Line) -> None:
        if chat := read_chat(line, self._channel):
            self._arrive()
            self._on_chat(chat)
            return
        first, last = (line.params[0], line.params[-1]) if line.params else ("", "")
        ours = first.lower() == f"#{self._channel}"
        match line.command:
            case "PING":
                self._send("PONG", last)
            case "001" if not self._join_check:
                self._join(self._timeouts.answer)
            # Other people's joins reach only those who are in the channel, so any join is proof.
            case "JOIN" if ours:
                self._arrive()
            case "ROOMSTATE" if ours:
                self._restrict(line.tags or {})
            case "CLEARCHAT" | "CLEARMSG" if ours and (moderation := read_moderation(line)):
                self._on_chat(moderation)
            case "RECONNECT":
                self.retiring.set()
            case "NOTICE" if not self._join_check and last.startswith(_BAD_LOGIN) and self._server.token:
                raise TokenRefused(message("twitch-token-refused"))
            case "NOTICE" if ours and (trouble := _SHUT_OUT.get((line.tags or {}).get("msg-id", ""))):
                self._leave(message(f"twitch-channel-{trouble}", channel=self._channel))
            case "PART" if ours and (line.source or "").partition("!")[0] == self._nick:
                raise Dropped(message("twitch-put-out"))

    def _join(self, wait: float) -> None:
        self._send("JOIN", f"#{self._channel}")
        self._check_in(wait)

    def _check_in(self, wait: float) -> None:
        if self._join_check:
            self._join_check.cancel()
        self._join_check = asyncio.get_running_loop().call_later(wait, self._check_joined)

    def _check_joined(self) -> None:
        if not self.joined.is_set():
            self._on_channel(self._trouble)
            self._join(self._timeouts.longest_retry)

    def _arrive(self) -> None:
        if not self.joined.is_set():
            self.joined.set()
            self._on_channel(self._restrictions)

    def _restrict(self, tags: dict[str, str]) -> None:
        """After the first, Twitch sends only the setting that changed."""
        before = self._restrictions
        self._restrictions = tuple(
            name for name in get_args(Restriction) if (tags[name] == "1" if name in tags else name in before)
        )
        if self.joined.is_set() and self._restrictions != before:
            self._on_channel(self._restrictions)
        self._arrive()

    def _leave(self, trouble: Message) -> None:
        self._trouble = trouble
        self.joined.clear()
        self._on_channel(trouble)
        self._check_in(self._timeouts.longest_retry)

    def _send(self, command: str, *params: str) -> None:
        self._writer.write(f"{build(command, list(params)).format()}\r\n".encode())
