"""The copy of the database that is kept before a migration."""

import filecmp
import os
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path


def keep_copy(connection: sqlite3.Connection, path: Path, version: int) -> Path:
    """Writes `NAME-version-N.sqlite3`, which only its owner may read. It has that name only once whole."""
    partial = path.with_suffix(".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=path.stat().st_mode & 0o600)
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = FULL")
            copy.execute("PRAGMA fullfsync = ON")
            # Unlike a copy of the file, this includes what is still in the write-ahead log.
            connection.backup(copy)
        kept = partial.replace(_name_for(partial, path.with_stem(f"{path.stem}-version-{version}")))
        flush_folder(path.parent)
    finally:
        partial.unlink(missing_ok=True)
    return kept


def _name_for(copy: Path, wanted: Path) -> Path:
    """An earlier copy is replaced only by its equal, as after a migration that was interrupted."""
    name, numbers = wanted, count(2)
    while name.exists() and not filecmp.cmp(name, copy, shallow=False):
        name = wanted.with_stem(f"{wanted.stem}-copy-{next(numbers)}")
    return name


def flush_folder(folder: Path) -> None:
    """Makes a new name survive a power cut. Windows can't open a folder."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
