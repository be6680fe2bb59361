"""The smallest game with a shop: seat 0 ends each round, and then the audience's purchases arrive."""

from msgspec import Struct
from msgspec.structs import replace

from tests.audience.shops import OFFERS, SHOP
from tumbledown.core.actions import AUDIENCE, Action, Event, Purchase
from tumbledown.core.game import Game
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import Offer
from tumbledown.core.shop import AudienceMode


class Rules(HouseRules, frozen=True):
    audience: AudienceMode = "live"


class EndRound(Action, frozen=True):
    pass


class State(Struct, frozen=True):
    round: int = 1
    shopping: bool = False
    bought: tuple[tuple[int, str], ...] = ()


class Market(Game):
    id, title, blurb, credit, how_to_play = "market", "Market", "", "", ()
    rules_type, view_type, action_types, event_types = Rules, State, (EndRound,), (Event,)

    def start(self, rules, seats, chance):
        return State(), ()

    def to_act(self, state):
        return (AUDIENCE if state.shopping else 0,)

    def offers(self, state, actor):
        return OFFERS if actor == AUDIENCE else [Offer(EndRound())]

    def apply(self, state, actor, action, chance):
        if isinstance(action, Purchase):
            return replace(state, bought=(*state.bought, (action.side, action.item))), ()
        return replace(state, round=state.round + state.shopping, shopping=not state.shopping), ()

    def result(self, state):
        return None

    def turns(self, state):
        return state.round

    def view(self, state, viewer):
        return state

    def reveal(self, event, viewer):
        return event

    def tell(self, event, names):
        return ""

    def draw(self, view, names):
        return ""

    def shop(self, rules):
        return replace(SHOP, mode=rules.audience)
