"""Version 1 of each study's JSON. Keys may be added, but none may go or change."""

import json
from pathlib import Path

from tests.lab.bench import study
from tests.lab.tiny import Race, RaceRules
from tests.released.compare import assert_kept
from tumbledown.lab.league.plan import LeaguePlan
from tumbledown.lab.tune.plan import TunePlan, read_varied
from tumbledown.lab.worth.plan import WorthPlan

FIXTURE = Path(__file__).with_name("studies-1.json")


def small_plans():
    common = {"game": Race(), "games": 10, "seed": 1}
    search = {"varied": read_varied(Race(), ["goal=2,3"]), "goals": {"turns": 9}, "trials": 2}
    return {
        "worth": WorthPlan(rules=RaceRules(), player="lazy", options=("rest",), **common),
        "league": LeaguePlan(rules=RaceRules(), players=("lazy", "random/no-rest"), **common),
        "tune": TunePlan(fixed={}, players=("keen", "keen"), **search, **common),
    }


def test_each_studys_json_keeps_its_keys_and_figures():
    answers = {name: study(plan).json for name, plan in small_plans().items()}
    assert_kept(json.loads(FIXTURE.read_text()), json.loads(json.dumps(answers)))
