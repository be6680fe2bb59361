"""Throwdown, as the rest of Tumbledown sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from msgspec import structs

from tumbledown.core.actions import Action, Event
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.game import Game, Result
from tumbledown.core.learning import Batch, BatchedPolicy, HasBatch, HasBestResponse
from tumbledown.core.messages import Text
from tumbledown.core.parts import (
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasOptions,
    HasPreview,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasSolver,
    HasStatistics,
    HasStatisticTitles,
)
from tumbledown.core.solving import Solver
from tumbledown.core.words import HasCatalogue
from tumbledown.games.throwdown import events, pacing, statistics
from tumbledown.games.throwdown.actions import ACTIONS
from tumbledown.games.throwdown.bots import advice
from tumbledown.games.throwdown.bots.casual import Casual
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.encoding import ThrowdownEncoding
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.memory_aid import COVERED
from tumbledown.games.throwdown.options import adapt, options
from tumbledown.games.throwdown.rules import decisions, legality
from tumbledown.games.throwdown.rules.rounds import start_match
from tumbledown.games.throwdown.scenarios.position import Position, set_up
from tumbledown.games.throwdown.solver.answers import ThrowdownSolver
from tumbledown.games.throwdown.spares import HeldAttack, held_attacks
from tumbledown.games.throwdown.state import State
from tumbledown.games.throwdown.view import View, reveal, view_of
from tumbledown.games.throwdown.words import drawing, labels, telling, typed
from tumbledown.games.throwdown.words.review import ReviewWords


class Throwdown(
    HasBatch,
    HasBestResponse,
    HasBots,
    HasCatalogue,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasOptions,
    HasPreview,
    HasRatings,
    HasScenarios,
    HasScreen,
    HasSolver,
    HasStatisticTitles,
    HasStatistics,
    ReviewWords,
    Game[ThrowdownRules, State, View],
):
    id = "throwdown"
    catalogue = "throwdown"

    oldest_version = 1
    rules_type = ThrowdownRules
    rated_rules: ClassVar = {"memory_aid": "on", "turn_seconds": 30}
    bot_ratings: ClassVar = {"random": 1139, "casual": 1500, "expert": 2325}
    view_type = View
    action_types = ACTIONS
    event_types = events.EVENTS

    has_secrets = True
    typing_help = typed.TYPING_HELP

    def start(self, rules: ThrowdownRules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        happened: list[Event] = []
        return start_match(rules, chance, happened), happened

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.to_act

    offers = staticmethod(legality.offers)

    apply = staticmethod(decisions.apply)

    def result(self, state: State) -> Result | None:
        return state.result

    def turns(self, state: State) -> int:
        return state.carryover.earlier_exchanges + state.exchanges

    def turn_key(self, state: State) -> object:
        return state.question

    def turn_seconds(self, state: State) -> float:
        return state.rules.turn_seconds

    view = staticmethod(view_of)
    reveal = staticmethod(reveal)

    preview_type = tuple[HeldAttack, ...]
    preview = staticmethod(held_attacks)

    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        return telling.event_text(event, names)

    view_text = staticmethod(drawing.view_text)
    action_text = staticmethod(labels.label)

    def parse(self, text: str, decision: Decision[ThrowdownRules, View]) -> Action | None:
        return typed.parse(text, decision)

    def settle_rules(self, rules: ThrowdownRules, against_bot: bool) -> ThrowdownRules:
        covered = COVERED[rules.memory_aid]
        covers = covered.against_bot if against_bot else covered.between_people
        return structs.replace(rules, memory_aid="off") if covers else rules

    show_seconds = staticmethod(pacing.show_seconds)

    scenario_folder = Path(__file__).parent / "scenarios"
    position_type = Position

    def set_up(self, rules: ThrowdownRules, seats: int, position: Position, chance: Chance) -> State:
        return set_up(rules, position)

    def encoding(self, rules: ThrowdownRules) -> ThrowdownEncoding:
        return ThrowdownEncoding(rules)

    def batch(self, rules: ThrowdownRules, count: int, opponent: BatchedPolicy | None) -> Batch | None:
        from tumbledown.games.throwdown.batch.engine import ThrowdownBatch, is_compiled

        return ThrowdownBatch(rules, count, opponent) if is_compiled(rules) else None

    def exploitability(self, rules: ThrowdownRules, policy: BatchedPolicy, count_turns: bool) -> float:
        from tumbledown.games.throwdown.batch.best_response import exploitability

        return exploitability(rules, policy, count_turns)

    def bots(self) -> Mapping[str, type[Bot[ThrowdownRules, View]]]:
        return {"casual": Casual, "expert": Expert}

    estimate = staticmethod(advice.estimate)
    advise = staticmethod(advice.advise)

    def solver(self, rules: ThrowdownRules) -> Solver:
        return ThrowdownSolver(rules)

    options = staticmethod(options)
    adapt = staticmethod(adapt)

    statistic_titles = statistics.TITLES

    def usage_names(self, rules: ThrowdownRules) -> Mapping[str, Sequence[str]]:
        return statistics.usage_names(rules)

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        return statistics.usage(event)

    def measures(self, state: State) -> Mapping[str, float]:
        return statistics.measures(state)
