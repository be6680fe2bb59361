"""One exchange, from the reveal to the re-roll."""

from msgspec import structs

from tumbledown.core.actions import Event
from tumbledown.core.chance import Chance
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.dice import SLOT, Dice
from tumbledown.games.throwdown.events import Revealed
from tumbledown.games.throwdown.follow_ups import FollowUp, follow_ups, school_ready
from tumbledown.games.throwdown.pairings import charge, compare
from tumbledown.games.throwdown.rounds import end_round, reach_limit
from tumbledown.games.throwdown.state import Exchange, State
from tumbledown.games.throwdown.table import Table


def reveal_plays(state: State, first: Play, second: Play, chance: Chance, events: list[Event]) -> State:
    """Turn both cards over, and resolve them as far as the next decision."""
    plays, hands = (first, second), state.hands
    values = (
        tuple([hands[0][SLOT[die]] for die in first.dice]),
        tuple([hands[1][SLOT[die]] for die in second.dice]),
    )
    outcome, winner = compare((first.stance, second.stance), values)
    events.append(Revealed(plays, values, outcome, winner))
    exchange = Exchange(plays, values, outcome, winner, ((), ()), (first.dice, second.dice), 0)
    table = Table(state, exchange, chance, events)
    if state.rules.rerolls == "secret":
        for seat, play in enumerate(plays):
            for die in play.dice:
                table.show(seat, die)
    if winner is not None:
        charge(table, 1 - winner)
    return _resolve(state, table, 0, state.exchanges + 1)


def resume(state: State, picks: tuple[Dice, Dice], chance: Chance, events: list[Event]) -> State:
    """Carry out each seat's pick, and resolve as far as the next decision."""
    assert state.exchange
    table = Table(state, state.exchange, chance, events)
    follow_up = _follow_ups(table)[state.exchange.step]
    for seat, dice in enumerate(picks):
        if dice:
            follow_up.perform(table, seat, dice)
    return _resolve(state, table, state.exchange.step + 1, state.exchanges)


def _follow_ups(table: Table) -> tuple[FollowUp, ...]:
    rules = table.rules
    return follow_ups(table.exchange.outcome, rules.criticals, rules.schools, rules.arena)


def _resolve(before: State, table: Table, step: int, exchanges: int) -> State:
    winner = table.exchange.winner
    for follow_up in _follow_ups(table)[step:]:
        # Once the loser is out of dice for good, no decision can matter.
        if (
            winner is not None
            and not any(table.hands[1 - winner])
            and not (follow_up.loser_may_recover and school_ready(table, 1 - winner))
        ):
            break
        if choices := _choices_to_ask(table, follow_up):
            hands, seen = table.frozen_hands()
            lost, rolling = (table.lost[0], table.lost[1]), (table.rolling[0], table.rolling[1])
            return State(
                table.rules,
                table.standing,
                hands,
                seen,
                exchanges,
                before.question + 1,
                follow_up.phase,
                (0, 1) if choices[0] and choices[1] else (0,) if choices[0] else (1,),
                structs.replace(table.exchange, lost=lost, rolling=rolling, step=step),
                choices,
            )
        step += 1

    disarmed = winner is not None and not any(table.hands[1 - winner])
    if not disarmed:
        table.reroll()
    hands, seen = table.frozen_hands()
    state = State(table.rules, table.standing, hands, seen, exchanges, before.question + 1)
    if disarmed:
        assert winner is not None
        return end_round(state, winner, table.chance, table.events)
    return reach_limit(state, table.events) if exchanges >= table.rules.exchange_limit else state


def _choices_to_ask(table: Table, follow_up: FollowUp) -> tuple[tuple[Dice, ...], tuple[Dice, ...]] | None:
    """Each seat's choices, or None if nobody need be asked. A seat's only choice is made for it."""
    if follow_up.who == "both":
        both = (follow_up.choices(table, 0), follow_up.choices(table, 1))
        return both if any(both) else None
    winner = table.exchange.winner
    assert winner is not None
    seat = winner if follow_up.who == "winner" else 1 - winner
    choices = follow_up.choices(table, seat)
    if len(choices) > 1:
        return ((), choices) if seat else (choices, ())
    if choices and choices[0]:
        follow_up.perform(table, seat, choices[0])
    return None
