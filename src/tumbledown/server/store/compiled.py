"""Written by `tools/compile_sql.py` from `schema.py` and `*statements.py`. Edit those, not this."""
# fmt: off
# ruff: noqa: A002, E501

from typing import Final

from tumbledown.server.store.database import Sql, Statement

VERSION: Final = 4

SQLITE_SCHEMA: Final = (
    'CREATE TABLE alembic_version ( version_num VARCHAR(32) NOT NULL, PRIMARY KEY (version_num) )',
    'CREATE TABLE blocks ( player TEXT NOT NULL, blocked TEXT NOT NULL, PRIMARY KEY (player, blocked) ) '
    'WITHOUT ROWID',
    'CREATE INDEX ix_blocks_blocked ON blocks (blocked)',
    'CREATE TABLE challenge_pushes ( player TEXT NOT NULL, sent_at REAL NOT NULL, PRIMARY KEY (player) ) '
    'WITHOUT ROWID',
    'CREATE TABLE chat ( table_id TEXT NOT NULL, channel INTEGER NOT NULL, number INTEGER NOT NULL, "key"'
    ' TEXT NOT NULL, line BLOB NOT NULL, position INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (table_id, '
    'channel, number) )',
    'CREATE TABLE club ( invitation_only INTEGER NOT NULL, is_as_read INTEGER NOT NULL )',
    'CREATE TABLE codes ( code_hash TEXT NOT NULL, player TEXT, expires_at REAL NOT NULL, PRIMARY KEY '
    '(code_hash) )',
    'CREATE INDEX ix_codes_player ON codes (player)',
    'CREATE TABLE deleted_tables ( id TEXT NOT NULL, deleted_at REAL NOT NULL, previous TEXT, rematch '
    'TEXT, PRIMARY KEY (id) ) WITHOUT ROWID',
    'CREATE INDEX ix_deleted_tables_deleted_at ON deleted_tables (deleted_at)',
    'CREATE TABLE devices ( id TEXT NOT NULL, player TEXT, key_hash TEXT, name TEXT NOT NULL, added_at '
    'REAL NOT NULL, revoked_at REAL, PRIMARY KEY (id) )',
    'CREATE INDEX devices_revoked ON devices (revoked_at) WHERE revoked_at IS NOT NULL',
    'CREATE UNIQUE INDEX ix_devices_key_hash ON devices (key_hash)',
    'CREATE INDEX ix_devices_player ON devices (player)',
    'CREATE TABLE job_files ( job_id TEXT NOT NULL, name TEXT NOT NULL, piece INTEGER NOT NULL, content '
    'BLOB NOT NULL, PRIMARY KEY (job_id, name, piece) )',
    'CREATE TABLE jobs ( id TEXT NOT NULL, kind TEXT NOT NULL, address TEXT, created_at REAL NOT NULL, '
    'seen_at REAL NOT NULL, ended_at REAL, holder TEXT NOT NULL, held_until REAL NOT NULL, tries INTEGER '
    'DEFAULT 0 NOT NULL, wants_to_stop INTEGER DEFAULT 0 NOT NULL, state BLOB NOT NULL, table_id TEXT, '
    'PRIMARY KEY (id) )',
    'CREATE TABLE new_names ( token_hash TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (token_hash) ) '
    'WITHOUT ROWID',
    'CREATE TABLE packed_steps ( table_id TEXT NOT NULL, first_step INTEGER NOT NULL, last_step INTEGER '
    'NOT NULL, lines BLOB NOT NULL, PRIMARY KEY (table_id, first_step) )',
    'CREATE TABLE player_tokens ( token_hash TEXT NOT NULL, player TEXT NOT NULL, device TEXT, PRIMARY '
    'KEY (token_hash) ) WITHOUT ROWID',
    'CREATE INDEX ix_player_tokens_player ON player_tokens (player)',
    'CREATE INDEX player_tokens_by_device ON player_tokens (device) WHERE device IS NOT NULL',
    'CREATE TABLE players ( id TEXT NOT NULL, name TEXT NOT NULL, appearance TEXT NOT NULL, recovery_hash'
    ' TEXT NOT NULL, joined_at REAL NOT NULL, hidden INTEGER DEFAULT 0 NOT NULL, banned_at REAL, PRIMARY '
    'KEY (id) )',
    'CREATE UNIQUE INDEX ix_players_appearance ON players (appearance)',
    'CREATE UNIQUE INDEX ix_players_recovery_hash ON players (recovery_hash)',
    'CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL',
    'CREATE TABLE progress ( player TEXT NOT NULL, learned BLOB NOT NULL, PRIMARY KEY (player) )',
    'CREATE TABLE push_key ( public TEXT NOT NULL, private TEXT NOT NULL, PRIMARY KEY (public) )',
    'CREATE TABLE ratings ( player TEXT NOT NULL, game TEXT NOT NULL, rating REAL NOT NULL, deviation '
    'REAL NOT NULL, games INTEGER NOT NULL, opponents INTEGER NOT NULL, settled INTEGER NOT NULL, PRIMARY'
    ' KEY (player, game) )',
    'CREATE INDEX ratings_settled ON ratings (game, rating, player) WHERE settled',
    'CREATE TABLE results ( id TEXT NOT NULL, seat INTEGER NOT NULL, played_at TEXT NOT NULL, player '
    'TEXT, bot TEXT, game TEXT NOT NULL, ended_at REAL NOT NULL, outcome TEXT NOT NULL, ending TEXT NOT '
    'NULL, arranged INTEGER NOT NULL, rating REAL, change REAL, PRIMARY KEY (id, seat) ) WITHOUT ROWID',
    'CREATE INDEX results_by_player ON results (player, ended_at)',
    'CREATE TABLE seats ( table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, '
    'person INTEGER NOT NULL, player TEXT, over INTEGER DEFAULT 0 NOT NULL, created_at REAL, PRIMARY KEY '
    '(table_id, seat) ) WITHOUT ROWID',
    'CREATE INDEX seats_by_player ON seats (player, over, created_at) WHERE player IS NOT NULL',
    'CREATE TABLE seeks ( id TEXT NOT NULL, player TEXT NOT NULL, game TEXT NOT NULL, rated INTEGER NOT '
    'NULL, days INTEGER, seats INTEGER NOT NULL, public INTEGER NOT NULL, opponent TEXT, rating REAL NOT '
    'NULL, opened_at REAL NOT NULL, expires_at REAL NOT NULL, table_id TEXT, PRIMARY KEY (id) )',
    'CREATE INDEX ix_seeks_opponent ON seeks (opponent)',
    'CREATE INDEX ix_seeks_player ON seeks (player)',
    'CREATE INDEX seeks_by_table ON seeks (table_id, opponent, opened_at)',
    'CREATE TABLE shops ( table_id TEXT NOT NULL, state BLOB NOT NULL, PRIMARY KEY (table_id) )',
    'CREATE TABLE steps ( table_id TEXT NOT NULL, step INTEGER NOT NULL, lines BLOB NOT NULL, deadline '
    'REAL, unattended INTEGER NOT NULL, paused_until REAL, to_act INTEGER, PRIMARY KEY (table_id, step) )'
    ' WITHOUT ROWID',
    'CREATE TABLE subscriptions ( device TEXT NOT NULL, player TEXT NOT NULL, endpoint TEXT NOT NULL, '
    'p256dh TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL, PRIMARY KEY (device) )',
    'CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint)',
    'CREATE INDEX ix_subscriptions_player ON subscriptions (player)',
    'CREATE TABLE table_pushes ( table_id TEXT NOT NULL, player TEXT NOT NULL, last_move INTEGER NOT '
    'NULL, PRIMARY KEY (table_id, player) ) WITHOUT ROWID',
    'CREATE INDEX ix_table_pushes_player ON table_pushes (player)',
    'CREATE TABLE tables ( id TEXT NOT NULL, seating BLOB NOT NULL, over INTEGER DEFAULT 0 NOT NULL, game'
    ' TEXT, game_version INTEGER, created_at REAL, started_at REAL, ended_at REAL, winner INTEGER, ending'
    ' TEXT, turns INTEGER, kept_from REAL, pack_at REAL, due_at REAL, public INTEGER DEFAULT 0 NOT NULL, '
    'PRIMARY KEY (id) )',
    'CREATE INDEX tables_by_age ON tables (over, kept_from)',
    'CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL',
    'CREATE INDEX tables_public ON tables (created_at) WHERE public',
    'CREATE INDEX tables_to_pack ON tables (pack_at) WHERE pack_at IS NOT NULL',
    'CREATE TABLE tallies ( player TEXT NOT NULL, private_too INTEGER NOT NULL, opponent TEXT NOT NULL, '
    'bot TEXT, won INTEGER NOT NULL, lost INTEGER NOT NULL, drawn INTEGER NOT NULL, played INTEGER NOT '
    'NULL, PRIMARY KEY (player, private_too, opponent) ) WITHOUT ROWID',
    'CREATE INDEX tallies_by_played ON tallies (player, private_too, played, opponent)',
    'CREATE TABLE tournament_entries ( tournament TEXT NOT NULL, player TEXT NOT NULL, entrant INTEGER, '
    'PRIMARY KEY (tournament, player) ) WITHOUT ROWID',
    'CREATE INDEX ix_tournament_entries_player ON tournament_entries (player)',
    'CREATE TABLE tournament_hosts ( tournament TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, '
    'PRIMARY KEY (tournament) )',
    'CREATE INDEX ix_tournament_hosts_player ON tournament_hosts (player)',
    'CREATE TABLE tournament_matches ( played_at TEXT NOT NULL, tournament TEXT NOT NULL, only_bots '
    'INTEGER NOT NULL, ends_at REAL NOT NULL, PRIMARY KEY (played_at) )',
    'CREATE INDEX ix_tournament_matches_tournament ON tournament_matches (tournament)',
    'CREATE TABLE tournaments ( id TEXT NOT NULL, revision INTEGER NOT NULL, opened_at REAL NOT NULL, '
    'changed_at REAL NOT NULL, game TEXT NOT NULL, system TEXT NOT NULL, status TEXT NOT NULL, players '
    'INTEGER NOT NULL, listed INTEGER NOT NULL, due_at REAL, state BLOB NOT NULL, PRIMARY KEY (id) )',
    'CREATE INDEX tournaments_by_status ON tournaments (status, changed_at)',
    'CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL',
    'CREATE INDEX tournaments_listed ON tournaments (opened_at) WHERE listed',
    'CREATE TABLE uptime ( seconds REAL NOT NULL )',
    'CREATE TABLE viewers ( table_id TEXT NOT NULL, "key" TEXT NOT NULL, viewer TEXT NOT NULL, PRIMARY '
    'KEY (table_id, "key") ) WITHOUT ROWID',
)

POSTGRESQL_SCHEMA: Final = (
    'CREATE TABLE alembic_version ( version_num VARCHAR(32) NOT NULL, PRIMARY KEY (version_num) )',
    'CREATE TABLE blocks ( player TEXT NOT NULL, blocked TEXT NOT NULL, PRIMARY KEY (player, blocked) )',
    'CREATE INDEX ix_blocks_blocked ON blocks (blocked)',
    'CREATE TABLE challenge_pushes ( player TEXT NOT NULL, sent_at DOUBLE PRECISION NOT NULL, PRIMARY KEY'
    ' (player) )',
    'CREATE TABLE chat ( table_id TEXT NOT NULL, channel INTEGER NOT NULL, number INTEGER NOT NULL, key '
    'TEXT NOT NULL, line BYTEA NOT NULL, position INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (table_id, '
    'channel, number) )',
    'CREATE TABLE club ( invitation_only BOOLEAN NOT NULL, is_as_read BOOLEAN NOT NULL )',
    'CREATE TABLE codes ( code_hash TEXT NOT NULL, player TEXT, expires_at DOUBLE PRECISION NOT NULL, '
    'PRIMARY KEY (code_hash) )',
    'CREATE INDEX ix_codes_player ON codes (player)',
    'CREATE TABLE deleted_tables ( id TEXT NOT NULL, deleted_at DOUBLE PRECISION NOT NULL, previous TEXT,'
    ' rematch TEXT, PRIMARY KEY (id) )',
    'CREATE INDEX ix_deleted_tables_deleted_at ON deleted_tables (deleted_at)',
    'CREATE TABLE devices ( id TEXT NOT NULL, player TEXT, key_hash TEXT, name TEXT NOT NULL, added_at '
    'DOUBLE PRECISION NOT NULL, revoked_at DOUBLE PRECISION, PRIMARY KEY (id) )',
    'CREATE INDEX devices_revoked ON devices (revoked_at) WHERE revoked_at IS NOT NULL',
    'CREATE UNIQUE INDEX ix_devices_key_hash ON devices (key_hash)',
    'CREATE INDEX ix_devices_player ON devices (player)',
    'CREATE TABLE job_files ( job_id TEXT NOT NULL, name TEXT NOT NULL, piece INTEGER NOT NULL, content '
    'BYTEA NOT NULL, PRIMARY KEY (job_id, name, piece) )',
    'CREATE TABLE jobs ( id TEXT NOT NULL, kind TEXT NOT NULL, address TEXT, created_at DOUBLE PRECISION '
    'NOT NULL, seen_at DOUBLE PRECISION NOT NULL, ended_at DOUBLE PRECISION, holder TEXT NOT NULL, '
    'held_until DOUBLE PRECISION NOT NULL, tries INTEGER DEFAULT 0 NOT NULL, wants_to_stop BOOLEAN '
    'DEFAULT false NOT NULL, state BYTEA NOT NULL, table_id TEXT, PRIMARY KEY (id) )',
    'CREATE TABLE new_names ( token_hash TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (token_hash) )',
    'CREATE TABLE packed_steps ( table_id TEXT NOT NULL, first_step INTEGER NOT NULL, last_step INTEGER '
    'NOT NULL, lines BYTEA NOT NULL, PRIMARY KEY (table_id, first_step) )',
    'CREATE TABLE player_tokens ( token_hash TEXT NOT NULL, player TEXT NOT NULL, device TEXT, PRIMARY '
    'KEY (token_hash) )',
    'CREATE INDEX ix_player_tokens_player ON player_tokens (player)',
    'CREATE INDEX player_tokens_by_device ON player_tokens (device) WHERE device IS NOT NULL',
    'CREATE TABLE players ( id TEXT NOT NULL, name TEXT NOT NULL, appearance TEXT NOT NULL, recovery_hash'
    ' TEXT NOT NULL, joined_at DOUBLE PRECISION NOT NULL, hidden BOOLEAN DEFAULT false NOT NULL, '
    'banned_at DOUBLE PRECISION, PRIMARY KEY (id) )',
    'CREATE UNIQUE INDEX ix_players_appearance ON players (appearance)',
    'CREATE UNIQUE INDEX ix_players_recovery_hash ON players (recovery_hash)',
    'CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL',
    'CREATE TABLE progress ( player TEXT NOT NULL, learned BYTEA NOT NULL, PRIMARY KEY (player) )',
    'CREATE TABLE push_key ( public TEXT NOT NULL, private TEXT NOT NULL, PRIMARY KEY (public) )',
    'CREATE TABLE ratings ( player TEXT NOT NULL, game TEXT NOT NULL, rating DOUBLE PRECISION NOT NULL, '
    'deviation DOUBLE PRECISION NOT NULL, games INTEGER NOT NULL, opponents INTEGER NOT NULL, settled '
    'BOOLEAN NOT NULL, PRIMARY KEY (player, game) )',
    'CREATE INDEX ratings_settled ON ratings (game, rating, player) WHERE settled',
    'CREATE TABLE results ( id TEXT NOT NULL, seat INTEGER NOT NULL, played_at TEXT NOT NULL, player '
    'TEXT, bot TEXT, game TEXT NOT NULL, ended_at DOUBLE PRECISION NOT NULL, outcome TEXT NOT NULL, '
    'ending TEXT NOT NULL, arranged BOOLEAN NOT NULL, rating DOUBLE PRECISION, change DOUBLE PRECISION, '
    'PRIMARY KEY (id, seat) )',
    'CREATE INDEX results_by_player ON results (player, ended_at)',
    'CREATE TABLE seats ( table_id TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot TEXT, '
    'person BOOLEAN NOT NULL, player TEXT, "over" BOOLEAN DEFAULT false NOT NULL, created_at DOUBLE '
    'PRECISION, PRIMARY KEY (table_id, seat) )',
    'CREATE INDEX seats_by_player ON seats (player, "over", created_at) WHERE player IS NOT NULL',
    'CREATE TABLE seeks ( id TEXT NOT NULL, player TEXT NOT NULL, game TEXT NOT NULL, rated BOOLEAN NOT '
    'NULL, days INTEGER, seats INTEGER NOT NULL, public BOOLEAN NOT NULL, opponent TEXT, rating DOUBLE '
    'PRECISION NOT NULL, opened_at DOUBLE PRECISION NOT NULL, expires_at DOUBLE PRECISION NOT NULL, '
    'table_id TEXT, PRIMARY KEY (id) )',
    'CREATE INDEX ix_seeks_opponent ON seeks (opponent)',
    'CREATE INDEX ix_seeks_player ON seeks (player)',
    'CREATE INDEX seeks_by_table ON seeks (table_id, opponent, opened_at)',
    'CREATE TABLE shops ( table_id TEXT NOT NULL, state BYTEA NOT NULL, PRIMARY KEY (table_id) )',
    'CREATE TABLE steps ( table_id TEXT NOT NULL, step INTEGER NOT NULL, lines BYTEA NOT NULL, deadline '
    'DOUBLE PRECISION, unattended BOOLEAN NOT NULL, paused_until DOUBLE PRECISION, to_act INTEGER, '
    'PRIMARY KEY (table_id, step) )',
    'CREATE TABLE subscriptions ( device TEXT NOT NULL, player TEXT NOT NULL, endpoint TEXT NOT NULL, '
    'p256dh TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL, PRIMARY KEY (device) )',
    'CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint)',
    'CREATE INDEX ix_subscriptions_player ON subscriptions (player)',
    'CREATE TABLE table_pushes ( table_id TEXT NOT NULL, player TEXT NOT NULL, last_move INTEGER NOT '
    'NULL, PRIMARY KEY (table_id, player) )',
    'CREATE INDEX ix_table_pushes_player ON table_pushes (player)',
    'CREATE TABLE tables ( id TEXT NOT NULL, seating BYTEA NOT NULL, "over" BOOLEAN DEFAULT false NOT '
    'NULL, game TEXT, game_version INTEGER, created_at DOUBLE PRECISION, started_at DOUBLE PRECISION, '
    'ended_at DOUBLE PRECISION, winner INTEGER, ending TEXT, turns INTEGER, kept_from DOUBLE PRECISION, '
    'pack_at DOUBLE PRECISION, due_at DOUBLE PRECISION, public BOOLEAN DEFAULT false NOT NULL, PRIMARY '
    'KEY (id) )',
    'CREATE INDEX tables_by_age ON tables ("over", kept_from)',
    'CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL',
    'CREATE INDEX tables_public ON tables (created_at) WHERE public',
    'CREATE INDEX tables_to_pack ON tables (pack_at) WHERE pack_at IS NOT NULL',
    'CREATE TABLE tallies ( player TEXT NOT NULL, private_too BOOLEAN NOT NULL, opponent TEXT NOT NULL, '
    'bot TEXT, won INTEGER NOT NULL, lost INTEGER NOT NULL, drawn INTEGER NOT NULL, played INTEGER NOT '
    'NULL, PRIMARY KEY (player, private_too, opponent) )',
    'CREATE INDEX tallies_by_played ON tallies (player, private_too, played, opponent)',
    'CREATE TABLE tournament_entries ( tournament TEXT NOT NULL, player TEXT NOT NULL, entrant INTEGER, '
    'PRIMARY KEY (tournament, player) )',
    'CREATE INDEX ix_tournament_entries_player ON tournament_entries (player)',
    'CREATE TABLE tournament_hosts ( tournament TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, '
    'PRIMARY KEY (tournament) )',
    'CREATE INDEX ix_tournament_hosts_player ON tournament_hosts (player)',
    'CREATE TABLE tournament_matches ( played_at TEXT NOT NULL, tournament TEXT NOT NULL, only_bots '
    'BOOLEAN NOT NULL, ends_at DOUBLE PRECISION NOT NULL, PRIMARY KEY (played_at) )',
    'CREATE INDEX ix_tournament_matches_tournament ON tournament_matches (tournament)',
    'CREATE TABLE tournaments ( id TEXT NOT NULL, revision INTEGER NOT NULL, opened_at DOUBLE PRECISION '
    'NOT NULL, changed_at DOUBLE PRECISION NOT NULL, game TEXT NOT NULL, system TEXT NOT NULL, status '
    'TEXT NOT NULL, players INTEGER NOT NULL, listed BOOLEAN NOT NULL, due_at DOUBLE PRECISION, state '
    'BYTEA NOT NULL, PRIMARY KEY (id) )',
    'CREATE INDEX tournaments_by_status ON tournaments (status, changed_at)',
    'CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL',
    'CREATE INDEX tournaments_listed ON tournaments (opened_at) WHERE listed',
    'CREATE TABLE uptime ( seconds DOUBLE PRECISION NOT NULL )',
    'CREATE TABLE viewers ( table_id TEXT NOT NULL, key TEXT NOT NULL, viewer TEXT NOT NULL, PRIMARY KEY '
    '(table_id, key) )',
    'CREATE TABLE owners ( series TEXT NOT NULL, table_id TEXT NOT NULL, server BIGINT NOT NULL, '
    'uptime_offset DOUBLE PRECISION NOT NULL, PRIMARY KEY (series) )',
    'CREATE INDEX ix_owners_server ON owners (server)',
    'CREATE TABLE servers ( id BIGINT NOT NULL, host TEXT NOT NULL, port INTEGER NOT NULL, secret TEXT '
    'NOT NULL, uptime DOUBLE PRECISION NOT NULL, PRIMARY KEY (id) )',
)


