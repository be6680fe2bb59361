"""Brick Battles under the contract that every game keeps."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from tumbledown.core.actions import Action, Event
from tumbledown.core.advice import Advice, Estimate
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.game import Game, Result, side_of
from tumbledown.core.heat_maps import MapPicture, Place
from tumbledown.core.messages import Argument, Text, message
from tumbledown.core.offers import Offer
from tumbledown.core.parts import (
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHeatMaps,
    HasHints,
    HasMaps,
    HasOptions,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasShop,
    HasStatistics,
    HasStatisticTitles,
)
from tumbledown.core.play_options import PlayOption
from tumbledown.core.shop import Shop
from tumbledown.core.words import HasCatalogue, Words
from tumbledown.games.brick_battles import heat_maps, map_report, pacing, statistics
from tumbledown.games.brick_battles.actions import ACTIONS
from tumbledown.games.brick_battles.bots import Casual, Expert, Master
from tumbledown.games.brick_battles.bots.estimate import win_chance
from tumbledown.games.brick_battles.encoding import BrickBattlesEncoding
from tumbledown.games.brick_battles.events import EVENTS
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import Drawing, inline_map, load_map
from tumbledown.games.brick_battles.options import options
from tumbledown.games.brick_battles.rules import turns
from tumbledown.games.brick_battles.rules.view_building import view_of
from tumbledown.games.brick_battles.scenarios.position import Position, set_up
from tumbledown.games.brick_battles.shop import shop_under
from tumbledown.games.brick_battles.state import State
from tumbledown.games.brick_battles.versions import NEWEST, VERSIONS
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words import drawing, labels, telling, typed
from tumbledown.games.brick_battles.words.review import ReviewWords


class BrickBattles(
    HasBots,
    HasCatalogue,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHeatMaps,
    HasHints,
    HasMaps,
    HasOptions,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasShop,
    HasStatisticTitles,
    HasStatistics,
    ReviewWords,
    Game[BrickBattlesRules, State, BrickBattlesView],
):
    id = "brick-battles"
    catalogue = "brick-battles"

    version = NEWEST
    oldest_version = 1
    rules_type = BrickBattlesRules
    rated_rules: ClassVar = {"turn_seconds": 120}
    bot_ratings: ClassVar = {"casual": 1500, "expert": 1847, "master": 1961}
    view_type = BrickBattlesView
    action_types = ACTIONS
    event_types = EVENTS

    seat_counts = (2, 4)
    uses_physics = True
    scenario_folder = Path(__file__).parent / "scenarios"
    position_type = Position
    drawing_type = Drawing
    map_report_type = map_report.MapReport
    suggested_rules: ClassVar[Mapping[str, Any]] = {"map": "skirmish"}

    @property
    def typing_help(self) -> str:  # type: ignore[override]
        return typed.typing_help(self.version)

    def start(self, rules: BrickBattlesRules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        return turns.start(rules, seats, chance, self.version)

    def set_up(self, rules: BrickBattlesRules, seats: int, position: Position, chance: Chance) -> State:
        return set_up(rules, seats, position, chance, self.version)

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.acting

    def offers(self, state: State, actor: int) -> Sequence[Offer]:
        return turns.offers(state, actor)

    def apply(
        self, state: State, actor: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        return turns.apply(state, actor, action, chance)

    def result(self, state: State) -> Result | None:
        return state.result

    def turns(self, state: State) -> int:
        return state.round

    def first_side(self, state: State) -> int:
        return state.first

    def turn_key(self, state: State) -> object:
        return state.round, state.phase, state.side

    def turn_seconds(self, state: State) -> float:
        return turns.seconds_allowed(state)

    def may_talk(self, state: State, seat: int) -> bool:
        return state.phase in ("set-up", "over") or (state.phase != "shop" and side_of(seat) == state.side)

    def view(self, state: State, viewer: int | None) -> BrickBattlesView:
        return view_of(state)

    def reveal(self, event: Event, viewer: int | None) -> Event:
        return event

    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        return telling.event_text(event, names)

    def view_text(self, view: BrickBattlesView, names: Sequence[Text]) -> Sequence[Text]:
        return drawing.view_text(view, names)

    def action_text(self, action: Action, view: BrickBattlesView) -> Text:
        return labels.action_text(action, view) or Words.label(self, action, view)

    def named(self, key: str, plain: Text, /, **args: Argument) -> Text:
        if key == "resigned":
            if not VERSIONS[self.version].tells_story:
                return plain
            args["story"] = message("brick-battles-story-ending", ending="resignation", winner=args["winner"])
        return super().named(key, plain, **args)

    def parse(self, text: str, decision: Decision[BrickBattlesRules, BrickBattlesView]) -> Action | None:
        return typed.parse(text, decision.view, decision.offers)

    def bots(self) -> Mapping[str, type[Bot[BrickBattlesRules, BrickBattlesView]]]:
        return {"casual": Casual, "expert": Expert, "master": Master}

    def advise(self, decision: Decision[BrickBattlesRules, BrickBattlesView]) -> Advice:
        from tumbledown.games.brick_battles.bots.advice import advise  # it loads NumPy

        return advise(decision)

    def estimate(self, rules: BrickBattlesRules, state: State) -> Estimate:
        return Estimate(win_chance(rules, view_of(state)))

    def show_seconds(self, event: Event) -> float:
        return pacing.show_seconds(event)

    def encoding(self, rules: BrickBattlesRules) -> BrickBattlesEncoding:
        return BrickBattlesEncoding(rules)

    def options(self, rules: BrickBattlesRules) -> Sequence[PlayOption]:
        return options(rules)

    statistic_titles = statistics.TITLES

    def usage_names(self, rules: BrickBattlesRules) -> Mapping[str, Sequence[str]]:
        return statistics.usage_names()

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        return statistics.usage(event)

    def measures(self, state: State) -> Mapping[str, float]:
        return statistics.measures(state)

    heat_map_titles = heat_maps.TITLES

    def map_picture(self, rules: BrickBattlesRules) -> MapPicture:
        return heat_maps.map_picture(load_map(rules.map))

    def places(self, event: Event) -> Sequence[tuple[str, Place]]:
        return heat_maps.places(event)

    def shop(self, rules: BrickBattlesRules) -> Shop:
        return shop_under(rules)

    def report_on_map(self, text: str) -> map_report.MapReport:
        return map_report.report_on_map(text)

    def report_on_drawing(self, drawing: Drawing) -> map_report.MapReport:
        return map_report.report_on_drawing(drawing)

    def inline_files(self, values: dict[str, Any], folder: Path) -> dict[str, Any]:
        if isinstance(values.get("map"), str):
            return values | {"map": inline_map(values["map"], folder)}
        return values
