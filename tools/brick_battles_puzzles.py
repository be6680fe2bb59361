"""Makes Brick Battles' puzzles from the designs beside it. It writes the same file each time.

python tools/brick_battles_puzzles.py

It aims each shot as a tap on its target does, proves each puzzle, and measures how far each of the screen's
sliders can then be moved before the puzzle is lost.
"""

import math
import sys
import tomllib
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any, Final, TypeAlias

import msgspec

from tumbledown.core.chance import LiveChance
from tumbledown.core.house_rules import parse_rules
from tumbledown.core.scenario import VERSION, Scenario
from tumbledown.games.brick_battles.artillery import aiming, ballistics
from tumbledown.games.brick_battles.artillery.line_of_fire import Target
from tumbledown.games.brick_battles.game import BrickBattles
from tumbledown.games.brick_battles.view import Gun
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.match.scenarios.proof import faults

Json: TypeAlias = dict[str, Any]

GAME: Final = BrickBattles()
DESIGNS: Final = Path(__file__).with_suffix(".toml")
FILE: Final = Path(__file__).parents[1] / "src/tumbledown/games/brick_battles/scenarios/puzzles.json"
RULES: Final = {"map": "skirmish", "scatter": 0, "audience": "off"}
# One notch of each of the screen's sliders.
NOTCHES: Final = {"heading": 0.25, "elevation": 0.5, "power": 0.005}
# A shot must still work this many notches away, so that no platform's rounding decides a puzzle.
MARGIN: Final = 2
_MOST_NOTCHES: Final = 20
# The screen aims at this share of a target's height.
_AIMING_HEIGHT: Final = 0.55
_TASKS: Final[dict[str, Json]] = {
    "win": {"goal": [{"won": True}]},
    "stop": {"goal": [{"view": {"phase": "movement", "side": 1}}], "replies": [{"type": "climb"}]},
    "survive": {"goal": [{"event": {"type": "exploded"}, "view": {"teams": [{"figures_lost": 0}, {}]}}]},
}


class Sight(msgspec.Struct, frozen=True):
    """A gun on a target, as the screen aims it."""

    gun: Gun
    target: Target

    def tapped(self) -> Json:
        """The arc through the target that the screen rates as the hardest hit."""
        low, high, notch = ballistics.ELEVATION.low, ballistics.ELEVATION.high, NOTCHES["elevation"]
        elevations = (low + step * notch for step in range(round((high - low) / notch) + 1))
        possible = [aim for aim in map(self._through, elevations) if 0 <= aim["power"] <= 1]
        return max(possible, key=lambda aim: (0.5 + aim["power"]) * math.cos(math.radians(aim["elevation"])))

    def adjusted(self, slider: str, notches: int) -> Json:
        """A new arc brings the power that stays on the target. Both stop at the gun's limits."""
        aim = self.tapped()
        aim[slider] += notches * NOTCHES[slider]
        if slider == "elevation":
            aim = self._through(min(max(aim[slider], ballistics.ELEVATION.low), ballistics.ELEVATION.high))
        return aim | {"power": min(max(aim["power"], 0), 1)}

    def _through(self, elevation: float) -> Json:
        gun, at = self.gun, (self.target.x, self.target.y)
        rise = _AIMING_HEIGHT * self.target.height - gun.muzzle[2]
        speed = ballistics.speed_for(math.dist(gun.muzzle[:2], at), rise, elevation) or math.inf
        heading, power = round(ballistics.heading_to(gun, *at), 2), round(ballistics.power_of(gun, speed), 4)
        return {"type": "fire", "gun": gun.id, "heading": heading, "elevation": elevation, "power": power}


