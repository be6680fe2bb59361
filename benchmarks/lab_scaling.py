"""How much faster two workers are than one, by the wall clock, start-up included. Run it on an idle machine.

The baseline is what the machine itself allows: a bare loop in two processes at once, against one.
"""

import json
import subprocess
import sys
import time

PLAYTEST = ["playtest", "topple-towers", "--players", "casual,casual", "--seed", "1", "--no-extras", "--json"]
SECONDS_ON_ONE_WORKER = 28
LOOP = [sys.executable, "-c", "for _ in range(50_000_000): pass"]


def playtest(games: int, workers: int) -> tuple[float, object]:
    command = [
        sys.executable,
        "-m",
        "tumbledown",
        *PLAYTEST,
        "--games",
        str(games),
        "--workers",
        str(workers),
    ]
    started = time.perf_counter()
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - started, json.loads(output)


def loops(at_once: int) -> float:
    started = time.perf_counter()
    for process in [subprocess.Popen(LOOP) for _ in range(at_once)]:
        process.wait()
    return time.perf_counter() - started


def main() -> None:
    playtest(1, 1)  # fills the caches
    start_up, pilot = playtest(1, 1)[0], playtest(40, 1)[0]
    games = (
        int(sys.argv[1]) if sys.argv[1:] else round(39 * SECONDS_ON_ONE_WORKER / max(0.1, pilot - start_up))
    )
    (one, result), (two, same_result) = playtest(games, 1), playtest(games, 2)
    print(f"{games:,} games: one worker {one:.1f} s, two {two:.1f} s, of which start-up {start_up:.1f} s")
    print(f"Two workers are {one / two:.2f}× one. A bare loop scales {2 * loops(1) / loops(2):.2f}×.")
    print("The results are", "identical." if result == same_result else "DIFFERENT.")


if __name__ == "__main__":
    main()
