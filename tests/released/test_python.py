"""The Python interface and the environments, as the release had them."""

import pytest

from tests.released import answers, python_answers
from tests.released import environment_answers as environments
from tests.released.compare import ANY_CHANCE, RELEASE, assert_kept
from tumbledown.core.registry import game_ids

RELEASED = answers.load(RELEASE / "python" / "answers.json.xz")
# Brick Battles has since gained a bot and hints, and its estimate has been fitted again.
_BRICKS = RELEASED["games"]["brick-battles"]
_BRICKS["has_hints"][1], _BRICKS["advise"] = True, [True, True]
_BRICKS["estimate"]["win_chance"][1] = ANY_CHANCE
_MISSPELT = _BRICKS["play, with a misspelt bot"]
_MISSPELT["str"] = _MISSPELT["args"][0] = _MISSPELT["str"].replace("expert.", "expert, master.")


def test_every_public_name_keeps_its_signature_and_members():
    assert_kept(RELEASED["names"], python_answers.names_answers())


@pytest.mark.parametrize("game", RELEASED["games"])
def test_every_method_and_attribute_of_a_game_answers_as_it_did(game):
    if game == "pig" and game not in game_ids():
        pytest.skip("tools/check.py installs examples/pig")
    assert_kept(RELEASED["games"][game], python_answers.game_answers(RELEASE / python_answers.RECORDS[game]))


@pytest.mark.parametrize("name", RELEASED["episodes"])
def test_a_seeded_episode_has_the_same_observations_masks_and_rewards(name):
    assert_kept(RELEASED["episodes"][name], environments.episode_answers(name))


@pytest.mark.parametrize("name", RELEASED["encodings"])
def test_each_step_of_a_record_is_encoded_as_it_was(name):
    assert_kept(
        RELEASED["encodings"][name], environments.encoding_answers(RELEASE / "files" / "records" / name)
    )


def test_open_spiel_has_the_same_nodes_and_numbers():
    assert_kept(RELEASED["open_spiel"], environments.open_spiel_answers())
