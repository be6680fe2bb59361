"""A bot that follows a script, whatever its opponent does. Scripts stand for the plans that players try."""

import math
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Final, Literal

import numpy as np
from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.artillery.aiming import aim_at, target_of
from tumbledown.games.brick_battles.battlefield.field import Field, Square, forward
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.battlefield.sizes import WALL_LENGTH
from tumbledown.games.brick_battles.bots import planning, race, setting_up, using_power_ups, walling
from tumbledown.games.brick_battles.bots.assessment import ITEM_WORTH, Assessment
from tumbledown.games.brick_battles.bots.goals import posts_of
from tumbledown.games.brick_battles.bots.skill import Skill
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.rules.building import nearest
from tumbledown.games.brick_battles.view import BrickBattlesView

# It uses each power-up at the first good chance.
_SKILL: Final = Skill(patient=False)


class Script(Struct, frozen=True, kw_only=True):
    """`crews` man turrets, `guards` stay in the `hideout`, and the rest run for the tower. They leave in
    round `start`, or once the team has a `lead` of that many figures, and `spread` over that share of the
    field's width. A figure goes `fetch` moves out of its way for a power-up.

    A gun takes the likeliest shot, with the chance multiplied by `at_plants`, by `at_crews`, or for a figure
    within three moves of the tower by `at_raiders`.
    """

    set_up: Literal["quick", "trench", "props", "forward", "end-on", "barricade"] = "quick"
    crews: int = 2
    guards: int = 0
    hideout: Literal["back-row", "corners", "plants", "walls", "tower"] = "back-row"
    start: int = 1
    lead: int = 16
    spread: float = 0.3
    fetch: float = 0
    at_plants: float = 1
    at_crews: float = 1
    at_raiders: float = 3
    rolling: bool = False


