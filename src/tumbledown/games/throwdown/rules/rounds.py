"""How a match and its rounds begin and end."""

from msgspec import structs

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.core.game import Result
from tumbledown.games.throwdown.dice import ABSENT, SIDES, SLOT, UNKNOWN, Dice, Hand, hand_of
from tumbledown.games.throwdown.events import Declined, LimitReached, RoundStarted, RoundWon, SchoolChosen
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import Carryover, State


def start_match(rules: ThrowdownRules, chance: Chance, events: list[Event]) -> State:
    if not rules.schools_offered:
        return _start_round(rules, Carryover(), 0, chance, events)
    unrolled = unrolled_hands(rules)
    return State(rules, Carryover(), unrolled, unrolled, phase="choose-school")


def unrolled_hands(rules: ThrowdownRules) -> tuple[Hand, Hand]:
    first, second = (hand_of(dict.fromkeys(rules.starting_dice(seat), UNKNOWN)) for seat in (0, 1))
    return first, second


def join_schools(state: State, schools: tuple[str, str], chance: Chance, events: list[Event]) -> State:
    events += [SchoolChosen(seat, school) for seat, school in enumerate(schools)]
    return _start_round(state.rules, Carryover(schools=schools), state.question + 1, chance, events)


def end_round(
    state: State, winner: int, declined: tuple[Declined, ...], chance: Chance, events: list[Event]
) -> State:
    before = state.carryover
    wins = (before.wins[0] + (winner == 0), before.wins[1] + (winner == 1))
    events.append(RoundWon(winner, wins, declined))
    over = wins[winner] == state.rules.rounds_to_win
    carryover = Carryover(
        wins,
        winner if before.first_round_winner is None else before.first_round_winner,
        before.earlier_exchanges + (0 if over else state.exchanges),
        before.schools,
        before.school_spent,
        before.block_lead,
    )
    if over:
        return _end_match(structs.replace(state, carryover=carryover), Result(winner, "disarmed"))
    return _start_round(state.rules, carryover, state.question, chance, events)


def reach_limit(state: State, events: list[Event]) -> State:
    events.append(LimitReached(state.exchanges))
    return _end_match(state, Result(None, "exchange-limit", finished=False))


def _start_round(
    rules: ThrowdownRules, carryover: Carryover, question: int, chance: Chance, events: list[Event]
) -> State:
    hands = (_roll_all(rules.starting_dice(0), chance), _roll_all(rules.starting_dice(1), chance))
    events.append(RoundStarted(sum(carryover.wins) + 1, hands))
    return State(rules, carryover, hands, hands, 0, question)


def _roll_all(dice: Dice, chance: Chance) -> Hand:
    hand = [ABSENT] * len(SIDES)
    for die in dice:
        hand[SLOT[die]] = chance.roll(die)
    return tuple(hand)


def _end_match(state: State, result: Result) -> State:
    return structs.replace(state, phase="over", to_act=(), result=result)
