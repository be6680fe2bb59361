"""5,000 viewers send 2,000 messages a second to a table of Brick Battles: from Twitch chat, then from phones.

Meanwhile that table makes 8 moves a second, without shots, and ten tables of Throwdown make 5 each. The
baseline is the same play with no audience. Every pledge is of one coin, so none can lack the funds. At the
end the server is killed, and the coins in its pools and purchases are counted against the pledges sent.
Everything is on loopback, the chat server too.
"""

import asyncio
import gc
import itertools
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from random import Random
from typing import cast

import msgspec
import psutil
import uvloop
from steady_load import keep_moving, long_duel, milliseconds, serving

from tests.audience.twitch.scripted import ScriptedTwitch, privmsg
from tests.support.load import Pair, Seat
from tests.support.server import Server
from tests.support.shop_client import ShopClient
from tumbledown.server.store.shop import ShopState

VIEWERS = 5000
MESSAGES_A_SECOND = 2000
# A viewer has 20 coins to begin with, which last for 50 seconds.
SECONDS = 45
# At a base price of one coin, and once every viewer has pledged.
BOOTS_PRICE = VIEWERS // 2
SPELLINGS = (
    "!buy more boots 1",
    "!BUY Boot 1 again \U000e0000",
    "!buy another boost 1",
    "\x01ACTION !boots 1 more\x01",
)


