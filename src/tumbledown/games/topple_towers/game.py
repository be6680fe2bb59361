"""Topple Towers under the game contract."""

from collections.abc import Mapping, Sequence

from tumbledown.core.actions import Action, Event
from tumbledown.core.advice import Advice, Estimate
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import Chance, roll_off
from tumbledown.core.game import Game, Result
from tumbledown.core.offers import Offer
from tumbledown.core.parts import (
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasScreen,
    HasStatistics,
)
from tumbledown.games.topple_towers import commands, turns, words
from tumbledown.games.topple_towers.actions import Build, Built, Flick, Flicked, RolledOff, TimeRanOut
from tumbledown.games.topple_towers.bots.expert import Expert, advise, estimate
from tumbledown.games.topple_towers.bots.simple import Builder, Casual
from tumbledown.games.topple_towers.encoding import ToppleTowersEncoding
from tumbledown.games.topple_towers.rules import Rules
from tumbledown.games.topple_towers.state import State, standing
from tumbledown.games.topple_towers.view import View, view_of


class ToppleTowers(
    HasBots,
    HasCommandLine,
    HasEncoding,
    HasEstimate,
    HasHints,
    HasScreen,
    HasStatistics,
    Game[Rules, State, View],
):
    id = "topple-towers"
    title = "Topple Towers"
    blurb = "Roll dice to raise three towers, or flick one across the table to bring your rival's down."
    credit = "Designed by Brett Cutler at DigiPen, 2010."
    how_to_play = words.HOW_TO_PLAY
    typing_help = commands.TYPING_HELP

    oldest_version = 1
    rules_type = Rules
    view_type = View
    action_types = (Build, Flick)
    event_types = (RolledOff, TimeRanOut, Built, Flicked)
    uses_physics = True

    def start(self, rules: Rules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        first, pairs = roll_off(chance)
        row = ((),) * rules.towers
        return State(rules, (row, row), first), [RolledOff(pairs, first)]

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.seat,)

    def offers(self, state: State, actor: int) -> Sequence[Offer]:
        return turns.offers(state)

    def apply(
        self, state: State, actor: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        if isinstance(action, Flick):
            after, event = turns.flick(state, action, chance)
        elif isinstance(action, Build):
            after, event = turns.build(state, action, chance)
        else:
            after, event = turns.build(state, Build(), chance)
            return after, [TimeRanOut(state.seat), event]
        return after, [event]

    def result(self, state: State) -> Result | None:
        mover = 1 - state.seat
        if standing(state.rows[mover]) == state.rules.goal:
            return Result(mover, "towers")
        return Result(None, "turn-limit", finished=False) if state.turns >= state.rules.turn_limit else None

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

    def tell(self, event: Event, names: Sequence[str]) -> str:
        return words.tell(event, names)

    def draw(self, view: View, names: Sequence[str]) -> str:
        return words.draw(view, names)

    def label(self, action: Action, view: View) -> str:
        return words.label(action, view) if isinstance(action, Build | Flick) else super().label(action, view)

    def parse(self, text: str, decision: Decision[Rules, View]) -> Action | None:
        return commands.parse(text, decision)

    def bots(self) -> Mapping[str, type[Bot[Rules, View]]]:
        return {"builder": Builder, "casual": Casual, "expert": Expert}

    def show_seconds(self, event: Event) -> float:
        match event:
            case RolledOff(pairs):
                return 0.8 + 1.5 * len(pairs)
            case Built(pieces=pieces):
                return 2.2 + 0.25 * len(pieces)
            case Flicked(trajectory=trajectory):
                return 2.5 + (1.6 * trajectory.seconds if trajectory else 0)
        return 0

    def estimate(self, rules: Rules, state: State) -> Estimate:
        return estimate(state)

    def advise(self, decision: Decision[Rules, View]) -> Advice:
        return advise(decision)

    def encoding(self, rules: Rules) -> ToppleTowersEncoding:
        return ToppleTowersEncoding(rules)

    def usage_names(self, rules: Rules) -> Mapping[str, Sequence[str]]:
        return {"flicks": ("hit", "miss"), "bomb_sides": ("left", "right")}

    def usage(self, event: Event) -> Sequence[tuple[int, str, str]]:
        if not isinstance(event, Flicked):
            return ()
        result = "hit" if event.lost[1 - event.seat] else "miss"
        return (event.seat, "flicks", result), (event.seat, "bomb_sides", event.flick.side)

    def measures(self, state: State) -> Mapping[str, float]:
        tally = state.tally
        margin = abs(standing(state.rows[0]) - standing(state.rows[1]))
        return {
            "flicks": tally.flicks,
            "hits": tally.hits,
            "dice_toppled": tally.toppled,
            "final_margin": margin,
        }
