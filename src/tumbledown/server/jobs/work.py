"""What runs in a job's own process."""

import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from tempfile import TemporaryFile
from typing import TypeAlias

import msgspec
from msgspec import Struct

from tumbledown.core.errors import TumbledownError
from tumbledown.core.record import parse_record
from tumbledown.core.text import count, decode_text
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import Row
from tumbledown.lab.report.drawn import DrawnReport, draw_report
from tumbledown.lab.report.html import report_html
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.review.result import Review
from tumbledown.lab.review.review import review_record
from tumbledown.lab.run import PlaytestListener, run_playtest
from tumbledown.lab.schedule import Series
from tumbledown.lab.spreadsheet import Spreadsheet
from tumbledown.lab.workers import MOST_WORKERS, cores, local_workers, use_one_thread


class Progress(Struct):
    """With `can_stop`, the job will answer a request to stop. Without, it must be killed."""

    doing: str
    fraction: float = 0
    can_stop: bool = False


class Outcome(Struct):
    """A job's last word. `files` are a playtest's downloads, by name."""

    error: str | None = None
    sheet: DrawnReport | None = None
    review: Review | None = None
    files: dict[str, bytes] = {}


class Line(PlaytestListener):
    """The job's end of the pipe. Anything that the server sends asks it to stop; silence for good ends it."""

    def __init__(self, pipe: Connection) -> None:
        self.rows: Spreadsheet | None = None
        self._pipe = pipe
        self._stop = False
        self._told_at = 0.0
        threading.Thread(target=self._listen, daemon=True).start()

    def tell(self, progress: Progress, *, urgent: bool = False) -> None:
        if urgent or time.monotonic() - self._told_at > 0.2:
            self._told_at = time.monotonic()
            self._pipe.send(progress)

    def preparing(self, what: str) -> None:
        self.tell(Progress(f"Preparing {what}"), urgent=True)

    def playing(self, games: int, fraction: float) -> None:
        self.tell(Progress(f"{count(games, 'game')} played", fraction, can_stop=True))

    def counted(self, series: Series, row: Row) -> None:
        if self.rows:
            self.rows.add(series, row)

    def wants_to_stop(self) -> bool:
        return self._stop

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._stop = self._pipe.recv()
        os._exit(0)


Work: TypeAlias = Callable[[Line], Outcome]


def do_work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    use_one_thread()
    work: Work = pipe.recv()
    try:
        outcome = work(Line(pipe))
    except TumbledownError as error:
        outcome = Outcome(str(error))
    pipe.send(outcome)


def playtest_work(plan: Plan) -> Work:
    return partial(_playtest, plan)


def review_work(record: bytes) -> Work:
    return partial(_review, record)


def _playtest(plan: Plan, line: Line) -> Outcome:
    with (
        TemporaryFile("w+", encoding="utf-8") as spool,
        TemporaryFile("w+", encoding="utf-8", newline="") as csv,
    ):
        line.rows = Spreadsheet(plan, spool)
        result = run_playtest(plan, local_workers(min(MOST_WORKERS, max(1, cores() - 1))), line)
        if not result.variants or result.failure:
            return Outcome(result.failure)
        line.tell(Progress("Drawing the charts", 1, can_stop=True), urgent=True)
        line.rows.write(csv)
        csv.seek(0)
        sheet = draw_report(lay_out(result))
        files = {
            "report.html": report_html(sheet).encode(),
            "games.csv": csv.read().encode(),
            "results.json": msgspec.json.encode(result.as_json()),
        }
    return Outcome(sheet=sheet, files=files)


def _review(data: bytes, line: Line) -> Outcome:
    record = parse_record(decode_text(data, "The record"))
    line.preparing("the strongest bot")
    return Outcome(
        review=review_record(record, lambda done: line.tell(Progress("Weighing each decision", done)))
    )
