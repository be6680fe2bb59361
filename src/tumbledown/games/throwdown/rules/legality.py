"""What a seat may do, and the rule that anything else breaks."""

from functools import cache
from itertools import combinations
from typing import Final

from tumbledown.core.actions import Action, kind_of
from tumbledown.core.errors import Illegal
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer
from tumbledown.games.throwdown.actions import ACTIONS, STANCES, ChooseSchool, Pick, Play, Stance, Stances
from tumbledown.games.throwdown.dice import ABSENT, SIDES, SUBSETS, VALUES_OF, Dice, dice_text, owned
from tumbledown.games.throwdown.state import State

_AWAITED: Final[dict[str, type[Action]]] = {str(kind.__struct_config__.tag): kind for kind in ACTIONS}

_DICE_ALLOWED: Final[dict[Stance, range]] = {
    "attack": range(1, 3),
    "block": range(2, len(SIDES) + 1),
    "riposte": range(1, 2),
}


@cache
def plays_with(dice: Dice, stances: Stances = STANCES) -> tuple[Play, ...]:
    """Every play of a seat that owns these dice: attacks, then blocks, then ripostes."""
    return tuple(
        Play(stance, placed)
        for stance in stances
        for size in _DICE_ALLOWED[stance]
        for placed in combinations(dice, size)
    )


@cache
def _play_offers(stances: Stances) -> tuple[tuple[Offer, ...], ...]:
    return tuple(tuple(map(Offer, plays_with(dice, stances))) for dice in SUBSETS)


# Each play that a full hand allows, with the way to read its dice from any hand.
_VALUES_PLAYED: Final = {play: VALUES_OF[play.dice] for play in plays_with(SIDES)}


@cache
def _pick_offers(phase: str, choices: tuple[Dice, ...]) -> tuple[Offer, ...]:
    kind = _AWAITED[phase]
    assert issubclass(kind, Pick)
    return tuple(Offer(kind(dice)) for dice in choices)


def offers(state: State, actor: int) -> tuple[Offer, ...]:
    if state.phase == "play":
        # As in `owned`, which would cost a call and a look-up at every decision.
        d4, d6, d8, d10, d12 = state.hands[actor]
        mask = (d4 and 1) + (d6 and 2) + (d8 and 4) + (d10 and 8) + (d12 and 16)
        return _play_offers(state.rules.stances)[mask]
    if state.phase == "choose-school":
        return tuple(Offer(ChooseSchool(school)) for school in (*state.rules.schools_offered, "none"))
    return _pick_offers(state.phase, state.choices[actor])


def check(state: State, seat: int, action: Action) -> None:
    """Raise `Illegal` unless the action is on offer."""
    if type(action) is Play and state.phase == "play":
        if action.stance not in state.rules.stances:
            stances = tuple(message(f"throwdown-stance-{stance}") for stance in state.rules.stances)
            raise Illegal("stances", message("throwdown-illegal-stance", stances=stances))
        values_of = _VALUES_PLAYED.get(action)
        if not values_of or ABSENT in values_of(state.hands[seat]):
            raise _play_fault(action, owned(state.hands[seat]))
    elif type(action) is not _AWAITED[state.phase]:
        text = message("throwdown-illegal-order", awaited=state.phase, given=kind_of(action))
        raise Illegal("exchange-order", text)
    elif type(action) is ChooseSchool:
        if action.school not in (schools := (*state.rules.schools_offered, "none")):
            raise Illegal("choose-school", message("throwdown-illegal-school", schools=schools))
    elif isinstance(action, Pick) and action.dice not in state.choices[seat]:
        raise _listing_fault(action.dice) or _pick_fault(state.phase, state.choices[seat])


def _listing_fault(dice: Dice) -> Illegal | None:
    if not set(dice) <= set(SIDES):
        return Illegal("own-dice", message("throwdown-illegal-sides", dice=dice_text(*SIDES)))
    if len(set(dice)) < len(dice):
        return Illegal("own-dice", message("throwdown-illegal-twice"))
    if list(dice) != sorted(dice):
        return Illegal("dice-order", message("throwdown-illegal-unsorted"))
    return None


def _play_fault(play: Play, dice: Dice) -> Illegal:
    if fault := _listing_fault(play.dice):
        return fault
    if missing := [die for die in play.dice if die not in dice]:
        text = message("throwdown-illegal-not-owned", die=dice_text(missing[0]), dice=dice_text(*dice))
        return Illegal("own-dice", text)
    return Illegal(f"{play.stance}-dice", message(f"throwdown-takes-{play.stance}"))


def _pick_fault(phase: str, choices: tuple[Dice, ...]) -> Illegal:
    allowed = tuple(dice_text(*dice) if dice else message("throwdown-pick-none") for dice in choices)
    rule = message(f"throwdown-allows-{phase}")
    return Illegal(phase, message("throwdown-illegal-pick", rule=rule, choices=allowed))
