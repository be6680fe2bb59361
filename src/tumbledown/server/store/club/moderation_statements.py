"""The statements of the operator's commands. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import Boolean, Text, bindparam, delete, func, null, select, update

from tumbledown.server.store.club.clauses import paged, player_columns
from tumbledown.server.store.club.schema import club, codes, players, seeks
from tumbledown.server.store.dialects import now

_owner = bindparam("owner", type_=Text)
_part = bindparam("part", type_=Text)

# With LIKE, some characters of a name would be wildcards.
_has_part = (_part == "") | (func.replace(players.c.appearance, _part, "") != players.c.appearance)
find_players = paged(
    select(*player_columns())
    .where(_has_part, players.c.banned_at.is_not(None) | bindparam("anyone", type_=Boolean).cast(Boolean))
    .order_by(players.c.joined_at.desc(), players.c.id)
)

_update_player = update(players).where(players.c.id == _owner)
rename_player = _update_player.values(name=bindparam("name"), appearance=bindparam("appearance"))
ban_player = [
    _update_player.values(banned_at=now()),
    delete(seeks).where(
        (seeks.c.player == _owner) | (seeks.c.opponent == _owner), seeks.c.table_id.is_(None)
    ),
    delete(codes).where(codes.c.player == _owner),
]
unban_player = _update_player.values(banned_at=null())

set_invitation_only = update(club).values(invitation_only=bindparam("invitation_only"))
drop_invitations = delete(codes).where(codes.c.player.is_(None))