_FIND_PLAYERS: Final = Sql(
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    "WHERE (?1 = '' OR replace(players.appearance, ?1, '') != players.appearance) AND (players.banned_at "
    'IS NOT NULL OR CAST(?2 AS BOOLEAN) = 1) ORDER BY players.joined_at DESC, players.id LIMIT ?3 OFFSET '
    '?4',
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    "WHERE ($1::VARCHAR = ''::VARCHAR OR replace(players.appearance, $1::VARCHAR, ''::VARCHAR) != "
    'players.appearance) AND (players.banned_at IS NOT NULL OR CAST($2 AS BOOLEAN)) ORDER BY '
    'players.joined_at DESC, players.id LIMIT $3::INTEGER OFFSET $4::INTEGER',
)


def find_players(*, part: object, anyone: object, most: object, skip: object) -> Statement:
    return _FIND_PLAYERS, (part, anyone, most, skip)


_RENAME_PLAYER: Final = Sql(
    'UPDATE players SET name=?1, appearance=?2 WHERE players.id = ?3',
    'UPDATE players SET name=$1::VARCHAR, appearance=$2::VARCHAR WHERE players.id = $3::VARCHAR',
)


def rename_player(*, name: object, appearance: object, owner: object) -> Statement:
    return _RENAME_PLAYER, (name, appearance, owner)


_BAN_PLAYER: Final = [Sql(
    "UPDATE players SET banned_at=((julianday('now') - 2440587.5) * 86400) WHERE players.id = ?1",
    "UPDATE players SET banned_at=date_part('epoch', statement_timestamp()) WHERE players.id = "
    '$1::VARCHAR',
), Sql(
    'DELETE FROM seeks WHERE (seeks.player = ?1 OR seeks.opponent = ?1) AND seeks.table_id IS NULL',
    'DELETE FROM seeks WHERE (seeks.player = $1::VARCHAR OR seeks.opponent = $1::VARCHAR) AND '
    'seeks.table_id IS NULL',
), Sql(
    'DELETE FROM codes WHERE codes.player = ?1',
    'DELETE FROM codes WHERE codes.player = $1::VARCHAR',
)]


def ban_player(*, owner: object) -> list[Statement]:
    return [(sql, (owner,)) for sql in _BAN_PLAYER]


_UNBAN_PLAYER: Final = Sql(
    'UPDATE players SET banned_at=NULL WHERE players.id = ?1',
    'UPDATE players SET banned_at=NULL WHERE players.id = $1::VARCHAR',
)


def unban_player(*, owner: object) -> Statement:
    return _UNBAN_PLAYER, (owner,)


_SET_INVITATION_ONLY: Final = Sql(
    'UPDATE club SET invitation_only=?1',
    'UPDATE club SET invitation_only=$1',
)


def set_invitation_only(*, invitation_only: object) -> Statement:
    return _SET_INVITATION_ONLY, (invitation_only,)


_DROP_INVITATIONS: Final = Sql(
    'DELETE FROM codes WHERE codes.player IS NULL',
    'DELETE FROM codes WHERE codes.player IS NULL',
)


def drop_invitations() -> Statement:
    return _DROP_INVITATIONS, ()


_START_CLUB: Final = Sql(
    'INSERT INTO club (invitation_only, is_as_read) VALUES (0, 1)',
    'INSERT INTO club (invitation_only, is_as_read) VALUES (false, true)',
)


def start_club() -> Statement:
    return _START_CLUB, ()


_LOCK_CLUB: Final = Sql(
    'UPDATE club SET is_as_read=1',
    'UPDATE club SET is_as_read=true',
)


def lock_club() -> Statement:
    return _LOCK_CLUB, ()


_LOAD_CLUB: Final = Sql(
    'SELECT club.invitation_only FROM club',
    'SELECT club.invitation_only FROM club',
)


def load_club() -> Statement:
    return _LOAD_CLUB, ()


_COUNT_PLAYERS: Final = Sql(
    'SELECT count(*) AS count_1 FROM players',
    'SELECT count(*) AS count_1 FROM players',
)


def count_players() -> Statement:
    return _COUNT_PLAYERS, ()


_ADD_PLAYER: Final = Sql(
    'INSERT INTO players (id, name, appearance, recovery_hash, joined_at) VALUES (?1, ?2, ?3, ?4, '
    "((julianday('now') - 2440587.5) * 86400))",
    'INSERT INTO players (id, name, appearance, recovery_hash, joined_at) VALUES ($1::VARCHAR, '
    "$2::VARCHAR, $3::VARCHAR, $4::VARCHAR, date_part('epoch', statement_timestamp()))",
)


def add_player(*, owner: object, name: object, appearance: object, recovery_hash: object) -> Statement:
    return _ADD_PLAYER, (owner, name, appearance, recovery_hash)


_REQUIRE_MEMBER: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM players WHERE players.id = ?1 AND '
    'players.banned_at IS NULL)) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM players WHERE players.id = $1::VARCHAR '
    'AND players.banned_at IS NULL)) THEN true END',
)


def require_member(*, owner: object) -> Statement:
    return _REQUIRE_MEMBER, (owner,)


_LOAD_PLAYER: Final = Sql(
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.id = ?1',
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.id = $1::VARCHAR',
)


def load_player(*, owner: object) -> Statement:
    return _LOAD_PLAYER, (owner,)


_LOAD_PLAYER_NAMED: Final = Sql(
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.appearance = ?1',
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.appearance = $1::VARCHAR',
)


def load_player_named(*, appearance: object) -> Statement:
    return _LOAD_PLAYER_NAMED, (appearance,)


_LOAD_PLAYER_TO_RECOVER: Final = Sql(
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.recovery_hash = ?1',
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at FROM players '
    'WHERE players.recovery_hash = $1::VARCHAR',
)


def load_player_to_recover(*, code_hash: object) -> Statement:
    return _LOAD_PLAYER_TO_RECOVER, (code_hash,)


_LOAD_PLAYER_BY_KEY: Final = Sql(
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at, devices.id AS'
    ' id_1 FROM players JOIN devices ON devices.player = players.id WHERE devices.key_hash = ?1',
    'SELECT players.id, players.name, players.joined_at, players.hidden, players.banned_at, devices.id AS'
    ' id_1 FROM players JOIN devices ON devices.player = players.id WHERE devices.key_hash = $1::VARCHAR',
)


def load_player_by_key(*, key_hash: object) -> Statement:
    return _LOAD_PLAYER_BY_KEY, (key_hash,)


_SET_HIDDEN: Final = Sql(
    'UPDATE players SET hidden=?1 WHERE players.id = ?2',
    'UPDATE players SET hidden=$1 WHERE players.id = $2::VARCHAR',
)


def set_hidden(*, hidden: object, owner: object) -> Statement:
    return _SET_HIDDEN, (hidden, owner)


_SET_RECOVERY: Final = Sql(
    'UPDATE players SET recovery_hash=?1 WHERE players.id = ?2',
    'UPDATE players SET recovery_hash=$1::VARCHAR WHERE players.id = $2::VARCHAR',
)


def set_recovery(*, recovery_hash: object, owner: object) -> Statement:
    return _SET_RECOVERY, (recovery_hash, owner)


_ADD_CODE: Final = Sql(
    "INSERT INTO codes (code_hash, player, expires_at) VALUES (?1, ?2, (((julianday('now') - 2440587.5) *"
    ' 86400) + ?3))',
    'INSERT INTO codes (code_hash, player, expires_at) VALUES ($1::VARCHAR, $2::VARCHAR, '
    "(date_part('epoch', statement_timestamp()) + $3))",
)


def add_code(*, code: object, owner: object, seconds: object) -> Statement:
    return _ADD_CODE, (code, owner, seconds)


_LOAD_CODE: Final = Sql(
    "SELECT codes.player FROM codes WHERE codes.code_hash = ?1 AND codes.expires_at > ((julianday('now') "
    '- 2440587.5) * 86400)',
    'SELECT codes.player FROM codes WHERE codes.code_hash = $1::VARCHAR AND codes.expires_at > '
    "date_part('epoch', statement_timestamp())",
)


def load_code(*, code: object) -> Statement:
    return _LOAD_CODE, (code,)


_USE_CODE: Final = [Sql(
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM codes WHERE codes.code_hash = ?1 AND '
    "codes.expires_at > ((julianday('now') - 2440587.5) * 86400))) THEN 1 END",
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM codes WHERE codes.code_hash = '
    "$1::VARCHAR AND codes.expires_at > date_part('epoch', statement_timestamp()))) THEN true END",
), Sql(
    "DELETE FROM codes WHERE codes.code_hash = ?1 AND codes.expires_at > ((julianday('now') - 2440587.5) "
    '* 86400)',
    "DELETE FROM codes WHERE codes.code_hash = $1::VARCHAR AND codes.expires_at > date_part('epoch', "
    'statement_timestamp())',
)]


def use_code(*, code: object) -> list[Statement]:
    return [(sql, (code,)) for sql in _USE_CODE]


_DROP_CODES: Final = Sql(
    'DELETE FROM codes WHERE codes.player = ?1',
    'DELETE FROM codes WHERE codes.player = $1::VARCHAR',
)


def drop_codes(*, owner: object) -> Statement:
    return _DROP_CODES, (owner,)


_DROP_EXPIRED_CODES: Final = Sql(
    "DELETE FROM codes WHERE codes.expires_at < ((julianday('now') - 2440587.5) * 86400)",
    "DELETE FROM codes WHERE codes.expires_at < date_part('epoch', statement_timestamp())",
)


def drop_expired_codes() -> Statement:
    return _DROP_EXPIRED_CODES, ()


_ADD_DEVICE: Final = Sql(
    'INSERT INTO devices (id, player, key_hash, name, added_at) VALUES (?1, ?2, ?3, ?4, '
    "((julianday('now') - 2440587.5) * 86400))",
    'INSERT INTO devices (id, player, key_hash, name, added_at) VALUES ($1::VARCHAR, $2::VARCHAR, '
    "$3::VARCHAR, $4::VARCHAR, date_part('epoch', statement_timestamp()))",
)


def add_device(*, device: object, owner: object, key_hash: object, name: object) -> Statement:
    return _ADD_DEVICE, (device, owner, key_hash, name)


_LOAD_DEVICES: Final = Sql(
    'SELECT devices.id, devices.name, devices.added_at FROM devices WHERE devices.player = ?1 ORDER BY '
    'devices.added_at',
    'SELECT devices.id, devices.name, devices.added_at FROM devices WHERE devices.player = $1::VARCHAR '
    'ORDER BY devices.added_at',
)


def load_devices(*, owner: object) -> Statement:
    return _LOAD_DEVICES, (owner,)


_REVOKE_DEVICE: Final = Sql(
    "UPDATE devices SET player=NULL, key_hash=NULL, name='', revoked_at=((julianday('now') - 2440587.5) *"
    ' 86400) WHERE devices.player = ?1 AND devices.id = ?2',
    "UPDATE devices SET player=NULL, key_hash=NULL, name=''::VARCHAR, revoked_at=date_part('epoch', "
    'statement_timestamp()) WHERE devices.player = $1::VARCHAR AND devices.id = $2::VARCHAR',
)


def revoke_device(*, owner: object, device: object) -> Statement:
    return _REVOKE_DEVICE, (owner, device)


_REVOKE_OLDEST_DEVICES: Final = Sql(
    "UPDATE devices SET player=NULL, key_hash=NULL, name='', revoked_at=((julianday('now') - 2440587.5) *"
    ' 86400) WHERE devices.player = ?1 AND (devices.id NOT IN (SELECT devices.id FROM devices WHERE '
    'devices.player = ?1 ORDER BY devices.added_at DESC LIMIT ?2 OFFSET 0))',
    "UPDATE devices SET player=NULL, key_hash=NULL, name=''::VARCHAR, revoked_at=date_part('epoch', "
    'statement_timestamp()) WHERE devices.player = $1::VARCHAR AND (devices.id NOT IN (SELECT devices.id '
    'FROM devices WHERE devices.player = $1::VARCHAR ORDER BY devices.added_at DESC LIMIT $2::INTEGER))',
)