class ScriptedBot(Bot[BrickBattlesRules, BrickBattlesView]):
    script = Script()

    def __init__(self, script: Script | None = None) -> None:
        self.script = script or self.script

    def choose(self, decision: Decision[BrickBattlesRules, BrickBattlesView], rng: Random) -> Action:
        assessment = Assessment(decision, _SKILL, rng)
        if decision.view.phase == "set-up":
            return self._set_up(assessment) or a.QuickSetUp()
        if plan := planning.climb(assessment) or using_power_ups.before_moving(assessment):
            return plan.action
        if action := self._fire(assessment) if decision.view.phase == "attacking" else self._move(assessment):
            return action
        plan = walling.after_moving(assessment)
        return plan.action if plan else a.EndTurn()

    def _set_up(self, assessment: Assessment) -> Action | None:
        offers = [offer for _, offer in assessment.offered(Action)]
        wanted = self._layout(assessment.field, assessment.side)
        return next((action for action in wanted if any(offer.allows(action) for offer in offers)), None)

    def _layout(self, field: Field, side: int) -> list[Action]:
        """A `trench` has both turrets between two walls, and `props` has a wall behind each. With `end-on`,
        each has a wall in front that points at the enemy.
        """
        if (kind := self.script.set_up) == "quick":
            return []
        if kind == "barricade":
            return list(chain(*setting_up.barricade(field, side)))
        blocks, ahead = field.camps[side].starting_blocks, forward(side)
        left, right, row = blocks[0][0], blocks[5][0], blocks[0][1] + ahead * (7 if kind == "forward" else 2)
        columns, walls = {
            "trench": ((left + 1, right - 2), [(left + 1, 1), (left + 1, -1)]),
            "props": ((left - 3, right + 3), [(left - 6, -1), (right + 3, -1), (left - 6, 1)]),
            "forward": ((left - 2, right + 2), [(left - 4, 1), (right, 1)]),
            "end-on": ((left - 3, right + 3), [(left - 6, -1)]),
        }[kind]
        wanted: list[Action] = [a.PlaceTurret((x, row)) for x in columns]
        wanted += [a.PlaceWall((x, row + rows * ahead), "x") for x, rows in walls]
        if kind == "end-on":
            wanted += [a.PlaceWall((x, min(row + ahead, row + WALL_LENGTH * ahead)), "y") for x in columns]
        return wanted

    def _fire(self, assessment: Assessment) -> Action | None:
        script, guns = self.script, {gun.id: gun for gun in assessment.view.guns}

        def weight(piece: Figure | PowerPlant) -> float:
            if isinstance(piece, PowerPlant):
                return script.at_plants
            if race.moves_to_climb(assessment.field, piece) <= 3:
                return script.at_raiders
            return 1 if piece.manning_since is None else script.at_crews

        pieces: list[Figure | PowerPlant] = [*assessment.theirs, *assessment.plants_of(1 - assessment.side)]
        for action, _ in assessment.offered(a.Fire):
            aims = [
                (aim_at(guns[action.gun], target_of(p), assessment.cover, rolling=script.rolling), p)
                for p in pieces
            ]
            return max(aims, key=lambda pair: pair[0].chance * weight(pair[1]))[0].fire
        for gift, offer in assessment.offered(a.Give):
            holders = [assessment.figures[name] for name in offer.choices["figure"]]
            closest = min(
                holders, key=lambda f: min(math.dist(f.at, other.at) for other in assessment.theirs)
            )
            return a.Give(gift.item, closest.id)
        return None

    def _move(self, assessment: Assessment) -> Action | None:
        script, posts = self.script, posts_of(assessment, self.script.crews)
        free = [figure for figure in assessment.ours if figure.id not in posts]
        free.sort(key=lambda figure: (figure.holds != "wrench", figure.rank == "soldier", figure.number))
        is_off = (
            assessment.view.round >= script.start
            or len(assessment.ours) - len(assessment.theirs) >= script.lead
        )
        for action, offer in assessment.offered(a.Move):
            figure = assessment.figures[action.figure]
            goal = posts.get(figure.id) or self._errand(assessment, figure, free)
            if not goal and (not is_off or free.index(figure) < script.guards):
                spots = [at for at in self._hideouts(assessment) if at not in assessment.barred]
                goal = spots[free.index(figure) % len(spots)] if spots else figure.at
            if (
                goal != figure.at
                and (to := self._toward(assessment, figure, offer.choices["to"], goal)) != figure.at
            ):
                carried = (up for up, _ in assessment.offered(a.TakeUpWall) if up.figure == figure.id)
                return next(carried, a.Move(figure.id, to))
        return None

    def _errand(self, assessment: Assessment, figure: Figure, free: Sequence[Figure]) -> Square | None:
        """A good power-up to which it is the nearest of those with empty hands."""
        field, fetchers = assessment.field, [other for other in free if not other.holds]
        tower = field.camps[1 - figure.side].tower
        wanted = [
            pickup.at
            for pickup in assessment.board.pickups
            if ITEM_WORTH[pickup.item] >= 0.5
            and pickup.only_for in (None, figure.side)
            and (2 * pickup.at[1] < field.length) == (figure.side == 0)
            and figure is min(fetchers, key=lambda other: math.dist(other.at, pickup.at), default=None)
            and math.dist(figure.at, pickup.at) + tower.distance(pickup.at) - tower.distance(figure.at)
            < self.script.fetch * figure.allowance
        ]
        return nearest(wanted, figure.at) if wanted and self.script.fetch else None

    def _hideouts(self, assessment: Assessment) -> list[Square]:
        field, side = assessment.field, assessment.side
        camp, ahead, back = field.camps[side], forward(side), side * (field.length - 1)
        walls = [wall.area for wall in assessment.board.walls if wall.side == side]
        spots = {
            "back-row": [(x, back) for n in range(1, 12, 3) for x in (n, field.width - 1 - n)],
            "corners": [(x, back + ahead * rows) for rows in range(4) for x in (0, field.width - 1)],
            "plants": [(area.x + n, back) for n in (1, 2, 0) for area in camp.power_plants],
            "walls": [(area.x + n, area.y - ahead) for n in (1, 2, 0, 3) for area in reversed(walls)],
            "tower": sorted(camp.foot, key=lambda at: -at[1] * ahead),
        }[self.script.hideout]
        turrets = {turret.at for turret in assessment.board.turrets}
        return [at for at in spots if at in field and at not in turrets]

    def _toward(
        self, assessment: Assessment, figure: Figure, squares: Sequence[Square], goal: Square | None
    ) -> Square:
        """With no goal it runs for the tower, in a lane of its own while that costs it no move."""
        squares, width = [figure.at, *squares], assessment.field.width
        places = np.array([y * width + x for x, y in squares])
        whole, crow = assessment.moves_to(figure, goal)
        cost = whole[places] + 0.5 * crow[places]
        if not goal:
            lane = width / 2 + self.script.spread * width * ((figure.number - 1) % 4 - 1.5) / 3
            cost += 0.06 * abs(places % width + 0.5 - lane) * (whole[places] > 2)
        return squares[int(np.argmin(cost))]
