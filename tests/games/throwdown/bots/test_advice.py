import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from tests.games.throwdown.duel import GAME, Duel, play
from tumbledown.core.solving import SolverListener
from tumbledown.games.throwdown.bots.casual import Casual
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.solver import fit, sources
from tumbledown.games.throwdown.solver.fit import Effort
from tumbledown.games.throwdown.solver.variant import Variant
from tumbledown.games.throwdown.state import Carryover
from tumbledown.match.runner import Runner

ROOT = Path(__file__).parents[4]
POSITION, ROUND = "d4=3 d6=4 d8=6 vs d4=3 d6=4 d8=3", 0.57000436


def estimate(duel):
    return GAME.estimate(duel.state.rules, duel.state)


@pytest.mark.parametrize(
    ("rounds", "wins", "if_won", "if_lost"),
    [
        (1, (0, 0), 1, 0),
        (2, (0, 0), 0.75, 0.25),
        (2, (1, 0), 1, 0.5),
        (2, (0, 1), 0.5, 0),
        (3, (1, 0), 0.875, 0.5),
    ],
)
def test_the_match_chance_follows_from_the_round_and_the_score(rounds, wins, if_won, if_lost):
    duel = Duel(POSITION, dice=(4, 6, 8), rounds_to_win=rounds, carryover=Carryover(wins=wins))
    expected = ROUND * if_won + (1 - ROUND) * if_lost
    assert estimate(duel).win_chance == pytest.approx(expected, abs=1e-6)
    assert GAME.advise(duel.match.decision(1)).win_chance == pytest.approx(1 - expected, abs=1e-6)


def test_an_estimate_ignores_a_play_that_is_still_secret():
    assert estimate(Duel(POSITION).act(0, play("riposte 4"))) == estimate(Duel(POSITION))


@pytest.mark.parametrize(
    ("rules", "exact"),
    [
        ({}, True),
        ({"hit": "none", "rounds_to_win": 1}, True),
        ({"hit": "none"}, False),
        ({"dice": (4, 6, 8, 10, 12)}, False),
        ({"criticals": True}, False),
        ({"schools": True}, False),
        ({"arena": "rocky-outcrop"}, False),
        ({"rerolls": "secret"}, False),
        ({"exchange_limit": 5}, False),
    ],
)
def test_only_what_a_table_covers_is_called_exact(rules, exact):
    duel = Duel(POSITION, **{"dice": (4, 6, 8)} | rules)
    assert estimate(duel).exact == GAME.advise(duel.match.decision(0)).exact == exact


def test_advice_turns_exact_once_a_large_table_is_solved_but_the_expert_stays_as_it_was(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path))
    monkeypatch.setattr(Variant, "is_quick", False)
    monkeypatch.setattr(fit, "QUICK", Effort(1, 2, 1, 1e-3))
    monkeypatch.setattr(sources, "expert_evaluator", sources.expert_evaluator.__wrapped__)
    duel = Duel("d4=2 d6=2 vs d4=2 d6=6", dice=(4, 6))
    before = estimate(duel)
    assert not GAME.advise(duel.match.decision(0)).exact
    GAME.solver(duel.state.rules).solve([], SolverListener())
    assert GAME.advise(duel.match.decision(0)).exact
    assert estimate(duel) == before


@pytest.mark.parametrize(
    "rules",
    [
        {"dice": (4, 6, 8)},
        {"criticals": True, "schools": True, "arena": "rocky-outcrop", "rerolls": "secret"},
    ],
)
def test_advice_values_every_offer_at_every_decision(rules):
    phases = set()
    wanted = {"play", "match-attack", "retrieve", "reroll"}
    for seed in takewhile(lambda _: not phases >= wanted, range(8)):
        for match in Runner(GAME, ThrowdownRules(**rules, rounds_to_win=1), [Casual(), Casual()], seed):
            for seat in match.to_act[:1]:
                phases.add(match.state.phase)
                advice = GAME.advise(match.decision(seat))
                assert {option.action for option in advice.options} == {
                    offer.action for offer in match.offers(seat)
                }
                assert sum(option.share for option in advice.options) == pytest.approx(1)
                for option in advice.options:
                    assert 0 <= option.win_chance <= advice.win_chance + 1e-7
                    assert option.share < 1e-6 or option.win_chance == pytest.approx(
                        advice.win_chance, abs=1e-7
                    )
                if advice.exact:
                    chance = GAME.estimate(match.rules, match.state).win_chance
                    assert advice.win_chance == pytest.approx(1 - chance if seat else chance, abs=1e-7)
    assert phases >= wanted


def test_the_decisions_after_a_reveal_are_valued_as_the_matrix_values_them():
    position = "d4=4 d6=2 d8=2 vs d4=3 d6=1 d8=5 d10=8"
    for theirs in ("attack 4 6", "attack 8", "riposte 10"):
        duel = Duel(position, rounds_to_win=1)
        row, column = (
            [offer.action for offer in duel.match.offers(seat)].index(play(text))
            for seat, text in enumerate(("block 4 6 8", theirs))
        )
        (matrix,) = sources.expert_evaluator(Variant()).matrices(duel.state.hands[0], [duel.state.hands[1]])
        duel.exchange("block 4 6 8", theirs)
        assert estimate(duel).win_chance == pytest.approx((1 + matrix[row, column]) / 2)


def test_a_hint_and_a_servers_expert_do_without_numba():
    program = """
import sys
from tests.games.throwdown.duel import GAME, Duel
from tumbledown.core.cache import without_making_files
from tumbledown.server.workers.tasks import choose_action, prepare_bot
decision = Duel("d4=3 d8=3 vs d4=1 d8=5").match.decision(0)
print(GAME.advise(decision).options[0].label)
without_making_files(lambda: prepare_bot(GAME, "expert", decision.rules), {})
without_making_files(lambda: choose_action(GAME, "expert", decision), {})
assert "numba" not in sys.modules
"""
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, check=True)
    assert run.stdout.strip() == b"Block with the d4 and d8 (6)"
