"""Written by `tools/compile_sql.py` from `schema.py` and `*statements.py`. Edit those, not this."""
# fmt: off
# ruff: noqa: A002, E501

from typing import Final

from tumbledown.server.store.database import Sql, Statement

VERSION: Final = 3

SQLITE_SCHEMA: Final = (
    'CREATE TABLE alembic_version ( version_num VARCHAR(32) NOT NULL, PRIMARY KEY (version_num) )',
    'CREATE TABLE chat ( table_id TEXT NOT NULL, channel INTEGER NOT NULL, number INTEGER NOT NULL, "key"'
    ' TEXT NOT NULL, line BLOB NOT NULL, position INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (table_id, '
    'channel, number) )',
    'CREATE TABLE deleted_tables ( id TEXT NOT NULL, deleted_at REAL NOT NULL, previous TEXT, rematch '
    'TEXT, PRIMARY KEY (id) ) WITHOUT ROWID',
    'CREATE INDEX ix_deleted_tables_deleted_at ON deleted_tables (deleted_at)',
    'CREATE TABLE job_files ( job_id TEXT NOT NULL, name TEXT NOT NULL, piece INTEGER NOT NULL, content '
    'BLOB NOT NULL, PRIMARY KEY (job_id, name, piece) )',
    'CREATE TABLE jobs ( id TEXT NOT NULL, kind TEXT NOT NULL, address TEXT, created_at REAL NOT NULL, '
    'seen_at REAL NOT NULL, ended_at REAL, holder TEXT NOT NULL, held_until REAL NOT NULL, tries INTEGER '
    'DEFAULT 0 NOT NULL, wants_to_stop INTEGER DEFAULT 0 NOT NULL, state BLOB NOT NULL, PRIMARY KEY (id) '
    ')',
    'CREATE TABLE packed_steps ( table_id TEXT NOT NULL, first_step INTEGER NOT NULL, last_step INTEGER '
    'NOT NULL, lines BLOB NOT NULL, PRIMARY KEY (table_id, first_step) )',
    'CREATE TABLE seats ( table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, '
    'person INTEGER NOT NULL, PRIMARY KEY (table_id, seat) ) WITHOUT ROWID',
    'CREATE TABLE shops ( table_id TEXT NOT NULL, state BLOB NOT NULL, PRIMARY KEY (table_id) )',
    'CREATE TABLE steps ( table_id TEXT NOT NULL, step INTEGER NOT NULL, lines BLOB NOT NULL, deadline '
    'REAL, unattended INTEGER NOT NULL, paused_until REAL, PRIMARY KEY (table_id, step) ) WITHOUT ROWID',
    'CREATE TABLE tables ( id TEXT NOT NULL, seating BLOB NOT NULL, over INTEGER DEFAULT 0 NOT NULL, game'
    ' TEXT, game_version INTEGER, created_at REAL, started_at REAL, ended_at REAL, winner INTEGER, ending'
    ' TEXT, turns INTEGER, kept_from REAL, pack_at REAL, PRIMARY KEY (id) )',
    'CREATE INDEX tables_by_age ON tables (over, kept_from)',
    'CREATE INDEX tables_to_pack ON tables (pack_at) WHERE pack_at IS NOT NULL',
    'CREATE TABLE uptime ( seconds REAL NOT NULL )',
    'CREATE TABLE viewers ( table_id TEXT NOT NULL, "key" TEXT NOT NULL, viewer TEXT NOT NULL, PRIMARY '
    'KEY (table_id, "key") ) WITHOUT ROWID',
)

