"""Values that are slow to make, kept on disk and shared safely between processes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

T = TypeVar("T")

_log = logging.getLogger(__name__)

# These are set only in a server's workers: files held in memory, and whether a missing one may be made.
_held: dict[Path, bytes] | None = None
_may_make = True


class NotCached(Exception):
    """A task in `without_making_files` needs a file that the cache lacks."""

    @property
    def path(self) -> Path:
        return Path(self.args[0])


def without_making_files(task: Callable[[], T], given: dict[Path, bytes]) -> T:
    """Raises `NotCached` where the task would make a file. The files `given` count as cached."""
    with _holding(given, may_make=False):
        return task()


def may_make_files() -> bool:
    """False in a server's shared workers, which must stay quick and small."""
    return _may_make


def making_files(task: Callable[[], object]) -> dict[Path, bytes]:
    """Runs a task for the files that it makes, and gives those that the disk wouldn't take."""
    unsaved: dict[Path, bytes] = {}
    with _holding(unsaved, may_make=True):
        task()
    return unsaved


@contextmanager
def _holding(files: dict[Path, bytes], *, may_make: bool) -> Iterator[None]:
    global _held, _may_make
    _held, _may_make = files, may_make
    try:
        yield
    finally:
        _held, _may_make = None, True


@dataclass(frozen=True)
class CacheFile(Generic[T]):
    """One value's file, under `cache_folder()`. A file that can't be read or written only costs time.

    `read` must raise if the file is damaged, so choose a format with a checksum.
    """

    path: Path
    read: Callable[[BinaryIO], T]
    write: Callable[[BinaryIO, T], object]

    def get(self, make: Callable[[], T]) -> T:
        """The stored value, or else `make`'s. One process makes it, while any others wait."""
        # A file is only ever replaced whole, so reading needs no lock.
        with suppress(Exception):
            return self._read()
        with self.locked():
            value = self.load()
            if value is None:
                value = make()
                self.save(value)
            return value

    def load(self) -> T | None:
        """None if the file is missing or damaged."""
        try:
            return self._read()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except Exception:  # damage shows up as any of a dozen errors
            _log.warning("%s is damaged, and will be made again.", self.path)
            return None

    def save(self, value: T) -> bool:
        """Replace the file in one step, and say whether that worked. The caller holds a lock."""
        # Always the same name, so that killed processes leave at most one behind.
        partial = self.path.with_suffix(".partial")
        try:
            with partial.open("wb") as file:
                self.write(file, value)
            partial.replace(self.path)
        except OSError as error:
            _log.warning("Can't keep %s for next time: %s.", self.path, error.strerror)
            if _held is not None:
                self.write(contents := BytesIO(), value)
                _held[self.path] = contents.getvalue()
            return False
        finally:
            with suppress(OSError):
                partial.unlink()
        return True

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    @contextmanager
    def locked(self, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
        """Lets one process at a time make the file. Where its folder can't be written, nobody waits."""
        if not _may_make:
            if self.load() is None:
                raise NotCached(self.path)
            yield
            return
        from filelock import FileLock, Timeout  # slow to import, and not needed to read

        with ExitStack() as stack:
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(self.path.with_suffix(".lock"))
                try:
                    stack.enter_context(lock.acquire(blocking=False))
                except Timeout:
                    on_wait()
                    stack.enter_context(lock)
            yield

    def _read(self) -> T:
        if _held and self.path in _held:
            return self.read(BytesIO(_held[self.path]))
        with self.path.open("rb") as file:
            return self.read(file)
