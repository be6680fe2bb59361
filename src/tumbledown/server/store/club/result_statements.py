"""The statements about results and ratings. After a change, run `tools/compile_sql.py`."""

from sqlalchemy import Boolean, Integer, Text, bindparam, case, exists, false, func, select, true, update

from tumbledown.server.store.club.clauses import is_first_seat, is_set, paged, player_columns, require
from tumbledown.server.store.club.schema import players, ratings, results, tallies
from tumbledown.server.store.dialects import now, upsert
from tumbledown.server.store.schema import seats, tables

_table = bindparam("table", type_=Text)
_result = bindparam("result", type_=Text)
_owner = bindparam("owner", type_=Text)
_game = bindparam("of_game", type_=Text)

_any_seat = seats.alias("any_seat")
# Seats alternate between the sides. The compiled text would double a percent sign, so this uses a bit.
_outcome = case(
    (tables.c.ending == "abandoned", "unfinished"),
    (tables.c.winner.is_(None), "drawn"),
    (tables.c.winner == seats.c.seat.bitwise_and(1), "won"),
    else_="lost",
)
add_results = upsert(results, "player").from_select(
    ["id", "seat", "played_at", "player", "bot", "game", "ended_at", "outcome", "ending", "arranged"],
    select(
        _result,
        seats.c.seat,
        tables.c.id,
        seats.c.player,
        case((seats.c.person != true(), seats.c.bot)),
        tables.c.game,
        func.coalesce(tables.c.ended_at, now()),
        _outcome,
        tables.c.ending,
        bindparam("arranged", type_=Boolean).cast(Boolean),
    )
    .join_from(seats, tables, tables.c.id == seats.c.table_id)
    .where(
        tables.c.id == _table,
        tables.c.ending.is_not(None),
        exists().where(_any_seat.c.table_id == _table, _any_seat.c.player.is_not(None)),
    ),
)
rate_result = (
    update(results)
    .where(results.c.id == _result, results.c.seat == bindparam("number"))
    .values(rating=bindparam("rating"), change=bindparam("change"))
)

_mine, _other = results.alias("mine"), results.alias("other")
# Someone who played several seats of a match is counted in the first.
_earlier = exists().where(
    results.c.id == _mine.c.id, results.c.seat < _mine.c.seat, results.c.player == _mine.c.player
)
_is_first = is_first_seat(_mine.c.seat, _earlier.correlate(_mine))
_private_too = bindparam("private_too", type_=Boolean).cast(Boolean)
_is_shown = (_mine.c.arranged == true()) | _private_too
_page = paged(
    select(_mine).where(_mine.c.player == _owner, _is_first, _is_shown).order_by(_mine.c.ended_at.desc())
).subquery("page")
load_results = (
    select(
        *(
            _page.c[name]
            for name in ("id", "game", "ended_at", "outcome", "ending", "seat", "rating", "change")
        ),
        _page.c.arranged,
        tables.c.id,
        _other.c.bot,
        *player_columns(),
    )
    .join_from(_page, _other, _other.c.id == _page.c.id)
    .outerjoin(tables, tables.c.id == _page.c.played_at)
    .outerjoin(players, players.c.id == _other.c.player)
    .order_by(_page.c.ended_at.desc(), _page.c.id, _other.c.seat)
)
load_result_seats = (
    select(results.c.played_at, results.c.bot, *player_columns())
    .outerjoin_from(results, players, players.c.id == results.c.player)
    .where(results.c.id == _result, results.c.arranged == true())
)
load_rating_points = paged(
    select(results.c.ended_at, results.c.rating)
    .where(results.c.player == _owner, results.c.game == _game, results.c.rating.is_not(None))
    .order_by(results.c.ended_at.desc())
)

_opposes = (_other.c.id == _mine.c.id) & ((_other.c.seat + _mine.c.seat).bitwise_and(1) == 1)
_opponent = func.coalesce(_other.c.player, _other.c.bot)
_times = bindparam("times", type_=Integer)
_sums = {
    **{name: case((_mine.c.outcome == name, _times), else_=0) for name in ("won", "lost", "drawn")},
    "played": _times,
}
# With `times` 1 it adds a result to its players' tallies, and with -1 it takes that away again.
tally_result = [
    upsert(tallies, added=list(_sums)).from_select(
        ["player", "private_too", "opponent", "bot", *_sums],
        select(_mine.c.player, private_too, _opponent, _other.c.bot, *_sums.values())
        .distinct()
        .join_from(_mine, _other, _opposes)
        .where(_mine.c.id == _result, _is_first, _opponent != _mine.c.player, is_counted)
        .where(_mine.c.ending != "no-show", _mine.c.outcome != "unfinished")
        .order_by(_mine.c.player, _opponent),  # so that two servers lock the rows in the same order
    )
    for private_too, is_counted in ((true(), true()), (false(), _mine.c.arranged == true()))
]
_tally = paged(
    select(tallies)
    .where(tallies.c.player == _owner, tallies.c.private_too == _private_too, tallies.c.played > 0)
    .order_by(tallies.c.played.desc(), tallies.c.opponent.desc())
).subquery("tally")
load_opponents = (
    select(_tally.c.won, _tally.c.lost, _tally.c.drawn, _tally.c.bot, *player_columns())
    .outerjoin_from(_tally, players, players.c.id == _tally.c.opponent)
    .order_by(_tally.c.played.desc(), _tally.c.opponent.desc())
)
_won, _lost = (func.count().filter(_mine.c.outcome == outcome) for outcome in ("won", "lost"))
load_leads = (
    select(_opponent, _won - _lost)
    .join_from(_mine, _other, _opposes)
    .where(_mine.c.player == _owner, _mine.c.game == _game, _mine.c.rating.is_not(None))
    .group_by(_opponent)
)

_standing = [ratings.c[name] for name in ("rating", "deviation", "games", "opponents")]
load_ratings = select(ratings.c.game, *_standing).where(ratings.c.player == _owner)
load_ratings_at_table = (
    select(seats.c.seat, seats.c.player, *_standing)
    .outerjoin_from(seats, ratings, (ratings.c.player == seats.c.player) & (ratings.c.game == _game))
    .where(seats.c.table_id == _table, seats.c.player.is_not(None))
)
_games = select(ratings.c.games).where(ratings.c.player == _owner, ratings.c.game == _game).scalar_subquery()
require_rating = require(
    exists().where(players.c.id == _owner) & (func.coalesce(_games, 0) == bindparam("played", type_=Integer))
)
save_rating = upsert(ratings, "rating", "deviation", "games", "opponents", "settled")
load_leaders = paged(
    select(players.c.id, players.c.name, ratings.c.rating, ratings.c.games)
    .join_from(ratings, players, players.c.id == ratings.c.player)
    .where(
        ratings.c.game == _game,
        is_set(ratings.c.settled),
        players.c.hidden != true(),
        players.c.banned_at.is_(None),
    )
    .order_by(ratings.c.rating.desc(), ratings.c.player.desc())
)
