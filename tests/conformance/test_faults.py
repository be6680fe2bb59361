"""Each check finds the mistake that it is for, and says where it is."""

from itertools import count
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from examples.liars_dice.tumbledown_liars_dice import LiarsDice
from examples.liars_dice.tumbledown_liars_dice.encoding import LiarsDiceEncoding
from examples.liars_dice.tumbledown_liars_dice.rules import Bid, Call, Raised
from examples.pig.tumbledown_pig import Hold, Pig, PigRules, Roll, Rolled
from tumbledown import Bot, Dice, Estimate, Illegal, Offer, Timeout
from tumbledown.conformance.suite import CHECKS, run_check, run_suite

PIG, LIAR = Pig(), LiarsDice()
_calls = count()


class Undescribed(PigRules, frozen=True):
    lives: int = 3


class OtherView(Struct):
    scores: str


class AlwaysHolds(Bot):
    def choose(self, decision, rng):
        return Hold()


class SmallEncoding(LiarsDiceEncoding):
    def __init__(self, rules):
        super().__init__(rules)
        self.action_count = 5


def counts_calls(self, state, actor, action, chance):
    state, events = PIG.apply(state, actor, action, chance)
    return replace(state, rolls=(next(_calls),)), events


def takes_any_bid(self, state, actor, action, chance):
    if isinstance(action, Bid) and not state.is_open:
        return replace(state, bid=action, seat=1 - actor), [Raised(actor, action)]
    return LIAR.apply(state, actor, action, chance)


def refuses_no_timeout(self, state, actor, action, chance):
    return (state, []) if isinstance(action, Timeout) else PIG.apply(state, actor, action, chance)


def holds_for_ever(self, state, actor, action, chance):
    return (state, []) if action == Hold() and not state.at_risk else PIG.apply(state, actor, action, chance)


def refuses_a_call(self, state, actor, action, chance):
    if action == Call():
        raise Illegal("no-calls", "No.")
    return LIAR.apply(state, actor, action, chance)


def defaults_to_seven(self, state, actor):
    return [
        replace(one, action=Bid(one.action.count, 7)) if one.choices else one
        for one in LIAR.offers(state, actor)
    ]


def offers_a_range(self, state, actor):
    return [
        replace(one, choices={"face": range(one.action.face, 7)}) if one.choices else one
        for one in LIAR.offers(state, actor)
    ]


MISTAKES = [
    ("house-rules", Pig, {"rules_type": Undescribed}, "'lives' has no description"),
    ("play", Pig, {"offers": lambda *_: []}, "At step 0, seat 0 must act, but `offers` gives nothing"),
    ("play", Pig, {"action_types": (Hold,)}, "Roll is on offer, but isn't in `action_types`"),
    (
        "play",
        Pig,
        {"apply": lambda *_: {}["x"]},
        "Roll() by seat 0 raises KeyError: 'x' (test_faults.py, line",
    ),
    ("play", LiarsDice, {"apply": refuses_a_call}, "Call() is on offer, but `apply` refuses it: No."),
    ("purity", Pig, {"apply": counts_calls}, "gives another state the second time"),
    ("replays", Pig, {"apply": counts_calls}, "At step 1, the replay has State("),
    ("offers", LiarsDice, {"offers": defaults_to_seven}, "face=7) isn't among its own offer's choices"),
    (
        "offers",
        LiarsDice,
        {"offers": offers_a_range},
        "can't be sent as JSON: Encoding objects of type range",
    ),
    ("refusals", LiarsDice, {"apply": takes_any_bid}, "isn't on offer to seat 0, but `apply` accepts it"),
    ("refusals", Pig, {"offers": lambda _, s, a: [Offer(Hold() if s.at_risk else Roll())]}, "rolls for it"),
    (
        "loops",
        Pig,
        {"apply": holds_for_ever, "offers": lambda *_: [Offer(Roll()), Offer(Hold())]},
        "turn: hold.",
    ),
    ("views", Pig, {"event_types": (Rolled,)}, "Banked isn't in `event_types`"),
    ("views", Pig, {"view_type": OtherView}, "Expected `str`, got `array` - at `$.scores`"),
    ("words", Pig, {"tell": lambda *_: None}, "`tell` gives None for Rolled("),
    (
        "secrets",
        LiarsDice,
        {"view": lambda _, s, v: LIAR.view(s, 0)},
        "seat 1 can tell seat 0's secret from view.hands[0]",
    ),
    ("secrets", LiarsDice, {"has_secrets": False}, "`has_secrets` isn't set"),
    ("clocks", Pig, {"turn_seconds": lambda _, s: 9 * s.at_risk, "apply": refuses_no_timeout}, "gives 0"),
    ("bots", LiarsDice, {"bots": lambda _: {}}, "There is no bot called casual or expert"),
    (
        "bots",
        Pig,
        {"bots": lambda _: dict.fromkeys(["casual", "expert"], AlwaysHolds)},
        "casual chooses Hold()",
    ),
    ("advice", Pig, {"estimate": lambda *_: Estimate(50)}, "the estimate is 50"),
    ("pieces", Pig, {"pieces": lambda *_: [Dice([7])]}, "has a face that its `sides` don't allow"),
    ("pieces", Pig, {"pieces": lambda *_: [Dice([1], picks="die")]}, "picks a field that no action has"),
    ("screen", LiarsDice, {"screen_folder": Path("nowhere")}, "There is no nowhere/screen.js"),
    (
        "encoding",
        LiarsDice,
        {"encoding": lambda _, rules: SmallEncoding(rules)},
        "[5] go beyond `action_count`",
    ),
    ("statistics", Pig, {"usage": lambda *_: [(0, "dice", "d6")]}, "`usage` gives (0, 'dice', 'd6')"),
    (
        "scenarios",
        LiarsDice,
        {"apply": takes_any_bid, "offers": lambda *_: [Offer(Bid(2, 4))]},
        "first-bluff: Step",
    ),
]


@pytest.mark.parametrize(("check", "base", "changes", "found"), MISTAKES, ids=[row[0] for row in MISTAKES])
def test_a_mistake_is_found_and_explained(check, base, changes, found, monkeypatch):
    game = type("Mistaken", (base,), changes)()
    monkeypatch.setattr("tumbledown.match.replay.load_game", lambda _: game)
    fault = run_check(game, check).fault
    assert found in fault.found
    assert fault.mend == CHECKS[check].mend


def test_a_game_that_cant_be_played_gets_one_fault():
    verdicts = run_suite(type("Stuck", (Pig,), {"to_act": lambda *_: ()})())
    assert [verdict.outcome for verdict in verdicts] == ["passed", "failed"]
