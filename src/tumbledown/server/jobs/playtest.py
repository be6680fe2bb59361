"""A playtest, in a job's own process."""

from tempfile import TemporaryFile

import msgspec

from tumbledown.core.processes import cores, is_asked_to_stop, report_progress
from tumbledown.core.text import count
from tumbledown.lab.play import Row
from tumbledown.lab.report.drawn import draw_report
from tumbledown.lab.report.html import report_html
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.run import PlaytestListener, run_playtest
from tumbledown.lab.schedule import Series
from tumbledown.lab.spreadsheet import Spreadsheet
from tumbledown.lab.workers import MOST_WORKERS, local_workers
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.jobs.playtest_plan import playtest_plan
from tumbledown.server.limits import Limits
from tumbledown.server.protocol.jobs import NewPlaytest


class _ProgressReporter(PlaytestListener):
    def __init__(self, rows: Spreadsheet) -> None:
        self._rows = rows

    def preparing(self, what: str) -> None:
        report_progress(JobProgress(f"Preparing {what}"))

    def playing(self, games: int, fraction: float) -> None:
        report_progress(JobProgress(f"{count(games, 'game')} played", fraction, can_stop=True), may_skip=True)

    def counted(self, series: Series, row: Row) -> None:
        self._rows.add(series, row)

    def wants_to_stop(self) -> bool:
        return is_asked_to_stop()


def run_playtest_job(request: bytes, limits: Limits) -> JobOutcome:
    plan = playtest_plan(msgspec.json.decode(request, type=NewPlaytest), limits)
    with (
        TemporaryFile("w+", encoding="utf-8") as spool,
        TemporaryFile("w+", encoding="utf-8", newline="") as csv,
    ):
        rows = Spreadsheet(plan, spool)
        workers = local_workers(min(MOST_WORKERS, max(1, cores() - 1)))
        result = run_playtest(plan, workers, _ProgressReporter(rows))
        if not result.variants or result.failure:
            return JobOutcome(result.failure)
        report_progress(JobProgress("Drawing the charts", 1, can_stop=True))
        rows.write(csv)
        csv.seek(0)
        report = draw_report(lay_out(result))
        files = {
            "report.html": report_html(report).encode(),
            "games.csv": csv.read().encode(),
            "results.json": msgspec.json.encode(result.as_json()),
        }
    return JobOutcome(sheet=report, files=files)
