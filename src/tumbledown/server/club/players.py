"""Becoming a player, proving it from a device, and what a player may change."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.messages import english, message
from tumbledown.core.registry import all_games
from tumbledown.core.text import plain
from tumbledown.match.bots import bot_types
from tumbledown.match.names import bot_name
from tumbledown.server.club.codes import CODE_GROUPS, RECOVERY_GROUPS, code_hash, new_code
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.names import MOST_NAME_CHARACTERS, appearance, tidy_name
from tumbledown.server.protocol.club import Adoption, Device, Link, LinkCode, Named, NewPlayer, SignedIn
from tumbledown.server.qr import uncached_qr_code
from tumbledown.server.seating import Seating, hashed, new_token
from tumbledown.server.store.club.players import NewDevice
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.club.writes import despite_conflicts
from tumbledown.server.store.database import Conflict
from tumbledown.server.store.store import Store

T = TypeVar("T")


class Caller(NamedTuple):
    player: Player
    device: str


def player_name(typed: str) -> str:
    """Nobody may pass for a bot."""
    if not (name := tidy_name(typed)):
        raise Invalid(message("club-no-name"))
    bots = (english(bot_name(bot)) for game in all_games() for bot in bot_types(game))
    if appearance(name) in map(appearance, bots):
        raise name_taken()
    return name


def name_taken() -> Refusal:
    return Refusal("name-taken", message("club-name-taken"))


def no_player() -> Refusal:
    return Refusal("no-player", message("club-no-player"))


class Players:
    """`site` starts each link."""

    def __init__(self, store: Store, site: str, limits: Limits) -> None:
        self._store = store
        self._players = store.players
        self._site = site
        self._limits = limits
        self._joinings = Allowances(limits.players_an_hour, 3600)
        self._guesses = Allowances(limits.guesses_a_minute, 60)
        self._changes = Allowances(limits.profile_changes_a_minute, 60)
        self._exports = Allowances(limits.exports_a_minute, 60)

    async def join(self, wanted: NewPlayer, address: str | None) -> SignedIn:
        name, limits = player_name(wanted.name), self._limits
        key, recovery = new_token(), new_code(RECOVERY_GROUPS)

        async def attempt() -> str:
            invitation = await self._invitation(wanted.invitation, address)
            if await self._players.named(name):
                raise name_taken()
            if address and not self._joinings.take(address):
                raise Refusal("rate", message("club-too-many-joinings", most=limits.players_an_hour))
            if await self._players.count() >= limits.players:
                raise Refusal("full", message("club-full", most=limits.players))
            return await self._players.add(name, code_hash(recovery), _device(key, wanted.device), invitation)

        return SignedIn(await despite_conflicts(attempt), name, key, recovery)

    async def link(self, link: Link, address: str | None) -> SignedIn:
        code = code_hash(link.code)

        async def owner() -> Player | None:
            found = await self._players.code_owners(code)
            return await self._players.load(found[0]) if found and found[0] else None

        async def attempt() -> SignedIn:
            player = await self._guess(owner, address, Refusal("wrong-code", message("club-wrong-code")))
            return await self._add_device(player, link.device, code)

        return await despite_conflicts(attempt)

    async def recover(self, link: Link, address: str | None) -> SignedIn:
        wrong = Refusal("wrong-code", message("club-wrong-recovery"))
        player = await self._guess(lambda: self._players.to_recover(code_hash(link.code)), address, wrong)
        return await self._add_device(player, link.device, None)

    async def caller(self, key: str) -> Caller:
        if not (found := await self._players.with_key(hashed(key))):
            raise Refusal("no-key", message("club-no-key"))
        _require_not_banned(found[0])
        return Caller(*found)

    def count_change(self, player: Player) -> None:
        if not self._changes.take(player.id):
            raise Refusal("rate", message("club-too-many-changes"))

    def count_export(self, player: Player) -> None:
        """An export isn't paged, so it costs far more than a change."""
        if not self._exports.take(player.id):
            raise Refusal("rate", message("club-too-many-changes"))

    async def new_link(self, player: Player) -> LinkCode:
        code, seconds = new_code(CODE_GROUPS), self._limits.code_seconds
        await self._players.replace_code(player.id, code_hash(code), seconds)
        # A fragment is never sent in a request, so no proxy logs it.
        url = f"{self._site}/link#code={code}"
        return LinkCode(code, url, uncached_qr_code(url, "m"), seconds)

    async def new_recovery(self, player: Player) -> str:
        recovery = new_code(RECOVERY_GROUPS)
        await self._players.set_recovery(player.id, code_hash(recovery))
        return recovery

    async def devices(self, caller: Caller) -> list[Device]:
        return [
            Device(*row, row[0] == caller.device) for row in await self._players.devices(caller.player.id)
        ]

    async def revoke(self, caller: Caller, device: str) -> None:
        if device not in [each.id for each in await self.devices(caller)]:
            raise Refusal("no-device", message("club-no-device"))
        await self._players.revoke(caller.player.id, device)

    async def adopt(self, caller: Caller, adoption: Adoption) -> None:
        """A table that is gone, or a token that is void, is passed over."""

        async def held(table_id: str, tokens: list[str]) -> tuple[str, Seating, set[str]] | None:
            try:
                seating = await self._store.load_seating(table_id)
            except Refusal as error:
                if error.reason == "storage":
                    raise
                return None
            hashes = seating.token_hashes.intersection(map(hashed, tokens))
            return (table_id, seating, hashes) if hashes and not seating.scenario else None

        found = [await held(*each) for each in adoption.tables.items()]
        await self._players.adopt(caller.player.id, caller.device, filter(None, found))

    async def block(self, player: Player, name: str) -> Named:
        if not (other := await self._players.named(name)) or other.id == player.id:
            raise no_player()
        try:
            await self._players.block(player.id, other.id, self._limits.blocks)
        except Conflict:
            raise Refusal("blocks", message("club-too-many-blocks", most=self._limits.blocks)) from None
        return Named(other.id, other.name)

    async def _invitation(self, typed: str, address: str | None) -> str | None:
        """Its hash, if the club needs one."""
        if not await self._players.is_invitation_only():
            return None
        if not typed:
            raise Refusal("invitation", message("club-invitation-needed"))

        async def checked() -> str | None:
            return code_hash(typed) if await self._players.code_owners(code_hash(typed)) == [None] else None

        return await self._guess(checked, address, Refusal("invitation", message("club-wrong-invitation")))

    async def _guess(
        self, check: Callable[[], Awaitable[T | None]], address: str | None, wrong: Refusal
    ) -> T:
        """Only wrong guesses use up the allowance. This machine isn't spared: a proxy may look like it."""
        if not self._guesses.take(address):
            raise Refusal("rate", message("club-too-many-guesses"))
        if (found := await check()) is None:
            raise wrong
        self._guesses.give_back(address)
        return found

    async def _add_device(self, player: Player, name: str, code: str | None) -> SignedIn:
        _require_not_banned(player)
        self.count_change(player)
        key = new_token()
        await self._players.add_device(player.id, _device(key, name), self._limits.devices, code)
        return SignedIn(player.id, player.name, key)


def _device(key: str, name: str) -> NewDevice:
    return NewDevice(hashed(key), plain(name)[:MOST_NAME_CHARACTERS])


def _require_not_banned(player: Player) -> None:
    if player.banned:
        raise Refusal("banned", message("club-banned"))
