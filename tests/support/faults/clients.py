"""Clients that play through faults, and then hold the record to all that they were told."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import msgspec
import psycopg

from tests.support.database import execute
from tests.support.faults.site import Dropped, Site
from tests.support.load import random_action
from tumbledown.audience.viewers import FIRST_PURSE
from tumbledown.core.actions import AUDIENCE, CLOCK
from tumbledown.core.record import Record, parse_record
from tumbledown.match.match import parse_action
from tumbledown.match.replay import replay

_BATTLE = {"map": "skirmish", "round_limit": 3}
_DUEL = {"turn_seconds": 120, "rounds_to_win": 1}
# The last has nobody connected, so only a takeover can finish it.
TABLES: list[tuple[str, list[str], dict[str, Any]]] = [
    ("throwdown", ["human", "human"], _DUEL),
    ("throwdown", ["human", "random"], _DUEL),
    ("topple-towers", ["human", "human"], {}),
    ("brick-battles", ["human", "random"], _BATTLE),
    ("brick-battles", ["human", "human"], _BATTLE | {"audience": "live"}),
    ("brick-battles", ["random", "random"], _BATTLE),
]
_VIEWERS = 3
_ITEMS = ("boots", "boat", "cannon")


async def play_through_faults(site: Site, faults: int, longest_freeze: float, seed: int) -> None:
    async def keep_playing(number: int) -> None:
        for match in count():
            await Table(site, Random(f"{seed} {number} {match}")).play(*TABLES[number])
            if site.is_calm:
                return

    async with asyncio.TaskGroup() as group:
        group.create_task(site.cause_faults(faults, longest_freeze))
        for number in range(len(TABLES)):
            group.create_task(keep_playing(number))
    for server in site.servers:
        assert "Traceback" not in server.log(), server.log()


class Table:
    def __init__(self, site: Site, rng: Random) -> None:
        self.site = site
        self.rng = rng
        self.acknowledged: dict[int, tuple[int, Any]] = {}
        self.views: dict[tuple[int, int | None], Any] = {}
        self.paid: list[str] = []

    async def play(self, game: str, players: list[str], rules: dict[str, Any]) -> None:
        self.id, tokens = await self.site.open_table(game, players, rules)
        self.path = f"/api/tables/{self.id}"
        if rules.get("audience") == "live":
            await self.collect_pledges()
        if tokens:
            await asyncio.gather(self.attend(None, []), *(self.attend(n, [t]) for n, t in enumerate(tokens)))
        record = await self.record()
        self.check_moves(record, len(tokens))
        if rules.get("audience") == "live":
            await self.check_purchases(record)

    async def record(self) -> Record:
        """Asking for it loads no table, so this doesn't help a match to its end."""
        while True:
            if (response := await self.site.get(f"{self.path}/record")).status_code != 409:
                return parse_record(response.raise_for_status().text)
            await asyncio.sleep(0.5)

    async def attend(self, seat: int | None, tokens: list[str]) -> None:
        """As the protocol says: after a dropped connection, what wasn't answered is sent again."""
        unanswered: dict[str, Any] | None = None
        reached = 0

        def note(frame: dict[str, Any]) -> None:
            nonlocal reached
            if frame["type"] == "update":
                [sight] = frame["sights"]
                assert sight["seat"] == seat, "another seat's view arrived"
                assert frame["step"] >= reached, "the match went backwards"
                reached = frame["step"]
                assert self.views.setdefault((reached, seat), sight["view"]) == sight["view"]

        while True:
            with suppress(Dropped):
                async with self.site.socket(f"{self.path}/socket", {"tokens": tokens}, note) as socket:
                    while not (update := await socket.first("update"))["result"] or unanswered:
                        if not unanswered and not (offers := update["sights"][0]["offers"]):
                            await socket.receive()
                            continue
                        if not unanswered:
                            await asyncio.sleep(0 if self.site.is_calm else self.rng.uniform(0, 0.3))
                            action = random_action(offers, self.rng)
                            unanswered = {"seat": seat, "step": update["step"], "action": action}
                        answer = await socket.ask(type="act", **unanswered)
                        if answer["type"] == "ack":
                            assert answer["step"] not in self.acknowledged, "two moves were given one step"
                            self.acknowledged[answer["step"]] = unanswered["seat"], unanswered["action"]
                        else:
                            assert answer["rule"] == "storage", answer
                            self.site.tally["moves refused in words"] += 1
                            await asyncio.sleep(0.2)
                        unanswered = None  # after a refusal, another is chosen: the first must never appear
                    return

    def check_moves(self, record: Record, people: int) -> None:
        moments = list(replay(record))
        game, tally = moments[0].game, self.site.tally
        made = {
            m.step: (m.actor, parse_action(game, m.action)) for m in record.moves if 0 <= m.actor < people
        }
        told = {step: (seat, parse_action(game, sent)) for step, (seat, sent) in self.acknowledged.items()}
        assert made == told, f"table {self.id}'s record differs from what was acknowledged"
        assert all(move.actor != CLOCK for move in record.moves), "a clock ran out"
        for (step, seat), view in self.views.items():
            assert view == json.loads(msgspec.json.encode(moments[step].view(seat))), "a view was wrong"
        tally["matches ended"] += 1
        tally["acknowledged moves"] += len(told)
        tally["views checked"] += len(self.views)

    async def check_purchases(self, record: Record) -> None:
        """Each item that was paid for is in the record, or still waits: never both, and never neither."""
        actions = [msgspec.to_builtins(move.action) for move in record.moves if move.actor == AUDIENCE]
        delivered = [action["item"] for action in actions if "item" in action]
        waiting = [paid["item"] for paid in (await self.stored_economy())["paid"]]
        assert sorted(delivered + waiting) == sorted(self.paid), "a purchase was lost or doubled"
        self.site.tally["purchases delivered"] += len(delivered)

    async def collect_pledges(self) -> None:
        """The match hasn't started, so no purse grows. Every coin that left one must be in the shop."""
        spent = sum(await asyncio.gather(*(self.pledge(number) for number in range(_VIEWERS))))
        economy = await self.stored_economy()
        pooled = sum(pool["coins"] for side in economy["pools"] for pool in side.values())
        assert spent == pooled + sum(paid["coins"] for paid in economy["paid"]), "coins were lost or made"
        self.paid = [paid["item"] for paid in economy["paid"]]

    async def pledge(self, number: int) -> int:
        """A pledge is never sent again, so one that went unanswered may or may not have been taken."""
        coins, unanswered = FIRST_PURSE, 0
        while True:
            with suppress(Dropped):
                hello = {"viewer": f"viewer-number-{number:02}"}
                async with self.site.socket(f"{self.path}/audience", hello) as socket:
                    purse = await socket.first("purse")
                    assert purse["coins"] in (coins, coins - unanswered), "a pledge was lost or doubled"
                    coins, unanswered = purse["coins"], 0
                    while coins:
                        await asyncio.sleep(0 if self.site.is_calm else self.rng.uniform(0, 0.6))
                        if socket.latest["purse"]["side"] is None:
                            await socket.ask(type="join", side=number % 2)
                        unanswered = 1
                        answer = await socket.ask(type="pledge", item=self.rng.choice(_ITEMS), coins=1)
                        unanswered = 0
                        if answer["type"] == "ack":
                            coins -= answer["coins"]
                            self.site.tally["acknowledged pledges"] += 1
                        elif answer["rule"] == "paid-for":
                            return FIRST_PURSE - coins
                        else:
                            assert answer["rule"] in ("storage", "no-side"), answer
                            await asyncio.sleep(0.2)
                    return FIRST_PURSE

    async def stored_economy(self) -> Any:
        while True:
            try:
                [(state,)] = execute(self.site.url, "SELECT state FROM shops WHERE table_id = ?", self.id)
                return json.loads(state)["ledger"]
            except psycopg.OperationalError:
                await asyncio.sleep(0.2)
