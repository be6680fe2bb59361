"""The statements about Web Push. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import Double, Integer, Text, bindparam, delete, exists, func, insert, select, true

from tumbledown.server.store.club.clauses import among, is_member, require
from tumbledown.server.store.club.push_schema import challenge_pushes, push_key, subscriptions, table_pushes
from tumbledown.server.store.club.schema import devices, players, seeks
from tumbledown.server.store.dialects import now, upsert
from tumbledown.server.store.schema import seats, tables

_owner = bindparam("owner", type_=Text)
_device = bindparam("device", type_=Text)
_seconds = bindparam("seconds", type_=challenge_pushes.c.sent_at.type)

load_push_key = select(push_key.c.public, push_key.c.private)
require_no_push_key = require(~exists().select_from(push_key))
add_push_key = insert(push_key)

require_device = require(exists().where(devices.c.id == _device, devices.c.player == _owner))
add_subscription = insert(subscriptions)
load_subscriptions = select(
    *(subscriptions.c[name] for name in ("device", "endpoint", "p256dh", "auth", "language"))
).where(subscriptions.c.player == _owner, is_member(subscriptions.c.player))
drop_subscription = delete(subscriptions).where(subscriptions.c.device == _device)
drop_endpoint = delete(subscriptions).where(subscriptions.c.endpoint == bindparam("endpoint"))
drop_revoked_subscriptions = delete(subscriptions).where(
    subscriptions.c.player == _owner,
    subscriptions.c.device.not_in(select(devices.c.id).where(devices.c.player == _owner)),
)

_other = seats.alias("other")
_has_company = exists().where(
    _other.c.table_id == seats.c.table_id,
    _other.c.person == true(),
    _other.c.player.is_distinct_from(seats.c.player),
)
_is_subscribed = exists().where(subscriptions.c.player == seats.c.player)
load_subscribed_seats = select(seats.c.table_id, seats.c.seat, seats.c.player, _has_company).where(
    seats.c.table_id.in_(among("tables")), _is_subscribed
)
_was_told = exists().where(
    table_pushes.c.table_id == seats.c.table_id, table_pushes.c.player == seats.c.player
)
load_tables_to_tell_of = select(tables.c.id).where(
    tables.c.due_at < now() + bindparam("due_within", type_=Double()),
    tables.c.started_at.is_(None),
    tables.c.created_at < now() - _seconds,
    exists().where(seats.c.table_id == tables.c.id, _is_subscribed, ~_was_told),
)
require_new_table_push = require(
    ~exists().where(
        table_pushes.c.table_id == bindparam("table_id"),
        table_pushes.c.player == bindparam("player"),
        table_pushes.c.last_move >= bindparam("last_move", type_=Integer),
    )
)
save_table_push = upsert(table_pushes, "last_move")

_sent_at = func.coalesce(challenge_pushes.c.sent_at, 0)
load_challenges_to_tell_of = (
    select(seeks.c.opponent, players.c.name, seeks.c.game, seeks.c.days)
    .join_from(seeks, players, players.c.id == seeks.c.player)
    .outerjoin(challenge_pushes, challenge_pushes.c.player == seeks.c.opponent)
    .where(
        seeks.c.table_id.is_(None),
        seeks.c.expires_at > now(),
        exists().where(subscriptions.c.player == seeks.c.opponent),
        seeks.c.opened_at > _sent_at,
        _sent_at < now() - _seconds,
    )
    .order_by(seeks.c.opened_at)
)
require_no_late_challenge_push = require(
    ~exists().where(challenge_pushes.c.player == _owner, challenge_pushes.c.sent_at >= now() - _seconds)
)
save_challenge_push = upsert(challenge_pushes, "sent_at").values(player=_owner, sent_at=now())