class Phone(asyncio.Protocol):
    """The least of a WebSocket client. A library's would take the core that measures the players."""

    def __init__(self) -> None:
        self.acks = self.boards = 0
        self.opened = asyncio.Event()
        self._unread = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def send(self, payload: bytes, opcode: int = 1) -> None:
        self.transport.write(bytes((0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    def data_received(self, data: bytes) -> None:
        if not self.opened.is_set():
            self.opened.set()
            return
        data = self._unread + data
        while len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            if data[0] & 0xF == 9:
                self.send(data[start : start + size], opcode=10)
            self.acks += data.startswith(b'{"type":"ack"', start)
            self.boards += data.startswith(b'{"type":"board"', start)
            data = data[start + size :]
        self._unread = data


async def open_phone(server: Server, table_id: str, number: int) -> Phone:
    _, phone = await asyncio.get_running_loop().create_connection(Phone, "127.0.0.1", server.port)
    phone.transport.write(
        f"GET /api/tables/{table_id}/audience HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    await phone.opened.wait()
    phone.send(msgspec.json.encode({"type": "hello", "viewer": f"{number:016}"}))
    return phone


class Battle(Pair):
    def __init__(self, server: Server) -> None:
        self.server = server
        self.table = server.open_table("brick-battles", ["human", "human"], map="skirmish", audience="live")
        self.id, self.tokens = self.table["id"], [server.claim(self.table, seat) for seat in (0, 1)]
        self.host = ShopClient(server, self.id, host=self.table["host_token"])
        self.host.do("set-item", item="boots", price=1)
        self.pledges = 0

    async def mover(self) -> Seat | None:
        if seat := await super().mover():
            kinds = ("quick-set-up", "move", "end-turn")
            offered = ([offer for offer in seat.offers if offer["action"]["type"] == kind] for kind in kinds)
            seat.offers[:] = next(filter(None, offered))
        return seat


async def measure(
    name: str,
    battle: Battle,
    seconds: float,
    say: Callable[[int], None] | None,
    settled: Callable[[], Awaitable[None]],
) -> None:
    """The CPU is counted until the server has `settled` all that was said."""
    others = [long_duel(battle.server) for _ in range(10)]
    for pair in (battle, *others):
        await pair.connect()
    process = psutil.Process(battle.server.process.pid)
    waits: tuple[list[float], list[float]] = ([], [])
    gc.collect()
    cpu, began, said, memory = sum(process.cpu_times()[:2]), time.monotonic(), 0, []
    until = began + seconds
    playing = asyncio.gather(
        keep_moving(battle, 0.125, until, Random(0), waits[0]),
        *(keep_moving(pair, 0.2, until, Random(n), waits[1]) for n, pair in enumerate(others, 1)),
    )
    for quarter in range(1, 5):
        while (passed := time.monotonic() - began) < seconds * quarter / 4:
            while say and said < passed * MESSAGES_A_SECOND:
                say(said)
                said += 1
            await asyncio.sleep(0.005)
        memory.append(f"{process.memory_info().rss / 1e6:.0f}")
    await playing
    await settled()
    share = (sum(process.cpu_times()[:2]) - cpu) / seconds
    await asyncio.gather(*(pair.close() for pair in (battle, *others)))
    print(f"{name}: {said / seconds:,.0f} messages a second; the server takes {share:.0%} of a core")
    print(f"  memory after each quarter: {', '.join(memory)} MB")
    for label, times in zip(("this table", "other tables"), waits, strict=True):
        p50, p99 = milliseconds(times, 0.5), milliseconds(times, 0.99)
        print(
            f"  {label:<13}{len(times):>5} moves, acknowledged in p50 {p50:.1f} ms, p99 {p99:.1f} ms",
            flush=True,
        )


async def from_twitch(battle: Battle, twitch: ScriptedTwitch, seconds: float) -> None:
    """After the first lap of viewers, a tenth of the messages are talk, and a twentieth are repeats."""
    battle.host.do("set-channel", channel="castle")
    chat, turns, last = twitch.accept().admit(), itertools.count(), b""

    def say(number: int) -> None:
        nonlocal last
        if number >= VIEWERS and number % 20 < 3:
            chat.send(last if number % 20 == 0 else privmsg("what a shot!"))
            return
        viewer = next(turns) % VIEWERS
        first = f"!{('knights', 'vampires')[viewer % 2]} buy nuke 1"
        last = privmsg(first if number < VIEWERS else SPELLINGS[number % 4], str(viewer), f"Viewer{viewer}")
        chat.send(last)
        battle.pledges += 1

    async def settled() -> None:
        chat.send(privmsg("!shop"))
        await asyncio.to_thread(battle.host.until, lambda: (battle.host.board or {}).get("shop_calls"))

    await measure("Twitch chat", battle, seconds, say, settled)


async def from_phones(battle: Battle, seconds: float) -> None:
    phones: list[Phone] = []
    for start in range(0, VIEWERS, 100):
        numbers = range(start, start + 100)
        phones += await asyncio.gather(*(open_phone(battle.server, battle.id, n) for n in numbers))
        for number in numbers:
            phones[number].send(msgspec.json.encode({"type": "join", "side": number % 2}))
    await acknowledged(phones, VIEWERS)
    boards = sum(phone.boards for phone in phones)

    def say(number: int) -> None:
        item = b"atomic-bomb" if number < VIEWERS else b"boots"
        phones[number % VIEWERS].send(b'{"type":"pledge","item":"%s","coins":1,"paid":999}' % item)
        battle.pledges += 1

    await measure("Phones", battle, seconds, say, lambda: acknowledged(phones, VIEWERS + battle.pledges))
    print(
        f"  each phone got a board every {seconds * VIEWERS / (sum(p.boards for p in phones) - boards):.1f} s"
    )


async def acknowledged(phones: list[Phone], count: int) -> None:
    async with asyncio.timeout(120):
        while sum(phone.acks for phone in phones) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def count_coins(battle: Battle) -> tuple[int, int]:
    """The coins on disk that are pooled or spent, and the purchases in the record."""
    with closing(sqlite3.connect(battle.server.folder / "data" / "tumbledown.sqlite3")) as database:
        [(stored,)] = database.execute("SELECT state FROM shops WHERE table_id = ?", [battle.id])
        steps = database.execute("SELECT lines FROM steps WHERE table_id = ?", [battle.id]).fetchall()
    economy = msgspec.json.decode(stored, type=ShopState).economy
    bought = sum(b'"type":"purchase"' in lines for (lines,) in steps)
    pooled = sum(pool.coins for pools in economy.pools for pool in pools.values())
    aside = sum(sum(coins.values()) for coins in economy.set_aside.coins) if economy.set_aside else 0
    return pooled + aside + sum(paid.coins for paid in economy.paid) + bought * BOOTS_PRICE, bought


async def main(server: Server, twitch: ScriptedTwitch, seconds: float) -> None:
    battles = {"Twitch chat": Battle(server), "Phones": Battle(server)}
    await asyncio.sleep(3)  # the first table of a game starts the server's workers
    await measure("No audience", Battle(server), seconds / 3, None, lambda: asyncio.sleep(0))
    await from_twitch(battles["Twitch chat"], twitch, seconds)
    await from_phones(battles["Phones"], seconds)
    server.kill()
    for name, battle in battles.items():
        coins, bought = count_coins(battle)
        print(f"{name}: {battle.pledges:,} pledges sent, {coins:,} found after a kill, {bought} purchases")
        if coins != battle.pledges:
            raise SystemExit("A pledge was lost or counted twice.")


if __name__ == "__main__":
    gc.disable()  # a pause in this process would count against the server
    with ScriptedTwitch() as scripted, serving(env={"TUMBLEDOWN_TWITCH_SERVER": scripted.address}) as running:
        uvloop.run(main(running, scripted, SECONDS))
