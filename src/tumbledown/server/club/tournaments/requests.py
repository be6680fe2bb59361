"""What hosts and players ask of tournaments."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal, unknown
from tumbledown.core.messages import message
from tumbledown.server.club.arranging import club_games
from tumbledown.server.club.tournaments import entries, rounds
from tumbledown.server.club.tournaments.changes import Changed, TournamentChanges, row_of
from tumbledown.server.club.tournaments.seeding import bots_for, seeded
from tumbledown.server.club.tournaments.state import Settings, Tournament
from tumbledown.server.limits import Allowances, Limits
from tumbledown.server.names import tidy_name
from tumbledown.server.protocol.tournaments import TRIATHLON, NewBots, NewTournament
from tumbledown.server.store.club.tournaments import SavedTournament, TournamentWrite
from tumbledown.server.store.club.values import Player
from tumbledown.server.store.club.writes import despite_conflicts
from tumbledown.server.store.store import Store


class TournamentRequests:
    def __init__(self, store: Store, changes: TournamentChanges, limits: Limits) -> None:
        self._store = store
        self._changes = changes
        self._limits = limits
        self._openings = Allowances(limits.tournaments_an_hour, 3600)

    async def open(self, host: Player, wanted: NewTournament, address: str | None) -> str:
        name, limits = tidy_name(wanted.name), self._limits
        starts_at = time.time() + 60 * wanted.start_minutes if wanted.start_minutes else None
        row = row_of(Tournament(_settings(wanted), next_at=starts_at))

        async def attempt() -> str:
            in_all, hosted = await self._store.tournaments.unfinished_counts(host.id)
            if hosted >= limits.tournaments_a_host:
                raise Refusal(
                    "hosting", message("tournament-too-many-hosted", most=limits.tournaments_a_host)
                )
            if in_all >= limits.tournaments:
                raise Refusal("full", message("tournament-too-many", most=limits.tournaments))
            if address and not self._openings.take(address):
                raise Refusal("rate", message("tournament-too-many-an-hour", most=limits.tournaments_an_hour))
            return await self._store.tournaments.add(
                host.id, name, row, most=limits.tournaments, most_a_host=limits.tournaments_a_host
            )

        return await despite_conflicts(attempt)

    async def enter(self, tournament_id: str, player: Player) -> None:
        """Or come back. Nothing changes for someone who is already in."""

        async def change(tournament: Tournament, saved: SavedTournament) -> Changed:
            for number in tournament.entrants.keys() & saved.people.keys():
                if saved.people[number].id == player.id:
                    return Changed(entries.with_return(tournament, number))
            if player.id in saved.removed or await self._store.tournaments.is_blocked_by_host(
                tournament_id, player.id
            ):
                raise entries.removed()
            tournament, number = entries.with_person(tournament)
            return Changed(tournament, TournamentWrite(entered={player.id: number}))

        await self._changes.make(tournament_id, change)

    async def take_out(self, tournament_id: str, player: Player, number: int) -> None:
        """A player withdraws, or the host removes an entrant, who can't come back."""

        async def change(tournament: Tournament, saved: SavedTournament) -> Changed:
            if number not in tournament.entrants:
                raise Refusal("no-player", message("tournament-no-entrant"))
            person = saved.people.get(number)
            is_own = person is not None and person.id == player.id
            if not is_own:
                _require_host(saved, player)
            after = entries.without(tournament, [number], "withdrew" if is_own else "removed")
            if not person or number in after.entrants:
                return Changed(rounds.between_rounds(after, time.time()))
            write = (
                TournamentWrite(left=[person.id]) if is_own else TournamentWrite(entered={person.id: None})
            )
            return Changed(after, write)

        await self._changes.make(tournament_id, change)

    async def add_bots(self, tournament_id: str, host: Player, wanted: NewBots) -> None:
        def with_bots(tournament: Tournament) -> Tournament:
            if wanted.bot not in (bots := bots_for(tournament)):
                raise unknown(message("core-kind-bot"), wanted.bot, bots)
            return entries.with_bots(tournament, wanted.bot, wanted.count)

        await self._as_host(tournament_id, host, with_bots)

    async def set_listed(self, tournament_id: str, host: Player, listed: bool) -> None:
        await self._as_host(
            tournament_id, host, lambda t: replace(t, settings=replace(t.settings, listed=listed))
        )

    async def start(self, tournament_id: str, host: Player) -> None:
        async def change(tournament: Tournament, saved: SavedTournament) -> Changed:
            _require_host(saved, host)
            rounds.require_open(tournament)
            return Changed(await seeded(self._store, tournament, saved))

        await self._changes.make(tournament_id, change)

    async def stop(self, tournament_id: str, host: Player) -> None:
        await self._as_host(
            tournament_id, host, lambda t: rounds.between_rounds(rounds.stopped(t), time.time())
        )

    async def delete(self, tournament_id: str, host: Player) -> None:
        """Its tables stay, as do their results."""

        async def attempt() -> None:
            saved = await self._store.tournaments.load(tournament_id)
            _require_host(saved, host)
            if saved.status == "playing":
                raise Refusal("playing", message("tournament-still-playing"))
            await self._store.tournaments.delete(saved)

        await despite_conflicts(attempt)
        self._changes.on_change(tournament_id)

    async def _as_host(
        self, tournament_id: str, host: Player, changed: Callable[[Tournament], Tournament]
    ) -> None:
        async def change(tournament: Tournament, saved: SavedTournament) -> Changed:
            _require_host(saved, host)
            return Changed(changed(tournament))

        await self._changes.make(tournament_id, change)


def _require_host(saved: SavedTournament, player: Player) -> None:
    if not saved.host or saved.host.id != player.id:
        raise Refusal("locked", message("tournament-host-only"))


def _settings(wanted: NewTournament) -> Settings:
    games = tuple(game.id for game in club_games())
    if wanted.game not in (choices := (*games, TRIATHLON)):
        raise unknown(message("core-kind-game"), wanted.game, choices)
    if wanted.rounds and wanted.system == "knockout":
        raise Invalid(message("tournament-knockout-rounds"))
    return Settings(
        games=games if wanted.game == TRIATHLON else (wanted.game,),
        system=wanted.system,
        seats=wanted.seats,
        rounds=wanted.rounds,
        rated=wanted.rated,
        listed=wanted.listed,
        round_minutes=wanted.round_minutes,
        break_seconds=wanted.break_seconds,
    )
