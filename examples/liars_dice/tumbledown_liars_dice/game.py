"""The contract: rules, secrets, words and the table."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from tumbledown import (
    Action,
    Advice,
    Bot,
    Chance,
    Decision,
    Dice,
    Event,
    Game,
    HasOwnScreen,
    HasPieces,
    HasScenarios,
    Illegal,
    Lesson,
    Offer,
    Option,
    Result,
)

from .encoding import LiarsDiceEncoding
from .odds import Casual, Expert, safest
from .rules import (
    Bid,
    Call,
    Called,
    Raised,
    Roll,
    Rolled,
    Rules,
    State,
    View,
    offers,
    spoken,
)


def roll(counts: Sequence[int], chance: Chance) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(sorted(chance.roll(6, secret_to=seat) for _ in range(count)))
        for seat, count in enumerate(counts)
    )


class LiarsDice(HasOwnScreen, HasPieces, HasScenarios, Game[Rules, State, View]):
    id = "liars-dice"
    title = "Liar's Dice"
    blurb = "Bid on dice that you can't all see, or call the last bid a lie."
    credit = "A traditional game."
    how_to_play = (
        Lesson(
            "Bid",
            "You see only your own dice. To bid two 4s is to say that the table has at least two.",
        ),
        Lesson("Raise", "Take turns. Each bid must have more dice, or as many dice and a higher face."),
        Lesson(
            "Call", "Or call the last bid a lie. Whoever is wrong loses a die. Lose them all, and you lose."
        ),
    )
    turn_name = "round"

    rules_type = Rules
    view_type = View
    action_types = (Bid, Call, Roll)
    event_types = (Rolled, Raised, Called)
    has_secrets = True
    scenario_folder = Path(__file__).parent / "lessons"
    screen_folder = Path(__file__).parent / "screen"

    # The rules

    def start(self, rules: Rules, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        return State(roll([rules.dice] * seats, chance)), [Rolled(0)]

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.seat,)

    def offers(self, state: State, actor: int) -> Sequence[Offer]:
        return offers(state)

    def apply(
        self, state: State, actor: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        if state.is_open != isinstance(action, Roll):
            raise Illegal("roll-after-call", "The dice are rolled after each call, and only then.")
        if isinstance(action, Roll):
            hands = roll([state.dice_left(0), state.dice_left(1)], chance)
            return State(hands, actor, rounds=state.rounds + 1), [Rolled(actor)]
        if isinstance(action, Bid):
            if not any(offer.allows(action) for offer in offers(state)):
                raise Illegal("raise", "Bid more dice, or a higher face, but no more dice than there are.")
            return replace(state, bid=action, seat=1 - actor), [Raised(actor, action)]
        if not state.bid:
            raise Illegal("bid-first", "There is no bid to call yet.")
        found = sum(hand.count(state.bid.face) for hand in state.hands)
        loser = actor if found >= state.bid.count else 1 - actor
        return replace(state, seat=loser, is_open=True), [Called(actor, state.bid, state.hands, found, loser)]

    def result(self, state: State) -> Result | None:
        return None if state.dice_left(state.seat) else Result(1 - state.seat, "last-die")

    def turns(self, state: State) -> int:
        return state.rounds

    def turn_key(self, state: State) -> object:
        return state.rounds, state.bid, state.is_open

    # Secrets

    def view(self, state: State, viewer: int | None) -> View:
        hands = tuple(
            hand if state.is_open or seat == viewer else (None,) * len(hand)
            for seat, hand in enumerate(state.hands)
        )
        return View(hands, state.seat, state.bid, state.is_open, state.rounds)

    def reveal(self, event: Event, viewer: int | None) -> Event:
        return event  # only a call tells of any faces, and it shows them to all

    # Words and the table

    def tell(self, event: Event, names: Sequence[str]) -> str:
        match event:
            case Raised(seat, bid):
                return f"{names[seat]} bids {spoken(bid.count, bid.face)}."
            case Called(seat, bid, _, found, loser):
                shown = spoken(found, bid.face)
                return f"{names[seat]} calls it a lie. The dice show {shown}, so {names[loser]} loses a die."
        return "The dice are rolled."

    def label(self, action: Action, view: View) -> str:
        if isinstance(action, Bid):
            return f"Bid {spoken(action.count, action.face)}"
        return "Liar!" if isinstance(action, Call) else "Roll"

    def draw(self, view: View, names: Sequence[str]) -> str:
        lines = [
            f"{name}: {' '.join(str(face or '?') for face in hand)}"
            for name, hand in zip(names, view.hands, strict=True)
        ]
        return "\n".join(
            [*lines, f"Bid: {spoken(view.bid.count, view.bid.face) if view.bid else 'none yet'}"]
        )

    def pieces(self, view: View) -> Sequence[Dice]:
        wanted = view.bid.face if view.bid and view.is_open else 0
        hands = [
            Dice(hand, seat=seat, marked=[place for place, face in enumerate(hand) if face == wanted])
            for seat, hand in enumerate(view.hands)
        ]
        if not view.bid:
            return hands
        label = f"The bid: {spoken(view.bid.count, view.bid.face)}"
        return [*hands, Dice([view.bid.face] * view.bid.count, label=label)]

    def show_seconds(self, event: Event) -> float:
        return 3 if isinstance(event, Called) else 1

    # Bots, hints and learning

    def bots(self) -> Mapping[str, type[Bot[Rules, View]]]:
        return {"casual": Casual, "expert": Expert}

    def advise(self, decision: Decision[Rules, View]) -> Advice:
        """The chances are of being right, not of winning the match, so the advice is `rough`."""
        options = tuple(
            Option(action, self.label(action, decision.view), share=float(rank == 0), win_chance=chance)
            for rank, (action, chance) in enumerate(safest(decision))
        )
        mine, theirs = (len(decision.view.hands[seat]) for seat in (decision.seat, 1 - decision.seat))
        return Advice(mine / (mine + theirs), options, rough=True)

    def encoding(self, rules: Rules) -> LiarsDiceEncoding:
        return LiarsDiceEncoding(rules)