def revoke_oldest_devices(*, owner: object, most: object) -> Statement:
    return _REVOKE_OLDEST_DEVICES, (owner, most)


_LATELY_REVOKED: Final = Sql(
    "SELECT devices.id FROM devices WHERE devices.revoked_at > ((julianday('now') - 2440587.5) * 86400) -"
    ' ?1 UNION ALL SELECT devices.id FROM devices WHERE devices.player IN (SELECT players.id FROM players'
    " WHERE players.banned_at > ((julianday('now') - 2440587.5) * 86400) - ?1) UNION ALL SELECT "
    'player_tokens.token_hash FROM player_tokens WHERE player_tokens.device IN (SELECT devices.id FROM '
    "devices WHERE devices.revoked_at > ((julianday('now') - 2440587.5) * 86400) - ?1 UNION ALL SELECT "
    'devices.id FROM devices WHERE devices.player IN (SELECT players.id FROM players WHERE '
    "players.banned_at > ((julianday('now') - 2440587.5) * 86400) - ?1))",
    "SELECT devices.id FROM devices WHERE devices.revoked_at > date_part('epoch', statement_timestamp()) "
    '- $1 UNION ALL SELECT devices.id FROM devices WHERE devices.player IN (SELECT players.id FROM '
    "players WHERE players.banned_at > date_part('epoch', statement_timestamp()) - $1) UNION ALL SELECT "
    'player_tokens.token_hash FROM player_tokens WHERE player_tokens.device IN (SELECT devices.id FROM '
    "devices WHERE devices.revoked_at > date_part('epoch', statement_timestamp()) - $1 UNION ALL SELECT "
    'devices.id FROM devices WHERE devices.player IN (SELECT players.id FROM players WHERE '
    "players.banned_at > date_part('epoch', statement_timestamp()) - $1))",
)


def lately_revoked(*, seconds: object) -> Statement:
    return _LATELY_REVOKED, (seconds,)


_DROP_REVOKED_DEVICES: Final = Sql(
    "DELETE FROM devices WHERE devices.revoked_at < ((julianday('now') - 2440587.5) * 86400) - ?1",
    "DELETE FROM devices WHERE devices.revoked_at < date_part('epoch', statement_timestamp()) - $1",
)


def drop_revoked_devices(*, seconds: object) -> Statement:
    return _DROP_REVOKED_DEVICES, (seconds,)


_GRANT_TOKEN: Final = Sql(
    'INSERT INTO player_tokens (token_hash, player, device) SELECT ?1 AS anon_1, ?2 AS anon_2, ?3 AS '
    'anon_3 WHERE NOT (EXISTS (SELECT * FROM player_tokens WHERE player_tokens.token_hash = ?1))',
    'INSERT INTO player_tokens (token_hash, player, device) SELECT $1::VARCHAR AS anon_1, $2::VARCHAR AS '
    'anon_2, $3::VARCHAR AS anon_3 WHERE NOT (EXISTS (SELECT * FROM player_tokens WHERE '
    'player_tokens.token_hash = $1::VARCHAR))',
)


def grant_token(*, token: object, owner: object, device: object) -> Statement:
    return _GRANT_TOKEN, (token, owner, device)


_DROP_TOKENS: Final = [Sql(
    'DELETE FROM player_tokens WHERE player_tokens.token_hash IN (SELECT anon_1."key" FROM json_each(?1) '
    'AS anon_1)',
    'DELETE FROM player_tokens WHERE player_tokens.token_hash IN (SELECT anon_1.key FROM '
    'json_each_text(CAST($1 AS JSON)) AS anon_1)',
), Sql(
    'DELETE FROM new_names WHERE new_names.token_hash IN (SELECT anon_1."key" FROM json_each(?1) AS '
    'anon_1)',
    'DELETE FROM new_names WHERE new_names.token_hash IN (SELECT anon_1.key FROM json_each_text(CAST($1 '
    'AS JSON)) AS anon_1)',
)]


def drop_tokens(*, tokens: object) -> list[Statement]:
    return [(sql, (tokens,)) for sql in _DROP_TOKENS]


_LOAD_TOKEN_HOLDERS: Final = Sql(
    'SELECT player_tokens.token_hash, player_tokens.device, devices.id, devices.key_hash FROM '
    'player_tokens LEFT OUTER JOIN devices ON devices.player = player_tokens.player AND (EXISTS (SELECT *'
    ' FROM players WHERE players.id = player_tokens.player AND players.banned_at IS NULL)) WHERE '
    'player_tokens.token_hash IN (SELECT anon_1."key" FROM json_each(?1) AS anon_1)',
    'SELECT player_tokens.token_hash, player_tokens.device, devices.id, devices.key_hash FROM '
    'player_tokens LEFT OUTER JOIN devices ON devices.player = player_tokens.player AND (EXISTS (SELECT *'
    ' FROM players WHERE players.id = player_tokens.player AND players.banned_at IS NULL)) WHERE '
    'player_tokens.token_hash IN (SELECT anon_1.key FROM json_each_text(CAST($1 AS JSON)) AS anon_1)',
)


def load_token_holders(*, tokens: object) -> Statement:
    return _LOAD_TOKEN_HOLDERS, (tokens,)


_LOAD_PROGRESS: Final = Sql(
    'SELECT CAST(progress.learned AS BLOB) AS learned FROM progress WHERE progress.player = ?1',
    'SELECT CAST(progress.learned AS BYTEA) AS learned FROM progress WHERE progress.player = $1::VARCHAR',
)


def load_progress(*, owner: object) -> Statement:
    return _LOAD_PROGRESS, (owner,)


_REQUIRE_PROGRESS: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT progress.learned FROM progress WHERE progress.player ='
    ' ?1) IS ?2) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT progress.learned FROM progress WHERE progress.player ='
    ' $1::VARCHAR) IS NOT DISTINCT FROM $2) THEN true END',
)


def require_progress(*, owner: object, learned: object) -> Statement:
    return _REQUIRE_PROGRESS, (owner, learned)


_SAVE_PROGRESS: Final = Sql(
    'INSERT INTO progress (player, learned) VALUES (?1, ?2) ON CONFLICT (player) DO UPDATE SET learned = '
    'excluded.learned',
    'INSERT INTO progress (player, learned) VALUES ($1::VARCHAR, $2) ON CONFLICT (player) DO UPDATE SET '
    'learned = excluded.learned',
)


def save_progress(*, player: object, learned: object) -> Statement:
    return _SAVE_PROGRESS, (player, learned)


_REQUIRE_ROOM_FOR_BLOCK: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM blocks WHERE blocks.player = '
    '?1) < ?2) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM blocks WHERE blocks.player = '
    '$1::VARCHAR) < $2::INTEGER) THEN true END',
)


def require_room_for_block(*, owner: object, most: object) -> Statement:
    return _REQUIRE_ROOM_FOR_BLOCK, (owner, most)


_ADD_BLOCK: Final = Sql(
    'INSERT INTO blocks (player, blocked) VALUES (?1, ?2) ON CONFLICT (player, blocked) DO UPDATE SET '
    'blocked = excluded.blocked',
    'INSERT INTO blocks (player, blocked) VALUES ($1::VARCHAR, $2::VARCHAR) ON CONFLICT (player, blocked)'
    ' DO UPDATE SET blocked = excluded.blocked',
)


def add_block(*, player: object, blocked: object) -> Statement:
    return _ADD_BLOCK, (player, blocked)


_DROP_BLOCK: Final = Sql(
    'DELETE FROM blocks WHERE blocks.player = ?1 AND blocks.blocked = ?2',
    'DELETE FROM blocks WHERE blocks.player = $1::VARCHAR AND blocks.blocked = $2::VARCHAR',
)


def drop_block(*, owner: object, other: object) -> Statement:
    return _DROP_BLOCK, (owner, other)


_LOAD_BLOCKS_AT: Final = Sql(
    'SELECT blocks.player, blocks.blocked FROM blocks WHERE blocks.player IN (SELECT seats.player FROM '
    'seats WHERE seats.table_id = ?1) AND blocks.blocked IN (SELECT seats.player FROM seats WHERE '
    'seats.table_id = ?1)',
    'SELECT blocks.player, blocks.blocked FROM blocks WHERE blocks.player IN (SELECT seats.player FROM '
    'seats WHERE seats.table_id = $1::VARCHAR) AND blocks.blocked IN (SELECT seats.player FROM seats '
    'WHERE seats.table_id = $1::VARCHAR)',
)


def load_blocks_at(*, table: object) -> Statement:
    return _LOAD_BLOCKS_AT, (table,)


_LOAD_BLOCKS: Final = Sql(
    'SELECT players.id, players.name FROM players JOIN blocks ON blocks.blocked = players.id WHERE '
    'blocks.player = ?1 ORDER BY players.appearance LIMIT ?2 OFFSET ?3',
    'SELECT players.id, players.name FROM players JOIN blocks ON blocks.blocked = players.id WHERE '
    'blocks.player = $1::VARCHAR ORDER BY players.appearance LIMIT $2::INTEGER OFFSET $3::INTEGER',
)


def load_blocks(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_BLOCKS, (owner, most, skip)


_RENAME_SEATS: Final = Sql(
    'INSERT INTO new_names (token_hash, name) SELECT player_tokens.token_hash, ?1 AS anon_1 FROM '
    'player_tokens WHERE player_tokens.player = ?2 ON CONFLICT (token_hash) DO UPDATE SET name = '
    'excluded.name',
    'INSERT INTO new_names (token_hash, name) SELECT player_tokens.token_hash, $1::VARCHAR AS anon_1 FROM'
    ' player_tokens WHERE player_tokens.player = $2::VARCHAR ON CONFLICT (token_hash) DO UPDATE SET name '
    '= excluded.name',
)


def rename_seats(*, name: object, owner: object) -> Statement:
    return _RENAME_SEATS, (name, owner)


_LOAD_NEW_NAMES: Final = Sql(
    'SELECT new_names.token_hash, new_names.name FROM new_names WHERE new_names.token_hash IN (SELECT '
    'anon_1."key" FROM json_each(?1) AS anon_1)',
    'SELECT new_names.token_hash, new_names.name FROM new_names WHERE new_names.token_hash IN (SELECT '
    'anon_1.key FROM json_each_text(CAST($1 AS JSON)) AS anon_1)',
)


def load_new_names(*, tokens: object) -> Statement:
    return _LOAD_NEW_NAMES, (tokens,)


_DELETE_PLAYER: Final = [Sql(
    "UPDATE devices SET player=NULL, key_hash=NULL, name='', revoked_at=((julianday('now') - 2440587.5) *"
    ' 86400) WHERE devices.player = ?1',
    "UPDATE devices SET player=NULL, key_hash=NULL, name=''::VARCHAR, revoked_at=date_part('epoch', "
    'statement_timestamp()) WHERE devices.player = $1::VARCHAR',
), Sql(
    "INSERT INTO new_names (token_hash, name) SELECT player_tokens.token_hash, '' AS anon_1 FROM "
    'player_tokens WHERE player_tokens.player = ?1 ON CONFLICT (token_hash) DO UPDATE SET name = '
    'excluded.name',
    "INSERT INTO new_names (token_hash, name) SELECT player_tokens.token_hash, ''::VARCHAR AS anon_1 FROM"
    ' player_tokens WHERE player_tokens.player = $1::VARCHAR ON CONFLICT (token_hash) DO UPDATE SET name '
    '= excluded.name',
), Sql(
    'DELETE FROM tallies WHERE tallies.player IN (SELECT results.player FROM results JOIN results AS mine'
    ' ON mine.id = results.id WHERE mine.player = ?1) AND tallies.private_too IN (0, 1) AND '
    'tallies.opponent = ?1',
    'DELETE FROM tallies WHERE tallies.player IN (SELECT results.player FROM results JOIN results AS mine'
    ' ON mine.id = results.id WHERE mine.player = $1::VARCHAR) AND tallies.private_too IN (false, true) '
    'AND tallies.opponent = $1::VARCHAR',
), Sql(
    'UPDATE seats SET player=NULL WHERE seats.player = ?1',
    'UPDATE seats SET player=NULL WHERE seats.player = $1::VARCHAR',
), Sql(
    'UPDATE results SET player=NULL, rating=NULL, change=NULL WHERE results.player = ?1',
    'UPDATE results SET player=NULL, rating=NULL, change=NULL WHERE results.player = $1::VARCHAR',
), Sql(
    'DELETE FROM blocks WHERE blocks.player = ?1',
    'DELETE FROM blocks WHERE blocks.player = $1::VARCHAR',
), Sql(
    'DELETE FROM challenge_pushes WHERE challenge_pushes.player = ?1',
    'DELETE FROM challenge_pushes WHERE challenge_pushes.player = $1::VARCHAR',
), Sql(
    'DELETE FROM codes WHERE codes.player = ?1',
    'DELETE FROM codes WHERE codes.player = $1::VARCHAR',
), Sql(
    'DELETE FROM player_tokens WHERE player_tokens.player = ?1',
    'DELETE FROM player_tokens WHERE player_tokens.player = $1::VARCHAR',
), Sql(
    'DELETE FROM progress WHERE progress.player = ?1',
    'DELETE FROM progress WHERE progress.player = $1::VARCHAR',
), Sql(
    'DELETE FROM ratings WHERE ratings.player = ?1',
    'DELETE FROM ratings WHERE ratings.player = $1::VARCHAR',
), Sql(
    'DELETE FROM seeks WHERE seeks.player = ?1',
    'DELETE FROM seeks WHERE seeks.player = $1::VARCHAR',
), Sql(
    'DELETE FROM subscriptions WHERE subscriptions.player = ?1',
    'DELETE FROM subscriptions WHERE subscriptions.player = $1::VARCHAR',
), Sql(
    'DELETE FROM table_pushes WHERE table_pushes.player = ?1',
    'DELETE FROM table_pushes WHERE table_pushes.player = $1::VARCHAR',
), Sql(
    'DELETE FROM tallies WHERE tallies.player = ?1',
    'DELETE FROM tallies WHERE tallies.player = $1::VARCHAR',
), Sql(
    'DELETE FROM tournament_entries WHERE tournament_entries.player = ?1',
    'DELETE FROM tournament_entries WHERE tournament_entries.player = $1::VARCHAR',
), Sql(
    'DELETE FROM tournament_hosts WHERE tournament_hosts.player = ?1',
    'DELETE FROM tournament_hosts WHERE tournament_hosts.player = $1::VARCHAR',
), Sql(
    'DELETE FROM blocks WHERE blocks.blocked = ?1',
    'DELETE FROM blocks WHERE blocks.blocked = $1::VARCHAR',
), Sql(
    'DELETE FROM seeks WHERE seeks.opponent = ?1 AND seeks.table_id IS NULL',
    'DELETE FROM seeks WHERE seeks.opponent = $1::VARCHAR AND seeks.table_id IS NULL',
), Sql(
    'UPDATE seeks SET opponent=NULL WHERE seeks.opponent = ?1',
    'UPDATE seeks SET opponent=NULL WHERE seeks.opponent = $1::VARCHAR',
), Sql(
    'DELETE FROM players WHERE players.id = ?1',
    'DELETE FROM players WHERE players.id = $1::VARCHAR',
)]


def delete_player(*, owner: object) -> list[Statement]:
    return [(sql, (owner,)) for sql in _DELETE_PLAYER]


_LOAD_PUSH_KEY: Final = Sql(
    'SELECT push_key.public, push_key.private FROM push_key',
    'SELECT push_key.public, push_key.private FROM push_key',
)


def load_push_key() -> Statement:
    return _LOAD_PUSH_KEY, ()


_REQUIRE_NO_PUSH_KEY: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM push_key))) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM push_key))) THEN true END',
)


def require_no_push_key() -> Statement:
    return _REQUIRE_NO_PUSH_KEY, ()


_ADD_PUSH_KEY: Final = Sql(
    'INSERT INTO push_key (public, private) VALUES (?1, ?2)',
    'INSERT INTO push_key (public, private) VALUES ($1::VARCHAR, $2::VARCHAR)',
)


def add_push_key(*, public: object, private: object) -> Statement:
    return _ADD_PUSH_KEY, (public, private)


_REQUIRE_DEVICE: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM devices WHERE devices.id = ?1 AND '
    'devices.player = ?2)) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM devices WHERE devices.id = $1::VARCHAR '
    'AND devices.player = $2::VARCHAR)) THEN true END',
)


def require_device(*, device: object, owner: object) -> Statement:
    return _REQUIRE_DEVICE, (device, owner)


