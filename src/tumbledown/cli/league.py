"""`tumbledown league`"""

from typing import Annotated

import typer

from tumbledown.cli import options, study


def league(
    game_id: options.GameArgument,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,C",
            help="Bots, or styles such as expert/no-OPTION and casual/always-OPTION. [default: every bot]",
        ),
    ] = None,
    games: Annotated[int | None, study.games_option("pairing")] = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    workers: study.WorkersOption = None,
    cluster: study.ClusterOption = None,
    report: study.ReportOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Play a round robin, and learn whether one player or style dominates, or they form a cycle."""
    from tumbledown.core.registry import load_game
    from tumbledown.lab.league.plan import LeaguePlan
    from tumbledown.lab.plan import games_and_seconds
    from tumbledown.match.bots import bot_types

    game = load_game(game_id)
    games, seconds = games_and_seconds(games)
    plan = LeaguePlan(
        game=game,
        rules=options.house_rules(game, rule, rules_files),
        players=tuple(bot_types(game) if players is None else options.bot_names(players)),
        games=games,
        seconds=seconds,
        seed=options.seed_or_random(seed),
    )
    study.StudyRun(rule, rules_files, workers, cluster, as_json, report).run(plan)
