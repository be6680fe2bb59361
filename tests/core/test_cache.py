import errno
import multiprocessing
import os
import signal
import threading
import zlib
from dataclasses import replace

import pytest

from tumbledown.core.cache import CacheFile


def read(file):
    return zlib.decompress(file.read())


def write(file, value):
    file.write(zlib.compress(value))


def never():
    raise AssertionError("The value was made again.")


@pytest.fixture
def cached(tmp_path):
    return CacheFile(tmp_path / "cache" / "game" / "value.z", read, write)


def in_processes(target, *each_arguments):
    """Their exit codes."""
    processes = [multiprocessing.get_context("spawn").Process(target=target, args=a) for a in each_arguments]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    return [process.exitcode for process in processes]


@pytest.mark.parametrize("value", [b"value", b""])
def test_a_value_is_made_once_and_again_after_it_is_deleted(cached, caplog, value):
    assert cached.load() is None
    assert (cached.get(lambda: value), cached.get(never)) == (value, value)
    cached.delete()
    assert cached.get(lambda: b"new") == b"new"
    assert not caplog.text


@pytest.mark.parametrize("damaged", [b"", b"not compressed", zlib.compress(b"value")[:-2]])
def test_a_damaged_file_is_made_again(cached, caplog, damaged):
    cached.get(lambda: b"value")
    cached.path.write_bytes(damaged)
    assert (cached.get(lambda: b"new"), cached.load()) == (b"new", b"new")
    assert caplog.text.count("is damaged") == 1


def test_it_answers_where_the_folder_cannot_be_made(cached, tmp_path, caplog):
    (tmp_path / "cache").write_text("a file, where the folder belongs")
    assert cached.get(lambda: b"value") == b"value"
    assert "Can't keep" in caplog.text


def test_a_failure_to_make_the_value_is_raised_and_frees_the_lock(cached):
    def fail():
        raise OSError("no value")

    with pytest.raises(OSError, match="no value"):
        cached.get(fail)
    with cached.locked(on_wait=never):
        assert cached.load() is None


def test_a_full_disk_leaves_the_old_value_and_no_part_of_the_new(cached):
    def fill_disk(file, value):
        file.write(value)
        raise OSError(errno.ENOSPC, "No space left on device")

    cached.get(lambda: b"old")
    assert not replace(cached, write=fill_disk).save(b"new")
    assert cached.load() == b"old"
    assert not list(cached.path.parent.glob("*.partial"))


def write_and_die(file, value):
    file.write(value)
    file.flush()
    os.kill(os.getpid(), signal.SIGKILL)


def save_locked(cached):
    with cached.locked():
        cached.save(b"new")


def test_a_process_killed_while_writing_leaves_the_old_value_and_no_lock(cached):
    cached.get(lambda: b"old")
    assert in_processes(save_locked, [replace(cached, write=write_and_die)]) == [-signal.SIGKILL]
    with cached.locked(on_wait=never):
        assert cached.load() == b"old"
        assert cached.save(b"newer")
    assert not list(cached.path.parent.glob("*.partial"))


def get_together(cached, all_missed, makers):
    """Every process finds the file missing before any makes it."""

    class Together(CacheFile):
        def locked(self):
            all_missed.wait()
            return super().locked()

    def make():
        (makers / str(os.getpid())).touch()
        return b"value"

    assert Together(cached.path, read, write).get(make) == b"value"


def test_one_process_makes_the_value_for_all(cached, tmp_path):
    makers = tmp_path / "makers"
    makers.mkdir()
    arguments = cached, multiprocessing.get_context("spawn").Barrier(3), makers
    assert in_processes(get_together, *[arguments] * 3) == [0, 0, 0]
    assert len(list(makers.iterdir())) == 1


def test_a_caller_is_told_that_it_must_wait_and_then_finds_the_value(cached):
    waiting, found = threading.Event(), []

    def wait_and_load():
        with cached.locked(on_wait=waiting.set):
            found.append(cached.load())

    other = threading.Thread(target=wait_and_load)
    with cached.locked():
        other.start()
        assert waiting.wait(60)
        cached.save(b"value")
    other.join()
    assert found == [b"value"]
