"""Peak memory and CPU time of a playtest of two builders, with its extras and a CSV, as the games grow."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

import psutil

PLAYTEST = ["playtest", "topple-towers", "--players", "builder,builder", "--seed", "1", "--workers", "2"]


def cpu_seconds() -> float:
    used = getrusage(RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(games: int, folder: Path) -> str:
    command = [sys.executable, "-m", "tumbledown", *PLAYTEST, "--games", str(games)]
    before, peaks = cpu_seconds(), dict[int, int]()
    with psutil.Popen([*command, "--csv", str(folder / "games.csv")], stdout=subprocess.DEVNULL) as main:
        while main.poll() is None:
            with suppress(psutil.Error):
                for process in (main, *main.children()):
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
            time.sleep(0.25)
    if main.returncode:
        raise SystemExit("The playtest failed.")
    own = peaks.pop(main.pid)
    memory = f"main process {own / 1e6:.1f} MB, largest worker {max(peaks.values()) / 1e6:.1f} MB"
    return f"{games:>7,} games: {memory}, {cpu_seconds() - before:.1f} CPU-seconds"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        measure(30, Path(scratch))  # fills the caches
        for count in (10_000, 100_000):
            print(measure(count, Path(scratch)), flush=True)