_ADD_SUBSCRIPTION: Final = Sql(
    'INSERT INTO subscriptions (device, player, endpoint, p256dh, auth, language) VALUES (?1, ?2, ?3, ?4,'
    ' ?5, ?6)',
    'INSERT INTO subscriptions (device, player, endpoint, p256dh, auth, language) VALUES ($1::VARCHAR, '
    '$2::VARCHAR, $3::VARCHAR, $4::VARCHAR, $5::VARCHAR, $6::VARCHAR)',
)


def add_subscription(*, device: object, player: object, endpoint: object, p256dh: object, auth: object, language: object) -> Statement:
    return _ADD_SUBSCRIPTION, (device, player, endpoint, p256dh, auth, language)


_LOAD_SUBSCRIPTIONS: Final = Sql(
    'SELECT subscriptions.device, subscriptions.endpoint, subscriptions.p256dh, subscriptions.auth, '
    'subscriptions.language FROM subscriptions WHERE subscriptions.player = ?1 AND (EXISTS (SELECT * FROM'
    ' players WHERE players.id = subscriptions.player AND players.banned_at IS NULL))',
    'SELECT subscriptions.device, subscriptions.endpoint, subscriptions.p256dh, subscriptions.auth, '
    'subscriptions.language FROM subscriptions WHERE subscriptions.player = $1::VARCHAR AND (EXISTS '
    '(SELECT * FROM players WHERE players.id = subscriptions.player AND players.banned_at IS NULL))',
)


def load_subscriptions(*, owner: object) -> Statement:
    return _LOAD_SUBSCRIPTIONS, (owner,)


_DROP_SUBSCRIPTION: Final = Sql(
    'DELETE FROM subscriptions WHERE subscriptions.device = ?1',
    'DELETE FROM subscriptions WHERE subscriptions.device = $1::VARCHAR',
)


def drop_subscription(*, device: object) -> Statement:
    return _DROP_SUBSCRIPTION, (device,)


_DROP_ENDPOINT: Final = Sql(
    'DELETE FROM subscriptions WHERE subscriptions.endpoint = ?1',
    'DELETE FROM subscriptions WHERE subscriptions.endpoint = $1::VARCHAR',
)


def drop_endpoint(*, endpoint: object) -> Statement:
    return _DROP_ENDPOINT, (endpoint,)


_DROP_REVOKED_SUBSCRIPTIONS: Final = Sql(
    'DELETE FROM subscriptions WHERE subscriptions.player = ?1 AND (subscriptions.device NOT IN (SELECT '
    'devices.id FROM devices WHERE devices.player = ?1))',
    'DELETE FROM subscriptions WHERE subscriptions.player = $1::VARCHAR AND (subscriptions.device NOT IN '
    '(SELECT devices.id FROM devices WHERE devices.player = $1::VARCHAR))',
)


def drop_revoked_subscriptions(*, owner: object) -> Statement:
    return _DROP_REVOKED_SUBSCRIPTIONS, (owner,)


_LOAD_SUBSCRIBED_SEATS: Final = Sql(
    'SELECT seats.table_id, seats.seat, seats.player, EXISTS (SELECT * FROM seats AS other WHERE '
    'other.table_id = seats.table_id AND other.person = 1 AND other.player IS NOT seats.player) AS anon_1'
    ' FROM seats WHERE seats.table_id IN (SELECT anon_2."key" FROM json_each(?1) AS anon_2) AND (EXISTS '
    '(SELECT * FROM subscriptions WHERE subscriptions.player = seats.player))',
    'SELECT seats.table_id, seats.seat, seats.player, EXISTS (SELECT * FROM seats AS other WHERE '
    'other.table_id = seats.table_id AND other.person = true AND other.player IS DISTINCT FROM '
    'seats.player) AS anon_1 FROM seats WHERE seats.table_id IN (SELECT anon_2.key FROM '
    'json_each_text(CAST($1 AS JSON)) AS anon_2) AND (EXISTS (SELECT * FROM subscriptions WHERE '
    'subscriptions.player = seats.player))',
)


def load_subscribed_seats(*, tables: object) -> Statement:
    return _LOAD_SUBSCRIBED_SEATS, (tables,)


_LOAD_TABLES_TO_TELL_OF: Final = Sql(
    "SELECT tables.id FROM tables WHERE tables.due_at < ((julianday('now') - 2440587.5) * 86400) + ?1 AND"
    " tables.started_at IS NULL AND tables.created_at < ((julianday('now') - 2440587.5) * 86400) - ?2 AND"
    ' (EXISTS (SELECT * FROM seats WHERE seats.table_id = tables.id AND (EXISTS (SELECT * FROM '
    'subscriptions WHERE subscriptions.player = seats.player)) AND NOT (EXISTS (SELECT * FROM '
    'table_pushes WHERE table_pushes.table_id = seats.table_id AND table_pushes.player = seats.player))))',
    "SELECT tables.id FROM tables WHERE tables.due_at < date_part('epoch', statement_timestamp()) + $1 "
    "AND tables.started_at IS NULL AND tables.created_at < date_part('epoch', statement_timestamp()) - $2"
    ' AND (EXISTS (SELECT * FROM seats WHERE seats.table_id = tables.id AND (EXISTS (SELECT * FROM '
    'subscriptions WHERE subscriptions.player = seats.player)) AND NOT (EXISTS (SELECT * FROM '
    'table_pushes WHERE table_pushes.table_id = seats.table_id AND table_pushes.player = seats.player))))',
)


def load_tables_to_tell_of(*, due_within: object, seconds: object) -> Statement:
    return _LOAD_TABLES_TO_TELL_OF, (due_within, seconds)


_REQUIRE_NEW_TABLE_PUSH: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM table_pushes WHERE '
    'table_pushes.table_id = ?1 AND table_pushes.player = ?2 AND table_pushes.last_move >= ?3))) THEN 1 '
    'END',
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM table_pushes WHERE '
    'table_pushes.table_id = $1::VARCHAR AND table_pushes.player = $2::VARCHAR AND table_pushes.last_move'
    ' >= $3::INTEGER))) THEN true END',
)


def require_new_table_push(*, table_id: object, player: object, last_move: object) -> Statement:
    return _REQUIRE_NEW_TABLE_PUSH, (table_id, player, last_move)


_SAVE_TABLE_PUSH: Final = Sql(
    'INSERT INTO table_pushes (table_id, player, last_move) VALUES (?1, ?2, ?3) ON CONFLICT (table_id, '
    'player) DO UPDATE SET last_move = excluded.last_move',
    'INSERT INTO table_pushes (table_id, player, last_move) VALUES ($1::VARCHAR, $2::VARCHAR, '
    '$3::INTEGER) ON CONFLICT (table_id, player) DO UPDATE SET last_move = excluded.last_move',
)


def save_table_push(*, table_id: object, player: object, last_move: object) -> Statement:
    return _SAVE_TABLE_PUSH, (table_id, player, last_move)


_LOAD_CHALLENGES_TO_TELL_OF: Final = Sql(
    'SELECT seeks.opponent, players.name, seeks.game, seeks.days FROM seeks JOIN players ON players.id = '
    'seeks.player LEFT OUTER JOIN challenge_pushes ON challenge_pushes.player = seeks.opponent WHERE '
    "seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) AND (EXISTS "
    '(SELECT * FROM subscriptions WHERE subscriptions.player = seeks.opponent)) AND seeks.opened_at > '
    "coalesce(challenge_pushes.sent_at, 0) AND coalesce(challenge_pushes.sent_at, 0) < ((julianday('now')"
    ' - 2440587.5) * 86400) - ?1 ORDER BY seeks.opened_at',
    'SELECT seeks.opponent, players.name, seeks.game, seeks.days FROM seeks JOIN players ON players.id = '
    'seeks.player LEFT OUTER JOIN challenge_pushes ON challenge_pushes.player = seeks.opponent WHERE '
    "seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) AND (EXISTS "
    '(SELECT * FROM subscriptions WHERE subscriptions.player = seeks.opponent)) AND seeks.opened_at > '
    'coalesce(challenge_pushes.sent_at, 0::INTEGER) AND coalesce(challenge_pushes.sent_at, 0::INTEGER) < '
    "date_part('epoch', statement_timestamp()) - $1 ORDER BY seeks.opened_at",
)


def load_challenges_to_tell_of(*, seconds: object) -> Statement:
    return _LOAD_CHALLENGES_TO_TELL_OF, (seconds,)


_REQUIRE_NO_LATE_CHALLENGE_PUSH: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM challenge_pushes WHERE '
    "challenge_pushes.player = ?1 AND challenge_pushes.sent_at >= ((julianday('now') - 2440587.5) * "
    '86400) - ?2))) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM challenge_pushes WHERE '
    "challenge_pushes.player = $1::VARCHAR AND challenge_pushes.sent_at >= date_part('epoch', "
    'statement_timestamp()) - $2))) THEN true END',
)


def require_no_late_challenge_push(*, owner: object, seconds: object) -> Statement:
    return _REQUIRE_NO_LATE_CHALLENGE_PUSH, (owner, seconds)


_SAVE_CHALLENGE_PUSH: Final = Sql(
    "INSERT INTO challenge_pushes (player, sent_at) VALUES (?1, ((julianday('now') - 2440587.5) * 86400))"
    ' ON CONFLICT (player) DO UPDATE SET sent_at = excluded.sent_at',
    "INSERT INTO challenge_pushes (player, sent_at) VALUES ($1::VARCHAR, date_part('epoch', "
    'statement_timestamp())) ON CONFLICT (player) DO UPDATE SET sent_at = excluded.sent_at',
)


def save_challenge_push(*, owner: object) -> Statement:
    return _SAVE_CHALLENGE_PUSH, (owner,)


_ADD_RESULTS: Final = Sql(
    'INSERT INTO results (id, seat, played_at, player, bot, game, ended_at, outcome, ending, arranged) '
    'SELECT ?1 AS anon_1, seats.seat, tables.id, seats.player, CASE WHEN (seats.person != 1) THEN '
    "seats.bot END AS anon_2, tables.game, coalesce(tables.ended_at, ((julianday('now') - 2440587.5) * "
    "86400)) AS coalesce_1, CASE WHEN (tables.ending = 'abandoned') THEN 'unfinished' WHEN (tables.winner"
    " IS NULL) THEN 'drawn' WHEN (tables.winner = seats.seat & 1) THEN 'won' ELSE 'lost' END AS anon_3, "
    'tables.ending, CAST(?2 AS BOOLEAN) AS anon_4 FROM seats JOIN tables ON tables.id = seats.table_id '
    'WHERE tables.id = ?3 AND tables.ending IS NOT NULL AND (EXISTS (SELECT * FROM seats AS any_seat '
    'WHERE any_seat.table_id = ?3 AND any_seat.player IS NOT NULL)) ON CONFLICT (id, seat) DO UPDATE SET '
    'player = excluded.player',
    'INSERT INTO results (id, seat, played_at, player, bot, game, ended_at, outcome, ending, arranged) '
    'SELECT $1::VARCHAR AS anon_1, seats.seat, tables.id, seats.player, CASE WHEN (seats.person != true) '
    "THEN seats.bot END AS anon_2, tables.game, coalesce(tables.ended_at, date_part('epoch', "
    "statement_timestamp())) AS coalesce_1, CASE WHEN (tables.ending = 'abandoned'::VARCHAR) THEN "
    "'unfinished'::VARCHAR WHEN (tables.winner IS NULL) THEN 'drawn'::VARCHAR WHEN (tables.winner = "
    "seats.seat & 1::INTEGER) THEN 'won'::VARCHAR ELSE 'lost'::VARCHAR END AS anon_3, tables.ending, "
    'CAST($2 AS BOOLEAN) AS anon_4 FROM seats JOIN tables ON tables.id = seats.table_id WHERE tables.id ='
    ' $3::VARCHAR AND tables.ending IS NOT NULL AND (EXISTS (SELECT * FROM seats AS any_seat WHERE '
    'any_seat.table_id = $3::VARCHAR AND any_seat.player IS NOT NULL)) ON CONFLICT (id, seat) DO UPDATE '
    'SET player = excluded.player',
)


def add_results(*, result: object, arranged: object, table: object) -> Statement:
    return _ADD_RESULTS, (result, arranged, table)


_RATE_RESULT: Final = Sql(
    'UPDATE results SET rating=?1, change=?2 WHERE results.id = ?3 AND results.seat = ?4',
    'UPDATE results SET rating=$1, change=$2 WHERE results.id = $3::VARCHAR AND results.seat = '
    '$4::INTEGER',
)


def rate_result(*, rating: object, change: object, result: object, number: object) -> Statement:
    return _RATE_RESULT, (rating, change, result, number)


_LOAD_RESULTS: Final = Sql(
    'SELECT page.id, page.game, page.ended_at, page.outcome, page.ending, page.seat, page.rating, '
    'page.change, page.arranged, tables.id AS id_1, other.bot, players.id AS id_2, players.name, '
    'players.joined_at, players.hidden, players.banned_at FROM (SELECT mine.id AS id, mine.seat AS seat, '
    'mine.played_at AS played_at, mine.player AS player, mine.bot AS bot, mine.game AS game, '
    'mine.ended_at AS ended_at, mine.outcome AS outcome, mine.ending AS ending, mine.arranged AS '
    'arranged, mine.rating AS rating, mine.change AS change FROM results AS mine WHERE mine.player = ?1 '
    'AND (mine.seat = 0 OR NOT (EXISTS (SELECT * FROM results WHERE results.id = mine.id AND results.seat'
    ' < mine.seat AND results.player = mine.player))) AND (mine.arranged = 1 OR CAST(?2 AS BOOLEAN) = 1) '
    'ORDER BY mine.ended_at DESC LIMIT ?3 OFFSET ?4) AS page JOIN results AS other ON other.id = page.id '
    'LEFT OUTER JOIN tables ON tables.id = page.played_at LEFT OUTER JOIN players ON players.id = '
    'other.player ORDER BY page.ended_at DESC, page.id, other.seat',
    'SELECT page.id, page.game, page.ended_at, page.outcome, page.ending, page.seat, page.rating, '
    'page.change, page.arranged, tables.id AS id_1, other.bot, players.id AS id_2, players.name, '
    'players.joined_at, players.hidden, players.banned_at FROM (SELECT mine.id AS id, mine.seat AS seat, '
    'mine.played_at AS played_at, mine.player AS player, mine.bot AS bot, mine.game AS game, '
    'mine.ended_at AS ended_at, mine.outcome AS outcome, mine.ending AS ending, mine.arranged AS '
    'arranged, mine.rating AS rating, mine.change AS change FROM results AS mine WHERE mine.player = '
    '$1::VARCHAR AND (mine.seat = 0::INTEGER OR NOT (EXISTS (SELECT * FROM results WHERE results.id = '
    'mine.id AND results.seat < mine.seat AND results.player = mine.player))) AND (mine.arranged = true '
    'OR CAST($2 AS BOOLEAN)) ORDER BY mine.ended_at DESC LIMIT $3::INTEGER OFFSET $4::INTEGER) AS page '
    'JOIN results AS other ON other.id = page.id LEFT OUTER JOIN tables ON tables.id = page.played_at '
    'LEFT OUTER JOIN players ON players.id = other.player ORDER BY page.ended_at DESC, page.id, '
    'other.seat',
)


def load_results(*, owner: object, private_too: object, most: object, skip: object) -> Statement:
    return _LOAD_RESULTS, (owner, private_too, most, skip)


_LOAD_RESULT_SEATS: Final = Sql(
    'SELECT results.played_at, results.bot, players.id, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM results LEFT OUTER JOIN players ON players.id = results.player WHERE '
    'results.id = ?1 AND results.arranged = 1',
    'SELECT results.played_at, results.bot, players.id, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM results LEFT OUTER JOIN players ON players.id = results.player WHERE '
    'results.id = $1::VARCHAR AND results.arranged = true',
)


def load_result_seats(*, result: object) -> Statement:
    return _LOAD_RESULT_SEATS, (result,)


_LOAD_RATING_POINTS: Final = Sql(
    'SELECT results.ended_at, results.rating FROM results WHERE results.player = ?1 AND results.game = ?2'
    ' AND results.rating IS NOT NULL ORDER BY results.ended_at DESC LIMIT ?3 OFFSET ?4',
    'SELECT results.ended_at, results.rating FROM results WHERE results.player = $1::VARCHAR AND '
    'results.game = $2::VARCHAR AND results.rating IS NOT NULL ORDER BY results.ended_at DESC LIMIT '
    '$3::INTEGER OFFSET $4::INTEGER',
)


def load_rating_points(*, owner: object, of_game: object, most: object, skip: object) -> Statement:
    return _LOAD_RATING_POINTS, (owner, of_game, most, skip)


