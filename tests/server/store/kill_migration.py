"""Migrates a database again and again, and sends each try a SIGKILL one moment later than the last.

    python kill_migration.py DATA_FOLDER OUT_FOLDER

Each try has a numbered copy of the data folder. A moment is the start of a new kind of SQL statement, a few
pages of the copy, a change to a file's name, or the end.
Each try's last moment goes to standard error.
"""

import os
import shutil
import signal
import sqlite3
import sys
from functools import partial
from itertools import count
from pathlib import Path

import tumbledown.server.store.migrations.migrate  # noqa: F401 (imported once, for all the tries)
from tumbledown.server.store.store import Store


def migrate_until(last, folder):
    moments = count()

    def moment(name):
        if next(moments) == last:
            os.write(sys.stderr.fileno(), f"{' '.join(name.split())}\n".encode())
            os.kill(os.getpid(), signal.SIGKILL)

    class Watched(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            # As with a large database, pages reach the disk before they are committed.
            self.execute("PRAGMA cache_size = 1")
            seen = set()

            def trace(sql):
                kind = " ".join(sql.split()[:2]) if sql.split()[0] in ("CREATE", "ALTER") else sql[:45]
                if kind not in seen:
                    seen.add(kind)
                    moment(sql)

            self.set_trace_callback(trace)

        def backup(self, target):
            super().backup(target, pages=12, progress=lambda *_: moment("copying"))

    sqlite3.connect = partial(sqlite3.connect, factory=Watched)
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and moment(event))
    store = Store(folder)
    moment("migrated")
    store.close()


if __name__ == "__main__":
    data, out = map(Path, sys.argv[1:])
    for number in count():
        folder = shutil.copytree(data, out / str(number))
        if not (child := os.fork()):
            migrate_until(number, folder)
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)
