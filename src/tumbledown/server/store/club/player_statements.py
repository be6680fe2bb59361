"""The statements about players and their devices. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import (
    Integer,
    LargeBinary,
    Text,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    literal,
    null,
    select,
    true,
    union_all,
    update,
)

from tumbledown.server.store.club.clauses import among, is_member, paged, player_columns, require
from tumbledown.server.store.club.schema import (
    blocks,
    club,
    codes,
    devices,
    new_names,
    player_tokens,
    players,
    progress,
    results,
    seeks,
    tallies,
)
from tumbledown.server.store.dialects import now, upsert
from tumbledown.server.store.schema import metadata, seats

_owner = bindparam("owner", type_=Text)
_most = bindparam("most", type_=Integer)
_seconds = bindparam("seconds", type_=codes.c.expires_at.type)

start_club = insert(club).values(invitation_only=false(), is_as_read=true())
lock_club = update(club).values(is_as_read=true())
load_club = select(club.c.invitation_only)

count_players = select(func.count()).select_from(players)
add_player = insert(players).values(
    id=_owner,
    joined_at=now(),
    **{name: bindparam(name) for name in ("name", "appearance", "recovery_hash")},
)
require_member = require(is_member(_owner))
_player = select(*player_columns())
load_player = _player.where(players.c.id == _owner)
load_player_named = _player.where(players.c.appearance == bindparam("appearance"))
load_player_to_recover = _player.where(players.c.recovery_hash == bindparam("code_hash"))
load_player_by_key = (
    _player.add_columns(devices.c.id)
    .join_from(players, devices, devices.c.player == players.c.id)
    .where(devices.c.key_hash == bindparam("key_hash"))
)
_update_player = update(players).where(players.c.id == _owner)
set_hidden = _update_player.values(hidden=bindparam("hidden"))
set_recovery = _update_player.values(recovery_hash=bindparam("recovery_hash"))

_is_code = (codes.c.code_hash == bindparam("code")) & (codes.c.expires_at > now())
add_code = insert(codes).values(code_hash=bindparam("code"), player=_owner, expires_at=now() + _seconds)
load_code = select(codes.c.player).where(_is_code)
use_code = [require(exists().where(_is_code)), delete(codes).where(_is_code)]
drop_codes = delete(codes).where(codes.c.player == _owner)
drop_expired_codes = delete(codes).where(codes.c.expires_at < now())

add_device = insert(devices).values(
    id=bindparam("device"),
    player=_owner,
    key_hash=bindparam("key_hash"),
    name=bindparam("name"),
    added_at=now(),
)
_of_owner = select(devices.c.id).where(devices.c.player == _owner)
load_devices = _of_owner.add_columns(devices.c.name, devices.c.added_at).order_by(devices.c.added_at)
_revoke = (
    update(devices)
    .where(devices.c.player == _owner)
    .values(player=null(), key_hash=null(), name="", revoked_at=now())
)
revoke_device = _revoke.where(devices.c.id == bindparam("device"))
_newest = _of_owner.order_by(devices.c.added_at.desc()).limit(_most).correlate(None)
revoke_oldest_devices = _revoke.where(devices.c.id.not_in(_newest))
_banned = select(players.c.id).where(players.c.banned_at > now() - _seconds)
_revoked = (
    select(devices.c.id).where(devices.c.revoked_at > now() - _seconds),
    select(devices.c.id).where(devices.c.player.in_(_banned)),
)
_their_tokens = select(player_tokens.c.token_hash).where(player_tokens.c.device.in_(union_all(*_revoked)))
lately_revoked = union_all(*_revoked, _their_tokens)
drop_revoked_devices = delete(devices).where(devices.c.revoked_at < now() - _seconds)

_token = bindparam("token", type_=Text)
grant_token = insert(player_tokens).from_select(
    ["token_hash", "player", "device"],
    select(_token, _owner, bindparam("device", type_=Text)).where(
        ~exists().where(player_tokens.c.token_hash == _token)
    ),
)
drop_tokens = [delete(t).where(t.c.token_hash.in_(among("tokens"))) for t in (player_tokens, new_names)]
# A row for each device of each token's player, and one with none for a player who has none or is banned.
load_token_holders = (
    select(player_tokens.c.token_hash, player_tokens.c.device, devices.c.id, devices.c.key_hash)
    .outerjoin_from(
        player_tokens,
        devices,
        (devices.c.player == player_tokens.c.player) & is_member(player_tokens.c.player),
    )
    .where(player_tokens.c.token_hash.in_(among("tokens")))
)

load_progress = select(progress.c.learned.cast(LargeBinary)).where(progress.c.player == _owner)
_learned = select(progress.c.learned).where(progress.c.player == _owner).scalar_subquery()
require_progress = require(_learned.is_not_distinct_from(bindparam("learned", type_=LargeBinary)))
save_progress = upsert(progress, "learned")

_blocks = select(func.count()).where(blocks.c.player == _owner).scalar_subquery()
require_room_for_block = require(_blocks < _most)
add_block = upsert(blocks, "blocked")
drop_block = delete(blocks).where(blocks.c.player == _owner, blocks.c.blocked == bindparam("other"))
_at_table = select(seats.c.player).where(seats.c.table_id == bindparam("table"))
load_blocks_at = select(blocks).where(blocks.c.player.in_(_at_table), blocks.c.blocked.in_(_at_table))
load_blocks = paged(
    select(players.c.id, players.c.name)
    .join_from(players, blocks, blocks.c.blocked == players.c.id)
    .where(blocks.c.player == _owner)
    .order_by(players.c.appearance)
)

_name_tokens = upsert(new_names, "name")
_tokens = select(player_tokens.c.token_hash).where(player_tokens.c.player == _owner)
rename_seats = _name_tokens.from_select(list(new_names.c), _tokens.add_columns(bindparam("name", type_=Text)))
load_new_names = select(new_names).where(new_names.c.token_hash.in_(among("tokens")))

_mine = results.alias("mine")
_met = select(results.c.player).join(_mine, _mine.c.id == results.c.id).where(_mine.c.player == _owner)
_kept = (devices, seats, results)
delete_player = [
    _revoke,
    _name_tokens.from_select(list(new_names.c), _tokens.add_columns(literal(""))),
    delete(tallies).where(
        tallies.c.player.in_(_met), tallies.c.private_too.in_([false(), true()]), tallies.c.opponent == _owner
    ),
    update(seats).where(seats.c.player == _owner).values(player=null()),
    update(results).where(results.c.player == _owner).values(player=null(), rating=null(), change=null()),
    *(
        delete(t).where(t.c.player == _owner)
        for t in metadata.sorted_tables
        if "player" in t.c and t not in _kept
    ),
    delete(blocks).where(blocks.c.blocked == _owner),
    delete(seeks).where(seeks.c.opponent == _owner, seeks.c.table_id.is_(None)),
    update(seeks).where(seeks.c.opponent == _owner).values(opponent=null()),
    delete(players).where(players.c.id == _owner),
]