_TALLY_RESULT: Final = [Sql(
    'INSERT INTO tallies (player, private_too, opponent, bot, won, lost, drawn, played) SELECT DISTINCT '
    'mine.player, 1 AS anon_1, coalesce(other.player, other.bot) AS coalesce_1, other.bot, CASE WHEN '
    "(mine.outcome = 'won') THEN ?1 ELSE 0 END AS anon_2, CASE WHEN (mine.outcome = 'lost') THEN ?1 ELSE "
    "0 END AS anon_3, CASE WHEN (mine.outcome = 'drawn') THEN ?1 ELSE 0 END AS anon_4, ?1 AS anon_5 FROM "
    'results AS mine JOIN results AS other ON other.id = mine.id AND (other.seat + mine.seat) & 1 = 1 '
    'WHERE mine.id = ?2 AND (mine.seat = 0 OR NOT (EXISTS (SELECT * FROM results WHERE results.id = '
    'mine.id AND results.seat < mine.seat AND results.player = mine.player))) AND coalesce(other.player, '
    "other.bot) != mine.player AND mine.ending != 'no-show' AND mine.outcome != 'unfinished' ORDER BY "
    'mine.player, coalesce(other.player, other.bot) ON CONFLICT (player, private_too, opponent) DO UPDATE'
    ' SET won = (tallies.won + excluded.won), lost = (tallies.lost + excluded.lost), drawn = '
    '(tallies.drawn + excluded.drawn), played = (tallies.played + excluded.played)',
    'INSERT INTO tallies (player, private_too, opponent, bot, won, lost, drawn, played) SELECT DISTINCT '
    'mine.player, true AS anon_1, coalesce(other.player, other.bot) AS coalesce_1, other.bot, CASE WHEN '
    "(mine.outcome = 'won'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_2, CASE WHEN "
    "(mine.outcome = 'lost'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_3, CASE WHEN "
    "(mine.outcome = 'drawn'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_4, $1::INTEGER AS "
    'anon_5 FROM results AS mine JOIN results AS other ON other.id = mine.id AND (other.seat + mine.seat)'
    ' & 1::INTEGER = 1::INTEGER WHERE mine.id = $2::VARCHAR AND (mine.seat = 0::INTEGER OR NOT (EXISTS '
    '(SELECT * FROM results WHERE results.id = mine.id AND results.seat < mine.seat AND results.player = '
    "mine.player))) AND coalesce(other.player, other.bot) != mine.player AND mine.ending != 'no-"
    "show'::VARCHAR AND mine.outcome != 'unfinished'::VARCHAR ORDER BY mine.player, "
    'coalesce(other.player, other.bot) ON CONFLICT (player, private_too, opponent) DO UPDATE SET won = '
    'tallies.won + excluded.won, lost = tallies.lost + excluded.lost, drawn = tallies.drawn + '
    'excluded.drawn, played = tallies.played + excluded.played',
), Sql(
    'INSERT INTO tallies (player, private_too, opponent, bot, won, lost, drawn, played) SELECT DISTINCT '
    'mine.player, 0 AS anon_1, coalesce(other.player, other.bot) AS coalesce_1, other.bot, CASE WHEN '
    "(mine.outcome = 'won') THEN ?1 ELSE 0 END AS anon_2, CASE WHEN (mine.outcome = 'lost') THEN ?1 ELSE "
    "0 END AS anon_3, CASE WHEN (mine.outcome = 'drawn') THEN ?1 ELSE 0 END AS anon_4, ?1 AS anon_5 FROM "
    'results AS mine JOIN results AS other ON other.id = mine.id AND (other.seat + mine.seat) & 1 = 1 '
    'WHERE mine.id = ?2 AND (mine.seat = 0 OR NOT (EXISTS (SELECT * FROM results WHERE results.id = '
    'mine.id AND results.seat < mine.seat AND results.player = mine.player))) AND coalesce(other.player, '
    "other.bot) != mine.player AND mine.arranged = 1 AND mine.ending != 'no-show' AND mine.outcome != "
    "'unfinished' ORDER BY mine.player, coalesce(other.player, other.bot) ON CONFLICT (player, "
    'private_too, opponent) DO UPDATE SET won = (tallies.won + excluded.won), lost = (tallies.lost + '
    'excluded.lost), drawn = (tallies.drawn + excluded.drawn), played = (tallies.played + '
    'excluded.played)',
    'INSERT INTO tallies (player, private_too, opponent, bot, won, lost, drawn, played) SELECT DISTINCT '
    'mine.player, false AS anon_1, coalesce(other.player, other.bot) AS coalesce_1, other.bot, CASE WHEN '
    "(mine.outcome = 'won'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_2, CASE WHEN "
    "(mine.outcome = 'lost'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_3, CASE WHEN "
    "(mine.outcome = 'drawn'::VARCHAR) THEN $1::INTEGER ELSE 0::INTEGER END AS anon_4, $1::INTEGER AS "
    'anon_5 FROM results AS mine JOIN results AS other ON other.id = mine.id AND (other.seat + mine.seat)'
    ' & 1::INTEGER = 1::INTEGER WHERE mine.id = $2::VARCHAR AND (mine.seat = 0::INTEGER OR NOT (EXISTS '
    '(SELECT * FROM results WHERE results.id = mine.id AND results.seat < mine.seat AND results.player = '
    'mine.player))) AND coalesce(other.player, other.bot) != mine.player AND mine.arranged = true AND '
    "mine.ending != 'no-show'::VARCHAR AND mine.outcome != 'unfinished'::VARCHAR ORDER BY mine.player, "
    'coalesce(other.player, other.bot) ON CONFLICT (player, private_too, opponent) DO UPDATE SET won = '
    'tallies.won + excluded.won, lost = tallies.lost + excluded.lost, drawn = tallies.drawn + '
    'excluded.drawn, played = tallies.played + excluded.played',
)]


def tally_result(*, times: object, result: object) -> list[Statement]:
    return [(sql, (times, result)) for sql in _TALLY_RESULT]


_LOAD_OPPONENTS: Final = Sql(
    'SELECT tally.won, tally.lost, tally.drawn, tally.bot, players.id, players.name, players.joined_at, '
    'players.hidden, players.banned_at FROM (SELECT tallies.player AS player, tallies.private_too AS '
    'private_too, tallies.opponent AS opponent, tallies.bot AS bot, tallies.won AS won, tallies.lost AS '
    'lost, tallies.drawn AS drawn, tallies.played AS played FROM tallies WHERE tallies.player = ?1 AND '
    'tallies.private_too = CAST(?2 AS BOOLEAN) AND tallies.played > 0 ORDER BY tallies.played DESC, '
    'tallies.opponent DESC LIMIT ?3 OFFSET ?4) AS tally LEFT OUTER JOIN players ON players.id = '
    'tally.opponent ORDER BY tally.played DESC, tally.opponent DESC',
    'SELECT tally.won, tally.lost, tally.drawn, tally.bot, players.id, players.name, players.joined_at, '
    'players.hidden, players.banned_at FROM (SELECT tallies.player AS player, tallies.private_too AS '
    'private_too, tallies.opponent AS opponent, tallies.bot AS bot, tallies.won AS won, tallies.lost AS '
    'lost, tallies.drawn AS drawn, tallies.played AS played FROM tallies WHERE tallies.player = '
    '$1::VARCHAR AND tallies.private_too = CAST($2 AS BOOLEAN) AND tallies.played > 0::INTEGER ORDER BY '
    'tallies.played DESC, tallies.opponent DESC LIMIT $3::INTEGER OFFSET $4::INTEGER) AS tally LEFT OUTER'
    ' JOIN players ON players.id = tally.opponent ORDER BY tally.played DESC, tally.opponent DESC',
)


def load_opponents(*, owner: object, private_too: object, most: object, skip: object) -> Statement:
    return _LOAD_OPPONENTS, (owner, private_too, most, skip)


_LOAD_LEADS: Final = Sql(
    'SELECT coalesce(other.player, other.bot) AS coalesce_1, (count(*) FILTER (WHERE mine.outcome = '
    "'won')) - (count(*) FILTER (WHERE mine.outcome = 'lost')) AS anon_1 FROM results AS mine JOIN "
    'results AS other ON other.id = mine.id AND (other.seat + mine.seat) & 1 = 1 WHERE mine.player = ?1 '
    'AND mine.game = ?2 AND mine.rating IS NOT NULL GROUP BY coalesce(other.player, other.bot)',
    'SELECT coalesce(other.player, other.bot) AS coalesce_1, (count(*) FILTER (WHERE mine.outcome = '
    "'won'::VARCHAR)) - (count(*) FILTER (WHERE mine.outcome = 'lost'::VARCHAR)) AS anon_1 FROM results "
    'AS mine JOIN results AS other ON other.id = mine.id AND (other.seat + mine.seat) & 1::INTEGER = '
    '1::INTEGER WHERE mine.player = $1::VARCHAR AND mine.game = $2::VARCHAR AND mine.rating IS NOT NULL '
    'GROUP BY coalesce(other.player, other.bot)',
)


def load_leads(*, owner: object, of_game: object) -> Statement:
    return _LOAD_LEADS, (owner, of_game)


_LOAD_RATINGS: Final = Sql(
    'SELECT ratings.game, ratings.rating, ratings.deviation, ratings.games, ratings.opponents FROM '
    'ratings WHERE ratings.player = ?1',
    'SELECT ratings.game, ratings.rating, ratings.deviation, ratings.games, ratings.opponents FROM '
    'ratings WHERE ratings.player = $1::VARCHAR',
)


def load_ratings(*, owner: object) -> Statement:
    return _LOAD_RATINGS, (owner,)


_LOAD_RATINGS_AT_TABLE: Final = Sql(
    'SELECT seats.seat, seats.player, ratings.rating, ratings.deviation, ratings.games, ratings.opponents'
    ' FROM seats LEFT OUTER JOIN ratings ON ratings.player = seats.player AND ratings.game = ?1 WHERE '
    'seats.table_id = ?2 AND seats.player IS NOT NULL',
    'SELECT seats.seat, seats.player, ratings.rating, ratings.deviation, ratings.games, ratings.opponents'
    ' FROM seats LEFT OUTER JOIN ratings ON ratings.player = seats.player AND ratings.game = $1::VARCHAR '
    'WHERE seats.table_id = $2::VARCHAR AND seats.player IS NOT NULL',
)


def load_ratings_at_table(*, of_game: object, table: object) -> Statement:
    return _LOAD_RATINGS_AT_TABLE, (of_game, table)


_REQUIRE_RATING: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((EXISTS (SELECT * FROM players WHERE players.id = ?1)) AND '
    'coalesce((SELECT ratings.games FROM ratings WHERE ratings.player = ?1 AND ratings.game = ?2), 0) = '
    '?3) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((EXISTS (SELECT * FROM players WHERE players.id = '
    '$1::VARCHAR)) AND coalesce((SELECT ratings.games FROM ratings WHERE ratings.player = $1::VARCHAR AND'
    ' ratings.game = $2::VARCHAR), 0::INTEGER) = $3::INTEGER) THEN true END',
)


def require_rating(*, owner: object, of_game: object, played: object) -> Statement:
    return _REQUIRE_RATING, (owner, of_game, played)


_SAVE_RATING: Final = Sql(
    'INSERT INTO ratings (player, game, rating, deviation, games, opponents, settled) VALUES (?1, ?2, ?3,'
    ' ?4, ?5, ?6, ?7) ON CONFLICT (player, game) DO UPDATE SET rating = excluded.rating, deviation = '
    'excluded.deviation, games = excluded.games, opponents = excluded.opponents, settled = '
    'excluded.settled',
    'INSERT INTO ratings (player, game, rating, deviation, games, opponents, settled) VALUES '
    '($1::VARCHAR, $2::VARCHAR, $3, $4, $5::INTEGER, $6::INTEGER, $7) ON CONFLICT (player, game) DO '
    'UPDATE SET rating = excluded.rating, deviation = excluded.deviation, games = excluded.games, '
    'opponents = excluded.opponents, settled = excluded.settled',
)


def save_rating(*, player: object, game: object, rating: object, deviation: object, games: object, opponents: object, settled: object) -> Statement:
    return _SAVE_RATING, (player, game, rating, deviation, games, opponents, settled)


_LOAD_LEADERS: Final = Sql(
    'SELECT players.id, players.name, ratings.rating, ratings.games FROM ratings JOIN players ON '
    'players.id = ratings.player WHERE ratings.game = ?1 AND ratings.settled AND players.hidden != 1 AND '
    'players.banned_at IS NULL ORDER BY ratings.rating DESC, ratings.player DESC LIMIT ?2 OFFSET ?3',
    'SELECT players.id, players.name, ratings.rating, ratings.games FROM ratings JOIN players ON '
    'players.id = ratings.player WHERE ratings.game = $1::VARCHAR AND ratings.settled AND players.hidden '
    '!= true AND players.banned_at IS NULL ORDER BY ratings.rating DESC, ratings.player DESC LIMIT '
    '$2::INTEGER OFFSET $3::INTEGER',
)


def load_leaders(*, of_game: object, most: object, skip: object) -> Statement:
    return _LOAD_LEADERS, (of_game, most, skip)


