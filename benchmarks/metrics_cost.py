"""What metrics cost: the timing of one answer, beside prometheus-client's own histogram, and a first scrape.

Usage: python benchmarks/metrics_cost.py
"""

import timeit
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import psutil
from prometheus_client import Histogram

from tests.support.server import Server
from tumbledown.server.web.metrics import AnswerTimes

COUNT = 200_000

if __name__ == "__main__":
    ours, theirs = AnswerTimes(), Histogram("answer_seconds", "")
    for name, timing in {
        "Tumbledown": lambda: ours.add_since(perf_counter()),
        "prometheus-client": lambda: theirs.observe(-perf_counter() + perf_counter()),
    }.items():
        seconds = min(timeit.repeat(timing, timer=process_time, number=COUNT, repeat=3))
        print(f"{name}: {seconds / COUNT * 1e6:.2f} µs to time an answer")
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            server.http.get("/healthz")
            before = (process := psutil.Process(server.process.pid)).memory_info().rss
            server.http.get("/metrics").raise_for_status()
            added = process.memory_info().rss - before
            print(f"The first scrape adds {added / 1e6:.1f} MB to {before / 1e6:.0f}.")
        finally:
            server.stop()
