"""A game as it was written for the first release: one class that overrides `Game`'s optional methods."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tumbledown import Action, Bot, Estimate, Event, Game, HouseRules, Invalid, Lesson, Offer, Result
from tumbledown.core.actions import AUDIENCE, CloseShop, Purchase
from tumbledown.core.advice import Advice, Option
from tumbledown.core.encoding import Encoding
from tumbledown.core.shop import Item, Shop, ShopSide
from tumbledown.core.solving import Solution, Solver


class Rules(HouseRules, frozen=True):
    top: Annotated[int, Meta(title="Top rung", description="The rung that wins.", ge=1, le=50)] = 6
    motto: Annotated[str, Meta(title="Motto", description="Written over the ladder.")] = ""


class State(Struct, frozen=True):
    rules: Rules
    rungs: tuple[int, int] = (0, 0)
    turns: int = 0
    shopping: bool = False


class ClimbUp(Action, frozen=True):
    rungs: int


class Climbed(Event, frozen=True):
    side: int
    rungs: int


class Strider(Bot):
    def choose(self, decision, rng):
        return ClimbUp(2)


class Numbers(Encoding):
    observation_size, action_count = 1, 2

    def observe(self, view, seat, picked):
        return {0: view.rungs[seat] / 100}

    def options(self, decision, picked):
        return {0: ClimbUp(1), 1: ClimbUp(2)}


class Obvious(Solver):
    prize, example, caveat = "climb", "0 0", ""

    def solve(self, positions, watcher):
        watcher.announce("Thinking.")
        watcher.advance("Thinking", 1)
        return [Solution(one, 1, True, (Option(ClimbUp(2), "Stride", 1, 1),)) for one in positions]


class Ladder(Game[Rules, State, State]):
    id, title, blurb, credit = "ladder", "Ladder", "Climb {fast}.", "Nobody's."
    how_to_play = (Lesson("Climb", "One rung or two."),)
    rules_type, view_type, action_types, event_types = Rules, State, (ClimbUp,), (Climbed,)
    side_names, turn_name = ("Left", "Right"), "climb"
    suggested_rules = {"top": 10}  # noqa: RUF012
    typing_help = "Type + for each rung."

    def start(self, rules, seats, chance):
        return State(rules), []

    def to_act(self, state):
        return (AUDIENCE if state.shopping else state.turns % 2,)

    def offers(self, state, actor):
        if actor == AUDIENCE:
            return [Offer(CloseShop()), Offer(Purchase(0, "boost")), Offer(Purchase(1, "boost"))]
        return [Offer(ClimbUp(1)), Offer(ClimbUp(2))]

    def apply(self, state, actor, action, chance):
        if isinstance(action, CloseShop):
            return replace(state, shopping=False), []
        side, by = (action.side, 3) if isinstance(action, Purchase) else (actor, action.rungs)
        rungs = tuple(rung + by * (number == side) for number, rung in enumerate(state.rungs))
        return State(state.rules, rungs, state.turns + (actor >= 0), actor != 0), [Climbed(side, by)]

    def result(self, state):
        best = max(state.rungs)
        return Result(state.rungs.index(best), "top-rung") if best >= state.rules.top else None

    def turns(self, state):
        return state.turns

    def turn_seconds(self, state):
        return 1000

    def view(self, state, viewer):
        return state

    def reveal(self, event, viewer):
        return event

    def tell(self, event, names):
        return f"{names[event.side]} went up {event.rungs}."

    def draw(self, view, names):
        return f"{view.rules.motto}\n{names[0].upper()} is on rung {view.rungs[0]}"

    def label(self, action, view):
        return "Stride" if action == ClimbUp(2) else super().label(action, view)

    def parse(self, text, decision):
        if text == "+++":
            raise Invalid("Nobody's legs are that long.")
        return ClimbUp(len(text)) if text in ("+", "++") else super().parse(text, decision)

    def bots(self):
        return {**super().bots(), "strider": Strider}

    def show_seconds(self, event):
        return 500 + super().show_seconds(event)

    def estimate(self, rules, state):
        return Estimate(0.625)

    def advise(self, decision):
        return Advice(0.75, (Option(ClimbUp(2), "Stride", 1, 0.75), Option(ClimbUp(1), "Step", 0, 0.25)))

    def solver(self, rules):
        return Obvious()

    def usage_names(self, rules):
        return {"climbs": ("1", "2", "3")}

    def usage(self, event):
        return [*super().usage(event), (event.side, "climbs", str(event.rungs))]

    def measures(self, state):
        return {"highest_rung": max(state.rungs)}

    def settle_rules(self, rules, against_bot):
        return replace(rules, motto=rules.motto + " Beat the bot!" * against_bot)

    def encoding(self, rules):
        return Numbers()

    def shop(self, rules):
        sides = ShopSide("Left", "left"), ShopSide("Right", "right")
        return Shop((Item("boost", "Boost", "Three rungs."),), sides, "live")

    def inline_files(self, values, folder):
        return values | {"motto": (folder / values["motto"]).read_text()} if "motto" in values else values