_LOAD_SEEK: Final = Sql(
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, ((julianday('now') - 2440587.5) * 86400) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - ((julianday('now') - 2440587.5) * 86400) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.id = ?1 AND (seeks.table_id '
    "IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) OR seeks.table_id IS NOT "
    'NULL)',
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, date_part('epoch', statement_timestamp()) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - date_part('epoch', statement_timestamp()) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.id = $1::VARCHAR AND '
    "(seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) OR "
    'seeks.table_id IS NOT NULL)',
)


def load_seek(*, seek: object) -> Statement:
    return _LOAD_SEEK, (seek,)


_LOAD_OPEN_SEEKS: Final = Sql(
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, ((julianday('now') - 2440587.5) * 86400) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - ((julianday('now') - 2440587.5) * 86400) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.table_id IS NULL AND '
    "seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) AND seeks.opponent IS NULL AND NOT "
    '((EXISTS (SELECT * FROM blocks WHERE blocks.player = ?1 AND blocks.blocked = seeks.player)) OR '
    '(EXISTS (SELECT * FROM blocks WHERE blocks.player = seeks.player AND blocks.blocked = ?1))) ORDER BY'
    ' seeks.opened_at DESC LIMIT ?2 OFFSET ?3',
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, date_part('epoch', statement_timestamp()) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - date_part('epoch', statement_timestamp()) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.table_id IS NULL AND '
    "seeks.expires_at > date_part('epoch', statement_timestamp()) AND seeks.opponent IS NULL AND NOT "
    '((EXISTS (SELECT * FROM blocks WHERE blocks.player = $1::VARCHAR AND blocks.blocked = seeks.player))'
    ' OR (EXISTS (SELECT * FROM blocks WHERE blocks.player = seeks.player AND blocks.blocked = '
    '$1::VARCHAR))) ORDER BY seeks.opened_at DESC LIMIT $2::INTEGER OFFSET $3::INTEGER',
)


def load_open_seeks(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_OPEN_SEEKS, (owner, most, skip)


_LOAD_SEEKS_TO_PAIR: Final = Sql(
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, ((julianday('now') - 2440587.5) * 86400) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - ((julianday('now') - 2440587.5) * 86400) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.table_id IS NULL AND '
    "seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) AND seeks.opponent IS NULL ORDER BY "
    'seeks.opened_at',
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, date_part('epoch', statement_timestamp()) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - date_part('epoch', statement_timestamp()) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.table_id IS NULL AND '
    "seeks.expires_at > date_part('epoch', statement_timestamp()) AND seeks.opponent IS NULL ORDER BY "
    'seeks.opened_at',
)


def load_seeks_to_pair() -> Statement:
    return _LOAD_SEEKS_TO_PAIR, ()


_LOAD_SEEKS_OF: Final = Sql(
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, ((julianday('now') - 2440587.5) * 86400) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - ((julianday('now') - 2440587.5) * 86400) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.player = ?1 AND '
    "(seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) OR (EXISTS "
    '(SELECT * FROM tables WHERE tables.id = seeks.table_id AND tables.over = 0))) ORDER BY '
    'seeks.opened_at',
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, date_part('epoch', statement_timestamp()) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - date_part('epoch', statement_timestamp()) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.player = $1::VARCHAR AND '
    "(seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) OR (EXISTS "
    '(SELECT * FROM tables WHERE tables.id = seeks.table_id AND tables."over" = false))) ORDER BY '
    'seeks.opened_at',
)


def load_seeks_of(*, owner: object) -> Statement:
    return _LOAD_SEEKS_OF, (owner,)


_LOAD_CHALLENGES_TO: Final = Sql(
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, ((julianday('now') - 2440587.5) * 86400) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - ((julianday('now') - 2440587.5) * 86400) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.opponent = ?1 AND '
    "seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) ORDER BY "
    'seeks.opened_at LIMIT ?2 OFFSET ?3',
    'SELECT seeks.id, seeks.game, seeks.rated, seeks.days, seeks.seats, seeks.public, seeks.rating, '
    "seeks.table_id, date_part('epoch', statement_timestamp()) - seeks.opened_at AS anon_1, "
    "seeks.expires_at - date_part('epoch', statement_timestamp()) AS anon_2, players.id AS id_1, "
    'players.name, players.joined_at, players.hidden, players.banned_at, opponents.id AS id_2, '
    'opponents.name AS name_1, opponents.joined_at AS joined_at_1, opponents.hidden AS hidden_1, '
    'opponents.banned_at AS banned_at_1 FROM seeks JOIN players ON players.id = seeks.player LEFT OUTER '
    'JOIN players AS opponents ON opponents.id = seeks.opponent WHERE seeks.opponent = $1::VARCHAR AND '
    "seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) ORDER BY "
    'seeks.opened_at LIMIT $2::INTEGER OFFSET $3::INTEGER',
)


def load_challenges_to(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_CHALLENGES_TO, (owner, most, skip)


_COUNT_OPEN_SEEKS: Final = Sql(
    'SELECT count(*) AS count_1, count(seeks.days) AS count_2 FROM seeks WHERE seeks.table_id IS NULL',
    'SELECT count(*) AS count_1, count(seeks.days) AS count_2 FROM seeks WHERE seeks.table_id IS NULL',
)


def count_open_seeks() -> Statement:
    return _COUNT_OPEN_SEEKS, ()


_LOAD_BLOCKS_AMONG_SEEKERS: Final = Sql(
    'SELECT blocks.player, blocks.blocked FROM blocks WHERE blocks.player IN (SELECT seeks.player FROM '
    "seeks WHERE seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) "
    'AND seeks.opponent IS NULL) AND blocks.blocked IN (SELECT seeks.player FROM seeks WHERE '
    "seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400) AND "
    'seeks.opponent IS NULL)',
    'SELECT blocks.player, blocks.blocked FROM blocks WHERE blocks.player IN (SELECT seeks.player FROM '
    "seeks WHERE seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) "
    'AND seeks.opponent IS NULL) AND blocks.blocked IN (SELECT seeks.player FROM seeks WHERE '
    "seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()) AND "
    'seeks.opponent IS NULL)',
)


def load_blocks_among_seekers() -> Statement:
    return _LOAD_BLOCKS_AMONG_SEEKERS, ()


_LOAD_EITHER_BLOCKS: Final = Sql(
    'SELECT (EXISTS (SELECT * FROM blocks WHERE blocks.player = ?1 AND blocks.blocked = ?2)) OR (EXISTS '
    '(SELECT * FROM blocks WHERE blocks.player = ?2 AND blocks.blocked = ?1)) AS anon_1',
    'SELECT (EXISTS (SELECT * FROM blocks WHERE blocks.player = $1::VARCHAR AND blocks.blocked = '
    '$2::VARCHAR)) OR (EXISTS (SELECT * FROM blocks WHERE blocks.player = $2::VARCHAR AND blocks.blocked '
    '= $1::VARCHAR)) AS anon_1',
)


def load_either_blocks(*, owner: object, other: object) -> Statement:
    return _LOAD_EITHER_BLOCKS, (owner, other)


_REQUIRE_NO_LIVE_TABLE: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM seeks WHERE seeks.player = ?1 AND '
    'seeks.days IS NULL AND (EXISTS (SELECT * FROM tables WHERE tables.id = seeks.table_id AND '
    'tables.over = 0))))) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN (NOT (EXISTS (SELECT * FROM seeks WHERE seeks.player = '
    '$1::VARCHAR AND seeks.days IS NULL AND (EXISTS (SELECT * FROM tables WHERE tables.id = '
    'seeks.table_id AND tables."over" = false))))) THEN true END',
)


def require_no_live_table(*, owner: object) -> Statement:
    return _REQUIRE_NO_LIVE_TABLE, (owner,)


_REQUIRE_ROOM_FOR_SLOW_GAME: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM seeks WHERE seeks.player = ?1'
    " AND seeks.days IS NOT NULL AND (seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - "
    '2440587.5) * 86400) OR (EXISTS (SELECT * FROM tables WHERE tables.id = seeks.table_id AND '
    'tables.over = 0)))) < ?2) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM seeks WHERE seeks.player = '
    '$1::VARCHAR AND seeks.days IS NOT NULL AND (seeks.table_id IS NULL AND seeks.expires_at > '
    "date_part('epoch', statement_timestamp()) OR (EXISTS (SELECT * FROM tables WHERE tables.id = "
    'seeks.table_id AND tables."over" = false)))) < $2::INTEGER) THEN true END',
)


def require_room_for_slow_game(*, owner: object, most: object) -> Statement:
    return _REQUIRE_ROOM_FOR_SLOW_GAME, (owner, most)


_DROP_LIVE_SEEKS: Final = Sql(
    'DELETE FROM seeks WHERE seeks.player = ?1 AND seeks.days IS NULL AND seeks.table_id IS NULL',
    'DELETE FROM seeks WHERE seeks.player = $1::VARCHAR AND seeks.days IS NULL AND seeks.table_id IS NULL',
)


def drop_live_seeks(*, owner: object) -> Statement:
    return _DROP_LIVE_SEEKS, (owner,)


_ADD_SEEK: Final = Sql(
    'INSERT INTO seeks (id, player, game, rated, days, seats, public, opponent, rating, opened_at, '
    "expires_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ((julianday('now') - 2440587.5) * 86400), "
    "(((julianday('now') - 2440587.5) * 86400) + ?10))",
    'INSERT INTO seeks (id, player, game, rated, days, seats, public, opponent, rating, opened_at, '
    'expires_at) VALUES ($1::VARCHAR, $2::VARCHAR, $3::VARCHAR, $4, $5::INTEGER, $6::INTEGER, $7, '
    "$8::VARCHAR, $9, date_part('epoch', statement_timestamp()), (date_part('epoch', "
    'statement_timestamp()) + $10))',
)


def add_seek(*, id: object, player: object, game: object, rated: object, days: object, seats: object, public: object, opponent: object, rating: object, seconds: object) -> Statement:
    return _ADD_SEEK, (id, player, game, rated, days, seats, public, opponent, rating, seconds)


_REQUIRE_OPEN_SEEK: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM seeks WHERE seeks.id = ?1 AND '
    "seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400))) THEN 1 END",
    'UPDATE club SET is_as_read=CASE WHEN (EXISTS (SELECT * FROM seeks WHERE seeks.id = $1::VARCHAR AND '
    "seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', statement_timestamp()))) THEN true "
    'END',
)


def require_open_seek(*, seek: object) -> Statement:
    return _REQUIRE_OPEN_SEEK, (seek,)


_PAIR_SEEK: Final = Sql(
    "UPDATE seeks SET expires_at=(((julianday('now') - 2440587.5) * 86400) + ?1), table_id=?2 WHERE "
    'seeks.id = ?3',
    "UPDATE seeks SET expires_at=(date_part('epoch', statement_timestamp()) + $1), table_id=$2::VARCHAR "
    'WHERE seeks.id = $3::VARCHAR',
)


def pair_seek(*, seconds: object, table: object, seek: object) -> Statement:
    return _PAIR_SEEK, (seconds, table, seek)


_EXTEND_SEEK: Final = Sql(
    "UPDATE seeks SET expires_at=(((julianday('now') - 2440587.5) * 86400) + ?1) WHERE seeks.id = ?2 AND "
    "seeks.table_id IS NULL AND seeks.expires_at > ((julianday('now') - 2440587.5) * 86400)",
    "UPDATE seeks SET expires_at=(date_part('epoch', statement_timestamp()) + $1) WHERE seeks.id = "
    "$2::VARCHAR AND seeks.table_id IS NULL AND seeks.expires_at > date_part('epoch', "
    'statement_timestamp())',
)


def extend_seek(*, seconds: object, seek: object) -> Statement:
    return _EXTEND_SEEK, (seconds, seek)


_DROP_SEEK: Final = Sql(
    'DELETE FROM seeks WHERE seeks.id = ?1 AND seeks.table_id IS NULL',
    'DELETE FROM seeks WHERE seeks.id = $1::VARCHAR AND seeks.table_id IS NULL',
)


def drop_seek(*, seek: object) -> Statement:
    return _DROP_SEEK, (seek,)


_DROP_SEEKS_OF_TABLE: Final = Sql(
    'DELETE FROM seeks WHERE seeks.table_id = ?1',
    'DELETE FROM seeks WHERE seeks.table_id = $1::VARCHAR',
)


def drop_seeks_of_table(*, table: object) -> Statement:
    return _DROP_SEEKS_OF_TABLE, (table,)


_DROP_CHALLENGES: Final = Sql(
    'DELETE FROM seeks WHERE seeks.player = ?1 AND seeks.opponent = ?2 AND seeks.table_id IS NULL',
    'DELETE FROM seeks WHERE seeks.player = $1::VARCHAR AND seeks.opponent = $2::VARCHAR AND '
    'seeks.table_id IS NULL',
)


def drop_challenges(*, owner: object, other: object) -> Statement:
    return _DROP_CHALLENGES, (owner, other)


_LOAD_ENDED_SEEKS: Final = Sql(
    "SELECT seeks.id FROM seeks WHERE seeks.expires_at < ((julianday('now') - 2440587.5) * 86400) AND NOT"
    ' (EXISTS (SELECT * FROM tables WHERE tables.id = seeks.table_id AND tables.over = 0))',
    "SELECT seeks.id FROM seeks WHERE seeks.expires_at < date_part('epoch', statement_timestamp()) AND "
    'NOT (EXISTS (SELECT * FROM tables WHERE tables.id = seeks.table_id AND tables."over" = false))',
)


def load_ended_seeks() -> Statement:
    return _LOAD_ENDED_SEEKS, ()


_DROP_ENDED_SEEKS: Final = Sql(
    'DELETE FROM seeks WHERE seeks.id IN (SELECT anon_1."key" FROM json_each(?1) AS anon_1) AND '
    "seeks.expires_at < ((julianday('now') - 2440587.5) * 86400) AND NOT (EXISTS (SELECT * FROM tables "
    'WHERE tables.id = seeks.table_id AND tables.over = 0))',
    'DELETE FROM seeks WHERE seeks.id IN (SELECT anon_1.key FROM json_each_text(CAST($1 AS JSON)) AS '
    "anon_1) AND seeks.expires_at < date_part('epoch', statement_timestamp()) AND NOT (EXISTS (SELECT * "
    'FROM tables WHERE tables.id = seeks.table_id AND tables."over" = false))',
)


def drop_ended_seeks(*, ended: object) -> Statement:
    return _DROP_ENDED_SEEKS, (ended,)


_LOAD_PUBLIC_TABLES: Final = Sql(
    'SELECT tables.id, CAST(tables.seating AS BLOB) AS seating, tables.over, tables.winner, '
    'coalesce(tables.created_at, 0) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act, 0) AS '
    'coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC LIMIT 1 OFFSET 0) AS'
    ' anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, players.banned_at FROM'
    ' tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON players.id = '
    'seats.player WHERE tables.id IN (SELECT tables.id FROM tables WHERE tables.public AND '
    "tables.created_at > ((julianday('now') - 2440587.5) * 86400) - ?1 AND tables.started_at IS NOT NULL "
    'ORDER BY tables.created_at DESC LIMIT ?2 OFFSET ?3) ORDER BY coalesce(tables.created_at, 0) DESC, '
    'tables.id, seats.seat',
    'SELECT tables.id, CAST(tables.seating AS BYTEA) AS seating, tables."over", tables.winner, '
    'coalesce(tables.created_at, 0::INTEGER) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act,'
    ' 0::INTEGER) AS coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC '
    'LIMIT 1::INTEGER) AS anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON '
    'players.id = seats.player WHERE tables.id IN (SELECT tables.id FROM tables WHERE tables.public AND '
    "tables.created_at > date_part('epoch', statement_timestamp()) - $1 AND tables.started_at IS NOT NULL"
    ' ORDER BY tables.created_at DESC LIMIT $2::INTEGER OFFSET $3::INTEGER) ORDER BY '
    'coalesce(tables.created_at, 0::INTEGER) DESC, tables.id, seats.seat',
)


def load_public_tables(*, seconds: object, most: object, skip: object) -> Statement:
    return _LOAD_PUBLIC_TABLES, (seconds, most, skip)


_FORGET_TABLE: Final = Sql(
    'UPDATE seats SET created_at=-1 WHERE seats.table_id = ?1 AND seats.player = ?2',
    'UPDATE seats SET created_at=-1 WHERE seats.table_id = $1::VARCHAR AND seats.player = $2::VARCHAR',
)


def forget_table(*, table: object, owner: object) -> Statement:
    return _FORGET_TABLE, (table, owner)


_LIST_TABLE_AGAIN: Final = Sql(
    'UPDATE seats SET created_at=(SELECT tables.created_at FROM tables WHERE tables.id = ?1) WHERE '
    'seats.table_id = ?1 AND seats.player = ?2',
    'UPDATE seats SET created_at=(SELECT tables.created_at FROM tables WHERE tables.id = $1::VARCHAR) '
    'WHERE seats.table_id = $1::VARCHAR AND seats.player = $2::VARCHAR',
)


def list_table_again(*, table: object, owner: object) -> Statement:
    return _LIST_TABLE_AGAIN, (table, owner)


_LOAD_FINISHED_TABLES: Final = Sql(
    'SELECT tables.id, CAST(tables.seating AS BLOB) AS seating, tables.over, tables.winner, '
    'coalesce(tables.created_at, 0) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act, 0) AS '
    'coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC LIMIT 1 OFFSET 0) AS'
    ' anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, players.banned_at FROM'
    ' tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON players.id = '
    'seats.player WHERE tables.id IN (SELECT seats.table_id FROM seats WHERE seats.player = ?1 AND '
    'seats.created_at IS NOT -1 AND (seats.seat = 0 OR NOT (EXISTS (SELECT * FROM seats AS earlier WHERE '
    'earlier.table_id = seats.table_id AND earlier.seat < seats.seat AND earlier.player = ?1))) AND '
    'seats.over = 1 ORDER BY seats.created_at DESC LIMIT ?2 OFFSET ?3) ORDER BY '
    'coalesce(tables.created_at, 0) DESC, tables.id, seats.seat',
    'SELECT tables.id, CAST(tables.seating AS BYTEA) AS seating, tables."over", tables.winner, '
    'coalesce(tables.created_at, 0::INTEGER) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act,'
    ' 0::INTEGER) AS coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC '
    'LIMIT 1::INTEGER) AS anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON '
    'players.id = seats.player WHERE tables.id IN (SELECT seats.table_id FROM seats WHERE seats.player = '
    '$1::VARCHAR AND seats.created_at IS DISTINCT FROM -1 AND (seats.seat = 0::INTEGER OR NOT (EXISTS '
    '(SELECT * FROM seats AS earlier WHERE earlier.table_id = seats.table_id AND earlier.seat < '
    'seats.seat AND earlier.player = $1::VARCHAR))) AND seats."over" = true ORDER BY seats.created_at '
    'DESC LIMIT $2::INTEGER OFFSET $3::INTEGER) ORDER BY coalesce(tables.created_at, 0::INTEGER) DESC, '
    'tables.id, seats.seat',
)