POSTGRESQL_SCHEMA: Final = (
    'CREATE TABLE alembic_version ( version_num VARCHAR(32) NOT NULL, PRIMARY KEY (version_num) )',
    'CREATE TABLE chat ( table_id TEXT NOT NULL, channel INTEGER NOT NULL, number INTEGER NOT NULL, key '
    'TEXT NOT NULL, line BYTEA NOT NULL, position INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (table_id, '
    'channel, number) )',
    'CREATE TABLE deleted_tables ( id TEXT NOT NULL, deleted_at DOUBLE PRECISION NOT NULL, previous TEXT,'
    ' rematch TEXT, PRIMARY KEY (id) )',
    'CREATE INDEX ix_deleted_tables_deleted_at ON deleted_tables (deleted_at)',
    'CREATE TABLE job_files ( job_id TEXT NOT NULL, name TEXT NOT NULL, piece INTEGER NOT NULL, content '
    'BYTEA NOT NULL, PRIMARY KEY (job_id, name, piece) )',
    'CREATE TABLE jobs ( id TEXT NOT NULL, kind TEXT NOT NULL, address TEXT, created_at DOUBLE PRECISION '
    'NOT NULL, seen_at DOUBLE PRECISION NOT NULL, ended_at DOUBLE PRECISION, holder TEXT NOT NULL, '
    'held_until DOUBLE PRECISION NOT NULL, tries INTEGER DEFAULT 0 NOT NULL, wants_to_stop BOOLEAN '
    'DEFAULT false NOT NULL, state BYTEA NOT NULL, PRIMARY KEY (id) )',
    'CREATE TABLE packed_steps ( table_id TEXT NOT NULL, first_step INTEGER NOT NULL, last_step INTEGER '
    'NOT NULL, lines BYTEA NOT NULL, PRIMARY KEY (table_id, first_step) )',
    'CREATE TABLE seats ( table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, '
    'person BOOLEAN NOT NULL, PRIMARY KEY (table_id, seat) )',
    'CREATE TABLE shops ( table_id TEXT NOT NULL, state BYTEA NOT NULL, PRIMARY KEY (table_id) )',
    'CREATE TABLE steps ( table_id TEXT NOT NULL, step INTEGER NOT NULL, lines BYTEA NOT NULL, deadline '
    'DOUBLE PRECISION, unattended BOOLEAN NOT NULL, paused_until DOUBLE PRECISION, PRIMARY KEY (table_id,'
    ' step) )',
    'CREATE TABLE tables ( id TEXT NOT NULL, seating BYTEA NOT NULL, "over" BOOLEAN DEFAULT false NOT '
    'NULL, game TEXT, game_version INTEGER, created_at DOUBLE PRECISION, started_at DOUBLE PRECISION, '
    'ended_at DOUBLE PRECISION, winner INTEGER, ending TEXT, turns INTEGER, kept_from DOUBLE PRECISION, '
    'pack_at DOUBLE PRECISION, PRIMARY KEY (id) )',
    'CREATE INDEX tables_by_age ON tables ("over", kept_from)',
    'CREATE INDEX tables_to_pack ON tables (pack_at) WHERE pack_at IS NOT NULL',
    'CREATE TABLE uptime ( seconds DOUBLE PRECISION NOT NULL )',
    'CREATE TABLE viewers ( table_id TEXT NOT NULL, key TEXT NOT NULL, viewer TEXT NOT NULL, PRIMARY KEY '
    '(table_id, key) )',
    'CREATE TABLE owners ( series TEXT NOT NULL, table_id TEXT NOT NULL, server BIGINT NOT NULL, '
    'uptime_offset DOUBLE PRECISION NOT NULL, PRIMARY KEY (series) )',
    'CREATE INDEX ix_owners_server ON owners (server)',
    'CREATE TABLE servers ( id BIGINT NOT NULL, host TEXT NOT NULL, port INTEGER NOT NULL, secret TEXT '
    'NOT NULL, uptime DOUBLE PRECISION NOT NULL, PRIMARY KEY (id) )',
)


_SAVE_TABLE: Final = Sql(
    'INSERT INTO tables (id, seating, game, created_at, kept_from) VALUES (?1, ?2, ?3, ?4, '
    "((julianday('now') - 2440587.5) * 86400)) ON CONFLICT (id) DO UPDATE SET seating = excluded.seating",
    'INSERT INTO tables (id, seating, game, created_at, kept_from) VALUES ($1::VARCHAR, $2, $3::VARCHAR, '
    "$4, date_part('epoch', statement_timestamp())) ON CONFLICT (id) DO UPDATE SET seating = "
    'excluded.seating',
)


def save_table(*, id: object, seating: object, game: object, created_at: object) -> Statement:
    return _SAVE_TABLE, (id, seating, game, created_at)


_SAVE_SEAT: Final = Sql(
    'INSERT INTO seats (table_id, seat, name, bot, person) VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT '
    '(table_id, seat) DO UPDATE SET name = excluded.name, bot = excluded.bot, person = excluded.person',
    'INSERT INTO seats (table_id, seat, name, bot, person) VALUES ($1::VARCHAR, $2::INTEGER, $3::VARCHAR,'
    ' $4::VARCHAR, $5) ON CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name, bot = '
    'excluded.bot, person = excluded.person',
)


def save_seat(*, table_id: object, seat: object, name: object, bot: object, person: object) -> Statement:
    return _SAVE_SEAT, (table_id, seat, name, bot, person)


_START_MATCH: Final = Sql(
    "UPDATE tables SET game_version=?1, started_at=?2, kept_from=NULL, pack_at=(((julianday('now') - "
    '2440587.5) * 86400) + ?3) WHERE tables.id = ?4',
    'UPDATE tables SET game_version=$1::INTEGER, started_at=$2, kept_from=NULL, '
    "pack_at=(date_part('epoch', statement_timestamp()) + $3) WHERE tables.id = $4::VARCHAR",
)


def start_match(*, game_version: object, started_at: object, pack_in: object, table: object) -> Statement:
    return _START_MATCH, (game_version, started_at, pack_in, table)


_END_MATCH: Final = Sql(
    "UPDATE tables SET over=1, ended_at=?1, winner=?2, ending=?3, turns=?4, kept_from=((julianday('now') "
    "- 2440587.5) * 86400), pack_at=((julianday('now') - 2440587.5) * 86400) WHERE tables.id = ?5",
    'UPDATE tables SET "over"=true, ended_at=$1, winner=$2::INTEGER, ending=$3::VARCHAR, '
    "turns=$4::INTEGER, kept_from=date_part('epoch', statement_timestamp()), pack_at=date_part('epoch', "
    'statement_timestamp()) WHERE tables.id = $5::VARCHAR',
)


