"""`tumbledown worth`"""

from typing import Annotated

import typer

from tumbledown.cli import options, study
from tumbledown.core.errors import Invalid


def worth(
    game_id: options.GameArgument,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="An option to deny. Repeat it for more. [default: the game's own]"),
    ] = None,
    grant: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Only judge the shop's prices: give a side N of each item, one a round."
        ),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="BOT", help="The bot in every seat. [default: the strongest]")
    ] = None,
    games: Annotated[int | None, study.games_option("option")] = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    workers: study.WorkersOption = None,
    cluster: study.ClusterOption = None,
    report: study.ReportOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Deny one side an option, and learn how many points of win chance it loses."""
    from tumbledown.core.registry import load_game
    from tumbledown.lab.plan import games_and_seconds, strongest_players
    from tumbledown.lab.worth.plan import WorthPlan, read_options

    game = load_game(game_id)
    rules = options.house_rules(game, rule, rules_files)
    player, *others = strongest_players(game) if players is None else options.bot_names(players)
    if set(others) - {player}:
        raise Invalid("Name one bot for --players. It plays both sides, so that only the ban differs.")
    games, seconds = games_and_seconds(games)
    plan = WorthPlan(
        game=game,
        rules=rules,
        player=player,
        options=read_options(game, rules, option or [], to_grant=grant is not None),
        grant=grant,
        games=games,
        seconds=seconds,
        seed=options.seed_or_random(seed),
    )
    study.StudyRun(rule, rules_files, workers, cluster, as_json, report).run(plan)
