"""Keeps solved tables and fitted weights in the cache folder, safely between processes."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import numpy as np
from filelock import FileLock, Timeout

from tumbledown.core.folders import cache_folder
from tumbledown.games.throwdown.solver.hands import Array

# Raise it when a change to the rules, the layout or the fit would alter what is stored.
VERSION: Final = 1

_log = logging.getLogger(__name__)


def path_of(name: str) -> Path:
    return cache_folder() / f"throwdown-{VERSION}" / f"{name}.npz"


def load(name: str, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Array] | None:
    """The stored arrays, or None if they are missing or damaged."""
    path = path_of(name)
    try:
        with path.open("rb") as file, np.load(file) as stored:  # the zip format checks each array's CRC
            arrays = {key: stored[key] for key in shapes}
            if stored["name"] == name and all(arrays[key].shape == shapes[key] for key in shapes):
                return arrays
    except (FileNotFoundError, NotADirectoryError):
        return None
    except Exception:  # damage shows up as any of a dozen errors
        pass
    _log.warning("%s is damaged, and will be made again.", path)
    return None


def save(name: str, arrays: Mapping[str, Any]) -> bool:
    """Replace the file in one step, and say whether that worked. The caller holds its lock."""
    path = path_of(name)
    partial = path.with_suffix(".partial")
    try:
        with partial.open("wb") as file:
            np.savez(file, name=name, **arrays)
        partial.replace(path)
    except OSError as error:
        _log.warning("Can't keep %s for next time: %s.", path, error.strerror)
        return False
    finally:
        with suppress(OSError):
            partial.unlink()
    return True


def forget(name: str) -> None:
    with suppress(OSError):
        path_of(name).unlink()


@contextmanager
def locked(name: str, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Lets one process at a time make a file. Where no folder can be written, each makes its own."""
    path = path_of(name).with_suffix(".lock")
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(path)
            try:
                stack.enter_context(lock.acquire(blocking=False))
            except Timeout:
                on_wait()
                stack.enter_context(lock)
        yield