def end_match(*, ended_at: object, winner: object, ending: object, turns: object, table: object) -> Statement:
    return _END_MATCH, (ended_at, winner, ending, turns, table)


_LOAD_TABLE: Final = Sql(
    'SELECT CAST(tables.seating AS BLOB) AS seating, tables.over FROM tables WHERE tables.id = ?1 AND NOT'
    ' (EXISTS (SELECT * FROM deleted_tables WHERE deleted_tables.id = ?1))',
    'SELECT CAST(tables.seating AS BYTEA) AS seating, tables."over" FROM tables WHERE tables.id = '
    '$1::VARCHAR AND NOT (EXISTS (SELECT * FROM deleted_tables WHERE deleted_tables.id = $1::VARCHAR))',
)


def load_table(*, table: object) -> Statement:
    return _LOAD_TABLE, (table,)


_ADD_STEP: Final = Sql(
    'INSERT INTO steps (table_id, step, lines, deadline, unattended, paused_until) VALUES (?1, ?2, ?3, '
    '?4, ?5, ?6)',
    'INSERT INTO steps (table_id, step, lines, deadline, unattended, paused_until) VALUES ($1::VARCHAR, '
    '$2::INTEGER, $3, $4, $5, $6)',
)


def add_step(*, table_id: object, step: object, lines: object, deadline: object, unattended: object, paused_until: object) -> Statement:
    return _ADD_STEP, (table_id, step, lines, deadline, unattended, paused_until)


_MARK_UNATTENDED: Final = Sql(
    'UPDATE steps SET unattended=1 WHERE steps.table_id = ?1 AND steps.step = ?2',
    'UPDATE steps SET unattended=true WHERE steps.table_id = $1::VARCHAR AND steps.step = $2::INTEGER',
)


def mark_unattended(*, table: object, at: object) -> Statement:
    return _MARK_UNATTENDED, (table, at)


_SAVE_CLOCK: Final = Sql(
    'UPDATE steps SET deadline=?1, paused_until=?2 WHERE steps.table_id = ?3 AND steps.step = ?4',
    'UPDATE steps SET deadline=$1, paused_until=$2 WHERE steps.table_id = $3::VARCHAR AND steps.step = '
    '$4::INTEGER',
)


def save_clock(*, deadline: object, paused_until: object, table: object, at: object) -> Statement:
    return _SAVE_CLOCK, (deadline, paused_until, table, at)


_LOAD_STEPS: Final = Sql(
    'SELECT steps.step AS step, 0 AS anon_1, CAST(steps.lines AS BLOB) AS lines, steps.deadline, '
    'steps.paused_until FROM steps WHERE steps.table_id = ?1 UNION ALL SELECT packed_steps.first_step, 1 '
    'AS anon_2, CAST(packed_steps.lines AS BLOB) AS lines, NULL AS anon_3, NULL AS anon__1 FROM '
    'packed_steps WHERE packed_steps.table_id = ?1 ORDER BY step',
    'SELECT steps.step AS step, false AS anon_1, CAST(steps.lines AS BYTEA) AS lines, steps.deadline, '
    'steps.paused_until FROM steps WHERE steps.table_id = $1::VARCHAR UNION ALL SELECT '
    'packed_steps.first_step, true AS anon_2, CAST(packed_steps.lines AS BYTEA) AS lines, NULL AS anon_3,'
    ' NULL AS anon__1 FROM packed_steps WHERE packed_steps.table_id = $1::VARCHAR ORDER BY step',
)


def load_steps(*, table: object) -> Statement:
    return _LOAD_STEPS, (table,)


_UNATTENDED_TABLES: Final = Sql(
    'SELECT tables.id FROM tables WHERE tables.over = 0 AND (SELECT steps.unattended FROM steps WHERE '
    'steps.table_id = tables.id ORDER BY steps.step DESC LIMIT 1 OFFSET 0) = 1',
    'SELECT tables.id FROM tables WHERE tables."over" = false AND (SELECT steps.unattended FROM steps '
    'WHERE steps.table_id = tables.id ORDER BY steps.step DESC LIMIT 1::INTEGER) = true',
)


def unattended_tables() -> Statement:
    return _UNATTENDED_TABLES, ()


_ADD_CHAT_LINE: Final = Sql(
    'INSERT INTO chat (table_id, channel, number, "key", line, position) VALUES (?1, ?2, ?3, ?4, ?5, '
    '(SELECT coalesce(max(chat.position), 0) + 1 AS anon_1 FROM chat WHERE chat.table_id = ?1))',
    'INSERT INTO chat (table_id, channel, number, key, line, position) VALUES ($1::VARCHAR, $2::INTEGER, '
    '$3::INTEGER, $4::VARCHAR, $5, (SELECT coalesce(max(chat.position), 0::INTEGER) + 1::INTEGER AS '
    'anon_1 FROM chat WHERE chat.table_id = $1::VARCHAR))',
)


def add_chat_line(*, table: object, channel: object, number: object, key: object, line: object) -> Statement:
    return _ADD_CHAT_LINE, (table, channel, number, key, line)


