"""Clients that play through faults, and then hold the record to all that they were told."""

import asyncio
import json
from collections import Counter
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
from tumbledown.server.seating import viewer_key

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
_LANES, _VIEWERS_A_LANE, _COINS = 4, 8, 8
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
        self.paid = Counter[str]()
        self.pledges_on_their_way = 0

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
        reached = tries = 0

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
                            tries = 0
                        tries += 1
                        answer = await socket.ask(type="act", **unanswered)
                        if answer["type"] == "ack":
                            assert answer["step"] not in self.acknowledged, "two moves were given one step"
                            self.acknowledged[answer["step"]] = unanswered["seat"], unanswered["action"]
                        else:
                            assert answer["rule"] == "storage", answer
                            self.site.tally["moves refused in words"] += 1
                            await asyncio.sleep(0.2)
                            if tries > 1:  # an earlier try had no answer, and may yet arrive
                                continue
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
        delivered = Counter(action["item"] for action in actions if "item" in action)
        economy, _ = await self.stored_shop()
        bought = delivered + Counter(paid["item"] for paid in economy["paid"])
        assert bought >= self.paid, "a purchase was lost"
        assert (bought - self.paid).total() <= self.pledges_on_their_way, "a purchase was doubled"
        self.site.tally["purchases delivered"] += delivered.total()

    async def collect_pledges(self) -> None:
        """Each viewer pledges once. The match hasn't started, so no purse grows."""
        may_have_spent: dict[str, set[int]] = {}

        async def pledge_in_turn(lane: int) -> None:
            for number in range(_VIEWERS_A_LANE):
                secret = f"viewer-{lane}-number-{number:02}"
                may_have_spent[viewer_key(secret)] = await self.pledge(secret, lane % 2)

        await asyncio.gather(*map(pledge_in_turn, range(_LANES)))
        economy, spent = await self.stored_shop()
        for key, amounts in may_have_spent.items():
            assert spent.get(key, 0) in amounts, "a pledge was lost or doubled"
            self.pledges_on_their_way += len(amounts) > 1 and not spent.get(key)
        pooled = sum(pool["coins"] for side in economy["pools"] for pool in side.values())
        assert sum(spent.values()) == pooled + sum(paid["coins"] for paid in economy["paid"]), (
            "coins are lost"
        )
        self.paid = Counter(paid["item"] for paid in economy["paid"])

    async def pledge(self, secret: str, side: int) -> set[int]:
        """What the viewer may have spent. An unanswered pledge is never resent, and may arrive late."""
        was_sent = False
        while not was_sent:
            with suppress(Dropped):
                async with self.site.socket(f"{self.path}/audience", {"viewer": secret}) as socket:
                    while (await socket.ask(type="join", side=side))["type"] != "ack":  # noqa: ASYNC110
                        await asyncio.sleep(0.2)
                    await asyncio.sleep(0 if self.site.is_calm else self.rng.uniform(0, 0.6))
                    was_sent = True
                    answer = await socket.ask(type="pledge", item=self.rng.choice(_ITEMS), coins=_COINS)
                    self.site.tally[f"pledges: {answer.get('rule', 'acknowledged')}"] += 1
                    return {answer["coins"] if answer["type"] == "ack" else 0}
        self.site.tally["pledges: unanswered"] += 1
        return set(range(_COINS + 1))

    async def stored_shop(self) -> tuple[Any, dict[str, int]]:
        """Its economy, and what each viewer has spent of their first purse, as at one moment."""
        query = (
            "SELECT state, ARRAY(SELECT viewer FROM viewers WHERE table_id = ?) FROM shops WHERE table_id = ?"
        )
        while True:
            with suppress(psycopg.OperationalError):
                [(state, viewers)] = execute(self.site.url, query, self.id, self.id)
                spent = {viewer["key"]: FIRST_PURSE - viewer["coins"] for viewer in map(json.loads, viewers)}
                return json.loads(state)["ledger"], spent
            await asyncio.sleep(0.2)
