"""An arena is added with one class and its words, and nothing else."""

import subprocess
import sys

NEW_ARENA = """
from pathlib import Path
from tumbledown.core.catalogues import add_catalogues
from tumbledown.games.throwdown.effects import Arena

add_catalogues(Path.cwd())

class Ice(Arena):
    id = "ice"
    def might_use(self, in_play, seat): return bool(in_play.held_back(seat))
    def choices(self, in_play, seat): return ((), *((die,) for die in in_play.held_back(seat)))
    def use(self, in_play, seat, dice): in_play.add_to_reroll(seat, dice)
    def event_text(self, event, names): return ""

from tumbledown.cli.main import main
main()
"""
ITS_WORDS = """
throwdown-effect-ice-title = Thin Ice
throwdown-effect-ice-blurb = Re-roll a die that you held back.
throwdown-effect-ice-question = Slide?
throwdown-effect-ice-verb = Slide
"""


def test_a_new_arena_is_a_house_rule_and_is_played_at_the_terminal(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "throwdown-effect-ice.ftl").write_text(ITS_WORDS)
    arguments = ["play", "throwdown", "--players", "human,human", "--rule", "arena=ice", "--rule", "dice=4,6"]
    typed = "".join(f"\n{move}\n" for move in ["r 4", "r 4", "d6", "none", "resign"])
    command = [sys.executable, "-c", NEW_ARENA, *arguments]
    told = subprocess.run(
        command, input=typed, cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout
    assert "Thin Ice: Slide?" in told
    assert "d6" in told.partition("Red re-rolls the")[2].partition("Blue")[0]