_TRIM_CHAT: Final = Sql(
    'DELETE FROM chat WHERE chat.table_id = ?1 AND chat.channel = ?2 AND chat.number <= ?3',
    'DELETE FROM chat WHERE chat.table_id = $1::VARCHAR AND chat.channel = $2::INTEGER AND chat.number <='
    ' $3::INTEGER',
)


def trim_chat(*, table: object, channel: object, up_to: object) -> Statement:
    return _TRIM_CHAT, (table, channel, up_to)


_LOAD_CHAT: Final = Sql(
    'SELECT chat."key", CAST(chat.line AS BLOB) AS line FROM chat WHERE chat.table_id = ?1 ORDER BY '
    'chat.position',
    'SELECT chat.key, CAST(chat.line AS BYTEA) AS line FROM chat WHERE chat.table_id = $1::VARCHAR ORDER '
    'BY chat.position',
)


def load_chat(*, table: object) -> Statement:
    return _LOAD_CHAT, (table,)


_SAVE_SHOP: Final = Sql(
    'INSERT INTO shops (table_id, state) VALUES (?1, ?2) ON CONFLICT (table_id) DO UPDATE SET state = '
    'excluded.state',
    'INSERT INTO shops (table_id, state) VALUES ($1::VARCHAR, $2) ON CONFLICT (table_id) DO UPDATE SET '
    'state = excluded.state',
)


def save_shop(*, table_id: object, state: object) -> Statement:
    return _SAVE_SHOP, (table_id, state)


_SAVE_VIEWERS: Final = Sql(
    'INSERT INTO viewers (table_id, "key", viewer) SELECT ?1 AS anon_1, anon_2."key", anon_2.value FROM '
    'json_each(?2) AS anon_2 WHERE 1 = 1 ON CONFLICT (table_id, "key") DO UPDATE SET viewer = '
    'excluded.viewer',
    'INSERT INTO viewers (table_id, key, viewer) SELECT $1::VARCHAR AS anon_1, anon_2.key, anon_2.value '
    'FROM json_each_text(CAST($2 AS JSON)) AS anon_2 WHERE true ON CONFLICT (table_id, key) DO UPDATE SET'
    ' viewer = excluded.viewer',
)


def save_viewers(*, table: object, by_key: object) -> Statement:
    return _SAVE_VIEWERS, (table, by_key)


_DROP_VIEWERS: Final = Sql(
    'DELETE FROM viewers WHERE viewers.table_id = ?1 AND viewers."key" IN (SELECT anon_1."key" FROM '
    'json_each(?2) AS anon_1)',
    'DELETE FROM viewers WHERE viewers.table_id = $1::VARCHAR AND viewers.key IN (SELECT anon_1.key FROM '
    'json_each_text(CAST($2 AS JSON)) AS anon_1)',
)


def drop_viewers(*, table: object, by_key: object) -> Statement:
    return _DROP_VIEWERS, (table, by_key)


_LOAD_SHOP: Final = Sql(
    "SELECT CAST(shops.state AS BLOB) AS state, (SELECT group_concat(viewers.viewer, ',') AS "
    'group_concat_1 FROM viewers WHERE viewers.table_id = ?1) AS anon_1 FROM shops WHERE shops.table_id ='
    ' ?1',
    "SELECT CAST(shops.state AS BYTEA) AS state, (SELECT string_agg(viewers.viewer, ','::VARCHAR) AS "
    'group_concat_1 FROM viewers WHERE viewers.table_id = $1::VARCHAR) AS anon_1 FROM shops WHERE '
    'shops.table_id = $1::VARCHAR',
)


def load_shop(*, table: object) -> Statement:
    return _LOAD_SHOP, (table,)


_START_UPTIME: Final = Sql(
    'INSERT INTO uptime (seconds) VALUES (0)',
    'INSERT INTO uptime (seconds) VALUES (0)',
)


def start_uptime() -> Statement:
    return _START_UPTIME, ()


_SAVE_UPTIME: Final = Sql(
    'UPDATE uptime SET seconds=?1 WHERE true = 1 AND uptime.seconds < ?1',
    'UPDATE uptime SET seconds=$1 WHERE false AND uptime.seconds < $1',
)


def save_uptime(*, now: object) -> Statement:
    return _SAVE_UPTIME, (now,)


_LOAD_UPTIME: Final = Sql(
    'SELECT uptime.seconds FROM uptime',
    'SELECT uptime.seconds FROM uptime',
)


def load_uptime() -> Statement:
    return _LOAD_UPTIME, ()


_SET_REVISION: Final = Sql(
    'INSERT INTO alembic_version (version_num) VALUES (?1)',
    'INSERT INTO alembic_version (version_num) VALUES ($1::VARCHAR)',
)


def set_revision(*, version_num: object) -> Statement:
    return _SET_REVISION, (version_num,)


