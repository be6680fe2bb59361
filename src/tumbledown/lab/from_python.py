"""A playtest for a Python caller, whose bots may be objects."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import msgspec

from tumbledown.core.bots import Bot
from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.game import AnyGame
from tumbledown.core.given_rules import given_values
from tumbledown.core.house_rules import show_value
from tumbledown.core.parts import with_files_inlined
from tumbledown.core.processes import skipping_main_module
from tumbledown.lab.plan import Plan, games_and_seconds, read_variants, strongest_players
from tumbledown.lab.run import run_playtest
from tumbledown.lab.workers import Workers, local_workers
from tumbledown.match.bots import naming


def playtest_results(
    game: AnyGame,
    players: Sequence[str | Bot[Any, Any]] | None,
    rules: Mapping[str, Any] | None,
    vary: Mapping[str, Sequence[Any]],
    *,
    games: int | None,
    seed: int,
    extras: bool,
    workers: int | None,
) -> dict[str, Any]:
    players = strongest_players(game) if players is None else players
    games, seconds = games_and_seconds(games)
    settings = [_setting(name, values) for name, values in vary.items()]
    left_out: dict[str, str] = {}
    variants = read_variants(
        game,
        given_values(game, rules),
        settings,
        lambda typed: with_files_inlined(game, typed, Path()),
        left_out=left_out,
    )
    with ExitStack() as stack:
        named = {id(bot): stack.enter_context(naming(bot)) for bot in players if isinstance(bot, Bot)}
        names = tuple(player if isinstance(player, str) else named[id(player)] for player in players)
        plan = Plan(
            game=game,
            variants=variants,
            players=names,
            games=games,
            seconds=seconds,
            seed=seed,
            extras=extras,
            left_out=left_out,
        )
        # Another process couldn't import these.
        is_local = named or any(
            name.startswith("__main__:") for name in (*names, f"{type(game).__module__}:")
        )
        result = run_playtest(plan, _this_process() if is_local or workers == 1 else _processes(workers))
    if result.failure:
        raise Invalid(result.failure)
    results: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(result.as_json()))
    return results


def _setting(name: str, values: Sequence[Any]) -> str:
    """As `--vary` takes it."""
    if isinstance(values, str) or not isinstance(values, Sequence):
        raise Invalid(f"To vary '{name}', give a list of values, not {quoted(values)}.")
    return f"{name}={';'.join(fspath(v) if isinstance(v, PathLike) else show_value(v) for v in values)}"


@contextmanager
def _this_process() -> Iterator[Workers]:
    thread = ThreadPoolExecutor(1)
    try:
        yield Workers(thread, 1)
    finally:
        thread.shutdown(cancel_futures=True)


@contextmanager
def _processes(count: int | None) -> Iterator[Workers]:
    with local_workers(count) as workers:
        with skipping_main_module():
            workers.executor.submit(int)  # the first task starts them all
        yield workers
