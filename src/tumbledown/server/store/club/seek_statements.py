"""The statements about seeks. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import (
    ColumnElement,
    Double,
    Integer,
    Text,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    update,
)

from tumbledown.server.store.club.clauses import among, paged, player_columns, require
from tumbledown.server.store.club.schema import blocks, players, seeks
from tumbledown.server.store.dialects import now
from tumbledown.server.store.schema import tables

_seek = bindparam("seek", type_=Text)
_owner = bindparam("owner", type_=Text)
_other = bindparam("other", type_=Text)
_until = now() + bindparam("seconds", type_=Double())
_is_unpaired = seeks.c.table_id.is_(None)
_is_open = _is_unpaired & (seeks.c.expires_at > now())
_is_in_play = exists().where(tables.c.id == seeks.c.table_id, tables.c.over == false())
_is_live = seeks.c.days.is_(None)
_is_for_anyone = _is_open & seeks.c.opponent.is_(None)
_is_mine = seeks.c.player == _owner


def _either_blocks(one: ColumnElement[str], other: ColumnElement[str]) -> ColumnElement[bool]:
    return exists().where(blocks.c.player == one, blocks.c.blocked == other) | exists().where(
        blocks.c.player == other, blocks.c.blocked == one
    )


_opponents = players.alias("opponents")
_seeks = (
    select(
        *(seeks.c[name] for name in ("id", "game", "rated", "days", "seats", "public", "rating", "table_id")),
        now() - seeks.c.opened_at,
        seeks.c.expires_at - now(),
        *player_columns(),
        *player_columns(_opponents),
    )
    .join_from(seeks, players, players.c.id == seeks.c.player)
    .outerjoin(_opponents, _opponents.c.id == seeks.c.opponent)
)
load_seek = _seeks.where(seeks.c.id == _seek, _is_open | ~_is_unpaired)
load_open_seeks = paged(
    _seeks.where(_is_for_anyone, ~_either_blocks(_owner, seeks.c.player)).order_by(seeks.c.opened_at.desc())
)
load_seeks_to_pair = _seeks.where(_is_for_anyone).order_by(seeks.c.opened_at)
load_seeks_of = _seeks.where(_is_mine, _is_open | _is_in_play).order_by(seeks.c.opened_at)
load_challenges_to = paged(_seeks.where(seeks.c.opponent == _owner, _is_open).order_by(seeks.c.opened_at))
count_open_seeks = select(func.count(), func.count(seeks.c.days)).where(_is_unpaired)
_seekers = select(seeks.c.player).where(_is_for_anyone)
load_blocks_among_seekers = select(blocks).where(
    blocks.c.player.in_(_seekers), blocks.c.blocked.in_(_seekers)
)
load_either_blocks = select(_either_blocks(_owner, _other))

require_no_live_table = require(~exists().where(_is_mine, _is_live, _is_in_play))
_slow_games = select(func.count()).where(_is_mine, ~_is_live, _is_open | _is_in_play).scalar_subquery()
require_room_for_slow_game = require(_slow_games < bindparam("most", type_=Integer))
drop_live_seeks = delete(seeks).where(_is_mine, _is_live, _is_unpaired)
add_seek = insert(seeks).values(
    opened_at=now(),
    expires_at=_until,
    **{
        name: bindparam(name)
        for name in ("id", "player", "game", "rated", "days", "seats", "public", "opponent", "rating")
    },
)
_is_it = seeks.c.id == _seek
require_open_seek = require(exists().where(_is_it, _is_open))
pair_seek = update(seeks).where(_is_it).values(table_id=bindparam("table"), expires_at=_until)
extend_seek = update(seeks).where(_is_it, _is_open).values(expires_at=_until)
drop_seek = delete(seeks).where(_is_it, _is_unpaired)
drop_seeks_of_table = delete(seeks).where(seeks.c.table_id == bindparam("table"))
drop_challenges = delete(seeks).where(_is_mine, seeks.c.opponent == _other, _is_unpaired)

_has_ended = (seeks.c.expires_at < now()) & ~_is_in_play
load_ended_seeks = select(seeks.c.id).where(_has_ended)
drop_ended_seeks = delete(seeks).where(seeks.c.id.in_(among("ended")), _has_ended)