_ADD_JOB: Final = Sql(
    'INSERT INTO jobs (id, kind, address, created_at, seen_at, holder, held_until, state) VALUES (?1, ?2,'
    " ?3, ((julianday('now') - 2440587.5) * 86400), ((julianday('now') - 2440587.5) * 86400), ?4, "
    "(((julianday('now') - 2440587.5) * 86400) + ?5), ?6)",
    'INSERT INTO jobs (id, kind, address, created_at, seen_at, holder, held_until, state) VALUES '
    "($1::VARCHAR, $2::VARCHAR, $3::VARCHAR, date_part('epoch', statement_timestamp()), "
    "date_part('epoch', statement_timestamp()), $4::VARCHAR, (date_part('epoch', statement_timestamp()) +"
    ' $5), $6)',
)


def add_job(*, job: object, kind: object, address: object, new_holder: object, seconds: object, new_state: object) -> Statement:
    return _ADD_JOB, (job, kind, address, new_holder, seconds, new_state)


_UNFINISHED_JOBS: Final = Sql(
    'SELECT jobs.id, jobs.kind, jobs.address, jobs.ended_at IS NULL AND jobs.held_until < '
    "((julianday('now') - 2440587.5) * 86400) AS anon_1 FROM jobs WHERE jobs.ended_at IS NULL ORDER BY "
    'jobs.created_at',
    'SELECT jobs.id, jobs.kind, jobs.address, jobs.ended_at IS NULL AND jobs.held_until < '
    "date_part('epoch', statement_timestamp()) AS anon_1 FROM jobs WHERE jobs.ended_at IS NULL ORDER BY "
    'jobs.created_at',
)


def unfinished_jobs() -> Statement:
    return _UNFINISHED_JOBS, ()


_LOAD_JOB: Final = Sql(
    "SELECT jobs.state, jobs.ended_at IS NOT NULL AS anon_1, ((julianday('now') - 2440587.5) * 86400) - "
    'jobs.seen_at AS anon_2 FROM jobs WHERE jobs.id = ?1',
    "SELECT jobs.state, jobs.ended_at IS NOT NULL AS anon_1, date_part('epoch', statement_timestamp()) - "
    'jobs.seen_at AS anon_2 FROM jobs WHERE jobs.id = $1::VARCHAR',
)


def load_job(*, job: object) -> Statement:
    return _LOAD_JOB, (job,)


_SEE_JOB: Final = Sql(
    "UPDATE jobs SET seen_at=((julianday('now') - 2440587.5) * 86400) WHERE jobs.id = ?1",
    "UPDATE jobs SET seen_at=date_part('epoch', statement_timestamp()) WHERE jobs.id = $1::VARCHAR",
)


def see_job(*, job: object) -> Statement:
    return _SEE_JOB, (job,)


_SEE_UNFINISHED_JOBS: Final = Sql(
    "UPDATE jobs SET seen_at=((julianday('now') - 2440587.5) * 86400) WHERE jobs.ended_at IS NULL",
    "UPDATE jobs SET seen_at=date_part('epoch', statement_timestamp()) WHERE jobs.ended_at IS NULL",
)


def see_unfinished_jobs() -> Statement:
    return _SEE_UNFINISHED_JOBS, ()


_ASK_JOB_TO_STOP: Final = Sql(
    'UPDATE jobs SET wants_to_stop=1 WHERE jobs.id = ?1',
    'UPDATE jobs SET wants_to_stop=true WHERE jobs.id = $1::VARCHAR',
)


def ask_job_to_stop(*, job: object) -> Statement:
    return _ASK_JOB_TO_STOP, (job,)


_END_FREE_JOB: Final = Sql(
    "UPDATE jobs SET address=NULL, ended_at=((julianday('now') - 2440587.5) * 86400), state=?1 WHERE "
    "jobs.id = ?2 AND jobs.ended_at IS NULL AND jobs.held_until < ((julianday('now') - 2440587.5) * "
    '86400)',
    "UPDATE jobs SET address=NULL, ended_at=date_part('epoch', statement_timestamp()), state=$1 WHERE "
    "jobs.id = $2::VARCHAR AND jobs.ended_at IS NULL AND jobs.held_until < date_part('epoch', "
    'statement_timestamp())',
)


def end_free_job(*, new_state: object, job: object) -> Statement:
    return _END_FREE_JOB, (new_state, job)


_TAKE_JOB: Final = Sql(
    "UPDATE jobs SET holder=?1, held_until=(((julianday('now') - 2440587.5) * 86400) + ?2), "
    'tries=(jobs.tries + 1), state=?3 WHERE jobs.id = ?4 AND jobs.ended_at IS NULL AND jobs.held_until < '
    "((julianday('now') - 2440587.5) * 86400)",
    "UPDATE jobs SET holder=$1::VARCHAR, held_until=(date_part('epoch', statement_timestamp()) + $2), "
    'tries=(jobs.tries + 1::INTEGER), state=$3 WHERE jobs.id = $4::VARCHAR AND jobs.ended_at IS NULL AND '
    "jobs.held_until < date_part('epoch', statement_timestamp())",
)


def take_job(*, new_holder: object, seconds: object, new_state: object, job: object) -> Statement:
    return _TAKE_JOB, (new_holder, seconds, new_state, job)


