"""What must hold throughout random matches, under any house rules."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.throwdown.duel import GAME
from tumbledown.core.bots import RandomBot
from tumbledown.games.throwdown import events
from tumbledown.games.throwdown.dice import SIDES, SLOT, UNKNOWN, owned, up_to
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.follow_ups import matchings
from tumbledown.match.runner import Runner

DICE = st.sets(st.sampled_from(SIDES), min_size=1).map(lambda dice: tuple(sorted(dice)))


def rules_of(dice, handicap, arena, **rules):
    arenas = {"arena" if arena == "rocky-outcrop" else "extra_arena": arena}
    return ThrowdownRules(dice, handicap=handicap % len(dice), **arenas, **rules)


RULES = st.builds(
    rules_of,
    dice=DICE,
    hit=st.sampled_from(["card", "owned", "none"]),
    clash=st.sampled_from(["card", "owned"]),
    riposte_counters=st.booleans(),
    rerolls=st.sampled_from(["open", "secret"]),
    criticals=st.booleans(),
    schools=st.booleans(),
    arena=st.sampled_from(["none", "rocky-outcrop", "beanstalk", "rope-bridge"]),
    extra_schools=st.sampled_from([(), ("steady-hand", "topsy-turvy")]),
    stances=st.lists(st.sampled_from(["block", "riposte"]), max_size=4).map(lambda more: ("attack", *more)),
    retrieve_spare=st.booleans(),
    handicap=st.integers(0, 4),
    handicap_side=st.sampled_from(["first", "second"]),
    school_use=st.sampled_from(["exchange", "match", "always"]),
)
QUICK = settings(max_examples=80, deadline=None, derandomize=True)


def moments(rules, seed):
    return Runner(GAME, rules, [RandomBot(), RandomBot()], seed)


@QUICK
@given(RULES, st.integers(0, 999))
def test_hands_stay_sound_and_nobody_is_asked_a_question_with_one_answer(rules, seed):
    for match in moments(rules, seed):
        state = match.state
        for hand, seen in zip(state.hands, state.seen, strict=True):
            assert set(owned(hand)) <= set(rules.dice)
            assert all(known in (value, UNKNOWN) for value, known in zip(hand, seen, strict=True))
            assert owned(seen) == owned(hand)
            if state.phase == "play":
                assert owned(hand)
                assert all(0 <= value <= die for die, value in zip(SIDES, hand, strict=True))
        bluffing = state.phase in ("use-arena", "use-school") and rules.rerolls == "secret"
        assert bluffing or state.phase == "play" or all(len(match.offers(seat)) > 1 for seat in match.to_act)
    assert max(state.carryover.wins) == rules.rounds_to_win


def remember(memory, event):
    """Update a viewer's hands from one event, as a player with a perfect memory would."""

    def learn(seat, dice, values):
        for die, value in zip(dice, values, strict=False):
            memory[seat][SLOT[die]] = value

    match event:
        case events.RoundStarted():
            memory[:] = map(list, event.hands)
        case events.Revealed():
            for seat in (0, 1):
                learn(seat, event.plays[seat].dice, event.values[seat])
        case events.Rerolled():
            for seat in (0, 1):
                learn(seat, event.dice[seat], event.values[seat])
        case events.Discarded():
            learn(event.seat, [event.die], [0])
        case events.Retrieved() | events.KnockKept():
            learn(event.seat, event.dice, [UNKNOWN] * 5)
        case events.EffectUsed(change="turned" | "kept"):
            learn(event.seat, event.dice, event.values)
        case events.EffectUsed(change="taken-back" | "discarded"):
            learn(event.seat, event.dice, [UNKNOWN if event.change == "taken-back" else 0] * 5)
        case _ if hasattr(event, "showing"):
            learn(event.seat, [event.showing], [7])


@QUICK
@given(RULES, st.integers(0, 999), st.sampled_from([0, 1, None]))
def test_a_view_holds_exactly_what_its_events_have_shown(rules, seed, viewer):
    memory = []
    for match in moments(rules, seed):
        for event, _ in match.told(viewer, "AB"):
            remember(memory, event)
        if memory:
            assert match.view(viewer).hands == tuple(map(tuple, memory))


@QUICK
@given(DICE, st.lists(st.integers(1, 12), min_size=5, max_size=5), st.integers(1, 22))
def test_a_matching_reaches_the_attack_and_would_not_without_any_one_die(dice, faces, attack):
    value = dict(zip(dice, faces, strict=False))

    def reaches(part):
        return sum(value[die] for die in part) >= attack

    expected = [
        part
        for part in up_to(5, dice)
        if reaches(part) and not any(reaches(set(part) - {die}) for die in part)
    ]
    assert list(matchings(dice, tuple(value.values()), attack)) == expected
