"""The statements that save a table's seating, and each of its steps."""

import time

import msgspec

from tumbledown.core.record import Header, Move, encode_line
from tumbledown.server.seating import Seating, hashed
from tumbledown.server.store import compiled as sql
from tumbledown.server.store.database import Statement
from tumbledown.server.store.packing import UNFINISHED_SECONDS
from tumbledown.server.store.values import ArrangedTable, NewStep


def _result_id(table_id: str) -> str:
    return hashed(table_id)[:20]


def result_writes(table_id: str, *, arranged: bool) -> list[Statement]:
    """For a finished table. Written again, they count any seats that players have adopted since."""
    result = _result_id(table_id)
    return [
        *sql.tally_result(result=result, times=-1),
        sql.add_results(table=table_id, result=result, arranged=arranged),
        *sql.tally_result(result=result, times=1),
    ]


def seating_writes(table_id: str, seating: Seating) -> list[Statement]:
    encoded = msgspec.json.encode(seating)
    return [
        sql.save_table(id=table_id, seating=encoded, game=seating.game, created_at=time.time()),
        sql.set_public(table=table_id, public=seating.public and not seating.locked),
        *(
            sql.save_seat(
                table=table_id,
                seat=n,
                name=s.name,
                bot=s.bot,
                person=bool(s.token_hash),
                token_hash=s.token_hash,
            )
            for n, s in enumerate(seating.seats)
        ),
    ]


def arranged_writes(table: ArrangedTable) -> list[Statement]:
    """For a write of the club's."""
    return [
        *(sql.grant_token(token=token, owner=player, device=None) for token, player in table.players.items()),
        *seating_writes(table.id, table.seating),
        sql.set_due(table=table.id, due_at=table.due_at),
    ]


def step_writes(table_id: str, step: NewStep) -> list[Statement]:
    entry, end = step.entry, step.end
    writes = [
        sql.add_step(
            table_id=table_id,
            step=entry.step if isinstance(entry, Move) else 0,
            lines=encode_line(entry) + encode_line(end) if end else encode_line(entry),
            deadline=step.deadline,
            unattended=step.unattended,
            paused_until=step.paused_until,
            to_act=sum([1 << seat for seat in step.to_act if seat >= 0]),
        )
    ]
    if isinstance(entry, Header):
        writes.append(
            sql.start_match(
                table=table_id,
                game_version=entry.game_version,
                started_at=time.time(),
                pack_in=UNFINISHED_SECONDS,
            )
        )
    if step.due_at or (step.arranged and (end or isinstance(entry, Header))):
        writes.append(sql.set_due(table=table_id, due_at=step.due_at))
    if end:
        writes += [
            sql.end_match(
                table=table_id, ended_at=time.time(), winner=end.winner, ending=end.ending, turns=end.turns
            ),
            sql.end_seats(table=table_id),
            *result_writes(table_id, arranged=step.arranged),
        ]
    if step.uptime is not None:
        writes.append(sql.save_uptime(now=step.uptime))
    return [sql.lock_club(), *writes, *_rating_writes(table_id, step)] if step.ratings else writes


def _rating_writes(table_id: str, step: NewStep) -> list[Statement]:
    writes: list[Statement] = []
    for change in step.ratings:
        player, game, after = change.player, change.game, change.after
        writes += [
            sql.require_rating(owner=player, of_game=game, played=after.games - 1),
            sql.save_rating(player=player, game=game, settled=after.settled, **msgspec.structs.asdict(after)),
            sql.rate_result(
                result=_result_id(table_id), number=change.seat, rating=after.rating, change=change.gain
            ),
        ]
    return writes
