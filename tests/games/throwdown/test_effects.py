"""An arena is added with one class, and nothing else."""

import subprocess
import sys

NEW_ARENA = """
from tumbledown.games.throwdown.effects import About, Arena

class Ice(Arena):
    about = About("ice", "Thin Ice", "Re-roll a die that you held back.", "Slide?", "Slide")
    def might_use(self, table, seat): return bool(table.held_back(seat))
    def choices(self, table, seat): return ((), *((die,) for die in table.held_back(seat)))
    def use(self, table, seat, dice): table.add_to_reroll(seat, dice)
    def tell(self, event, names): return ""

from tumbledown.cli.main import main
main()
"""


def test_a_new_arena_is_a_house_rule_and_is_played_at_the_terminal():
    arguments = ["play", "throwdown", "--players", "human,human", "--rule", "arena=ice", "--rule", "dice=4,6"]
    typed = "".join(f"\n{move}\n" for move in ["r 4", "r 4", "d6", "none", "resign"])
    command = [sys.executable, "-c", NEW_ARENA, *arguments]
    told = subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout
    assert "Thin Ice: Slide?" in told
    assert "d6" in told.partition("Red re-rolls the")[2].partition("Blue")[0]
