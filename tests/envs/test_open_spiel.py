import sys
from random import Random

import pyspiel
import pytest

import tumbledown.envs.open_spiel  # noqa: F401
from benchmarks.open_spiel_check import POSITIONS, largest_gap


def rolled(game, *faces):
    state = game.new_initial_state()
    for face in faces:
        state.apply_action(face - 1)
    return state


@pytest.mark.parametrize(
    "name",
    [
        "tumbledown_throwdown(rounds_to_win=1,exchange_limit=12)",
        "tumbledown_throwdown(dice=4;6)",
        "tumbledown_throwdown(dice=6;8,criticals=True,schools=True,arena=rocky-outcrop,rerolls=secret)",
    ],
)
def test_it_passes_the_random_simulation_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)


def test_rolls_are_chance_nodes_and_plays_are_simultaneous():
    game = pyspiel.load_game("tumbledown_throwdown(dice=4;6,rounds_to_win=1)")
    assert rolled(game, 1).chance_outcomes() == [(outcome, 1 / 6) for outcome in range(6)]
    state = rolled(game, 3, 6, 1, 2)
    assert state.is_simultaneous_node()
    assert state.node.match.state.hands == ((3, 6, 0, 0, 0), (1, 2, 0, 0, 0))
    assert len(state.legal_actions(0)) == 6
    state.apply_actions([0, 0])  # both attack with the d4, and the lower loses it
    assert len(state.chance_outcomes()) == 4


def test_an_information_state_hides_a_secret_reroll_and_recalls_the_past():
    game = pyspiel.load_game("tumbledown_throwdown(dice=4;6,rerolls=secret)")

    def after(opening, face):
        state = rolled(game, opening, 6, 1, 2)
        state.apply_actions([41, 41])  # both riposte with the d4
        state.apply_action(face - 1)
        state.apply_action(0)
        return [state.information_state_string(player) for player in (0, 1)]

    assert after(3, 1)[1] == after(3, 2)[1]
    assert after(3, 1)[0] != after(3, 2)[0]
    assert after(3, 1)[1] != after(4, 1)[1]


def test_its_lp_solver_over_its_own_tree_confirms_the_solvers_values(monkeypatch):
    monkeypatch.setitem(sys.modules, "ecos", None)  # it isn't locked, but an older .venv may have it
    assert largest_gap(Random(0).sample(POSITIONS, 12)) < 1e-6
