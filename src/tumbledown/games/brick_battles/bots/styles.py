"""Scripted opponents. The lab names one as `tumbledown.games.brick_battles.bots.styles:Camper`."""

from typing import Any, Final

from tumbledown.games.brick_battles.bots.scripted import Script, ScriptedBot

# The values that a search tries for each field of a script.
LEVELS: Final[dict[str, tuple[Any, ...]]] = {
    "set_up": ("quick", "trench", "props", "forward", "end-on", "barricade"),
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


class Lurker(ScriptedBot):
    """Hides behind its power plants."""

    script = Script(guards=16, hideout="plants", at_plants=0, at_raiders=6)


class Bunker(ScriptedBot):
    """Keeps everyone between or behind walls, and rolls its shots."""

    script = Script(set_up="trench", guards=16, hideout="walls", at_plants=0, at_crews=2, rolling=True)


class Horde(ScriptedBot):
    """Leaves its turrets empty, and runs with all six."""

    script = Script(crews=0, spread=0.6, fetch=0.5, at_plants=2)


class Column(ScriptedBot):
    """Runs down the middle."""

    script = Script(set_up="props", spread=0.1, fetch=1.5, at_plants=0.6, at_raiders=6)


class Pincer(ScriptedBot):
    """Runs down both edges, from forward turrets."""

    script = Script(set_up="forward", spread=1, fetch=0.5, at_plants=0.6)


class LateRusher(ScriptedBot):
    """Arms itself first, and then runs."""

    script = Script(hideout="walls", start=5, spread=0.5, fetch=3, at_plants=0.4, rolling=True)


class Doorkeeper(ScriptedBot):
    """Leaves two at its tower's foot, and runs with the rest."""

    script = Script(set_up="props", guards=2, hideout="tower", fetch=2, at_plants=0.5, at_raiders=5)


class Duellist(ScriptedBot):
    """Fires at the crews from the back row, and runs as soon as it is a figure ahead."""

    script = Script(start=9, lead=1, spread=0.7, fetch=2, at_plants=0.2, at_crews=4)


class Sentry(ScriptedBot):
    """Camps on the back row with its crews propped, and rolls its shots."""

    script = Script(set_up="props", guards=16, at_plants=0, at_raiders=4, rolling=True)


class Spearhead(ScriptedBot):
    """Runs on a narrow front with its crews propped, and fires at runners before power plants."""

    script = Script(set_up="props", spread=0.5, fetch=1, at_plants=0.45, at_raiders=2, rolling=True)


class Mender(ScriptedBot):
    """Keeps the Wrench at its tower's foot, and runs wide with the rest."""

    script = Script(
        set_up="props", guards=1, hideout="tower", spread=0.7, fetch=3, at_plants=0.4, rolling=True
    )


class Marksman(ScriptedBot):
    """Picks off the crews from behind its walls, and runs early if that puts it ahead."""

    script = Script(
        set_up="props", hideout="walls", start=6, lead=1, fetch=1, at_plants=0.3, at_crews=2.5, rolling=True
    )


class Sapper(ScriptedBot):
    """Shelters its crews behind the ends of walls, and runs with the rest."""

    script = Script(set_up="end-on", spread=0.4, fetch=1.5, at_plants=0.5)


class Mason(ScriptedBot):
    """Closes the way to its tower with walls and crews, and runs with the rest."""

    script = Script(set_up="barricade", spread=0.4, fetch=1.5, at_plants=0.5, rolling=True)


class Hermit(ScriptedBot):
    """Camps behind walls that point at the enemy, and rolls its shots."""

    script = Script(set_up="end-on", guards=16, hideout="walls", at_plants=0, rolling=True)


class Gatekeeper(ScriptedBot):
    """Digs in, fetches the power-ups, and waits with them at its tower's foot."""

    script = Script(
        set_up="trench", guards=16, hideout="tower", fetch=4, at_plants=0, at_raiders=8, rolling=True
    )


class Sprinter(ScriptedBot):
    """Stops for nothing, and keeps its runners apart."""

    script = Script(set_up="end-on", spread=0.6, at_plants=0.5, rolling=True)


class Stalker(ScriptedBot):
    """Fires at the crews from cover for three rounds, and then runs wide."""

    script = Script(
        set_up="end-on", hideout="walls", start=4, lead=1, spread=0.8, at_plants=0.3, at_crews=3, rolling=True
    )


class Tinker(ScriptedBot):
    """Fetches the power-ups, keeps the Wrench in a corner, and runs wide with the rest."""

    script = Script(
        set_up="end-on", guards=1, hideout="corners", spread=0.8, fetch=4, at_plants=0.35, rolling=True
    )


class Forager(ScriptedBot):
    """Runs wide by way of the power-ups, and leaves the power plants until runners are hard to hit."""

    script = Script(set_up="props", spread=0.8, fetch=2, at_plants=0.35, at_raiders=1.5, rolling=True)


class Warden(ScriptedBot):
    """Waits behind a barricade for four rounds, firing at runners, and then runs wide."""

    script = Script(
        set_up="barricade", hideout="walls", start=5, lead=2, spread=0.7, fetch=2, at_plants=0.3, rolling=True
    )


class Ranger(ScriptedBot):
    """Shelters its crews, runs down the edges, and fires mostly at figures."""

    script = Script(set_up="end-on", spread=0.9, fetch=1.5, at_plants=0.3, at_raiders=2, rolling=True)


class Scavenger(ScriptedBot):
    """Builds a barricade, and runs wide by way of the power-ups."""

    script = Script(set_up="barricade", spread=0.8, fetch=3, at_plants=0.35, at_raiders=1.5, rolling=True)


class Outrider(ScriptedBot):
    """Props its crews, runs at once, and fires at the enemy's."""

    script = Script(set_up="props", spread=0.7, fetch=1, at_plants=0.3, at_crews=1.5, rolling=True)


# The bots and the rules were tuned against the first set, and never against the second. The league plays
# the second.
PRACTICE: Final = (
    *(Camper, CornerCamper, Turtle, Rusher, Flanker, Sniper, Repairer, CounterAttacker, Column, Doorkeeper),
    *(Sentry, Bunker, Spearhead, Pincer, Marksman, Mender, Sapper, Duellist, Mason),
    *(Sprinter, Tinker, Forager),
)
HELD_OUT: Final = (Hermit, Gatekeeper, Stalker, Warden, Ranger, Scavenger, Outrider)
WEAKER: Final = (Lurker, Horde, LateRusher)
ALL: Final = (*PRACTICE, *HELD_OUT, *WEAKER)
