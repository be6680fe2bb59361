"""A match's opening, and what is stored of each step."""

from functools import partial

from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import english
from tumbledown.core.record import Header, Move, Player, Record
from tumbledown.match.clock import Clock
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.match import Match
from tumbledown.match.runner import end_of, header_of
from tumbledown.server.seating import Seating
from tumbledown.server.store.store import Store
from tumbledown.server.store.values import NewStep
from tumbledown.server.tables.scenario_tables import start_scenario
from tumbledown.server.tables.uptime import Uptime
from tumbledown.server.workers.physics import PhysicsPool


async def start_match(
    game: AnyGame, rules: HouseRules, seating: Seating, store: Store, physics: PhysicsPool, uptime: Uptime
) -> tuple[Record, MatchInPlay]:
    """Nothing is saved yet. Only a coach's record has moves already."""
    players = [
        Player(english(name), seat.own_bot or seat.remote_bot)
        for name, seat in zip(seating.names(game), seating.seats, strict=True)
    ]
    if seating.scenario:
        return await start_scenario(seating, players, store, physics)
    match, outcomes = await physics.apply(partial(Match.start, game, rules, len(players)))
    header = header_of(match, players, outcomes)
    return Record(header, []), MatchInPlay(header, match, uptime.now())


def new_step(
    entry: Header | Move, match: Match, clock: Clock, seating: Seating, due_at: float | None, uptime: Uptime
) -> NewStep:
    """`match` and `clock` are as they stand after the entry."""
    has_clock, to_act = clock.deadline is not None, match.to_act
    return NewStep(
        entry,
        end_of(match),
        clock.deadline,
        unattended=has_clock or bool(seating.played_by_server(to_act)),
        uptime=uptime.now() if has_clock else None,
        paused_until=clock.paused_until,
        to_act=to_act,
        arranged=bool(seating.terms),
        due_at=due_at,
    )
