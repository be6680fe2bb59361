"""The statements about tournaments. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import (
    BindParameter,
    Double,
    Integer,
    LargeBinary,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    true,
    union,
    update,
)

from tumbledown.server.store.club.clauses import among, is_member, is_set, paged, player_columns, require
from tumbledown.server.store.club.schema import blocks, players
from tumbledown.server.store.club.tournament_schema import tournament_entries as entries
from tumbledown.server.store.club.tournament_schema import tournament_hosts as hosts
from tumbledown.server.store.club.tournament_schema import tournament_matches as matches
from tumbledown.server.store.club.tournament_schema import tournaments
from tumbledown.server.store.dialects import now, upsert
from tumbledown.server.store.schema import tables

_id = bindparam("tournament_id", type_=Text)
_owner = bindparam("owner", type_=Text)
_by: BindParameter[float] = bindparam("by", type_=Double())
_most = bindparam("most", type_=Integer)
_summary: dict[str, BindParameter[object]] = {
    name: bindparam(name) for name in ("state", "game", "system", "status", "players", "listed", "due_at")
}

_is_unfinished = or_(tournaments.c.status == "open", tournaments.c.status == "playing")
_unfinished = select(func.count()).select_from(tournaments).where(_is_unfinished)
_hosted = _unfinished.join(hosts, hosts.c.tournament == tournaments.c.id).where(hosts.c.player == _owner)
count_tournaments = select(_unfinished.scalar_subquery(), _hosted.scalar_subquery())
require_room_for_tournament = require(
    (_unfinished.scalar_subquery() < _most) & (_hosted.scalar_subquery() < bindparam("each", type_=Integer))
)
add_tournament = insert(tournaments).values(id=_id, revision=0, opened_at=now(), changed_at=now(), **_summary)
add_tournament_host = insert(hosts)

_name = func.coalesce(hosts.c.name, "")
_with_host = tournaments.outerjoin(
    hosts, (hosts.c.tournament == tournaments.c.id) & is_member(hosts.c.player).correlate(hosts)
)
load_tournament = (
    select(tournaments.c.revision, tournaments.c.state.cast(LargeBinary), tournaments.c.opened_at)
    .add_columns(tournaments.c.status, _name, hosts.c.player)
    .select_from(_with_host)
    .where(tournaments.c.id == _id)
)
_entered = entries.join(players, (players.c.id == entries.c.player) & players.c.banned_at.is_(None))
load_entrants = (
    select(entries.c.entrant, *player_columns()).select_from(_entered).where(entries.c.tournament == _id)
)
load_tournament_role = select(
    exists().where(hosts.c.tournament == _id, hosts.c.player == _owner),
    select(entries.c.entrant)
    .where(entries.c.tournament == _id, entries.c.player == _owner)
    .scalar_subquery(),
)
load_hosts_block = (
    select(blocks.c.blocked)
    .join(hosts, hosts.c.player == blocks.c.player)
    .where(hosts.c.tournament == _id, blocks.c.blocked == _owner)
)

_entry_count = select(func.count()).select_from(_entered).where(entries.c.tournament == _id).scalar_subquery()
require_tournament = require(
    exists().where(tournaments.c.id == _id, tournaments.c.revision == bindparam("read", type_=Integer))
    & (_entry_count == bindparam("entries", type_=Integer))
)
save_tournament = (
    update(tournaments)
    .where(tournaments.c.id == _id)
    .values(revision=tournaments.c.revision + 1, changed_at=now(), **_summary)
)
save_entry = upsert(entries, "entrant")
drop_entry = delete(entries).where(entries.c.tournament == _id, entries.c.player == _owner)
drop_tournament = [
    *(delete(table).where(table.c.tournament == _id) for table in (hosts, entries, matches)),
    delete(tournaments).where(tournaments.c.id == _id),
]

add_tournament_match = insert(matches)
drop_tournament_matches = delete(matches).where(matches.c.played_at.in_(among("tables")))
_with_table = matches.outerjoin(tables, tables.c.id == matches.c.played_at)
# A subquery, so that no database is tempted to start from all the tables that are over.
_is_over = (
    select(tables.c.over).where(tables.c.id == matches.c.played_at).correlate(matches).scalar_subquery()
)
_has_ended = func.coalesce(_is_over, true()) == true()
load_ended_matches = (
    select(matches.c.played_at, tables.c.winner, tables.c.ending)
    .select_from(_with_table)
    .where(matches.c.tournament == _id, func.coalesce(tables.c.over, true()) == true())
)
due_tournaments = union(
    select(tournaments.c.id).where(tournaments.c.due_at <= _by),
    select(matches.c.tournament).where(_has_ended),
)
overdue_matches = select(matches.c.played_at).where(matches.c.ends_at <= _by, ~_has_ended)
waiting_bot_matches = (
    select(matches.c.tournament, func.min(matches.c.played_at))
    .where(
        is_set(matches.c.only_bots),
        matches.c.played_at.not_in(among("passed")),
        exists().where(tables.c.id == matches.c.played_at, tables.c.started_at.is_(None)),
    )
    .group_by(matches.c.tournament)
    .order_by(func.min(matches.c.ends_at))
)

_listing = (
    select(
        tournaments.c.id,
        _name,
        *(tournaments.c[n] for n in ("game", "system", "status", "players", "opened_at")),
    )
    .select_from(_with_host)
    .order_by(tournaments.c.opened_at.desc(), tournaments.c.id)
)
load_listed_tournaments = paged(_listing.where(is_set(tournaments.c.listed), hosts.c.player.is_not(None)))
_own = union(
    select(hosts.c.tournament).where(hosts.c.player == _owner).correlate(None),
    select(entries.c.tournament).where(entries.c.player == _owner, entries.c.entrant.is_not(None)),
)
load_own_tournaments = paged(_listing.where(tournaments.c.id.in_(_own)))

_is_old = tournaments.c.changed_at < now() - bindparam("seconds", type_=Double())
old_unstarted_tournaments = (
    select(tournaments.c.id)
    .select_from(_with_host)
    .where(tournaments.c.status == "open", _is_old | hosts.c.player.is_(None))
    .limit(_most)
)
old_finished_tournaments = (
    select(tournaments.c.id).where(tournaments.c.status == "over", _is_old).limit(_most)
)