_LOAD_HELD_JOB: Final = Sql(
    "SELECT jobs.tries, jobs.wants_to_stop, ((julianday('now') - 2440587.5) * 86400) - jobs.seen_at AS "
    'anon_1 FROM jobs WHERE jobs.id = ?1 AND jobs.holder = ?2 AND jobs.ended_at IS NULL',
    "SELECT jobs.tries, jobs.wants_to_stop, date_part('epoch', statement_timestamp()) - jobs.seen_at AS "
    'anon_1 FROM jobs WHERE jobs.id = $1::VARCHAR AND jobs.holder = $2::VARCHAR AND jobs.ended_at IS NULL',
)


def load_held_job(*, job: object, held_by: object) -> Statement:
    return _LOAD_HELD_JOB, (job, held_by)


_RENEW_JOB: Final = Sql(
    "UPDATE jobs SET held_until=(((julianday('now') - 2440587.5) * 86400) + ?1), state=?2 WHERE jobs.id ="
    ' ?3 AND jobs.holder = ?4 AND jobs.ended_at IS NULL',
    "UPDATE jobs SET held_until=(date_part('epoch', statement_timestamp()) + $1), state=$2 WHERE jobs.id "
    '= $3::VARCHAR AND jobs.holder = $4::VARCHAR AND jobs.ended_at IS NULL',
)


def renew_job(*, seconds: object, new_state: object, job: object, held_by: object) -> Statement:
    return _RENEW_JOB, (seconds, new_state, job, held_by)


_RELEASE_JOB: Final = Sql(
    "UPDATE jobs SET holder='', held_until=0, tries=0, state=?1 WHERE jobs.id = ?2 AND jobs.holder = ?3 "
    'AND jobs.ended_at IS NULL',
    "UPDATE jobs SET holder=''::VARCHAR, held_until=0, tries=0::INTEGER, state=$1 WHERE jobs.id = "
    '$2::VARCHAR AND jobs.holder = $3::VARCHAR AND jobs.ended_at IS NULL',
)


def release_job(*, new_state: object, job: object, held_by: object) -> Statement:
    return _RELEASE_JOB, (new_state, job, held_by)


_END_HELD_JOB: Final = Sql(
    "UPDATE jobs SET address=NULL, ended_at=((julianday('now') - 2440587.5) * 86400), state=?1 WHERE "
    'jobs.id = ?2 AND jobs.holder = ?3 AND jobs.ended_at IS NULL',
    "UPDATE jobs SET address=NULL, ended_at=date_part('epoch', statement_timestamp()), state=$1 WHERE "
    'jobs.id = $2::VARCHAR AND jobs.holder = $3::VARCHAR AND jobs.ended_at IS NULL',
)


def end_held_job(*, new_state: object, job: object, held_by: object) -> Statement:
    return _END_HELD_JOB, (new_state, job, held_by)


_ADD_JOB_FILE: Final = Sql(
    'INSERT INTO job_files (job_id, name, piece, content) SELECT jobs.id, ?1 AS anon_1, ?2 AS anon_2, ?3 '
    'AS anon_3 FROM jobs WHERE jobs.id = ?4 AND jobs.holder = ?5 AND jobs.ended_at IS NULL',
    'INSERT INTO job_files (job_id, name, piece, content) SELECT jobs.id, $1::VARCHAR AS anon_1, '
    '$2::INTEGER AS anon_2, $3 AS anon_3 FROM jobs WHERE jobs.id = $4::VARCHAR AND jobs.holder = '
    '$5::VARCHAR AND jobs.ended_at IS NULL',
)


def add_job_file(*, file: object, piece: object, content: object, job: object, held_by: object) -> Statement:
    return _ADD_JOB_FILE, (file, piece, content, job, held_by)


_LOAD_JOB_FILE: Final = Sql(
    'SELECT job_files.content FROM job_files WHERE job_files.job_id = ?1 AND job_files.name = ?2 ORDER BY'
    ' job_files.piece',
    'SELECT job_files.content FROM job_files WHERE job_files.job_id = $1::VARCHAR AND job_files.name = '
    '$2::VARCHAR ORDER BY job_files.piece',
)


def load_job_file(*, job: object, file: object) -> Statement:
    return _LOAD_JOB_FILE, (job, file)


_DROP_JOB_FILE: Final = Sql(
    'DELETE FROM job_files WHERE job_files.job_id = ?1 AND job_files.name = ?2 AND (EXISTS (SELECT * FROM'
    ' jobs WHERE jobs.id = ?1 AND jobs.holder = ?3 AND jobs.ended_at IS NULL))',
    'DELETE FROM job_files WHERE job_files.job_id = $1::VARCHAR AND job_files.name = $2::VARCHAR AND '
    '(EXISTS (SELECT * FROM jobs WHERE jobs.id = $1::VARCHAR AND jobs.holder = $3::VARCHAR AND '
    'jobs.ended_at IS NULL))',
)


def drop_job_file(*, job: object, file: object, held_by: object) -> Statement:
    return _DROP_JOB_FILE, (job, file, held_by)