def load_finished_tables(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_FINISHED_TABLES, (owner, most, skip)


_LOAD_UNFINISHED_TABLES: Final = Sql(
    'SELECT tables.id, CAST(tables.seating AS BLOB) AS seating, tables.over, tables.winner, '
    'coalesce(tables.created_at, 0) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act, 0) AS '
    'coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC LIMIT 1 OFFSET 0) AS'
    ' anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, players.banned_at FROM'
    ' tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON players.id = '
    'seats.player WHERE tables.id IN (SELECT seats.table_id FROM seats JOIN tables ON tables.id = '
    'seats.table_id WHERE seats.player = ?1 AND seats.created_at IS NOT -1 AND (seats.seat = 0 OR NOT '
    '(EXISTS (SELECT * FROM seats AS earlier WHERE earlier.table_id = seats.table_id AND earlier.seat < '
    'seats.seat AND earlier.player = ?1))) AND seats.over = 0 ORDER BY tables.due_at IS NULL, '
    'seats.created_at DESC LIMIT ?2 OFFSET ?3) ORDER BY coalesce(tables.created_at, 0) DESC, tables.id, '
    'seats.seat',
    'SELECT tables.id, CAST(tables.seating AS BYTEA) AS seating, tables."over", tables.winner, '
    'coalesce(tables.created_at, 0::INTEGER) AS coalesce_1, tables.due_at, (SELECT coalesce(steps.to_act,'
    ' 0::INTEGER) AS coalesce_3 FROM steps WHERE steps.table_id = tables.id ORDER BY steps.step DESC '
    'LIMIT 1::INTEGER) AS anon_1, players.id AS id_1, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM tables JOIN seats ON seats.table_id = tables.id LEFT OUTER JOIN players ON '
    'players.id = seats.player WHERE tables.id IN (SELECT seats.table_id FROM seats JOIN tables ON '
    'tables.id = seats.table_id WHERE seats.player = $1::VARCHAR AND seats.created_at IS DISTINCT FROM -1'
    ' AND (seats.seat = 0::INTEGER OR NOT (EXISTS (SELECT * FROM seats AS earlier WHERE earlier.table_id '
    '= seats.table_id AND earlier.seat < seats.seat AND earlier.player = $1::VARCHAR))) AND seats."over" '
    '= false ORDER BY tables.due_at IS NULL, seats.created_at DESC LIMIT $2::INTEGER OFFSET $3::INTEGER) '
    'ORDER BY coalesce(tables.created_at, 0::INTEGER) DESC, tables.id, seats.seat',
)


def load_unfinished_tables(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_UNFINISHED_TABLES, (owner, most, skip)


_COUNT_TOURNAMENTS: Final = Sql(
    "SELECT (SELECT count(*) AS count_1 FROM tournaments WHERE tournaments.status = 'open' OR "
    "tournaments.status = 'playing') AS anon_1, (SELECT count(*) AS count_1 FROM tournaments JOIN "
    "tournament_hosts ON tournament_hosts.tournament = tournaments.id WHERE (tournaments.status = 'open' "
    "OR tournaments.status = 'playing') AND tournament_hosts.player = ?1) AS anon_2",
    "SELECT (SELECT count(*) AS count_1 FROM tournaments WHERE tournaments.status = 'open'::VARCHAR OR "
    "tournaments.status = 'playing'::VARCHAR) AS anon_1, (SELECT count(*) AS count_1 FROM tournaments "
    'JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id WHERE (tournaments.status = '
    "'open'::VARCHAR OR tournaments.status = 'playing'::VARCHAR) AND tournament_hosts.player = "
    '$1::VARCHAR) AS anon_2',
)


def count_tournaments(*, owner: object) -> Statement:
    return _COUNT_TOURNAMENTS, (owner,)


_REQUIRE_ROOM_FOR_TOURNAMENT: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM tournaments WHERE '
    "tournaments.status = 'open' OR tournaments.status = 'playing') < ?1 AND (SELECT count(*) AS count_1 "
    'FROM tournaments JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id WHERE '
    "(tournaments.status = 'open' OR tournaments.status = 'playing') AND tournament_hosts.player = ?2) < "
    '?3) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((SELECT count(*) AS count_1 FROM tournaments WHERE '
    "tournaments.status = 'open'::VARCHAR OR tournaments.status = 'playing'::VARCHAR) < $1::INTEGER AND "
    '(SELECT count(*) AS count_1 FROM tournaments JOIN tournament_hosts ON tournament_hosts.tournament = '
    "tournaments.id WHERE (tournaments.status = 'open'::VARCHAR OR tournaments.status = "
    "'playing'::VARCHAR) AND tournament_hosts.player = $2::VARCHAR) < $3::INTEGER) THEN true END",
)


def require_room_for_tournament(*, most: object, owner: object, each: object) -> Statement:
    return _REQUIRE_ROOM_FOR_TOURNAMENT, (most, owner, each)


_ADD_TOURNAMENT: Final = Sql(
    'INSERT INTO tournaments (id, revision, opened_at, changed_at, game, system, status, players, listed,'
    " due_at, state) VALUES (?1, 0, ((julianday('now') - 2440587.5) * 86400), ((julianday('now') - "
    '2440587.5) * 86400), ?2, ?3, ?4, ?5, ?6, ?7, ?8)',
    'INSERT INTO tournaments (id, revision, opened_at, changed_at, game, system, status, players, listed,'
    " due_at, state) VALUES ($1::VARCHAR, 0::INTEGER, date_part('epoch', statement_timestamp()), "
    "date_part('epoch', statement_timestamp()), $2::VARCHAR, $3::VARCHAR, $4::VARCHAR, $5::INTEGER, $6, "
    '$7, $8)',
)


def add_tournament(*, tournament_id: object, game: object, system: object, status: object, players: object, listed: object, due_at: object, state: object) -> Statement:
    return _ADD_TOURNAMENT, (tournament_id, game, system, status, players, listed, due_at, state)


_ADD_TOURNAMENT_HOST: Final = Sql(
    'INSERT INTO tournament_hosts (tournament, player, name) VALUES (?1, ?2, ?3)',
    'INSERT INTO tournament_hosts (tournament, player, name) VALUES ($1::VARCHAR, $2::VARCHAR, '
    '$3::VARCHAR)',
)


def add_tournament_host(*, tournament: object, player: object, name: object) -> Statement:
    return _ADD_TOURNAMENT_HOST, (tournament, player, name)


_LOAD_TOURNAMENT: Final = Sql(
    'SELECT tournaments.revision, CAST(tournaments.state AS BLOB) AS state, tournaments.opened_at, '
    "tournaments.status, coalesce(tournament_hosts.name, '') AS coalesce_1, tournament_hosts.player FROM "
    'tournaments LEFT OUTER JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id AND '
    '(EXISTS (SELECT * FROM players WHERE players.id = tournament_hosts.player AND players.banned_at IS '
    'NULL)) WHERE tournaments.id = ?1',
    'SELECT tournaments.revision, CAST(tournaments.state AS BYTEA) AS state, tournaments.opened_at, '
    "tournaments.status, coalesce(tournament_hosts.name, ''::VARCHAR) AS coalesce_1, "
    'tournament_hosts.player FROM tournaments LEFT OUTER JOIN tournament_hosts ON '
    'tournament_hosts.tournament = tournaments.id AND (EXISTS (SELECT * FROM players WHERE players.id = '
    'tournament_hosts.player AND players.banned_at IS NULL)) WHERE tournaments.id = $1::VARCHAR',
)


def load_tournament(*, tournament_id: object) -> Statement:
    return _LOAD_TOURNAMENT, (tournament_id,)


_LOAD_ENTRANTS: Final = Sql(
    'SELECT tournament_entries.entrant, players.id, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM tournament_entries JOIN players ON players.id = tournament_entries.player AND'
    ' players.banned_at IS NULL WHERE tournament_entries.tournament = ?1',
    'SELECT tournament_entries.entrant, players.id, players.name, players.joined_at, players.hidden, '
    'players.banned_at FROM tournament_entries JOIN players ON players.id = tournament_entries.player AND'
    ' players.banned_at IS NULL WHERE tournament_entries.tournament = $1::VARCHAR',
)


def load_entrants(*, tournament_id: object) -> Statement:
    return _LOAD_ENTRANTS, (tournament_id,)


_LOAD_TOURNAMENT_ROLE: Final = Sql(
    'SELECT EXISTS (SELECT * FROM tournament_hosts WHERE tournament_hosts.tournament = ?1 AND '
    'tournament_hosts.player = ?2) AS anon_1, (SELECT tournament_entries.entrant FROM tournament_entries '
    'WHERE tournament_entries.tournament = ?1 AND tournament_entries.player = ?2) AS anon_2',
    'SELECT EXISTS (SELECT * FROM tournament_hosts WHERE tournament_hosts.tournament = $1::VARCHAR AND '
    'tournament_hosts.player = $2::VARCHAR) AS anon_1, (SELECT tournament_entries.entrant FROM '
    'tournament_entries WHERE tournament_entries.tournament = $1::VARCHAR AND tournament_entries.player ='
    ' $2::VARCHAR) AS anon_2',
)


def load_tournament_role(*, tournament_id: object, owner: object) -> Statement:
    return _LOAD_TOURNAMENT_ROLE, (tournament_id, owner)


_LOAD_HOSTS_BLOCK: Final = Sql(
    'SELECT blocks.blocked FROM blocks JOIN tournament_hosts ON tournament_hosts.player = blocks.player '
    'WHERE tournament_hosts.tournament = ?1 AND blocks.blocked = ?2',
    'SELECT blocks.blocked FROM blocks JOIN tournament_hosts ON tournament_hosts.player = blocks.player '
    'WHERE tournament_hosts.tournament = $1::VARCHAR AND blocks.blocked = $2::VARCHAR',
)


def load_hosts_block(*, tournament_id: object, owner: object) -> Statement:
    return _LOAD_HOSTS_BLOCK, (tournament_id, owner)


_REQUIRE_TOURNAMENT: Final = Sql(
    'UPDATE club SET is_as_read=CASE WHEN ((EXISTS (SELECT * FROM tournaments WHERE tournaments.id = ?1 '
    'AND tournaments.revision = ?2)) AND (SELECT count(*) AS count_1 FROM tournament_entries JOIN players'
    ' ON players.id = tournament_entries.player AND players.banned_at IS NULL WHERE '
    'tournament_entries.tournament = ?1) = ?3) THEN 1 END',
    'UPDATE club SET is_as_read=CASE WHEN ((EXISTS (SELECT * FROM tournaments WHERE tournaments.id = '
    '$1::VARCHAR AND tournaments.revision = $2::INTEGER)) AND (SELECT count(*) AS count_1 FROM '
    'tournament_entries JOIN players ON players.id = tournament_entries.player AND players.banned_at IS '
    'NULL WHERE tournament_entries.tournament = $1::VARCHAR) = $3::INTEGER) THEN true END',
)


def require_tournament(*, tournament_id: object, read: object, entries: object) -> Statement:
    return _REQUIRE_TOURNAMENT, (tournament_id, read, entries)


_SAVE_TOURNAMENT: Final = Sql(
    "UPDATE tournaments SET revision=(tournaments.revision + 1), changed_at=((julianday('now') - "
    '2440587.5) * 86400), game=?1, system=?2, status=?3, players=?4, listed=?5, due_at=?6, state=?7 WHERE'
    ' tournaments.id = ?8',
    "UPDATE tournaments SET revision=(tournaments.revision + 1::INTEGER), changed_at=date_part('epoch', "
    'statement_timestamp()), game=$1::VARCHAR, system=$2::VARCHAR, status=$3::VARCHAR, '
    'players=$4::INTEGER, listed=$5, due_at=$6, state=$7 WHERE tournaments.id = $8::VARCHAR',
)


def save_tournament(*, game: object, system: object, status: object, players: object, listed: object, due_at: object, state: object, tournament_id: object) -> Statement:
    return _SAVE_TOURNAMENT, (game, system, status, players, listed, due_at, state, tournament_id)


_SAVE_ENTRY: Final = Sql(
    'INSERT INTO tournament_entries (tournament, player, entrant) VALUES (?1, ?2, ?3) ON CONFLICT '
    '(tournament, player) DO UPDATE SET entrant = excluded.entrant',
    'INSERT INTO tournament_entries (tournament, player, entrant) VALUES ($1::VARCHAR, $2::VARCHAR, '
    '$3::INTEGER) ON CONFLICT (tournament, player) DO UPDATE SET entrant = excluded.entrant',
)


def save_entry(*, tournament: object, player: object, entrant: object) -> Statement:
    return _SAVE_ENTRY, (tournament, player, entrant)


_DROP_ENTRY: Final = Sql(
    'DELETE FROM tournament_entries WHERE tournament_entries.tournament = ?1 AND '
    'tournament_entries.player = ?2',
    'DELETE FROM tournament_entries WHERE tournament_entries.tournament = $1::VARCHAR AND '
    'tournament_entries.player = $2::VARCHAR',
)


def drop_entry(*, tournament_id: object, owner: object) -> Statement:
    return _DROP_ENTRY, (tournament_id, owner)


_DROP_TOURNAMENT: Final = [Sql(
    'DELETE FROM tournament_hosts WHERE tournament_hosts.tournament = ?1',
    'DELETE FROM tournament_hosts WHERE tournament_hosts.tournament = $1::VARCHAR',
), Sql(
    'DELETE FROM tournament_entries WHERE tournament_entries.tournament = ?1',
    'DELETE FROM tournament_entries WHERE tournament_entries.tournament = $1::VARCHAR',
), Sql(
    'DELETE FROM tournament_matches WHERE tournament_matches.tournament = ?1',
    'DELETE FROM tournament_matches WHERE tournament_matches.tournament = $1::VARCHAR',
), Sql(
    'DELETE FROM tournaments WHERE tournaments.id = ?1',
    'DELETE FROM tournaments WHERE tournaments.id = $1::VARCHAR',
)]


def drop_tournament(*, tournament_id: object) -> list[Statement]:
    return [(sql, (tournament_id,)) for sql in _DROP_TOURNAMENT]


_ADD_TOURNAMENT_MATCH: Final = Sql(
    'INSERT INTO tournament_matches (played_at, tournament, only_bots, ends_at) VALUES (?1, ?2, ?3, ?4)',
    'INSERT INTO tournament_matches (played_at, tournament, only_bots, ends_at) VALUES ($1::VARCHAR, '
    '$2::VARCHAR, $3, $4)',
)


def add_tournament_match(*, played_at: object, tournament: object, only_bots: object, ends_at: object) -> Statement:
    return _ADD_TOURNAMENT_MATCH, (played_at, tournament, only_bots, ends_at)


_DROP_TOURNAMENT_MATCHES: Final = Sql(
    'DELETE FROM tournament_matches WHERE tournament_matches.played_at IN (SELECT anon_1."key" FROM '
    'json_each(?1) AS anon_1)',
    'DELETE FROM tournament_matches WHERE tournament_matches.played_at IN (SELECT anon_1.key FROM '
    'json_each_text(CAST($1 AS JSON)) AS anon_1)',
)


def drop_tournament_matches(*, tables: object) -> Statement:
    return _DROP_TOURNAMENT_MATCHES, (tables,)


_LOAD_ENDED_MATCHES: Final = Sql(
    'SELECT tournament_matches.played_at, tables.winner, tables.ending FROM tournament_matches LEFT OUTER'
    ' JOIN tables ON tables.id = tournament_matches.played_at WHERE tournament_matches.tournament = ?1 '
    'AND coalesce(tables.over, 1) = 1',
    'SELECT tournament_matches.played_at, tables.winner, tables.ending FROM tournament_matches LEFT OUTER'
    ' JOIN tables ON tables.id = tournament_matches.played_at WHERE tournament_matches.tournament = '
    '$1::VARCHAR AND coalesce(tables."over", true) = true',
)


def load_ended_matches(*, tournament_id: object) -> Statement:
    return _LOAD_ENDED_MATCHES, (tournament_id,)


_DUE_TOURNAMENTS: Final = Sql(
    'SELECT tournaments.id FROM tournaments WHERE tournaments.due_at <= ?1 UNION SELECT '
    'tournament_matches.tournament FROM tournament_matches WHERE coalesce((SELECT tables.over FROM tables'
    ' WHERE tables.id = tournament_matches.played_at), 1) = 1',
    'SELECT tournaments.id FROM tournaments WHERE tournaments.due_at <= $1 UNION SELECT '
    'tournament_matches.tournament FROM tournament_matches WHERE coalesce((SELECT tables."over" FROM '
    'tables WHERE tables.id = tournament_matches.played_at), true) = true',
)


def due_tournaments(*, by: object) -> Statement:
    return _DUE_TOURNAMENTS, (by,)


_OVERDUE_MATCHES: Final = Sql(
    'SELECT tournament_matches.played_at FROM tournament_matches WHERE tournament_matches.ends_at <= ?1 '
    'AND coalesce((SELECT tables.over FROM tables WHERE tables.id = tournament_matches.played_at), 1) != '
    '1',
    'SELECT tournament_matches.played_at FROM tournament_matches WHERE tournament_matches.ends_at <= $1 '
    'AND coalesce((SELECT tables."over" FROM tables WHERE tables.id = tournament_matches.played_at), '
    'true) != true',
)


def overdue_matches(*, by: object) -> Statement:
    return _OVERDUE_MATCHES, (by,)


_WAITING_BOT_MATCHES: Final = Sql(
    'SELECT tournament_matches.tournament, min(tournament_matches.played_at) AS min_1 FROM '
    'tournament_matches WHERE tournament_matches.only_bots AND (tournament_matches.played_at NOT IN '
    '(SELECT anon_1."key" FROM json_each(?1) AS anon_1)) AND (EXISTS (SELECT * FROM tables WHERE '
    'tables.id = tournament_matches.played_at AND tables.started_at IS NULL)) GROUP BY '
    'tournament_matches.tournament ORDER BY min(tournament_matches.ends_at)',
    'SELECT tournament_matches.tournament, min(tournament_matches.played_at) AS min_1 FROM '
    'tournament_matches WHERE tournament_matches.only_bots AND (tournament_matches.played_at NOT IN '
    '(SELECT anon_1.key FROM json_each_text(CAST($1 AS JSON)) AS anon_1)) AND (EXISTS (SELECT * FROM '
    'tables WHERE tables.id = tournament_matches.played_at AND tables.started_at IS NULL)) GROUP BY '
    'tournament_matches.tournament ORDER BY min(tournament_matches.ends_at)',
)


def waiting_bot_matches(*, passed: object) -> Statement:
    return _WAITING_BOT_MATCHES, (passed,)


_LOAD_LISTED_TOURNAMENTS: Final = Sql(
    "SELECT tournaments.id, coalesce(tournament_hosts.name, '') AS coalesce_1, tournaments.game, "
    'tournaments.system, tournaments.status, tournaments.players, tournaments.opened_at FROM tournaments '
    'LEFT OUTER JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id AND (EXISTS (SELECT'
    ' * FROM players WHERE players.id = tournament_hosts.player AND players.banned_at IS NULL)) WHERE '
    'tournaments.listed AND tournament_hosts.player IS NOT NULL ORDER BY tournaments.opened_at DESC, '
    'tournaments.id LIMIT ?1 OFFSET ?2',
    "SELECT tournaments.id, coalesce(tournament_hosts.name, ''::VARCHAR) AS coalesce_1, tournaments.game,"
    ' tournaments.system, tournaments.status, tournaments.players, tournaments.opened_at FROM tournaments'
    ' LEFT OUTER JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id AND (EXISTS '
    '(SELECT * FROM players WHERE players.id = tournament_hosts.player AND players.banned_at IS NULL)) '
    'WHERE tournaments.listed AND tournament_hosts.player IS NOT NULL ORDER BY tournaments.opened_at '
    'DESC, tournaments.id LIMIT $1::INTEGER OFFSET $2::INTEGER',
)


def load_listed_tournaments(*, most: object, skip: object) -> Statement:
    return _LOAD_LISTED_TOURNAMENTS, (most, skip)


_LOAD_OWN_TOURNAMENTS: Final = Sql(
    "SELECT tournaments.id, coalesce(tournament_hosts.name, '') AS coalesce_1, tournaments.game, "
    'tournaments.system, tournaments.status, tournaments.players, tournaments.opened_at FROM tournaments '
    'LEFT OUTER JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id AND (EXISTS (SELECT'
    ' * FROM players WHERE players.id = tournament_hosts.player AND players.banned_at IS NULL)) WHERE '
    'tournaments.id IN (SELECT tournament_hosts.tournament FROM tournament_hosts WHERE '
    'tournament_hosts.player = ?1 UNION SELECT tournament_entries.tournament FROM tournament_entries '
    'WHERE tournament_entries.player = ?1 AND tournament_entries.entrant IS NOT NULL) ORDER BY '
    'tournaments.opened_at DESC, tournaments.id LIMIT ?2 OFFSET ?3',
    "SELECT tournaments.id, coalesce(tournament_hosts.name, ''::VARCHAR) AS coalesce_1, tournaments.game,"
    ' tournaments.system, tournaments.status, tournaments.players, tournaments.opened_at FROM tournaments'
    ' LEFT OUTER JOIN tournament_hosts ON tournament_hosts.tournament = tournaments.id AND (EXISTS '
    '(SELECT * FROM players WHERE players.id = tournament_hosts.player AND players.banned_at IS NULL)) '
    'WHERE tournaments.id IN (SELECT tournament_hosts.tournament FROM tournament_hosts WHERE '
    'tournament_hosts.player = $1::VARCHAR UNION SELECT tournament_entries.tournament FROM '
    'tournament_entries WHERE tournament_entries.player = $1::VARCHAR AND tournament_entries.entrant IS '
    'NOT NULL) ORDER BY tournaments.opened_at DESC, tournaments.id LIMIT $2::INTEGER OFFSET $3::INTEGER',
)


def load_own_tournaments(*, owner: object, most: object, skip: object) -> Statement:
    return _LOAD_OWN_TOURNAMENTS, (owner, most, skip)


_OLD_UNSTARTED_TOURNAMENTS: Final = Sql(
    'SELECT tournaments.id FROM tournaments LEFT OUTER JOIN tournament_hosts ON '
    'tournament_hosts.tournament = tournaments.id AND (EXISTS (SELECT * FROM players WHERE players.id = '
    "tournament_hosts.player AND players.banned_at IS NULL)) WHERE tournaments.status = 'open' AND "
    "(tournaments.changed_at < ((julianday('now') - 2440587.5) * 86400) - ?1 OR tournament_hosts.player "
    'IS NULL) LIMIT ?2 OFFSET 0',
    'SELECT tournaments.id FROM tournaments LEFT OUTER JOIN tournament_hosts ON '
    'tournament_hosts.tournament = tournaments.id AND (EXISTS (SELECT * FROM players WHERE players.id = '
    "tournament_hosts.player AND players.banned_at IS NULL)) WHERE tournaments.status = 'open'::VARCHAR "
    "AND (tournaments.changed_at < date_part('epoch', statement_timestamp()) - $1 OR "
    'tournament_hosts.player IS NULL) LIMIT $2::INTEGER',
)


def old_unstarted_tournaments(*, seconds: object, most: object) -> Statement:
    return _OLD_UNSTARTED_TOURNAMENTS, (seconds, most)


_OLD_FINISHED_TOURNAMENTS: Final = Sql(
    "SELECT tournaments.id FROM tournaments WHERE tournaments.status = 'over' AND tournaments.changed_at "
    "< ((julianday('now') - 2440587.5) * 86400) - ?1 LIMIT ?2 OFFSET 0",
    "SELECT tournaments.id FROM tournaments WHERE tournaments.status = 'over'::VARCHAR AND "
    "tournaments.changed_at < date_part('epoch', statement_timestamp()) - $1 LIMIT $2::INTEGER",
)


def old_finished_tournaments(*, seconds: object, most: object) -> Statement:
    return _OLD_FINISHED_TOURNAMENTS, (seconds, most)


_ADD_JOB: Final = Sql(
    'INSERT INTO jobs (id, kind, address, created_at, seen_at, holder, held_until, state, table_id) '
    "VALUES (?1, ?2, ?3, ((julianday('now') - 2440587.5) * 86400), ((julianday('now') - 2440587.5) * "
    "86400), ?4, (((julianday('now') - 2440587.5) * 86400) + ?5), ?6, ?7)",
    'INSERT INTO jobs (id, kind, address, created_at, seen_at, holder, held_until, state, table_id) '
    "VALUES ($1::VARCHAR, $2::VARCHAR, $3::VARCHAR, date_part('epoch', statement_timestamp()), "
    "date_part('epoch', statement_timestamp()), $4::VARCHAR, (date_part('epoch', statement_timestamp()) +"
    ' $5), $6, $7::VARCHAR)',
)


def add_job(*, job: object, kind: object, address: object, new_holder: object, seconds: object, new_state: object, table_id: object) -> Statement:
    return _ADD_JOB, (job, kind, address, new_holder, seconds, new_state, table_id)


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
    'DELETE FROM job_files WHERE job_files.job_id IN (SELECT jobs.id FROM jobs WHERE jobs.table_id IN '
    "(SELECT deleted_tables.id FROM deleted_tables WHERE deleted_tables.deleted_at > ((julianday('now') -"
    ' 2440587.5) * 86400) - ?1))',
    'DELETE FROM job_files WHERE job_files.job_id IN (SELECT jobs.id FROM jobs WHERE jobs.table_id IN '
    "(SELECT deleted_tables.id FROM deleted_tables WHERE deleted_tables.deleted_at > date_part('epoch', "
    'statement_timestamp()) - $1))',
), Sql(
    'DELETE FROM viewers WHERE viewers.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM viewers WHERE viewers.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
), Sql(
    'DELETE FROM table_pushes WHERE table_pushes.table_id IN (SELECT deleted_tables.id FROM '
    "deleted_tables WHERE deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM table_pushes WHERE table_pushes.table_id IN (SELECT deleted_tables.id FROM '
    "deleted_tables WHERE deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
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
    'DELETE FROM seeks WHERE seeks.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM seeks WHERE seeks.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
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
    'DELETE FROM jobs WHERE jobs.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - ?1)",
    'DELETE FROM jobs WHERE jobs.table_id IN (SELECT deleted_tables.id FROM deleted_tables WHERE '
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - $1)",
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
    'INSERT INTO seats (table_id, seat, name, bot, person, player, over, created_at) VALUES (?1, ?2, ?3, '
    '?4, ?5, (SELECT player_tokens.player FROM player_tokens WHERE player_tokens.token_hash = ?6), '
    '(SELECT tables.over FROM tables WHERE tables.id = ?1), (SELECT tables.created_at FROM tables WHERE '
    'tables.id = ?1)) ON CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name, bot = '
    'excluded.bot, person = excluded.person, player = excluded.player, over = excluded.over, created_at ='
    ' excluded.created_at',
    'INSERT INTO seats (table_id, seat, name, bot, person, player, "over", created_at) VALUES '
    '($1::VARCHAR, $2::INTEGER, $3::VARCHAR, $4::VARCHAR, $5, (SELECT player_tokens.player FROM '
    'player_tokens WHERE player_tokens.token_hash = $6::VARCHAR), (SELECT tables."over" FROM tables WHERE'
    ' tables.id = $1::VARCHAR), (SELECT tables.created_at FROM tables WHERE tables.id = $1::VARCHAR)) ON '
    'CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name, bot = excluded.bot, person = '
    'excluded.person, player = excluded.player, "over" = excluded."over", created_at = '
    'excluded.created_at',
)


