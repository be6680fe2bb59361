"""Topple Towers under the game contract."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from tumbledown.core.actions import Action, Event
from tumbledown.core.advice import Advice, Estimate
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.game import Game, Result
from tumbledown.core.messages import Text
from tumbledown.core.offers import Offer
from tumbledown.core.parts import (
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasStatistics,
    HasStatisticTitles,
)
from tumbledown.core.words import HasCatalogue, Words
from tumbledown.games.topple_towers import pacing, statistics
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.bots.expert import Expert, advise, estimate
from tumbledown.games.topple_towers.bots.simple import Builder, Casual
from tumbledown.games.topple_towers.encoding import ToppleTowersEncoding
from tumbledown.games.topple_towers.events import Built, Flicked, RolledOff, TimeRanOut
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules import turns
from tumbledown.games.topple_towers.scenarios.position import Position, state_at
from tumbledown.games.topple_towers.state import State
from tumbledown.games.topple_towers.view import View, view_of
from tumbledown.games.topple_towers.words import drawing, labels, telling, typed
from tumbledown.games.topple_towers.words.review import ReviewWords


class ToppleTowers(
    HasBots,
    HasCatalogue,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasStatisticTitles,
    HasStatistics,
    ReviewWords,
    Game[Rules, State, View],
):
    id = "topple-towers"
    catalogue = "topple-towers"
    typing_help = typed.TYPING_HELP

    oldest_version = 1
    rules_type = Rules
    rated_rules: ClassVar = {"timing": "even", "turn_seconds": 30}
    bot_ratings: ClassVar = {"builder": 1495, "casual": 1500, "expert": 1535}
    view_type = View
    action_types = (Build, Flick)
    event_types = (RolledOff, TimeRanOut, Built, Flicked)
    uses_physics = True
    scenario_folder = Path(__file__).parent / "scenarios"
    position_type = Position

    def start(self, rules: Rules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        return turns.start(rules, chance)

    def set_up(self, rules: Rules, seats: int, position: Position, chance: Chance) -> State:
        return state_at(rules, position)

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.seat,)

    def offers(self, state: State, actor: int) -> Sequence[Offer]:
        return turns.offers(state)

    def apply(
        self, state: State, actor: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        return turns.apply(state, action, chance)

    def result(self, state: State) -> Result | None:
        return turns.result(state)

    def turns(self, state: State) -> int:
        return state.turns

    def first_side(self, state: State) -> int:
        return state.first

    def turn_seconds(self, state: State) -> float:
        return state.rules.turn_seconds

    def view(self, state: State, viewer: int | None) -> View:
        return view_of(state)

    def reveal(self, event: Event, viewer: int | None) -> Event:
        return event

    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        return telling.event_text(event, names)

    def view_text(self, view: View, names: Sequence[Text]) -> Sequence[Text]:
        return drawing.view_text(view, names)

    def action_text(self, action: Action, view: View) -> Text:
        if isinstance(action, Build | Flick):
            return labels.action_text(action, view)
        return Words.label(self, action, view)

    def parse(self, text: str, decision: Decision[Rules, View]) -> Action | None:
        return typed.parse(text, decision)

    def bots(self) -> Mapping[str, type[Bot[Rules, View]]]:
        return {"builder": Builder, "casual": Casual, "expert": Expert}

    def show_seconds(self, event: Event) -> float:
        return pacing.show_seconds(event)

    def estimate(self, rules: Rules, state: State) -> Estimate:
        return estimate(state)

    def advise(self, decision: Decision[Rules, View]) -> Advice:
        return advise(decision)

    def encoding(self, rules: Rules) -> ToppleTowersEncoding:
        return ToppleTowersEncoding(rules)

    statistic_titles = statistics.TITLES

    def usage_names(self, rules: Rules) -> Mapping[str, Sequence[str]]:
        return statistics.USAGE_NAMES

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        return statistics.usage(event)

    def measures(self, state: State) -> Mapping[str, float]:
        return statistics.measures(state)
