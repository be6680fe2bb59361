"""Seeks and challenges. Every server pairs them, and the database lets only one give a seek its table."""

import asyncio
import math
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal, unknown
from tumbledown.core.messages import message
from tumbledown.core.registry import load_game
from tumbledown.match.match import check_seats
from tumbledown.server.club.arranging import arrange, bot_ratings
from tumbledown.server.club.pairing import pairings
from tumbledown.server.club.players import no_player
from tumbledown.server.limits import DAY, Allowances, Limits
from tumbledown.server.protocol.club import NewSeek, Seek
from tumbledown.server.rating import Standing
from tumbledown.server.seating import Terms
from tumbledown.server.store.club.seeks import SavedSeek, Wanted
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.club.writes import despite_conflicts
from tumbledown.server.store.database import Conflict
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import ArrangedTable
from tumbledown.server.tables.registry import TableRegistry

SLOW_SEEK_SECONDS: Final = 7 * DAY


class Lobby:
    def __init__(self, store: Store, tables: TableRegistry[Any], limits: Limits) -> None:
        self._store = store
        self._tables = tables
        self._seeks = store.seeks
        self._limits = limits
        self._openings = Allowances(limits.seeks_an_hour, 3600)
        self._pairing = asyncio.Lock()
        self._paired_at = -math.inf

    async def seek(self, player: Player, asked: NewSeek, address: str | None) -> Seek:
        """Asked twice for the same game that isn't slow, it gives the same seek."""
        game, limits = load_game(asked.game), self._limits
        check_seats(game, asked.seats)
        if asked.bot not in (None, *bot_ratings(game)):
            raise unknown(message("club-kind-bot"), asked.bot or "", bot_ratings(game))
        if asked.opponent is not None and (asked.bot or asked.seats != 2):
            raise Invalid(message("club-challenge-is-for-two"))
        opponent = None if asked.opponent is None else await self._to_challenge(player, asked.opponent)
        # Slow seeks stay for a week, so counted with the others they could shut everyone out for that long.
        if not asked.bot and await self._seeks.count_open(slow=bool(asked.days)) >= limits.seeks:
            raise Refusal("full", message("club-too-many-seeks", most=limits.seeks))
        wanted = Wanted(game.id, asked.rated, asked.days, asked.seats)
        seek = await self._new_seek(player, wanted, asked.public, opponent, address)

        async def attempt() -> SavedSeek:
            own = await self._seeks_that_count(player)
            for earlier in [] if wanted.days else own:
                is_unchanged = earlier.public == asked.public and not asked.bot
                if (earlier.wanted, earlier.opponent) == (wanted, opponent) and (
                    earlier.table or is_unchanged
                ):
                    return earlier
            self._require_room(wanted, own)
            table = self._table([seek], asked.bot) if asked.bot else None
            await self._seeks.add(seek, limits.slow_games, table)
            return seek

        saved = await despite_conflicts(attempt)
        await self.pair()
        # Another request of the player's may have replaced it already.
        return self._shown(await self._kept_open(await self._seeks.load(saved.id) or saved))

    async def accept(self, player: Player, seek_id: str, public: bool, address: str | None) -> Seek:
        """Gives the player's own seek, which has the table."""

        async def attempt() -> Seek:
            other = await self._seeks.load(seek_id)
            if (
                not other
                or other.table
                or other.player.id == player.id
                or (other.opponent and other.opponent.id != player.id)
                or await self._seeks.either_blocks(player.id, other.player.id)
            ):
                raise _no_seek()
            if other.wanted.seats != 2:
                raise Invalid(message("club-challenge-is-for-two"))
            seek = await self._new_seek(player, other.wanted, public, other.player, address)
            self._require_room(seek.wanted, await self._seeks_that_count(player))
            table = self._table([seek, other])
            await self._seeks.add(seek, self._limits.slow_games, table, other)
            return self._shown(replace(seek, table=table.id))

        return await despite_conflicts(attempt)

    async def look_at(self, player: Player, seek_id: str) -> Seek:
        if not (seek := await self._seeks.load(seek_id)) or seek.player.id != player.id:
            raise _no_seek()
        return self._shown(await self._kept_open(seek))

    async def withdraw(self, player: Player, seek_id: str) -> None:
        """Or decline, if it is a challenge to this player."""
        seek = await self._seeks.load(seek_id)
        if not seek or player.id not in (seek.player.id, seek.opponent and seek.opponent.id):
            raise _no_seek()
        await self._seeks.withdraw(seek_id)
        if await self._seeks.load(seek_id):
            raise Refusal("paired", message("club-already-paired"))

    async def open_seeks(self, reader: Player | None, page: int) -> list[Seek]:
        return [self._shown(seek) for seek in await self._seeks.open_to(reader.id if reader else "", page)]

    async def seeks_of(self, player: Player) -> list[Seek]:
        seeks = await self._seeks.of_player(player.id)
        return [self._shown(await self._kept_open(seek)) for seek in seeks if not seek.table]

    async def challenges_to(self, player: Player) -> list[Seek]:
        return [self._shown(seek) for seek in await self._seeks.challenges_to(player.id)]

    async def pair(self) -> None:
        """Callers who wait together share one pass."""
        asked_at = time.monotonic()
        async with self._pairing:
            if self._paired_at > asked_at:
                return
            self._paired_at = time.monotonic()
            if len(seeks := await self._seeks.to_pair()) > 1:
                blocks = await self._seeks.blocks_among_seekers()
                groups = await asyncio.to_thread(lambda: list(pairings(seeks, blocks)))
                await asyncio.gather(*map(self._seat, groups))

    async def _seat(self, group: Sequence[SavedSeek]) -> None:
        # Another server was first, a seek was withdrawn, or its game is no longer installed here.
        with suppress(Conflict, Invalid):
            await self._seeks.pair(group, self._table(group))

    def _table(self, seeks: Sequence[SavedSeek], bot: str | None = None) -> ArrangedTable:
        """The bot takes any seats that are left. A coin says which side is whose."""
        wanted, coin = seeks[0].wanted, secrets.randbelow(2)
        seats: list[Player | str] = [seek.player for seek in seeks]
        seats += [bot] * (wanted.seats - len(seats)) if bot else []
        return arrange(
            load_game(wanted.game),
            [seats[number ^ coin] for number in range(wanted.seats)],
            Terms(wanted.rated, wanted.days),
            public=all(seek.public for seek in seeks),
            arrival_seconds=self._limits.arrival_seconds,
        )

    async def _to_challenge(self, player: Player, name: str) -> Player:
        """Someone who has blocked the player looks like nobody."""
        other = await self._store.players.named(name)
        if other and other.id == player.id:
            raise Invalid(message("club-challenge-self"))
        if not other or other.banned or await self._seeks.either_blocks(player.id, other.id):
            raise no_player()
        return other

    async def _new_seek(
        self, player: Player, wanted: Wanted, public: bool, opponent: Player | None, address: str | None
    ) -> SavedSeek:
        if address and not self._openings.take(address):
            raise Refusal("rate", message("club-too-many-seeks-an-hour", most=self._limits.seeks_an_hour))
        rating = (await self._store.ratings.of_player(player.id)).get(wanted.game, Standing()).rating
        seconds = SLOW_SEEK_SECONDS if wanted.days else self._limits.seek_seconds
        return SavedSeek(secrets.token_hex(8), wanted, public, rating, None, 0, seconds, player, opponent)

    async def _seeks_that_count(self, player: Player) -> list[SavedSeek]:
        """A damaged live table's are dropped here. A slow one's are dropped when its time is up."""
        counted = []
        for seek in await self._seeks.of_player(player.id):
            if seek.table and not seek.wanted.days and await self._is_damaged(seek.table):
                await self._seeks.drop_of_damaged(seek.table)
            else:
                counted.append(seek)
        return counted

    async def _is_damaged(self, table_id: str) -> bool:
        try:
            await self._tables.find(table_id)
        except Refusal as error:
            return error.reason == "damaged"
        return False

    def _require_room(self, wanted: Wanted, own: Sequence[SavedSeek]) -> None:
        most = self._limits.slow_games
        if wanted.days and sum(bool(each.wanted.days) for each in own) >= most:
            raise Refusal("slow-games", message("club-too-many-slow-games", most=most))
        if not wanted.days and any(each.table and not each.wanted.days for each in own):
            raise Refusal("playing", message("club-already-playing"))

    async def _kept_open(self, seek: SavedSeek) -> SavedSeek:
        """Its player is still waiting. Most requests need no write."""
        seconds = self._limits.seek_seconds
        if not seek.table and not seek.wanted.days and seek.seconds_left < 0.75 * seconds:
            await self._seeks.extend(seek.id, seconds)
        return seek

    def _shown(self, seek: SavedSeek) -> Seek:
        wanted, bot = seek.wanted, None
        if not seek.table and not seek.opponent and seek.seconds_waited >= self._limits.bot_offer_seconds:
            with suppress(Invalid):  # its game is no longer installed
                bots = bot_ratings(load_game(wanted.game))
                bot = min(bots, key=lambda name: abs(bots[name] - seek.rating), default=None)
        return Seek(
            id=seek.id,
            game=wanted.game,
            rated=wanted.rated,
            days=wanted.days,
            seats=wanted.seats,
            player=seek.player.person,
            rating=round(seek.rating),
            opponent=seek.opponent.person if seek.opponent else None,
            seconds_waited=int(seek.seconds_waited),
            bot=bot,
            table=seek.table,
        )


def _no_seek() -> Refusal:
    return Refusal("no-seek", message("club-no-seek"))
