"""What is shown of a player, to them and to others."""

import time
from typing import Final

import msgspec

from tumbledown.core.registry import all_games
from tumbledown.match.scenarios.shipped import shipped_scenarios
from tumbledown.server.club.lobby import Lobby
from tumbledown.server.club.tournaments.views import own_tournaments
from tumbledown.server.limits import DAY
from tumbledown.server.protocol.club import (
    EXPORT_VERSION,
    Device,
    Export,
    Me,
    MyTable,
    Profile,
    Progress,
    Rating,
)
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.club.writes import despite_conflicts
from tumbledown.server.store.store import Store

_FINISHED_SHOWN: Final = 10


async def profile_of(store: Store, player: Player) -> Profile:
    ratings = {
        game: Rating(round(each.rating), round(each.deviation), each.games, each.settled)
        for game, each in (await store.ratings.of_player(player.id)).items()
    }
    return Profile(player.id, player.name, player.joined_at, player.hidden, ratings)


async def own_profile(store: Store, lobby: Lobby, player: Player) -> Me:
    # The seeks are read first, so that one which is being paired is either here or has its table listed.
    seeks, challenges = await lobby.seeks_of(player), await lobby.challenges_to(player)
    tables = sorted(
        await store.lists.of_player(player.id, 1, over=False), key=lambda table: not table.your_turn
    )
    finished = await store.lists.last_finished(player.id, _FINISHED_SHOWN)
    # A match may end between the two readings.
    tables = [table for table in tables if table.id not in {each.id for each in finished}] + finished
    return Me(
        **msgspec.structs.asdict(await profile_of(store, player)),
        tables=[table for table in tables if not _is_unanswered_rematch(table)],
        seeks=seeks,
        challenges=challenges,
    )


def _is_unanswered_rematch(table: MyTable) -> bool:
    return table.is_rematch and table.status == "waiting" and time.time() - table.opened_at > DAY


async def add_progress(store: Store, player: Player, added: Progress) -> Progress:
    scenarios, games = shipped_scenarios(), {game.id for game in all_games()}

    async def attempt() -> Progress:
        stored = await store.players.load_progress(player.id)
        known = msgspec.json.decode(stored, type=Progress) if stored else Progress()
        dates = {
            key: max(day, known.finished.get(key, ""))
            for key, day in added.finished.items()
            if key in scenarios
        }
        merged = Progress(
            known.finished | dates, sorted({*known.offered, *games.intersection(added.offered)})
        )
        if merged != known:
            await store.players.save_progress(player.id, stored, msgspec.json.encode(merged))
        return merged

    return await despite_conflicts(attempt)


async def export(store: Store, player: Player, devices: list[Device]) -> Export:
    return Export(
        format="tumbledown-profile",
        version=EXPORT_VERSION,
        profile=await profile_of(store, player),
        devices=devices,
        blocks=await store.players.blocks(player.id, None),
        progress=await add_progress(store, player, Progress()),
        tables=await store.lists.of_player(player.id, None, over=False),
        results=await store.results.of_player(player.id, None, to_owner=True),
        tournaments=await own_tournaments(store.tournaments, player.id),
    )