class Design(msgspec.Struct, frozen=True):
    """`step` is the scenario's one step, except that a shot has a `target` in place of its aim."""

    name: str
    grade: int
    step: Json

    def puzzle(self) -> Json:
        return self._entry(
            self.step | {part: self.aimed(self.step[part]) for part in ("solution", "obvious")}
        )

    def play(self, actions: Sequence[Json]) -> ScenarioMatch:
        """The moment after these actions and their replies."""
        chance, scenario = LiveChance(Random(0)), scenario_of(self._entry(self.step))
        match = ScenarioMatch.open(GAME, parse_rules(GAME.rules_type, RULES), scenario, chance)
        while (progress := match.progress) and progress.status == "playing":
            if not (move := progress.due or progress.attempt.next_of(tuple(actions), match.game_match)):
                break
            match = match.after(move.actor, move.action, chance)
        return match

    def aimed(self, actions: Sequence[Json]) -> list[Json]:
        done: list[Json] = []
        for action in actions:
            done.append(_sight(self.play(done), action).tapped() if _is_shot(action) else action)
        return done

    def shots(self) -> Iterator["Shot"]:
        solution = self.aimed(self.step["solution"])
        for place, action in enumerate(self.step["solution"]):
            if _is_shot(action):
                before, after = solution[:place], solution[place + 1 :]
                yield Shot(self, before, _sight(self.play(before), action), after)

    def _entry(self, step: Json) -> Json:
        title = f"brick-battles-puzzle-{self.name}"
        texts = {part: f"{title}-{part}" for part in ("prompt", "reason", "praise")}
        head = {"version": VERSION, "kind": "puzzle", "title": title, "grade": self.grade, "rules": RULES}
        return head | {"steps": [texts | step]}


class Shot(msgspec.Struct, frozen=True):
    """One shot of a solution, with the actions `before` and `after` it."""

    design: Design
    before: list[Json]
    sight: Sight
    after: list[Json]

    def window(self, slider: str, most: int) -> tuple[int, int]:
        """The notches, down and up, that a slider can move from a tap's aim and still solve the puzzle."""

        def solves(notches: int) -> bool:
            match = self.design.play([*self.before, self.sight.adjusted(slider, notches), *self.after])
            return bool(match.progress and match.progress.status == "solved")

        down, up = (len(list(takewhile(solves, range(by, by * (most + 1), by)))) for by in (-1, 1))
        return down, up


def designs() -> Iterator[Design]:
    for name, step in tomllib.loads(DESIGNS.read_text("utf-8")).items():
        grade, task = step.pop("grade"), step.pop("task")
        yield Design(name, grade, step | _TASKS[task])


def scenario_of(puzzle: Json) -> Scenario:
    return msgspec.convert(puzzle | {"id": puzzle["title"]}, Scenario)


def _is_shot(action: Json) -> bool:
    return action["type"] == "fire" and "target" in action


def _sight(match: ScenarioMatch, shot: Json) -> Sight:
    """A shot that names no gun takes the first that is ready."""
    gun = next(
        gun for gun in match.view(0).guns if gun.status == "ready" and gun.id == shot.get("gun", gun.id)
    )
    return Sight(gun, aiming.target_of(match.state.board.find(shot["target"])))


def text() -> str:
    puzzles = [{"name": each.name, "order": order} | each.puzzle() for order, each in enumerate(designs(), 1)]
    return "[\n" + ",\n".join(msgspec.json.encode(puzzle).decode() for puzzle in puzzles) + "\n]\n"


def main() -> None:
    found = []
    for design in designs():
        found += [f"{design.name}: {fault}" for fault in faults(GAME, scenario_of(design.puzzle()))]
        for shot in design.shots():
            windows = {slider: shot.window(slider, _MOST_NOTCHES) for slider in NOTCHES}
            spans = ", ".join(f"{slider} -{down} +{up}" for slider, (down, up) in windows.items())
            print(f"{design.name}, at {shot.sight.target.id}: {spans} notches")
            if min(map(min, windows.values())) < MARGIN:
                found.append(f"{design.name}: a shot needs too exact an aim.")
    if found:
        sys.exit("\n".join(found))
    FILE.write_text(text(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
