"""A playtest or other study, in a job's own process."""

from tempfile import TemporaryFile

import msgspec

from tumbledown.core.processes import cores, is_asked_to_stop, report_progress
from tumbledown.core.text import count
from tumbledown.lab.plan import Plan
from tumbledown.lab.play import Row
from tumbledown.lab.report.drawn import draw_report
from tumbledown.lab.report.html import report_html
from tumbledown.lab.rounds import PlaytestListener
from tumbledown.lab.schedule import Series
from tumbledown.lab.spreadsheet import Spreadsheet
from tumbledown.lab.studies import run_study
from tumbledown.lab.workers import MOST_WORKERS, local_workers
from tumbledown.server.jobs.outcome import JobOutcome, JobProgress
from tumbledown.server.jobs.study_plans import REQUESTS, study_plan
from tumbledown.server.limits import Limits


class _ProgressReporter(PlaytestListener):
    def __init__(self, rows: Spreadsheet | None) -> None:
        self._rows = rows

    def preparing(self, what: str) -> None:
        report_progress(JobProgress(f"Preparing {what}"))

    def playing(self, games: int, fraction: float) -> None:
        report_progress(JobProgress(f"{count(games, 'game')} played", fraction, can_stop=True), may_skip=True)

    def counted(self, series: Series, row: Row) -> None:
        if self._rows:
            self._rows.add(series, row)

    def wants_to_stop(self) -> bool:
        return is_asked_to_stop()


def run_study_job(kind: str, request: bytes, limits: Limits) -> JobOutcome:
    plan = study_plan(msgspec.json.decode(request, type=REQUESTS[kind]), limits)
    with (
        TemporaryFile("w+", encoding="utf-8") as spool,
        TemporaryFile("w+", encoding="utf-8", newline="") as csv,
    ):
        rows = Spreadsheet(plan, spool) if isinstance(plan, Plan) else None
        workers = local_workers(min(MOST_WORKERS, max(1, cores() - 1)))
        study = run_study(plan, workers, _ProgressReporter(rows))
        if not study or study.ending.failure:
            return JobOutcome(study.ending.failure if study else None)
        report_progress(JobProgress("Drawing the charts", 1, can_stop=True))
        report = draw_report(study.report)
        files = {"report.html": report_html(report).encode(), "results.json": msgspec.json.encode(study.json)}
        if rows:
            rows.write(csv)
            csv.seek(0)
            files["games.csv"] = csv.read().encode()
        if study.rule_file:
            files["rules.toml"] = study.rule_file.encode()
    return JobOutcome(sheet=report, files=files)
