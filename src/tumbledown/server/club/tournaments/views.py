"""What is shown of a tournament. Everyone is shown the same, so it is made once for all who ask."""

import asyncio
import gzip
import hashlib
import time
from typing import Final, NamedTuple

import msgspec
from msgspec import structs

from tumbledown.core.errors import Refusal
from tumbledown.server.club.tournaments import entries, knockout, rounds
from tumbledown.server.club.tournaments.changes import current_state
from tumbledown.server.club.tournaments.seeding import bots_for
from tumbledown.server.club.tournaments.standings import standings
from tumbledown.server.protocol.tournaments import OwnTournament, TournamentInfo
from tumbledown.server.qr import qr_code
from tumbledown.server.store.club.tournaments import SavedTournament, TournamentStore

# Another server's change, or a player's new name, shows after this long.
_FRESH_SECONDS: Final = 1
_MOST_KEPT: Final = 200


class Shown(NamedTuple):
    saved: SavedTournament
    json: bytes
    zipped: bytes
    tag: str


class TournamentViews:
    """`site` starts each link."""

    def __init__(self, store: TournamentStore, site: str) -> None:
        self._store = store
        self._site = site
        self._kept: dict[str, tuple[float, asyncio.Task[Shown]]] = {}

    async def shown(self, tournament_id: str) -> Shown:
        read_at, reading = self._kept.pop(tournament_id, (0, None))
        if not reading or (reading.done() and time.monotonic() - read_at > _FRESH_SECONDS):
            earlier = reading.result() if reading and not reading.exception() else None
            read_at, reading = time.monotonic(), asyncio.create_task(self._read(tournament_id, earlier))
        self._kept[tournament_id] = read_at, reading
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return await asyncio.shield(reading)

    def forget(self, tournament_id: str) -> None:
        self._kept.pop(tournament_id, None)

    async def _read(self, tournament_id: str, earlier: Shown | None) -> Shown:
        saved = await self._store.load(tournament_id)
        if earlier and earlier.saved == saved:
            return earlier
        encoded = msgspec.json.encode(_info(saved, f"{self._site}/tournaments/{tournament_id}"))
        zipped = await asyncio.to_thread(gzip.compress, encoded, 6)
        return Shown(saved, encoded, zipped, f'W/"{hashlib.sha256(encoded).hexdigest()[:20]}"')


async def own_tournaments(store: TournamentStore, player: str) -> list[OwnTournament]:
    """For a profile's export. One that is damaged, or deleted meanwhile, has no place."""
    found = []
    for listed in await store.of_player(player, None):
        is_host, number = await store.role(listed.id, player)
        try:
            rows = standings(current_state(await store.load(listed.id)))
        except Refusal as error:
            if error.reason == "storage":
                raise
            rows = []
        place, points = next(((r.place, r.points) for r in rows if r.entrant == number), (None, None))
        found.append(OwnTournament(**structs.asdict(listed), is_host=is_host, place=place, points=points))
    return found


def _info(saved: SavedTournament, url: str) -> TournamentInfo:
    tournament = current_state(saved)
    settings, rows = tournament.settings, standings(tournament)
    for row in rows:
        if player := saved.people.get(row.entrant):
            row.name, row.id = player.name, player.person.id
    takes_entries = entries.takes_entries(tournament)
    is_waiting = tournament.status != "over" and not tournament.unfinished
    return TournamentInfo(
        id=saved.id,
        name=saved.name,
        game=tournament.game,
        system=settings.system,
        status=tournament.status,
        players=len(rows),
        opened_at=saved.opened_at,
        host=saved.host.name if saved.host else "",
        games=list(settings.games),
        seats=settings.seats,
        rated=settings.rated,
        listed=settings.listed,
        round_minutes=settings.round_minutes,
        stages=rounds.stage_count(tournament),
        next_at=tournament.next_at,
        next_game=rounds.next_game(tournament) if is_waiting else None,
        is_stopped=tournament.is_stopped,
        may_enter=takes_entries and entries.has_seat_for_person(tournament),
        may_return=takes_entries,
        bots=list(bots_for(tournament)) if takes_entries else [],
        standings=rows,
        rounds=tournament.rounds,
        bracket=[list(lines) for lines in knockout.shown_bracket(tournament)],
        url=url,
        qr=qr_code(url, "m"),
    )
