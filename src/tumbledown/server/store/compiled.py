"""Written by `tools/compile_sql.py` from `schema.py` and `statements.py`. Edit those, not this."""
# fmt: off
# ruff: noqa: A002, E501

from typing import Final, TypeAlias

Statement: TypeAlias = tuple[str, tuple[object, ...]]

VERSION: Final = 2

SCHEMA: Final = (
    'CREATE TABLE alembic_version ( version_num VARCHAR(32) NOT NULL, PRIMARY KEY (version_num) )',
    'CREATE TABLE chat ( table_id TEXT NOT NULL, channel INTEGER NOT NULL, number INTEGER NOT NULL, '
    '"key" TEXT NOT NULL, line BLOB NOT NULL, position INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY '
    '(table_id, channel, number) )',
    'CREATE TABLE seats ( table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot '
    'TEXT, person INTEGER NOT NULL, PRIMARY KEY (table_id, seat) ) WITHOUT ROWID',
    'CREATE TABLE shops ( table_id TEXT NOT NULL, state BLOB NOT NULL, PRIMARY KEY (table_id) )',
    'CREATE TABLE steps ( table_id TEXT NOT NULL, step INTEGER NOT NULL, lines BLOB NOT NULL, '
    'deadline REAL, unattended INTEGER NOT NULL, paused_until REAL, PRIMARY KEY (table_id, step) ) '
    'WITHOUT ROWID',
    'CREATE TABLE tables ( id TEXT NOT NULL, seating BLOB NOT NULL, over INTEGER DEFAULT 0 NOT NULL, '
    'game TEXT, game_version INTEGER, created_at REAL, started_at REAL, ended_at REAL, winner '
    'INTEGER, ending TEXT, turns INTEGER, PRIMARY KEY (id) )',
    'CREATE TABLE uptime ( seconds REAL NOT NULL )',
    'CREATE TABLE viewers ( table_id TEXT NOT NULL, "key" TEXT NOT NULL, viewer TEXT NOT NULL, '
    'PRIMARY KEY (table_id, "key") ) WITHOUT ROWID',
)


def save_table(*, id: object, seating: object, game: object, created_at: object) -> Statement:
    return (
        'INSERT INTO tables (id, seating, game, created_at) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO '
        'UPDATE SET seating = excluded.seating',
        (id, seating, game, created_at),
    )


def save_seat(*, table_id: object, seat: object, name: object, bot: object, person: object) -> Statement:
    return (
        'INSERT INTO seats (table_id, seat, name, bot, person) VALUES (?, ?, ?, ?, ?) ON CONFLICT '
        '(table_id, seat) DO UPDATE SET name = excluded.name, bot = excluded.bot, person = '
        'excluded.person',
        (table_id, seat, name, bot, person),
    )


def start_match(*, game_version: object, started_at: object, table: object) -> Statement:
    return (
        'UPDATE tables SET game_version=?, started_at=? WHERE tables.id = ?',
        (game_version, started_at, table),
    )


def end_match(*, ended_at: object, winner: object, ending: object, turns: object, table: object) -> Statement:
    return (
        'UPDATE tables SET over=1, ended_at=?, winner=?, ending=?, turns=? WHERE tables.id = ?',
        (ended_at, winner, ending, turns, table),
    )


def load_table(*, table: object) -> Statement:
    return (
        'SELECT CAST(tables.seating AS BLOB) AS seating, tables.over FROM tables WHERE tables.id = ?',
        (table,),
    )


def add_step(*, table_id: object, step: object, lines: object, deadline: object, unattended: object, paused_until: object) -> Statement:
    return (
        'INSERT INTO steps (table_id, step, lines, deadline, unattended, paused_until) VALUES (?, ?, ?, '
        '?, ?, ?)',
        (table_id, step, lines, deadline, unattended, paused_until),
    )


def mark_unattended(*, table: object, at: object) -> Statement:
    return (
        'UPDATE steps SET unattended=1 WHERE steps.table_id = ? AND steps.step = ?',
        (table, at),
    )


def save_clock(*, deadline: object, paused_until: object, table: object, at: object) -> Statement:
    return (
        'UPDATE steps SET deadline=?, paused_until=? WHERE steps.table_id = ? AND steps.step = ?',
        (deadline, paused_until, table, at),
    )


def load_steps(*, table: object) -> Statement:
    return (
        'SELECT CAST(steps.lines AS BLOB) AS lines, steps.deadline, steps.paused_until FROM steps WHERE '
        'steps.table_id = ? ORDER BY steps.step',
        (table,),
    )


def unattended_tables() -> Statement:
    return (
        'SELECT tables.id FROM tables WHERE tables.over = 0 AND (SELECT steps.unattended FROM steps WHERE'
        ' steps.table_id = tables.id ORDER BY steps.step DESC LIMIT ? OFFSET ?) = 1',
        (1, 0),
    )


def add_chat_line(*, table: object, channel: object, number: object, key: object, line: object) -> Statement:
    return (
        'INSERT INTO chat (table_id, channel, number, "key", line, position) VALUES (?, ?, ?, ?, ?, '
        '(SELECT coalesce(max(chat.position), ?) + ? AS anon_1 FROM chat WHERE chat.table_id = ?))',
        (table, channel, number, key, line, 0, 1, table),
    )


def trim_chat(*, table: object, channel: object, up_to: object) -> Statement:
    return (
        'DELETE FROM chat WHERE chat.table_id = ? AND chat.channel = ? AND chat.number <= ?',
        (table, channel, up_to),
    )


def load_chat(*, table: object) -> Statement:
    return (
        'SELECT chat."key", CAST(chat.line AS BLOB) AS line FROM chat WHERE chat.table_id = ? ORDER BY '
        'chat.position',
        (table,),
    )


def save_shop(*, table_id: object, state: object) -> Statement:
    return (
        'INSERT INTO shops (table_id, state) VALUES (?, ?) ON CONFLICT (table_id) DO UPDATE SET state = '
        'excluded.state',
        (table_id, state),
    )


def save_viewers(*, table: object, by_key: object) -> Statement:
    return (
        'INSERT INTO viewers (table_id, "key", viewer) SELECT ? AS anon_1, anon_2."key", anon_2.value '
        'FROM json_each(?) AS anon_2 WHERE 1 = 1 ON CONFLICT (table_id, "key") DO UPDATE SET viewer = '
        'excluded.viewer',
        (table, by_key),
    )


def drop_viewers(*, table: object, by_key: object) -> Statement:
    return (
        'DELETE FROM viewers WHERE viewers.table_id = ? AND viewers."key" IN (SELECT anon_1."key" FROM '
        'json_each(?) AS anon_1)',
        (table, by_key),
    )


def load_shop(*, table: object) -> Statement:
    return (
        'SELECT CAST(shops.state AS BLOB) AS state, (SELECT group_concat(viewers.viewer, ?) AS '
        'group_concat_1 FROM viewers WHERE viewers.table_id = ?) AS anon_1 FROM shops WHERE '
        'shops.table_id = ?',
        (',', table, table),
    )


def start_uptime() -> Statement:
    return (
        'INSERT INTO uptime (seconds) VALUES (?)',
        (0,),
    )


def save_uptime(*, now: object) -> Statement:
    return (
        'UPDATE uptime SET seconds=? WHERE uptime.seconds < ?',
        (now, now),
    )


def load_uptime() -> Statement:
    return (
        'SELECT uptime.seconds FROM uptime',
        (),
    )


def set_revision(*, version_num: object) -> Statement:
    return (
        'INSERT INTO alembic_version (version_num) VALUES (?)',
        (version_num,),
    )
