"""Players, their devices and codes, and the tokens that their keys stand for. Only hashes come here."""

import secrets
from collections.abc import Collection, Iterable
from typing import Final, NamedTuple

from tumbledown.server.names import appearance
from tumbledown.server.protocol.club import Named
from tumbledown.server.seating import Seating, hashed
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.club.values import Player, as_keys, page_bounds, player_from_row
from tumbledown.server.store.club.writes import write_in_turn
from tumbledown.server.store.database import Database, Statement
from tumbledown.server.store.table_writes import result_writes

# Longer than any server may be unable to look, and still keep its sockets.
_REVOKED_SECONDS: Final = 3600


class NewDevice(NamedTuple):
    key_hash: str
    name: str


class PlayerStore:
    """A write raises `Conflict` if its code is used up, its name taken, or its player banned or deleted."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_invitation_only(self) -> bool:
        [(is_closed,)] = await self._database.read(sql.load_club())
        return bool(is_closed)

    async def count(self) -> int:
        [(count,)] = await self._database.read(sql.count_players())
        return int(count)

    async def add(self, name: str, recovery_hash: str, device: NewDevice, invitation_hash: str | None) -> str:
        player = secrets.token_hex(8)
        await write_in_turn(
            self._database,
            *(sql.use_code(code=invitation_hash) if invitation_hash else ()),
            sql.add_player(owner=player, name=name, appearance=appearance(name), recovery_hash=recovery_hash),
            _add_device(player, device),
        )
        return player

    async def load(self, player: str) -> Player | None:
        return await self._one(sql.load_player(owner=player))

    async def named(self, name: str) -> Player | None:
        return await self._one(sql.load_player_named(appearance=appearance(name)))

    async def to_recover(self, recovery_hash: str) -> Player | None:
        return await self._one(sql.load_player_to_recover(code_hash=recovery_hash))

    async def with_key(self, key_hash: str) -> tuple[Player, str] | None:
        """And the key's device."""
        for *player, device in await self._database.read(sql.load_player_by_key(key_hash=key_hash)):
            return player_from_row(*player), device
        return None

    async def set_hidden(self, player: str, hidden: bool) -> None:
        await write_in_turn(self._database, sql.set_hidden(owner=player, hidden=hidden))

    async def set_recovery(self, player: str, recovery_hash: str) -> None:
        await write_in_turn(self._database, sql.set_recovery(owner=player, recovery_hash=recovery_hash))

    async def delete(self, player: str) -> None:
        await write_in_turn(self._database, *sql.delete_player(owner=player))

    async def replace_code(self, player: str, code_hash: str, seconds: float) -> None:
        add = sql.add_code(code=code_hash, owner=player, seconds=seconds)
        await self._write_for(player, sql.drop_codes(owner=player), add)

    async def code_owners(self, code_hash: str) -> list[str | None]:
        """Empty if the code is wrong, used or expired. An invitation's owner is None."""
        return [player for (player,) in await self._database.read(sql.load_code(code=code_hash))]

    async def add_device(self, player: str, device: NewDevice, most: int, code_hash: str | None) -> None:
        """Past `most`, the oldest is revoked, so that devices that were lost can't keep their owner out."""
        use = sql.use_code(code=code_hash) if code_hash else ()
        oldest = sql.revoke_oldest_devices(owner=player, most=most - 1)
        unsubscribe = sql.drop_revoked_subscriptions(owner=player)
        await self._write_for(player, *use, oldest, unsubscribe, _add_device(player, device))

    async def devices(self, player: str) -> list[tuple[str, str, float]]:
        """Each one's id, name and time of adding."""
        return await self._database.read(sql.load_devices(owner=player))

    async def revoke(self, player: str, device: str) -> None:
        """Any code goes too, since that device may have made it."""
        revoke = sql.revoke_device(owner=player, device=device)
        unsubscribe = sql.drop_revoked_subscriptions(owner=player)
        await write_in_turn(self._database, revoke, unsubscribe, sql.drop_codes(owner=player))

    async def lately_revoked(self) -> set[str]:
        """The ids of devices that were revoked or banned, and the hashes of the tokens that they held."""
        return {each for (each,) in await self._database.read(sql.lately_revoked(seconds=_REVOKED_SECONDS))}

    async def drop_expired(self) -> None:
        old_devices = sql.drop_revoked_devices(seconds=_REVOKED_SECONDS)
        await write_in_turn(self._database, sql.drop_expired_codes(), old_devices)

    async def granted(self, tokens: Iterable[str], wanted: Collection[str]) -> tuple[set[str], set[str]]:
        """The `wanted` token hashes that these tokens or keys stand for, and what may be `lately_revoked`.

        A token that a profile has adopted is good only as long as the device that held it.
        """
        shown = set(map(hashed, tokens))
        rows = await self._database.read(sql.load_token_holders(tokens=as_keys(wanted))) if shown else []
        granted = shown.intersection(wanted) - {row[0] for row in rows}
        revocable = set(granted)  # a profile may adopt them later
        for token_hash, adopter, device, key_hash in rows:
            if device and (key_hash in shown or (token_hash in shown and device == adopter)):
                granted.add(token_hash)
                revocable.add(device)
        return granted, revocable

    async def adopt(self, player: str, device: str, tables: Iterable[tuple[str, Seating, set[str]]]) -> None:
        """Each table comes with those of its token hashes that the device holds. None changes hands twice."""
        writes: list[Statement] = []
        for table_id, seating, held in tables:
            writes += (sql.grant_token(token=token, owner=player, device=device) for token in held)
            writes += (
                sql.adopt_seat(table=table_id, number=n, token_hash=seating.seats[n].token_hash)
                for n in seating.seats_of(held)
            )
            writes += result_writes(table_id, arranged=False)
        if writes:
            await self._write_for(player, *writes)

    async def new_names(self, token_hashes: Collection[str]) -> dict[str, str]:
        """For those whose players have been renamed, or with no name, deleted."""
        query = sql.load_new_names(tokens=as_keys(token_hashes))
        return dict(await self._database.read(query)) if token_hashes else {}

    async def load_progress(self, player: str) -> bytes | None:
        return next(
            (learned for (learned,) in await self._database.read(sql.load_progress(owner=player))), None
        )

    async def save_progress(self, player: str, before: bytes | None, after: bytes) -> None:
        unchanged = sql.require_progress(owner=player, learned=before)
        await self._write_for(player, unchanged, sql.save_progress(player=player, learned=after))

    async def block(self, player: str, other: str, most: int) -> None:
        """It ends any challenge between them."""
        await self._write_for(
            player,
            sql.drop_block(owner=player, other=other),
            sql.require_room_for_block(owner=player, most=most),
            sql.add_block(player=player, blocked=other),
            sql.drop_challenges(owner=player, other=other),
            sql.drop_challenges(owner=other, other=player),
        )

    async def has_block_at(self, table_id: str) -> bool:
        """Whether one of the table's players blocks another."""
        return bool(await self._database.read(sql.load_blocks_at(table=table_id)))

    async def unblock(self, player: str, other: str) -> None:
        await write_in_turn(self._database, sql.drop_block(owner=player, other=other))

    async def blocks(self, player: str, page: int | None) -> list[Named]:
        return [
            Named(*row)
            for row in await self._database.read(sql.load_blocks(owner=player, **page_bounds(page)))
        ]

    async def _one(self, query: Statement) -> Player | None:
        return next((player_from_row(*row) for row in await self._database.read(query)), None)

    async def _write_for(self, player: str, *statements: Statement) -> None:
        await write_in_turn(self._database, sql.require_member(owner=player), *statements)


def _add_device(player: str, device: NewDevice) -> Statement:
    return sql.add_device(
        device=secrets.token_hex(8), owner=player, key_hash=device.key_hash, name=device.name
    )
