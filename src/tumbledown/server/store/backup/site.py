"""`back_up` and `restore`. Each does all or nothing, and gives the number of tables."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import DBAPIError

from tumbledown.core.errors import Invalid
from tumbledown.server.store.backup.archive import damaged, read_archive, write_archive
from tumbledown.server.store.backup.contents import CONTENTS, has_contents, not_empty, select_all
from tumbledown.server.store.migrations.backup import flush_folder
from tumbledown.server.store.migrations.migrate import apply_revisions
from tumbledown.server.store.opening import open_database
from tumbledown.server.store.place import open_postgresql
from tumbledown.server.store.schema import VERSION
from tumbledown.server.store.sqlite import FILE, existing_file, lock_folder


def back_up(place: Path | str, file: Path, *, overwrite: bool) -> int:
    """The site as it was at one moment. No server waits for it."""
    with _explained(f"Can't back up to {file}"):
        file = file.resolve()
        _check_target(place, file, overwrite)
        with _scratch_file(file.parent) as copy:
            if isinstance(place, Path):
                # Unlike SQLite's backup call, this doesn't start again at each write.
                with closing(sqlite3.connect(source := existing_file(place))) as site:
                    _version_of(site, source)
                    site.execute("VACUUM INTO ?", [str(copy)])
            else:
                with closing(open_postgresql(place)) as database, closing(open_database(copy)) as target:
                    from tumbledown.server.store.backup.postgresql import copy_out

                    copy_out(database, target)
            write_archive(copy, whole := copy.with_suffix(".zip"))
            _check_target(place, file, overwrite)
            whole.replace(file)
            flush_folder(file.parent)
            return _count_tables(copy)


def restore(file: Path, place: Path | str, *, overwrite: bool) -> int:
    with _explained(f"Can't restore {file}"):
        if isinstance(place, Path):
            return _restore_folder(file, place, overwrite)
        with closing(open_postgresql(place)) as database, _scratch_file(None) as copy:
            from tumbledown.server.store.backup.postgresql import copy_in

            _unpack(file, copy)
            with closing(sqlite3.connect(copy)) as source:
                copy_in(source, database, overwrite=overwrite)
            return _count_tables(copy)


def _restore_folder(file: Path, folder: Path, overwrite: bool) -> int:
    with lock_folder(folder), _scratch_file(folder) as copy:
        target = folder / FILE
        if not overwrite and target.exists() and _is_in_use(target):
            raise not_empty(str(folder))
        _unpack(file, copy)
        count = _count_tables(copy)
        with copy.open("rb+") as whole:
            os.fsync(whole.fileno())
        for suffix in ("-wal", "-shm", "-journal"):  # SQLite would apply the old file's log to the new one
            target.with_name(FILE + suffix).unlink(missing_ok=True)
        copy.replace(target)
        flush_folder(folder)
        return count


def _unpack(file: Path, copy: Path) -> None:
    """Leaves a sound database of the current version."""
    read_archive(file, copy)
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise damaged(file)
            if _version_of(database, file) < VERSION:
                apply_revisions(database)
        with closing(open_database(copy)) as database:
            for table in CONTENTS:
                database.execute(f"{select_all(table)} LIMIT 0")
    except (sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise cause from None
        raise damaged(file) from None


def _version_of(database: sqlite3.Connection, name: Path) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if not 1 <= version <= VERSION:
        raise Invalid(f"{name} has format version {version}. This Tumbledown reads version {VERSION}.")
    return version


def _check_target(place: Path | str, file: Path, overwrite: bool) -> None:
    if isinstance(place, Path) and file.parent == place.resolve() and file.name.startswith(FILE):
        raise Invalid(f"{file} is the name of the site's own database. Choose another for the backup.")
    if file.exists() and not file.is_file():
        raise Invalid(f"{file} isn't a file. Give the backup a name, like site.zip.")
    if file.exists() and not overwrite:
        raise Invalid(f"{file} exists already. Choose another name, or add --overwrite.")


def _is_in_use(database: Path) -> bool:
    """One that can't be read may still hold something."""
    try:
        with closing(sqlite3.connect(database)) as connection:
            return has_contents(connection)
    except sqlite3.Error:
        return True


def _count_tables(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


@contextmanager
def _scratch_file(parent: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix="tumbledown-partial-", dir=parent) as folder:
        yield Path(folder, FILE)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Invalid(
            f"{failure}, so nothing changed: {getattr(error, 'strerror', None) or error}."
        ) from None
