"""Looks at other processes, any of which may end at any moment."""

from contextlib import suppress

import psutil


def workers_of(pid=None):
    """The pools' workers that are children of that process, or else of this one."""
    found = set()
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            if "spawn_main" in " ".join(child.cmdline()):
                found.add(child)
    return found


def has_ended(pid):
    """An orphan may stay a zombie, where nothing reaps it."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
