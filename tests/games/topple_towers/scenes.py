"""Positions written as tower heights, and turns with the dice or the landing given."""

from random import Random

import msgspec

from tumbledown.core.chance import LiveChance, RecordedChance
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.game import ToppleTowers
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import level_z, site_point
from tumbledown.games.topple_towers.rules.flick_physics import Landing
from tumbledown.games.topple_towers.state import Die, State, heights
from tumbledown.match.match import Match
from tumbledown.physics import Pose

GAME = ToppleTowers()


def position(mine="000", theirs="000", *, seat=0, **house_rules):
    """`seat` is to move. Each digit is a tower's height, from its owner's left."""
    rules = Rules(**house_rules)
    rows = tuple(
        tuple(
            tuple(
                Die(6, Pose((*site_point(rules, owner, site), level_z(level))))
                for level in range(int(height))
            )
            for site, height in enumerate(mine if owner == seat else theirs)
        )
        for owner in (0, 1)
    )
    return Match(GAME, rules, 2, State(rules, rows, first=seat), 0, (), None)


def shape(match, seat):
    return "".join(map(str, heights(match.state.rows[seat])))


def act(match, action, outcomes, actor=None):
    chance = RecordedChance(outcomes)
    after = match.after(match.state.seat if actor is None else actor, action, chance)
    chance.finish()
    return after


def build(match, *faces, site=None):
    return act(match, Build(site), faces)


def land(match, poses):
    """A flick after which the named dice lie like this."""
    return act(match, Flick("left", 0, 0.5), [msgspec.to_builtins(Landing(0, 250, True, poses))])


def flick(match, action, seed=0, film=False):
    """A flick in the engine."""
    return match.after(match.state.seat, action, LiveChance(Random(seed), film=film))