_TRIM_JOBS: Final = Sql(
    'DELETE FROM jobs WHERE jobs.ended_at IS NOT NULL AND (jobs.id NOT IN (SELECT jobs.id FROM jobs WHERE'
    ' jobs.ended_at IS NOT NULL ORDER BY jobs.ended_at DESC LIMIT ?1 OFFSET 0))',
    'DELETE FROM jobs WHERE jobs.ended_at IS NOT NULL AND (jobs.id NOT IN (SELECT jobs.id FROM jobs WHERE'
    ' jobs.ended_at IS NOT NULL ORDER BY jobs.ended_at DESC LIMIT $1))',
)


def trim_jobs(*, keep: object) -> Statement:
    return _TRIM_JOBS, (keep,)


_TRIM_JOB_FILES: Final = Sql(
    'DELETE FROM job_files WHERE (job_files.job_id NOT IN (SELECT jobs.id FROM jobs WHERE jobs.ended_at '
    "IS NULL)) AND (job_files.name = '' OR (job_files.job_id NOT IN (SELECT jobs.id FROM jobs)))",
    'DELETE FROM job_files WHERE (job_files.job_id NOT IN (SELECT jobs.id FROM jobs WHERE jobs.ended_at '
    "IS NULL)) AND (job_files.name = ''::VARCHAR OR (job_files.job_id NOT IN (SELECT jobs.id FROM jobs)))",
)


def trim_job_files() -> Statement:
    return _TRIM_JOB_FILES, ()


_TABLES_TO_PACK: Final = Sql(
    "SELECT tables.id, tables.pack_at FROM tables WHERE tables.pack_at <= ((julianday('now') - 2440587.5)"
    ' * 86400) LIMIT ?1 OFFSET 0',
    "SELECT tables.id, tables.pack_at FROM tables WHERE tables.pack_at <= date_part('epoch', "
    'statement_timestamp()) LIMIT $1',
)


def tables_to_pack(*, most: object) -> Statement:
    return _TABLES_TO_PACK, (most,)


_LOAD_UNPACKED_STEPS: Final = Sql(
    'SELECT steps.step, CAST(steps.lines AS BLOB) AS lines FROM steps WHERE steps.table_id = ?1 ORDER BY '
    'steps.step',
    'SELECT steps.step, CAST(steps.lines AS BYTEA) AS lines FROM steps WHERE steps.table_id = $1::VARCHAR'
    ' ORDER BY steps.step',
)


def load_unpacked_steps(*, table: object) -> Statement:
    return _LOAD_UNPACKED_STEPS, (table,)


_ADD_PACKED_STEPS: Final = Sql(
    'INSERT INTO packed_steps (table_id, first_step, last_step, lines) SELECT tables.id, ?1 AS anon_1, ?2'
    ' AS anon_2, ?3 AS anon_3 FROM tables WHERE tables.id = ?4 ON CONFLICT (table_id, first_step) DO '
    'UPDATE SET first_step = excluded.first_step',
    'INSERT INTO packed_steps (table_id, first_step, last_step, lines) SELECT tables.id, $1::INTEGER AS '
    'anon_1, $2::INTEGER AS anon_2, $3 AS anon_3 FROM tables WHERE tables.id = $4::VARCHAR ON CONFLICT '
    '(table_id, first_step) DO UPDATE SET first_step = excluded.first_step',
)


def add_packed_steps(*, first_step: object, last_step: object, lines: object, table: object) -> Statement:
    return _ADD_PACKED_STEPS, (first_step, last_step, lines, table)


_DROP_PACKED_STEPS: Final = Sql(
    'DELETE FROM steps WHERE steps.table_id = ?1 AND steps.step <= (SELECT max(packed_steps.last_step) AS'
    ' max_1 FROM packed_steps WHERE packed_steps.table_id = ?1)',
    'DELETE FROM steps WHERE steps.table_id = $1::VARCHAR AND steps.step <= (SELECT '
    'max(packed_steps.last_step) AS max_1 FROM packed_steps WHERE packed_steps.table_id = $1::VARCHAR)',
)


def drop_packed_steps(*, table: object) -> Statement:
    return _DROP_PACKED_STEPS, (table,)


_MARK_PACKED: Final = Sql(
    'UPDATE tables SET pack_at=NULL WHERE tables.id = ?1 AND tables.pack_at = ?2',
    'UPDATE tables SET pack_at=NULL WHERE tables.id = $1::VARCHAR AND tables.pack_at = $2',
)


def mark_packed(*, table: object, due: object) -> Statement:
    return _MARK_PACKED, (table, due)


_OLD_UNSTARTED_TABLES: Final = Sql(
    'SELECT tables.id, CAST(tables.seating AS BLOB) AS seating FROM tables WHERE tables.kept_from < '
    "((julianday('now') - 2440587.5) * 86400) - ?1 AND tables.over = 0 AND NOT (EXISTS (SELECT * FROM "
    'steps WHERE steps.table_id = tables.id)) LIMIT ?2 OFFSET 0',
    'SELECT tables.id, CAST(tables.seating AS BYTEA) AS seating FROM tables WHERE tables.kept_from < '
    'date_part(\'epoch\', statement_timestamp()) - $1 AND tables."over" = false AND NOT (EXISTS (SELECT * '
    'FROM steps WHERE steps.table_id = tables.id)) LIMIT $2',
)


