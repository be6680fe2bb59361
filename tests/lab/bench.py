"""Playtests in the test's own process."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.lab.tiny import Race, RaceRules
from tumbledown.lab.league.plan import LeaguePlan
from tumbledown.lab.plan import Plan, read_variants
from tumbledown.lab.rounds import PlaytestListener
from tumbledown.lab.run import run_playtest
from tumbledown.lab.studies import run_study
from tumbledown.lab.tune.plan import TunePlan, read_varied
from tumbledown.lab.workers import Workers
from tumbledown.lab.worth.plan import WorthPlan


@contextmanager
def one_thread():
    with ThreadPoolExecutor(1) as executor:
        yield Workers(executor, 1)


def plan_of(players="keen,keen", games=100, seed=1, *, game=None, rules=None, vary=(), **more):
    game = game or Race()
    names = tuple(f"tests.lab.tiny:{name}" if name[0].isupper() else name for name in players.split(","))
    variants = read_variants(game, rules or {}, vary)
    return Plan(game=game, variants=variants, players=names, games=games, seed=seed, **more)


def playtest(*arguments, listener=None, **options):
    return run_playtest(plan_of(*arguments, **options), one_thread(), listener)


def said(result):
    return {finding.kind: finding.text for finding in result.findings}


class Stopper(PlaytestListener):
    """Stops play once it has been told of `enough` games."""

    def __init__(self, enough):
        self._enough, self._games = enough, 0

    def playing(self, games, fraction):
        self._games = games

    def wants_to_stop(self):
        return self._games >= self._enough


def study(plan, listener=None):
    return run_study(plan, one_thread(), listener or PlaytestListener())


class RowKeeper(PlaytestListener):
    """Keeps every row, and stops play once it has `enough`."""

    def __init__(self, enough=None):
        self.rows = []
        self._enough = enough

    def counted(self, series, row):
        self.rows.append((series, row))

    def wants_to_stop(self):
        return self._enough is not None and len(self.rows) >= self._enough


def small_plans():
    common = {"game": Race(), "games": 10, "seed": 1}
    search = {"varied": read_varied(Race(), ["goal=2,3"]), "goals": {"turns": 9}, "trials": 2}
    return {
        "worth": WorthPlan(rules=RaceRules(), player="lazy", options=("rest",), **common),
        "league": LeaguePlan(rules=RaceRules(), players=("lazy", "random/no-rest"), **common),
        "tune": TunePlan(fixed={}, players=("keen", "keen"), **search, **common),
    }
