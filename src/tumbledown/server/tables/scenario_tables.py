"""Opening a table for a lesson, a puzzle or the coach, and starting its match."""

import asyncio
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tumbledown.core.errors import Invalid, Refusal
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.messages import message
from tumbledown.core.record import Player, Record
from tumbledown.lab.coach import COACH, coach_record, coached_seat
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.names import HUMAN, PRACTICE_BOT
from tumbledown.match.runner import header_of
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.match.scenarios.shipped import find_scenario
from tumbledown.server.seating import Coaching, Seat, Seating, new_seating
from tumbledown.server.store.store import Store
from tumbledown.server.workers.physics import PhysicsPool


def scenario_seating(scenario_id: str, host_token: str) -> Seating:
    game, scenario = find_scenario(scenario_id)
    seating = new_seating(game.id, [HUMAN] * scenario.seats, scenario.rules, host_token)
    return replace(seating, seats=_seats(scenario.seats, scenario.seat), scenario=scenario_id)


async def coach_seating(store: Store, coaching: Coaching, host_token: str) -> Seating:
    record = await _finished(store, coaching.table)
    header, seat = record.header, coached_seat(record, coaching.steps)
    count = len(header.players)
    seating = new_seating(header.game, [HUMAN] * count, header.rules, host_token)
    return replace(seating, seats=_seats(count, seat), scenario=COACH, coaching=coaching)


async def start_scenario(
    seating: Seating, players: Sequence[Player], store: Store, physics: PhysicsPool
) -> tuple[Record, MatchInPlay]:
    """The record so far, and the match at the start of the first step."""
    if coaching := seating.coaching:
        earlier = await _finished(store, coaching.table)
        record = await asyncio.to_thread(coach_record, earlier, coaching.steps, players)
    else:
        game, scenario = find_scenario(seating.scenario or "")
        if [seat.bot for seat in seating.seats] != [s.bot for s in _seats(scenario.seats, scenario.seat)]:
            raise Refusal("damaged", message("store-damaged-seating"))  # it changed while the table waited
        rules = parse_rules(game.rules_type, scenario.rules)
        match, outcomes = await physics.apply(partial(ScenarioMatch.open, game, rules, scenario))
        record = Record(header_of(match, players, outcomes), [])
    return record, await asyncio.to_thread(MatchInPlay.resume, record, None, None)


def _seats(count: int, learner: int) -> tuple[Seat, ...]:
    return tuple(Seat(bot=None if number == learner else PRACTICE_BOT) for number in range(count))


async def _finished(store: Store, table_id: str) -> Record:
    """An unfinished match's moves hold its secrets."""
    if not await store.load_finished_record(table_id) or not (saved := await store.load_steps(table_id)):
        raise Refusal("live", message("table-early-record"))
    if saved.header.scenario:
        raise Invalid(message("scenario-no-review"))
    return Record(saved.header, saved.moves)
