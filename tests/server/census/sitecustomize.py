"""Turns the cycle collector off in a server, and on SIGUSR1 writes how many objects of each class it has."""

import gc
import json
import os
import signal
from collections import Counter
from pathlib import Path


def write_census(*_):
    counts = Counter(f"{type(each).__module__}.{type(each).__name__}" for each in gc.get_objects())
    path = Path(os.environ["CENSUS_FILE"])
    path.with_suffix(".part").write_text(json.dumps(counts))
    path.with_suffix(".part").replace(path)


gc.disable()
signal.signal(signal.SIGUSR1, write_census)
