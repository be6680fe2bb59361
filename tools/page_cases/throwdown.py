"""Steps of random Throwdown matches, as one seat sees them."""

from itertools import pairwise
from typing import Any

from tumbledown.core.bots import RandomBot
from tumbledown.games.throwdown.game import Throwdown
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.memory_aid import COVERED
from tumbledown.match.runner import Runner

RULES = (
    ThrowdownRules(),
    ThrowdownRules(hit="none", riposte_counters=True, exchange_limit=40),
    ThrowdownRules(hit="owned", clash="card", dice=(4, 6)),
    ThrowdownRules(schools=True, criticals=True, arena="rocky-outcrop", rerolls="secret"),
    ThrowdownRules(extra_schools=("steady-hand", "topsy-turvy"), extra_arena="beanstalk", rerolls="secret"),
    ThrowdownRules(extra_arena="rope-bridge", handicap=1, rounds_to_win=1),
)
SEEDS = 8


def cases() -> dict[str, Any]:
    steps = [
        {"before": before.view(1), "events": after.seen(1), "after": after.view(1)}
        for rules in RULES
        for seed in range(SEEDS)
        for before, after in pairwise(Runner(Throwdown(), rules, [RandomBot(), RandomBot()], seed))
    ]
    return {"steps": steps, "covered": COVERED}
