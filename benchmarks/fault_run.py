"""Three servers on PostgreSQL suffer faults at random, while clients play all three games and pledge.

Usage: python benchmarks/fault_run.py [FAULTS [SEED]]
"""

import asyncio
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.faults.clients import play_through_faults
from tests.support.faults.site import Site
from tests.support.postgresql import Postgres

LONGEST_FREEZE = 9  # so about half outlast a lease


def main(faults: int = 200, seed: int = 1) -> None:
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Postgres(durable=True)) as postgres,
        closing(Site(Path(folder), postgres, seed)) as site,
    ):
        asyncio.run(play_through_faults(site, faults, LONGEST_FREEZE, seed))
    print(f"{faults} faults in {time.monotonic() - started:.0f} s. Nothing was lost, doubled or leaked.")
    for name, count in sorted(site.tally.items()):
        print(f"{name:<26}{count:>8,}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
