"""The catalogues, and the English that views and events carry without them."""

import subprocess
import sys

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern

from tests.games.brick_battles.battle import GAME, Battle
from tumbledown.core.catalogues import ENGLISH, catalogue_files
from tumbledown.core.messages import english, message
from tumbledown.games.brick_battles.power_ups import POWER_UPS


def test_the_english_in_a_view_is_the_catalogues():
    view = Battle().view
    assert tuple(team.name for team in view.teams) == GAME.side_names
    assert [(details.id, details.name, details.blurb) for details in view.power_ups] == [
        (item, *(english(message(f"brick-battles-power-up-{item}{part}")) for part in ("", "-about")))
        for item in POWER_UPS
    ]


def test_the_screens_log_has_no_id_and_no_square():
    files = catalogue_files(ENGLISH)
    source = "\n".join(files[name].read_text("utf-8") for name in ("brick-battles", "brick-battles-event"))
    wordings = {
        entry.id.name: next((a.value for a in entry.attributes if a.id.name == "screen"), entry.value)
        for entry in parse(source).body
        if isinstance(entry, ast.Message)
    }
    assert "brick-battles-event-moved" in wordings
    for message_id, pattern in wordings.items():
        assert "$id " not in serialize_pattern(pattern), message_id
        assert "$at " not in serialize_pattern(pattern), message_id


BOTS_PLAY = """
import sys
from tumbledown.core.record import Player
from tumbledown.games.brick_battles.bots import Casual
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.match.runner import Runner

game = BrickBattles()
rules = game.rules_type(map="skirmish", round_limit=4)
*_, last = Runner(game, rules, [Casual(), Casual()], 1, players=[Player("Ada"), Player("Bo")])
print(last.state.shots > 0, "fluent" in sys.modules)
"""


def test_rules_views_and_bots_never_load_fluent():
    assert subprocess.check_output([sys.executable, "-c", BOTS_PLAY], text=True).split() == ["True", "False"]
