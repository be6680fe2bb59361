"""Throwdown, as the rest of Tumbledown sees it."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import structs

from tumbledown.core.actions import Action, Event
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance
from tumbledown.core.game import Game, Result
from tumbledown.core.parts import (
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasScreen,
    HasSolver,
    HasStatistics,
)
from tumbledown.core.solving import Solver
from tumbledown.games.throwdown import events, statistics
from tumbledown.games.throwdown.actions import ACTIONS
from tumbledown.games.throwdown.bots import advice
from tumbledown.games.throwdown.bots.casual import Casual
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.encoding import ThrowdownEncoding
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules import decisions, legality
from tumbledown.games.throwdown.rules.rounds import start_match
from tumbledown.games.throwdown.solver.answers import ThrowdownSolver
from tumbledown.games.throwdown.state import State
from tumbledown.games.throwdown.view import View, reveal, view_of
from tumbledown.games.throwdown.words import drawing, labels, lessons, telling, typed

_SHOW_SECONDS: Final[dict[type[Event], float]] = {
    events.Committed: 0,
    events.RoundStarted: 2.5,
    events.Revealed: 2.8,
    events.Discarded: 1.6,
    events.Rerolled: 1.8,
    events.RoundWon: 2.2,
}


class Throwdown(
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasScreen,
    HasSolver,
    HasStatistics,
    Game[ThrowdownRules, State, View],
):
    id = "throwdown"
    title = "Throwdown"
    blurb = "A duel of dice and nerve. Attack, block or riposte in secret, then reveal together."
    credit = "Designed by Iain McAllister, Giant Brain."
    how_to_play = lessons.HOW_TO_PLAY

    oldest_version = 1
    rules_type = ThrowdownRules
    view_type = View
    action_types = ACTIONS
    event_types = (*events.EVENTS, *telling.EFFECT_OF_EVENT)

    turn_name = "exchange"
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

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return telling.tell(event, names)

    def draw(self, view: View, names: Sequence[str]) -> str:
        return drawing.draw(view, names)

    def label(self, action: Action, view: View) -> str:
        return labels.label(action, view)

    def parse(self, text: str, decision: Decision[ThrowdownRules, View]) -> Action | None:
        return typed.parse(text, decision)

    def settle_rules(self, rules: ThrowdownRules, against_bot: bool) -> ThrowdownRules:
        if rules.memory_aid != "auto" or against_bot:
            return rules
        return structs.replace(rules, memory_aid="off")

    def show_seconds(self, event: Event) -> float:
        return _SHOW_SECONDS.get(type(event), 1.0)

    def encoding(self, rules: ThrowdownRules) -> ThrowdownEncoding:
        return ThrowdownEncoding(rules)

    def bots(self) -> Mapping[str, type[Bot[ThrowdownRules, View]]]:
        return {"casual": Casual, "expert": Expert}

    estimate = staticmethod(advice.estimate)
    advise = staticmethod(advice.advise)

    def solver(self, rules: ThrowdownRules) -> Solver:
        return ThrowdownSolver(rules)

    def usage_names(self, rules: ThrowdownRules) -> Mapping[str, Sequence[str]]:
        return statistics.usage_names(rules)

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        return statistics.usage(event)

    def measures(self, state: State) -> Mapping[str, float]:
        return statistics.measures(state)
