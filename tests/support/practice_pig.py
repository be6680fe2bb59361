"""The example game with scenarios, as a game of somebody else's would ship them."""

import os
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from examples.pig.tumbledown_pig import Pig, State
from tumbledown.core.parts import HasScenarios

FOLDER = Path(__file__).parents[1] / "match" / "scenarios" / "version-1"


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    scores: tuple[int, int]
    at_risk: Annotated[int, Meta(ge=0)] = 0


class PracticePig(HasScenarios, Pig):
    id = "practice-pig"
    title = "Piglet"
    scenario_folder = Path(os.environ.get("PRACTICE_PIG_FOLDER", FOLDER))
    position_type = Position

    def set_up(self, rules, seats, position, chance):
        return State(rules.target, position.scores, position.at_risk)
