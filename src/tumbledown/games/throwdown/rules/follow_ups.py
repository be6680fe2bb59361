"""The decisions that follow a reveal, in the order in which they are made."""

from collections.abc import Callable
from functools import cache
from typing import Final, Literal

from msgspec import Struct, structs

from tumbledown.games.throwdown.dice import Dice, owned, picker, up_to, without
from tumbledown.games.throwdown.events import CriticalHit, Outcome, RerollAdded, Retrieved, Values
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.known_effects import EFFECTS
from tumbledown.games.throwdown.rules.resolution import Resolution
from tumbledown.games.throwdown.state import Phase


class FollowUp(Struct, frozen=True):
    """`choices` puts the most sensible first, and `perform` is called for any but `()`.

    With `loser_may_recover`, the loser's school has yet to have its turn.
    """

    phase: Phase
    who: Literal["winner", "loser", "both"]
    choices: Callable[[Resolution, int], tuple[Dice, ...]]
    perform: Callable[[Resolution, int, Dice], None]
    loser_may_recover: bool = False


@cache
def _parts(dice: Dice) -> list[tuple[Dice, Callable[[Values], Values]]]:
    return [(part, picker([dice.index(die) for die in part])) for part in up_to(len(dice), dice)[:-1]]


def matchings(dice: Dice, values: Values, attack: int) -> tuple[Dice, ...]:
    """The sets of block dice that reach the attack's total with no die to spare."""
    found: tuple[Dice, ...] = ()
    for part, values_of in _parts(dice):
        faces = values_of(values)
        excess = sum(faces) - attack
        if excess >= 0:
            # A plain loop is several times quicker than `min` for so few dice.
            for face in faces:
                if face <= excess:
                    break
            else:
                found += (part,)
    return found


def _match_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    exchange = resolution.exchange
    return matchings(exchange.plays[seat].dice, exchange.values[seat], sum(exchange.values[1 - seat]))


def _match(resolution: Resolution, seat: int, dice: Dice) -> None:
    for die in resolution.exchange.plays[seat].dice:
        if die not in dice:
            resolution.discard(seat, die, "spare")


def _strike_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    targets = owned(resolution.hands[1 - seat])
    if resolution.exchange.values[seat] != resolution.exchange.plays[seat].dice or not targets:
        return ()
    resolution.events.append(CriticalHit(seat))
    return up_to(1, targets)[:-1]


def _strike(resolution: Resolution, seat: int, dice: Dice) -> None:
    resolution.discard(1 - seat, dice[0], "critical")


def may_recover(school: str, is_spent: bool) -> bool:
    """Whether a player who has just lost their last die might yet get one back."""
    return school != "none" and not is_spent and EFFECTS[school].may_recover


def _school_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    school = resolution.carryover.schools[seat]
    if school == "none" or resolution.carryover.school_spent[seat]:
        return ()
    return EFFECTS[school].picks(resolution, seat, resolution.rules.school_use == "always")


def _use_school(resolution: Resolution, seat: int, dice: Dice) -> None:
    EFFECTS[resolution.carryover.schools[seat]].perform(resolution, seat, dice)
    if resolution.rules.school_use == "match":
        spent = resolution.carryover.school_spent
        resolution.carryover = structs.replace(
            resolution.carryover, school_spent=(spent[0] or seat == 0, spent[1] or seat == 1)
        )


def most_retrieved(outcome: Outcome) -> int:
    return 2 if outcome == "riposte-blocked" else 1


@cache
def _retrievable(outcome: Outcome, dice: Dice, held: Dice) -> tuple[Dice, ...]:
    return up_to(most_retrieved(outcome), without(dice, held))


def _retrieve_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    rules = resolution.rules
    dice = rules.dice if rules.retrieve_spare else without(rules.dice, resolution.lost[seat])
    return _retrievable(resolution.exchange.outcome, dice, owned(resolution.hands[seat]))


def _retrieve(resolution: Resolution, seat: int, dice: Dice) -> None:
    resolution.regain(seat, dice)
    resolution.events.append(Retrieved(seat, dice))


def _reroll_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    return up_to(1, resolution.held_back(seat))[::-1]


def _reroll(resolution: Resolution, seat: int, dice: Dice) -> None:
    resolution.add_to_reroll(seat, dice)
    resolution.events.append(RerollAdded(seat, dice[0]))


def _arena_choices(resolution: Resolution, seat: int) -> tuple[Dice, ...]:
    return EFFECTS[resolution.rules.arena_in_use].picks(resolution, seat, False)


def _use_arena(resolution: Resolution, seat: int, dice: Dice) -> None:
    EFFECTS[resolution.rules.arena_in_use].perform(resolution, seat, dice)


_MATCH: Final = FollowUp("match-attack", "winner", _match_choices, _match, loser_may_recover=True)
_STRIKE: Final = FollowUp("strike", "winner", _strike_choices, _strike, loser_may_recover=True)
_LOSERS_SCHOOL: Final = FollowUp("use-school", "loser", _school_choices, _use_school, loser_may_recover=True)
_WINNERS_SCHOOL: Final = FollowUp("use-school", "winner", _school_choices, _use_school)
_RETRIEVE: Final = FollowUp("retrieve", "winner", _retrieve_choices, _retrieve)
_REROLL: Final = FollowUp("reroll", "winner", _reroll_choices, _reroll)
_ARENA: Final = FollowUp("use-arena", "both", _arena_choices, _use_arena)


def follow_ups(outcome: Outcome, rules: ThrowdownRules) -> tuple[FollowUp, ...]:
    has_arena = rules.arena != "none" or rules.extra_arena != "none"
    return _follow_ups(outcome, rules.criticals, rules.schools or rules.extra_schools != (), has_arena)


@cache
def _follow_ups(outcome: Outcome, criticals: bool, schools: bool, arena: bool) -> tuple[FollowUp, ...]:
    won = outcome not in ("clash-tied", "standoff")
    order = (
        (_MATCH, outcome == "block-holds"),
        (_STRIKE, won and criticals),
        (_LOSERS_SCHOOL, won and schools),
        (_WINNERS_SCHOOL, won and schools),
        (_RETRIEVE, outcome in ("block-holds", "riposte-blocked")),
        (_REROLL, outcome == "riposte-holds"),
        (_ARENA, arena),
    )
    return tuple(follow_up for follow_up, applies in order if applies)