def old_unstarted_tables(*, seconds: object, most: object) -> Statement:
    return _OLD_UNSTARTED_TABLES, (seconds, most)


_OLD_FINISHED_TABLES: Final = Sql(
    'SELECT tables.id, CAST(tables.seating AS BLOB) AS seating FROM tables WHERE tables.kept_from < '
    "((julianday('now') - 2440587.5) * 86400) - ?1 AND tables.over = 1 LIMIT ?2 OFFSET 0",
    'SELECT tables.id, CAST(tables.seating AS BYTEA) AS seating FROM tables WHERE tables.kept_from < '
    'date_part(\'epoch\', statement_timestamp()) - $1 AND tables."over" = true LIMIT $2',
)


def old_finished_tables(*, seconds: object, most: object) -> Statement:
    return _OLD_FINISHED_TABLES, (seconds, most)


_MARK_DELETED: Final = Sql(
    "INSERT INTO deleted_tables (id, deleted_at, previous, rematch) SELECT tables.id, ((julianday('now') "
    '- 2440587.5) * 86400) AS anon_1, ?1 AS anon_2, ?2 AS anon_3 FROM tables WHERE tables.id = ?3 ON '
    'CONFLICT (id) DO UPDATE SET deleted_at = excluded.deleted_at',
    "INSERT INTO deleted_tables (id, deleted_at, previous, rematch) SELECT tables.id, date_part('epoch', "
    'statement_timestamp()) AS anon_1, $1::VARCHAR AS anon_2, $2::VARCHAR AS anon_3 FROM tables WHERE '
    'tables.id = $3::VARCHAR ON CONFLICT (id) DO UPDATE SET deleted_at = excluded.deleted_at',
)


def mark_deleted(*, previous: object, rematch: object, table: object) -> Statement:
    return _MARK_DELETED, (previous, rematch, table)


_MARK_DELETED_IF_OLD: Final = Sql(
    "INSERT INTO deleted_tables (id, deleted_at, previous, rematch) SELECT tables.id, ((julianday('now') "
    '- 2440587.5) * 86400) AS anon_1, ?1 AS anon_2, ?2 AS anon_3 FROM tables WHERE tables.id = ?3 AND '
    "tables.kept_from < ((julianday('now') - 2440587.5) * 86400) - ?4 ON CONFLICT (id) DO UPDATE SET "
    'deleted_at = excluded.deleted_at',
    "INSERT INTO deleted_tables (id, deleted_at, previous, rematch) SELECT tables.id, date_part('epoch', "
    'statement_timestamp()) AS anon_1, $1::VARCHAR AS anon_2, $2::VARCHAR AS anon_3 FROM tables WHERE '
    "tables.id = $3::VARCHAR AND tables.kept_from < date_part('epoch', statement_timestamp()) - $4 ON "
    'CONFLICT (id) DO UPDATE SET deleted_at = excluded.deleted_at',
)


def mark_deleted_if_old(*, previous: object, rematch: object, table: object, seconds: object) -> Statement:
    return _MARK_DELETED_IF_OLD, (previous, rematch, table, seconds)


_LOAD_DELETED_LINKS: Final = Sql(
    'SELECT deleted_tables.previous, deleted_tables.rematch FROM deleted_tables WHERE deleted_tables.id ='
    ' ?1',
    'SELECT deleted_tables.previous, deleted_tables.rematch FROM deleted_tables WHERE deleted_tables.id ='
    ' $1::VARCHAR',
)


def load_deleted_links(*, table: object) -> Statement:
    return _LOAD_DELETED_LINKS, (table,)


_LATELY_DELETED: Final = Sql(
    "SELECT deleted_tables.id FROM deleted_tables WHERE deleted_tables.deleted_at > ((julianday('now') - "
    '2440587.5) * 86400) - ?1',
    "SELECT deleted_tables.id FROM deleted_tables WHERE deleted_tables.deleted_at > date_part('epoch', "
    'statement_timestamp()) - $1',
)


def lately_deleted(*, seconds: object) -> Statement:
    return _LATELY_DELETED, (seconds,)


_DROP_LATELY_DELETED: Final = [Sql(
    'DELETE FROM viewers WHERE viewers.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM viewers WHERE viewers.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM steps WHERE steps.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM steps WHERE steps.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM shops WHERE shops.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM shops WHERE shops.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM seats WHERE seats.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM seats WHERE seats.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM packed_steps WHERE packed_steps.table_id IN (SELECT deleted_tables.id FROM '
    "deleted_tables WHERE deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM packed_steps WHERE packed_steps.table_id IN (SELECT deleted_tables.id FROM '
    "deleted_tables WHERE deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM chat WHERE chat.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM chat WHERE chat.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM tables WHERE tables.id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM tables WHERE tables.id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
)]


def drop_lately_deleted(*, seconds: object) -> list[Statement]:
    return [(sql, (seconds,)) for sql in _DROP_LATELY_DELETED]