def save_seat(*, table: object, seat: object, name: object, bot: object, person: object, token_hash: object) -> Statement:
    return _SAVE_SEAT, (table, seat, name, bot, person, token_hash)


_ADOPT_SEAT: Final = Sql(
    'UPDATE seats SET player=(SELECT player_tokens.player FROM player_tokens WHERE '
    'player_tokens.token_hash = ?1), over=(SELECT tables.over FROM tables WHERE tables.id = ?2), '
    'created_at=(SELECT tables.created_at FROM tables WHERE tables.id = ?2) WHERE seats.table_id = ?2 AND'
    ' seats.seat = ?3',
    'UPDATE seats SET player=(SELECT player_tokens.player FROM player_tokens WHERE '
    'player_tokens.token_hash = $1::VARCHAR), "over"=(SELECT tables."over" FROM tables WHERE tables.id = '
    '$2::VARCHAR), created_at=(SELECT tables.created_at FROM tables WHERE tables.id = $2::VARCHAR) WHERE '
    'seats.table_id = $2::VARCHAR AND seats.seat = $3::INTEGER',
)


def adopt_seat(*, token_hash: object, table: object, number: object) -> Statement:
    return _ADOPT_SEAT, (token_hash, table, number)


_SET_PUBLIC: Final = Sql(
    'UPDATE tables SET public=?1 WHERE tables.id = ?2 AND tables.over = 0',
    'UPDATE tables SET public=$1 WHERE tables.id = $2::VARCHAR AND tables."over" = false',
)


def set_public(*, public: object, table: object) -> Statement:
    return _SET_PUBLIC, (public, table)


_SET_DUE: Final = Sql(
    'UPDATE tables SET due_at=?1 WHERE tables.id = ?2',
    'UPDATE tables SET due_at=$1 WHERE tables.id = $2::VARCHAR',
)


def set_due(*, due_at: object, table: object) -> Statement:
    return _SET_DUE, (due_at, table)


_LOAD_DUE: Final = Sql(
    'SELECT tables.due_at FROM tables WHERE tables.id = ?1',
    'SELECT tables.due_at FROM tables WHERE tables.id = $1::VARCHAR',
)


def load_due(*, table: object) -> Statement:
    return _LOAD_DUE, (table,)


_DUE_TABLES: Final = Sql(
    'SELECT tables.id FROM tables WHERE tables.due_at <= ?1 ORDER BY tables.due_at LIMIT ?2 OFFSET 0',
    'SELECT tables.id FROM tables WHERE tables.due_at <= $1 ORDER BY tables.due_at LIMIT $2',
)


def due_tables(*, by: object, most: object) -> Statement:
    return _DUE_TABLES, (by, most)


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
    "- 2440587.5) * 86400), pack_at=((julianday('now') - 2440587.5) * 86400), public=0 WHERE tables.id = "
    '?5',
    'UPDATE tables SET "over"=true, ended_at=$1, winner=$2::INTEGER, ending=$3::VARCHAR, '
    "turns=$4::INTEGER, kept_from=date_part('epoch', statement_timestamp()), pack_at=date_part('epoch', "
    'statement_timestamp()), public=false WHERE tables.id = $5::VARCHAR',
)


def end_match(*, ended_at: object, winner: object, ending: object, turns: object, table: object) -> Statement:
    return _END_MATCH, (ended_at, winner, ending, turns, table)


_END_SEATS: Final = Sql(
    'UPDATE seats SET over=1 WHERE seats.table_id = ?1 AND seats.player IS NOT NULL',
    'UPDATE seats SET "over"=true WHERE seats.table_id = $1::VARCHAR AND seats.player IS NOT NULL',
)


def end_seats(*, table: object) -> Statement:
    return _END_SEATS, (table,)


_LOAD_TABLE: Final = Sql(
    'SELECT CAST(tables.seating AS BLOB) AS seating, tables.over FROM tables WHERE tables.id = ?1 AND NOT'
    ' (EXISTS (SELECT * FROM deleted_tables WHERE deleted_tables.id = ?1))',
    'SELECT CAST(tables.seating AS BYTEA) AS seating, tables."over" FROM tables WHERE tables.id = '
    '$1::VARCHAR AND NOT (EXISTS (SELECT * FROM deleted_tables WHERE deleted_tables.id = $1::VARCHAR))',
)


def load_table(*, table: object) -> Statement:
    return _LOAD_TABLE, (table,)


_ADD_STEP: Final = Sql(
    'INSERT INTO steps (table_id, step, lines, deadline, unattended, paused_until, to_act) VALUES (?1, '
    '?2, ?3, ?4, ?5, ?6, ?7)',
    'INSERT INTO steps (table_id, step, lines, deadline, unattended, paused_until, to_act) VALUES '
    '($1::VARCHAR, $2::INTEGER, $3, $4, $5, $6, $7::INTEGER)',
)


def add_step(*, table_id: object, step: object, lines: object, deadline: object, unattended: object, paused_until: object, to_act: object) -> Statement:
    return _ADD_STEP, (table_id, step, lines, deadline, unattended, paused_until, to_act)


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


_KINDS_OF_WORK: Final = Sql(
    "SELECT 'deletions' AS anon_1 WHERE EXISTS (SELECT * FROM deleted_tables WHERE "
    "deleted_tables.deleted_at > ((julianday('now') - 2440587.5) * 86400) - 3600) UNION ALL SELECT 'due-"
    "tables' AS anon_2 WHERE EXISTS (SELECT * FROM tables WHERE tables.due_at < ?1 + 3600) UNION ALL "
    "SELECT 'packing' AS anon_3 WHERE EXISTS (SELECT * FROM tables WHERE tables.pack_at <= "
    "((julianday('now') - 2440587.5) * 86400)) UNION ALL SELECT 'revocations' AS anon_4 WHERE (EXISTS "
    "(SELECT * FROM devices WHERE devices.revoked_at > ((julianday('now') - 2440587.5) * 86400) - 3600)) "
    "OR (EXISTS (SELECT * FROM players WHERE players.banned_at > ((julianday('now') - 2440587.5) * 86400)"
    " - 3600)) UNION ALL SELECT 'seeks' AS anon_5 WHERE EXISTS (SELECT * FROM seeks WHERE seeks.table_id "
    "IS NULL) UNION ALL SELECT 'tournaments' AS anon_6 WHERE (EXISTS (SELECT * FROM tournament_matches)) "
    'OR (EXISTS (SELECT * FROM tournaments WHERE tournaments.due_at <= ?1))',
    "SELECT 'deletions'::VARCHAR AS anon_1 WHERE EXISTS (SELECT * FROM deleted_tables WHERE "
    "deleted_tables.deleted_at > date_part('epoch', statement_timestamp()) - 3600::INTEGER) UNION ALL "
    "SELECT 'due-tables'::VARCHAR AS anon_2 WHERE EXISTS (SELECT * FROM tables WHERE tables.due_at < $1 +"
    " 3600::INTEGER) UNION ALL SELECT 'packing'::VARCHAR AS anon_3 WHERE EXISTS (SELECT * FROM tables "
    "WHERE tables.pack_at <= date_part('epoch', statement_timestamp())) UNION ALL SELECT "
    "'revocations'::VARCHAR AS anon_4 WHERE (EXISTS (SELECT * FROM devices WHERE devices.revoked_at > "
    "date_part('epoch', statement_timestamp()) - 3600::INTEGER)) OR (EXISTS (SELECT * FROM players WHERE "
    "players.banned_at > date_part('epoch', statement_timestamp()) - 3600::INTEGER)) UNION ALL SELECT "
    "'seeks'::VARCHAR AS anon_5 WHERE EXISTS (SELECT * FROM seeks WHERE seeks.table_id IS NULL) UNION ALL"
    " SELECT 'tournaments'::VARCHAR AS anon_6 WHERE (EXISTS (SELECT * FROM tournament_matches)) OR "
    '(EXISTS (SELECT * FROM tournaments WHERE tournaments.due_at <= $1))',
)


def kinds_of_work(*, by: object) -> Statement:
    return _KINDS_OF_WORK, (by,)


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
