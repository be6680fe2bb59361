"""Scripted opponents. The lab names one as `tumbledown.games.brick_battles.bots.styles:Camper`."""

from typing import Any, Final

from tumbledown.games.brick_battles.bots.scripted import Script, ScriptedBot

# The values that a search tries for each field of a script.
LEVELS: Final[dict[str, tuple[Any, ...]]] = {
    "set_up": ("quick", "trench", "props", "forward"),
    "crews": (0, 2),
    "guards": (0, 1, 16),
    "hideout": ("back-row", "corners", "plants", "walls", "tower"),
    "start": (1, 4, 12, 30),
    "lead": (1, 3, 16),
    "spread": (0.0, 0.4, 0.9),
    "fetch": (0, 1, 4),
    "at_plants": (0, 0.3, 1, 3),
    "at_crews": (0.5, 1, 3),
    "at_raiders": (1, 3, 8),
    "rolling": (False, True),
}


class Camper(ScriptedBot):
    """Mans both turrets, parks the rest on the back row, and fires only at figures."""

    script = Script(guards=16, at_plants=0)


class CornerCamper(ScriptedBot):
    script = Script(guards=16, at_plants=0, hideout="corners")


class Turtle(ScriptedBot):
    """Digs in between walls, and stands in the way at its tower's foot."""

    script = Script(set_up="trench", guards=16, hideout="tower", at_plants=0)


class Rusher(ScriptedBot):
    """Fells the power plants while its soldiers take the shortest way."""

    script = Script(at_plants=3)


class Flanker(ScriptedBot):
    script = Script(spread=0.9, fetch=1)


class Sniper(ScriptedBot):
    """Picks off the crews from forward turrets, and runs once it is ahead."""

    script = Script(set_up="forward", hideout="walls", start=30, lead=2, at_crews=3, at_plants=0.2)


class Repairer(ScriptedBot):
    """Fetches the power-ups, and keeps whoever has the Wrench at home."""

    script = Script(set_up="props", guards=1, hideout="walls", fetch=4, at_plants=0.5)


class CounterAttacker(ScriptedBot):
    """Hides until the enemy's run has spent itself."""

    script = Script(set_up="props", hideout="corners", start=14, lead=2, fetch=2, at_plants=0.25)


# The bots were tuned against these.
PRACTICE: Final = (Camper, CornerCamper, Turtle, Rusher, Flanker, Sniper, Repairer, CounterAttacker)
