"""`tumbledown playtest`, and `tumbledown minutes`, which is a playtest that asks only about length."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tumbledown.cli import options, study

if TYPE_CHECKING:
    from tumbledown.lab.plan import Plan

GamesOption = Annotated[int | None, study.games_option("variant")]
VaryOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=A,B",
        help="Compare values of a house rule. If each is a list, put / between them. Repeat it for more.",
    ),
]


def playtest(
    game_id: options.GameArgument,
    players: study.PlayersOption = None,
    games: GamesOption = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    vary: VaryOption = None,
    ladder: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games of each bot against the next weaker one. [default: up to 200]"),
    ] = None,
    extras: Annotated[
        bool, typer.Option(help="Also measure skill, comebacks, and length under the standard rules.")
    ] = True,
    decision_seconds: study.DecisionOption = None,
    workers: study.WorkersOption = None,
    cluster: study.ClusterOption = None,
    report: study.ReportOption = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a CSV file with one row for each game.")
    ] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Have bots play many matches, and learn whether the game is fair, ends and rewards skill."""
    from msgspec.structs import replace

    run = study.StudyRun(rule, rules_files, workers, cluster, as_json, report, csv)
    plan = _plan(game_id, players, games, seed, vary, decision_seconds, run)
    run.run(replace(plan, extras=extras, ladder=ladder))


def minutes(
    game_id: options.GameArgument,
    players: study.PlayersOption = None,
    games: GamesOption = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    vary: VaryOption = None,
    decision_seconds: study.DecisionOption = None,
    workers: study.WorkersOption = None,
    cluster: study.ClusterOption = None,
    report: study.ReportOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Model how long a game takes people, from its animations and a time for each decision."""
    from msgspec.structs import replace

    run = study.StudyRun(rule, rules_files, workers, cluster, as_json, report)
    plan = _plan(game_id, players, games, seed, vary, decision_seconds, run)
    run.run(replace(plan, extras=False, asks_minutes=True))


def _plan(
    game_id: str,
    players: str | None,
    games: int | None,
    seed: int | None,
    vary: list[str] | None,
    decision_seconds: float | None,
    run: study.StudyRun,
) -> "Plan":
    from tumbledown.core.registry import load_game
    from tumbledown.lab.plan import Plan, games_and_seconds, read_variants
    from tumbledown.lab.timing import DECISION_SECONDS

    game = load_game(game_id)
    values = options.rule_values(game, run.rule, run.rules_files)
    left_out: dict[str, str] = {}
    games, seconds = games_and_seconds(games)
    return Plan(
        game=game,
        variants=read_variants(game, values, vary or [], study.file_reader(game), left_out=left_out),
        players=study.players_or_strongest(game, players),
        games=games,
        seconds=seconds,
        seed=options.seed_or_random(seed),
        decision_seconds=DECISION_SECONDS if decision_seconds is None else decision_seconds,
        left_out=left_out,
    )
