"""Every lesson and puzzle of every installed game can be solved, and its obvious move fails."""

import pytest

from tumbledown.core.registry import all_games
from tumbledown.match.scenarios.proof import faults
from tumbledown.match.scenarios.shipped import read_scenarios, scenario_files, shipped_scenarios


@pytest.mark.parametrize("scenario_id", shipped_scenarios())
def test_the_solution_works_and_the_obvious_move_fails(scenario_id):
    assert faults(*shipped_scenarios()[scenario_id]) == []


def test_every_file_is_read_and_no_id_is_used_twice():
    read = [
        one.id for game in all_games() for file in scenario_files(game) for one in read_scenarios(game, file)
    ]
    assert sorted(read) == sorted(shipped_scenarios())
