"""Pig: roll as often as you dare, but a 1 loses all that the turn has made."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tumbledown import (
    Action,
    Chance,
    Dice,
    Event,
    HasPieces,
    HouseRules,
    Illegal,
    Lesson,
    Offer,
    OpenGame,
    Result,
    Score,
)


class PigRules(HouseRules, frozen=True):
    target: Annotated[int, Meta(title="Target", description="The score that wins.", ge=2, le=200)] = 50


class State(Struct, frozen=True):
    target: int
    scores: tuple[int, int] = (0, 0)
    at_risk: int = 0
    turns: int = 0
    # This turn's faces. A 1 stays on the table until the next roll.
    rolls: tuple[int, ...] = ()

    @property
    def seat(self) -> int:
        return self.turns % 2


class Roll(Action, frozen=True):
    pass


class Hold(Action, frozen=True):
    pass


class Rolled(Event, frozen=True):
    seat: int
    face: int


class Banked(Event, frozen=True):
    seat: int
    points: int


def bank(state: State) -> tuple[State, Banked]:
    first, second = state.scores
    scores = (first, second + state.at_risk) if state.seat else (first + state.at_risk, second)
    return State(state.target, scores, 0, state.turns + 1), Banked(state.seat, state.at_risk)


class Pig(HasPieces, OpenGame[PigRules, State]):
    id = "pig"
    title = "Pig"
    blurb = "Roll as often as you dare. A 1 loses all that the turn has made."
    credit = "A traditional game."
    how_to_play = (
        Lesson("Roll", "Each roll adds to your points at risk. A 1 loses them, and ends your turn."),
        Lesson("Hold", "Holding banks those points, and ends your turn. The first to the target wins."),
    )

    rules_type = PigRules
    view_type = State
    action_types = (Roll, Hold)
    event_types = (Rolled, Banked)

    def start(self, rules: PigRules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        return State(rules.target), []

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.seat,)

    def offers(self, state: State, actor: int) -> Sequence[Offer]:
        return [Offer(Roll()), Offer(Hold())] if state.at_risk else [Offer(Roll())]

    def apply(
        self, state: State, actor: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        if isinstance(action, Hold):
            if not state.at_risk:
                raise Illegal("roll-first", "There is nothing to bank until you have rolled.")
            state, banked = bank(state)
            return state, [banked]
        rolled = Rolled(actor, chance.roll(6))
        state = replace(state, rolls=(*state.rolls, rolled.face) if state.at_risk else (rolled.face,))
        if rolled.face == 1:
            return replace(state, at_risk=0, turns=state.turns + 1), [rolled]
        state = replace(state, at_risk=state.at_risk + rolled.face)
        if state.scores[actor] + state.at_risk < state.target:
            return state, [rolled]
        state, banked = bank(state)
        return state, [rolled, banked]

    def result(self, state: State) -> Result | None:
        best = max(state.scores)
        return Result(state.scores.index(best), "target") if best >= state.target else None

    def turns(self, state: State) -> int:
        return state.turns

    def tell(self, event: Event, names: Sequence[str]) -> str:
        match event:
            case Rolled(seat, 1):
                return f"{names[seat]} rolled a 1, and lost the turn's points."
            case Rolled(seat, face):
                return f"{names[seat]} rolled a {face}."
            case Banked(seat, points):
                return f"{names[seat]} banked {points}."
        return ""

    def draw(self, view: State, names: Sequence[str]) -> str:
        scores = [f"{name}: {score} of {view.target}" for name, score in zip(names, view.scores, strict=True)]
        return "\n".join([*scores, f"At risk this turn: {view.at_risk}"])

    def pieces(self, view: State) -> Sequence[Score | Dice]:
        is_lost = 1 in view.rolls
        lost = sum(view.rolls) - 1 if is_lost else 0
        return [
            Score(view.scores[0], out_of=view.target, label="Banked", seat=0),
            Score(view.scores[1], out_of=view.target, label="Banked", seat=1),
            Dice(view.rolls, marked=[len(view.rolls) - 1] if is_lost else []),
            Score(lost, label="Lost") if lost else Score(view.at_risk, label="At risk"),
        ]
