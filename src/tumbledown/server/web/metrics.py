"""What this process counts for Prometheus. Counting is plain arithmetic, so that it adds little to a move."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sized
from dataclasses import dataclass
from itertools import accumulate, product
from time import perf_counter
from typing import TYPE_CHECKING, Any, Final, Protocol

from tumbledown.core.errors import TumbledownError
from tumbledown.core.registry import game_ids
from tumbledown.server.protocol.frames import refused
from tumbledown.server.protocol.tables import Refused
from tumbledown.server.tables.registry import TableRegistry

if TYPE_CHECKING:
    from prometheus_client import Metric

MEDIA_TYPE: Final = "text/plain; version=0.0.4"
_BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class AnswerTimes:
    def __init__(self) -> None:
        self.counts = [0] * (len(_BUCKETS) + 1)
        self.seconds = 0.0

    def add_since(self, started: float) -> None:
        """`started` is from `perf_counter`."""
        seconds = perf_counter() - started
        self.counts[bisect_left(_BUCKETS, seconds)] += 1
        self.seconds += seconds


answer_times: Final = {kind: AnswerTimes() for kind in ("move", "hint", "command", "audience", "http")}
_refusals: Final[Counter[str]] = Counter()


def counted_refusal(error: TumbledownError, command_id: int | None = None) -> Refused:
    frame = refused(error, command_id)
    _refusals[frame.rule] += 1
    return frame


class Workers(Protocol):
    @property
    def tasks_waiting(self) -> int: ...

    @property
    def tasks_running(self) -> int: ...


@dataclass
class Metrics:
    tables: TableRegistry[Any]
    sockets: Sized
    pools: Mapping[str, Workers]

    def as_text(self) -> bytes:
        # Imported only here, because it takes 3 MB, and most servers are never asked.
        from prometheus_client import PROCESS_COLLECTOR, generate_latest

        return generate_latest(self) + generate_latest(PROCESS_COLLECTOR)

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
        from prometheus_client.core import GaugeMetricFamily as Gauge

        tables = Gauge("tumbledown_tables", "Tables in memory.", labels=["game", "status"])
        in_memory = Counter[tuple[str, str]](
            (table.game.id, table.status) for table in self.tables.in_memory()
        )
        for labels in product(game_ids(), ("waiting", "playing", "over")):
            tables.add_metric(labels, in_memory[labels])
        yield tables
        yield Gauge("tumbledown_sockets", "Open WebSockets.", len(self.sockets))

        answers = HistogramMetricFamily("tumbledown_answer_seconds", "Time to an answer.", labels=["to"])
        for kind, times in answer_times.items():
            buckets = zip([*map(str, _BUCKETS), "+Inf"], accumulate(times.counts), strict=True)
            answers.add_metric([kind], list(buckets), times.seconds)
        yield answers

        tasks = Gauge("tumbledown_worker_tasks", "Tasks for worker processes.", labels=["pool", "state"])
        for name, pool in self.pools.items():
            tasks.add_metric([name, "waiting"], pool.tasks_waiting)
            tasks.add_metric([name, "running"], pool.tasks_running)
        yield tasks

        refusals = CounterMetricFamily("tumbledown_refusals", "Refusals sent to clients.", labels=["rule"])
        for rule, count in sorted(_refusals.items()):
            refusals.add_metric([rule], count)
        yield refusals
