import copy
import pickle
import sys
from itertools import product
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts, tabular_qlearner
from open_spiel.python.observation import make_observation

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
        "tumbledown_throwdown(dice=4;6;8,handicap=1,extra_schools=steady-hand,extra_arena=rope-bridge)",
        "tumbledown_throwdown_turns(dice=8,schools=True,arena=rocky-outcrop,rerolls=secret)",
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


SMALL = "(dice=4;8,rounds_to_win=1,rerolls=secret,arena=rocky-outcrop,exchange_limit=8)"


def random_states(game, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        if state.is_simultaneous_node():
            state.apply_actions([rng.choice(state.legal_actions(player)) for player in (0, 1)])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize("name", ["tumbledown_throwdown", "tumbledown_throwdown_turns"])
def test_its_q_learner_finishes_games_with_questions_for_one_player(name):
    np.random.seed(0)
    env = rl_environment.Environment(name + SMALL)
    env.seed(0)
    agents = [tabular_qlearner.QLearner(player, env.action_spec()["num_actions"]) for player in (0, 1)]
    alone = 0
    for _ in range(6):
        step = env.reset()
        while not step.last():
            player = step.current_player()
            alone += player >= 0 and min(step.observations["legal_actions"][player]) >= 46
            asked = [agents[player]] if env.is_turn_based else agents
            step = env.step([agent.step(step).action for agent in asked])
        for agent in agents:
            agent.step(step)
        assert sum(step.rewards) == 0
    assert alone
    assert all(agent.loss is not None for agent in agents)


def test_its_is_mcts_finishes_a_game():
    game, rng = pyspiel.load_game(f"tumbledown_throwdown_turns{SMALL}"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 8, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state))
    assert sum(state.returns()) == 0


@pytest.mark.parametrize("name", ["tumbledown_throwdown", "tumbledown_throwdown_turns"])
def test_a_resampled_state_looks_the_same_to_its_player(name):
    rng, changed = Random(1), 0
    for state in random_states(pyspiel.load_game(name + SMALL), rng):
        for player in (0, 1):
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.information_state_tensor(player) == state.information_state_tensor(player)
            assert other.current_player() == state.current_player()
            assert len(other.history()) == len(state.history())
            changed += other.history() != state.history()
    assert changed


def test_resampling_draws_every_secret_face_and_sealed_play_but_no_face_that_was_shown():
    state, rng = (
        rolled(pyspiel.load_game("tumbledown_throwdown_turns(dice=4;6,rerolls=secret)"), 3, 6, 1, 2),
        Random(0),
    )
    for number in (41, 41, 1, 1, 41, 41, 2, 2, 0):  # both riposte with the d4 twice, and player 0 attacks
        state.apply_action(number)
    histories = [state.resample_from_infostate(1, rng.random).history() for _ in range(60)]
    drawn = [set(numbers) for numbers in zip(*histories, strict=True)]
    assert drawn[4:] == [{41}, {41}, {1}, {1}, {41}, {41}, {0, 1, 2, 3}, {2}, {0, 1, 5, 15, 41, 42}]


def test_the_information_state_tensor_recalls_the_past_and_keeps_secrets():
    game = pyspiel.load_game("tumbledown_throwdown_turns(dice=4;6,rerolls=secret)")

    def tensors(opening, face, play):
        state = rolled(game, opening, 6, 1, 2)
        for number in (41, 41, face - 1, 0, play):
            state.apply_action(number)
        return [state.information_state_tensor(player) for player in (0, 1)]

    first = tensors(3, 1, 0)
    assert [a == b for a, b in zip(first, tensors(3, 2, 0), strict=True)] == [False, True]
    assert [a == b for a, b in zip(first, tensors(3, 1, 42), strict=True)] == [False, True]
    assert [a == b for a, b in zip(first, tensors(4, 1, 0), strict=True)] == [False, False]
    assert len(first[0]) == 2 + 8 * (147 + 80)
    assert (
        pyspiel.load_game("tumbledown_throwdown(recalled_decisions=1)").information_state_tensor_size() == 229
    )


@pytest.mark.parametrize("recalls", [False, True])
def test_a_public_observer_sees_no_seats_secret(recalls):
    game = pyspiel.load_game("tumbledown_throwdown(dice=4;6,rerolls=secret)")

    def seen(private):
        observer = make_observation(game, pyspiel.IIGObservationType(True, recalls, private))
        found = set()
        for face, player in product((0, 1), repeat=2):
            state = rolled(game, 3, 6, 1, 2)
            state.apply_actions([41, 41])
            state.apply_action(face)
            state.apply_action(0)
            observer.set_from(state, player)
            found.add((observer.tensor.tobytes(), observer.string_from(state, player)))
        return len(found)

    kinds = pyspiel.PrivateInfoType
    assert [seen(kinds.NONE), seen(kinds.ALL_PLAYERS), seen(kinds.SINGLE_PLAYER)] == [1, 2, 3]


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_game_of_one_die_loads_and_it_and_a_long_state_can_be_copied(copied):
    game = copied(pyspiel.load_game("tumbledown_throwdown(dice=4,exchange_limit=500)"))
    assert game.rules.dice == (4,)
    state = rolled(game, 1, 1)
    for _ in range(400):
        state.apply_actions([41, 41])
        state.apply_action(0)
        state.apply_action(1)
    assert copied(state).information_state_string(0) == state.information_state_string(0)


def test_a_list_of_one_loads_however_it_is_given():
    for dice in (4, "4", [4]):
        assert pyspiel.load_game("tumbledown_throwdown", {"dice": dice}).rules.dice == (4,)
    assert pyspiel.load_game_as_turn_based("tumbledown_throwdown(dice=4)").num_players() == 2
    assert pyspiel.load_game("kuhn_poker", {"players": 3}).num_players() == 3
