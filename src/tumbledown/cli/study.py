"""What the lab's commands share: their options, and running a study at the terminal."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tumbledown.cli import options
from tumbledown.cli.files import check_outputs, writing
from tumbledown.core.errors import Invalid

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from tumbledown.core.game import AnyGame
    from tumbledown.lab.league.plan import LeaguePlan
    from tumbledown.lab.plan import Plan
    from tumbledown.lab.studies import Study
    from tumbledown.lab.tune.plan import TunePlan
    from tumbledown.lab.workers import Workers
    from tumbledown.lab.worth.plan import WorthPlan

INTERRUPTED = 130

PlayersOption = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="Each is a bot's name or my_module:MyBot. [default: the strongest bot]",
    ),
]
DecisionOption = Annotated[
    float | None, typer.Option(metavar="S", help="The time that people take for a decision. [default: 10]")
]
WorkersOption = Annotated[int | None, typer.Option(metavar="N", help="Processes. [default: all cores]")]
ClusterOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")]
ReportOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Save an HTML report with charts.")]


def games_option(each: str) -> Any:
    return typer.Option(
        metavar="N", help=f"Games of each {each}. [default: 2,000, or as many as fit in a minute]"
    )


def players_or_strongest(game: "AnyGame", players: str | None) -> tuple[str, ...]:
    from tumbledown.lab.plan import strongest_players

    return strongest_players(game) if players is None else tuple(options.player_names(game, players))


def file_reader(game: "AnyGame") -> Callable[[dict[str, Any]], dict[str, Any]]:
    from tumbledown.core.parts import with_files_inlined

    return lambda typed: with_files_inlined(game, typed, Path())


@dataclass(frozen=True)
class StudyRun:
    """Where to play, and what to print and save."""

    rule: list[str] | None
    rules_files: list[Path] | None
    workers: int | None
    cluster: str | None
    as_json: bool
    report: Path | None
    csv: Path | None = None
    save: Path | None = None

    def run(self, plan: "Plan | WorthPlan | LeaguePlan | TunePlan") -> None:
        from tempfile import TemporaryFile

        from tumbledown.cli.console import make_console
        from tumbledown.cli.playtest_progress import PlaytestProgressBar
        from tumbledown.lab.plan import Plan
        from tumbledown.lab.report.terminal import print_report
        from tumbledown.lab.spreadsheet import Spreadsheet
        from tumbledown.lab.studies import run_study

        open_workers = self._workers()
        check_outputs({"--report": self.report, "--csv": self.csv, "--save": self.save}, self.rules_files)
        typed = [word for path in self.rules_files or [] for word in ("--rules", str(path))]
        typed += [word for setting in self.rule or [] for word in ("--rule", setting)]

        with ExitStack() as stack:
            rows = None
            if self.csv and isinstance(plan, Plan):
                rows = Spreadsheet(plan, stack.enter_context(TemporaryFile("w+", encoding="utf-8")))
            with redirect_stdout(sys.stderr), PlaytestProgressBar(rows) as listener:
                study = run_study(plan, open_workers, listener, typed)
            if not study:
                print("Stopped before there was anything to report.", file=sys.stderr)
                raise typer.Exit(INTERRUPTED)
            try:
                if self.as_json:
                    options.print_json(study.json)
                else:
                    print_report(study.report, make_console())
            finally:  # the files matter even if the output's reader has gone
                if rows and self.csv:
                    with writing(self.csv) as file:
                        rows.write(file)
                self._save(study)
        if study.ending.failure:
            raise Invalid(study.ending.failure)
        if study.ending.stopped == "interrupt":
            raise typer.Exit(INTERRUPTED)

    def _workers(self) -> "AbstractContextManager[Workers]":
        if self.cluster is None:
            from tumbledown.lab.workers import local_workers

            return local_workers(self.workers)
        if self.workers is not None:
            raise Invalid("Give --workers or --cluster, not both: a cluster has its own workers.")
        from tumbledown.lab.cluster import cluster_workers

        return cluster_workers(self.cluster)

    def _save(self, study: "Study") -> None:
        if self.save and study.rule_file:
            with writing(self.save) as file:
                file.write(study.rule_file)
            if not self.as_json:
                print(
                    f"The rules are saved in {self.save}. Give it to --rules, or open it in the page's lab."
                )
        if self.report:
            from tumbledown.lab.report.drawn import draw_report
            from tumbledown.lab.report.html import report_html

            page = report_html(draw_report(study.report))
            with writing(self.report) as file:
                file.write(page)
