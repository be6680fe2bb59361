"""One exchange, from the reveal to the re-roll."""

from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import ABSENT, SIDES, VALUES_OF, Dice
from tumbledown.games.throwdown.events import Declined, Revealed
from tumbledown.games.throwdown.rules.follow_ups import FollowUp, follow_ups, may_recover
from tumbledown.games.throwdown.rules.pairings import compare, discard_for_loss
from tumbledown.games.throwdown.rules.resolution import Resolution, start_resolving
from tumbledown.games.throwdown.rules.rounds import end_round, reach_limit
from tumbledown.games.throwdown.state import Carryover, Exchange, State

_NO_DICE: Final = [ABSENT] * len(SIDES)
_LEAD: Final = {"attack": -1, "block": 1, "riposte": -1}


def reveal_plays(state: State, first: Play, second: Play, chance: Chance, events: list[Event]) -> State:
    """Turn both cards over, and resolve them as far as the next decision."""
    plays, hands = (first, second), state.hands
    values = (VALUES_OF[first.dice](hands[0]), VALUES_OF[second.dice](hands[1]))
    outcome, winner = compare((first.stance, second.stance), values)
    events.append(Revealed(plays, values, outcome, winner))
    exchange = Exchange(plays, values, outcome, winner, ((), ()), (first.dice, second.dice), 0)
    resolution = start_resolving(state, exchange, chance, events)
    before = state.carryover
    lead = (before.block_lead[0] + _LEAD[first.stance], before.block_lead[1] + _LEAD[second.stance])
    resolution.carryover = Carryover(
        before.wins,
        before.first_round_winner,
        before.earlier_exchanges,
        before.schools,
        before.school_spent,
        lead,
    )
    if resolution.seen is not resolution.hands:
        for seat, play in enumerate(plays):
            for die in play.dice:
                resolution.show(seat, die)
    if winner is not None:
        discard_for_loss(resolution, 1 - winner)
    return _resolve(resolution, 0, state.exchanges + 1, state.question + 1)


def resume(state: State, picks: tuple[Dice, Dice], chance: Chance, events: list[Event]) -> State:
    """Carry out each seat's pick, and resolve as far as the next decision."""
    exchange, rules = state.exchange, state.rules
    assert exchange
    resolution = start_resolving(state, exchange, chance, events)
    follow_up = follow_ups(exchange.outcome, rules)[exchange.step]
    for seat in (0, 1):
        if picks[seat]:
            follow_up.perform(resolution, seat, picks[seat])
        elif state.choices[seat]:
            resolution.declined += (Declined(seat, state.phase),)
    return _resolve(resolution, exchange.step + 1, state.exchanges, state.question + 1)


def _resolve(resolution: Resolution, step: int, exchanges: int, question: int) -> State:
    rules, exchange, held = resolution.rules, resolution.exchange, resolution.hands
    winner = exchange.winner
    choices = None
    # The loser's hand itself, so that it shows each change.
    losers = None if winner is None else held[1 - winner]
    disarmed = losers == _NO_DICE
    for follow_up in follow_ups(exchange.outcome, rules)[step:]:
        # Once the loser is out of dice for good, no decision can matter.
        if disarmed and not (follow_up.loser_may_recover and _may_recover(resolution, 0 if winner else 1)):
            break
        if choices := _choices_to_ask(resolution, follow_up):
            break
        step += 1
        disarmed = losers == _NO_DICE

    if not choices and not disarmed:
        resolution.reroll()
    carryover, known = resolution.carryover, resolution.seen
    hands = (tuple(held[0]), tuple(held[1]))
    seen = hands if known is held else (tuple(known[0]), tuple(known[1]))
    if choices:
        to_act = (0, 1) if choices[0] and choices[1] else (0,) if choices[0] else (1,)
        lost = (resolution.lost[0], resolution.lost[1])
        rolling = (resolution.rolling[0], resolution.rolling[1])
        paused = Exchange(
            exchange.plays,
            exchange.values,
            exchange.outcome,
            winner,
            lost,
            rolling,
            step,
            resolution.declined,
        )
        return State(
            rules, carryover, hands, seen, exchanges, question, follow_up.phase, to_act, paused, choices
        )
    state = State(rules, carryover, hands, seen, exchanges, question)
    if disarmed and winner is not None:
        return end_round(state, winner, resolution.declined, resolution.chance, resolution.events)
    return reach_limit(state, resolution.events) if exchanges >= rules.exchange_limit else state


def _may_recover(resolution: Resolution, seat: int) -> bool:
    return may_recover(resolution.carryover.schools[seat], resolution.carryover.school_spent[seat])


def _choices_to_ask(
    resolution: Resolution, follow_up: FollowUp
) -> tuple[tuple[Dice, ...], tuple[Dice, ...]] | None:
    """Each seat's choices, or None if nobody need be asked. A seat's only choice is made for it."""
    if follow_up.who == "both":
        both = (follow_up.choices(resolution, 0), follow_up.choices(resolution, 1))
        return both if any(both) else None
    winner = resolution.exchange.winner
    assert winner is not None
    seat = winner if follow_up.who == "winner" else 1 - winner
    choices = follow_up.choices(resolution, seat)
    if len(choices) > 1 or (choices and follow_up.phase == "use-school"):
        return ((), choices) if seat else (choices, ())
    if choices and choices[0]:
        follow_up.perform(resolution, seat, choices[0])
    return None
