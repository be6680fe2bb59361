"""`tumbledown playtest`"""

import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options
from tumbledown.cli.files import check_outputs, writing
from tumbledown.core.errors import Invalid

INTERRUPTED = 130


def playtest(
    game_id: options.GameArgument,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="Each is a bot's name or my_module:MyBot. [default: the strongest bot]"
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Games of each variant. [default: 2,000, or as many as fit in a minute]"
        ),
    ] = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=A,B",
            help="Compare values of a house rule; put / between lists. Repeat it for more.",
        ),
    ] = None,
    ladder: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games on each rung of the bots' ladder. [default: up to 200]"),
    ] = None,
    extras: Annotated[
        bool, typer.Option(help="Also play the ladder and the standard rules, and follow the lead.")
    ] = True,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. [default: all cores]")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save an HTML report with charts.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save one row for each game.")] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Have bots play many matches, and learn whether the game is fair, ends and rewards skill."""
    from tempfile import TemporaryFile

    from tumbledown.cli.console import make_console
    from tumbledown.cli.playtest_progress import PlaytestProgressBar
    from tumbledown.core.parts import with_files_inlined
    from tumbledown.core.registry import load_game
    from tumbledown.lab.plan import USUAL_GAMES, USUAL_SECONDS, Plan, read_variants
    from tumbledown.lab.report.layout import lay_out
    from tumbledown.lab.report.terminal import print_report
    from tumbledown.lab.run import run_playtest
    from tumbledown.lab.spreadsheet import Spreadsheet
    from tumbledown.lab.workers import local_workers
    from tumbledown.match.bots import bot_types

    game = load_game(game_id)
    values = options.rule_values(game, rule, rules_files)
    strongest = [list(bot_types(game))[-1]] * game.seat_counts[0]
    plan = Plan(
        game=game,
        variants=read_variants(
            game, values, vary or [], lambda typed: with_files_inlined(game, typed, Path())
        ),
        players=tuple(strongest if players is None else options.player_names(game, players)),
        games=USUAL_GAMES if games is None else games,
        seconds=USUAL_SECONDS if games is None else None,
        seed=options.seed_or_random(seed),
        extras=extras,
        ladder=ladder,
    )
    if cluster is None:
        open_workers = local_workers(workers)
    elif workers is None:
        from tumbledown.lab.cluster import cluster_workers

        open_workers = cluster_workers(cluster)
    else:
        raise Invalid("Give --workers or --cluster, not both: a cluster has its own workers.")
    check_outputs({"--report": report, "--csv": csv}, rules_files)

    with ExitStack() as stack:
        rows = Spreadsheet(plan, stack.enter_context(TemporaryFile("w+", encoding="utf-8"))) if csv else None
        with redirect_stdout(sys.stderr), PlaytestProgressBar(rows) as listener:
            result = run_playtest(plan, open_workers, listener)
        if not result.variants:
            print("Stopped before any game had finished.", file=sys.stderr)
            raise typer.Exit(INTERRUPTED)
        laid_out = lay_out(result)
        try:
            if as_json:
                options.print_json(result.as_json())
            else:
                print_report(laid_out, make_console())
        finally:  # the files matter even if the output's reader has gone
            if rows and csv:
                with writing(csv) as file:
                    rows.write(file)
            if report:
                from tumbledown.lab.report.drawn import draw_report
                from tumbledown.lab.report.html import report_html

                page = report_html(draw_report(laid_out))
                with writing(report) as file:
                    file.write(page)
    if result.failure:
        raise Invalid(result.failure)
    if result.stopped == "interrupt":
        raise typer.Exit(INTERRUPTED)
