"""Topple Towers as numbers; docs/research.md lists them. Flicks have a practised player's timing."""

from collections.abc import Mapping
from itertools import product
from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.encoding import Encoding
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.layout import DIE, SIDES, SPACING, direction_to, facing
from tumbledown.games.topple_towers.rules.aiming import target_point
from tumbledown.games.topple_towers.view import View

# Centimetres to the thrower's right of a site. The outer two lie between neighbouring towers.
OFFSETS: Final = (-SPACING / 2, -DIE / 2, 0, DIE / 2, SPACING / 2)
STRENGTHS: Final = (0.25, 0.5, 0.75, 1.0)
_SITE: Final = 3


class ToppleTowersEncoding(Encoding[Rules, View]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._flicks = list(product(SIDES, range(rules.towers), OFFSETS, STRENGTHS))
        self._camp = _SITE * rules.towers + 1
        self.observation_size = 2 * self._camp + 2
        self.action_count = 1 + rules.towers + len(self._flicks)

    def observe(self, view: View, seat: int, picked: tuple[int, ...]) -> Mapping[int, float]:
        rules, ahead = self._rules, facing(seat)
        entries: list[float] = []
        for camp in (view.camps[seat], view.camps[1 - seat]):
            for tower, site in zip(camp.towers, camp.ground.sites, strict=True):
                base = tower[0].point if tower else site
                strayed = (
                    ahead * (at - home) / camp.ground.leeway for at, home in zip(base, site, strict=True)
                )
                entries += [len(tower) / rules.height, *(min(max(part, -1), 1) for part in strayed)]
            entries.append(camp.pool / rules.pool)
        return dict(enumerate([*entries, view.seat == seat, view.turns / rules.turn_limit]))

    def options(self, decision: Decision[Rules, View], picked: tuple[int, ...]) -> Mapping[int, Action]:
        seat, camps = decision.seat, decision.view.camps
        sites = decision.offers[0].choices["site"]
        options: dict[int, Action] = {0 if site is None else 1 + site: Build(site) for site in sites}
        for number, (side, site, offset, strength) in enumerate(self._flicks, 1 + self._rules.towers):
            x, y = target_point(self._rules, seat, camps[1 - seat].towers, site)
            start = getattr(camps[seat].ground, side)
            direction = direction_to(seat, start, (x + facing(seat) * offset, y))
            options[number] = Flick(side, direction, strength)
        return options
