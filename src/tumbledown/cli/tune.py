"""`tumbledown tune`"""

import os
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from tumbledown.cli import options, study


def tune(
    game_id: options.GameArgument,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=LOW..HIGH",
            help="A house rule to search. Add :STEP, or list values as NAME=A,B. Repeat it for more.",
        ),
    ] = None,
    goal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIGURE=VALUE",
            help="For turns, minutes, first_player, comebacks or a game's measure. Repeat it for more.",
        ),
    ] = None,
    players: study.PlayersOption = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Games of each trial. [default: 60, or as many as let it end in ten minutes]"
        ),
    ] = None,
    trials: Annotated[
        int | None, typer.Option(metavar="N", help="Settings to try. [default: 14 for one rule, up to 60]")
    ] = None,
    seed: options.SeedOption = None,
    rule: options.RuleOption = None,
    rules_files: options.RulesFileOption = None,
    decision_seconds: study.DecisionOption = None,
    workers: study.WorkersOption = None,
    cluster: study.ClusterOption = None,
    report: study.ReportOption = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the best rules. [default: a new GAME-tuned.toml]"),
    ] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Search for the house rules that meet your goals, and save them as a rule file."""
    from tumbledown.core.house_rules import parse_values
    from tumbledown.core.registry import load_game
    from tumbledown.lab.timing import DECISION_SECONDS
    from tumbledown.lab.tune.plan import (
        USUAL_GAMES,
        USUAL_SECONDS,
        TunePlan,
        read_goals,
        read_varied,
        usual_trials,
    )

    game = load_game(game_id)
    varied = read_varied(game, vary or [], study.file_reader(game))
    plan = TunePlan(
        game=game,
        fixed=parse_values(game.rules_type, options.rule_values(game, rule, rules_files)),
        varied=varied,
        goals=read_goals(goal or []),
        players=study.players_or_strongest(game, players),
        games=USUAL_GAMES if games is None else games,
        seconds=USUAL_SECONDS if games is None else None,
        trials=usual_trials(varied) if trials is None else trials,
        seed=options.seed_or_random(seed),
        decision_seconds=DECISION_SECONDS if decision_seconds is None else decision_seconds,
    )
    names = (Path(f"{game.id}-tuned{f'-{number}' * (number > 1)}.toml") for number in count(1))
    save = save or next(name for name in names if not os.path.lexists(name))
    study.StudyRun(rule, rules_files, workers, cluster, as_json, report, save=save).run(plan)
