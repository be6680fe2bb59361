"""The lab finds the real games' known faults without being told what to look for."""

from tests.lab.bench import playtest, said
from tumbledown.core.registry import load_game


def test_throwdown_does_not_end_between_experts_if_a_hit_costs_nothing():
    rules = {"dice": "4,6,8", "exchange_limit": 60}
    game = load_game("throwdown")
    result = playtest("expert,expert", 12, game=game, rules=rules, vary=["hit=card,none"], extras=False)
    assert [one.variant for one in result.findings if one.kind == "does-not-end"] == [1]
    assert "doesn't end between these players" in said(result)["does-not-end"]
