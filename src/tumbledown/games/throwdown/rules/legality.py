"""What a seat may do, and the rule that anything else breaks."""

from functools import cache
from itertools import combinations
from typing import Final

from tumbledown.core.actions import Action, kind_of
from tumbledown.core.errors import Illegal
from tumbledown.core.offers import Offer
from tumbledown.games.throwdown.actions import ACTIONS, STANCES, ChooseSchool, Pick, Play, Stance
from tumbledown.games.throwdown.dice import ABSENT, SIDES, VALUES_OF, Dice, name_dice, owned
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.state import State

_AWAITED: Final[dict[str, type[Action]]] = {str(kind.__struct_config__.tag): kind for kind in ACTIONS}

_DICE_ALLOWED: Final[dict[Stance, tuple[range, str]]] = {
    "attack": (range(1, 3), "An Attack takes one or two dice."),
    "block": (range(2, len(SIDES) + 1), "A Block takes two or more dice."),
    "riposte": (range(1, 2), "A Riposte takes exactly one die."),
}

_PICK_RULES: Final = {
    "match-attack": "Pick block dice that reach the attack's total with no die to spare.",
    "strike": "A critical hit discards exactly one of the opponent's dice.",
    "use-school": "Your school doesn't allow that now.",
    "retrieve": "A Block wins back one of your discards from an Attack, and up to two from a Riposte.",
    "reroll": "A Riposte that holds may re-roll one of your other dice.",
    "use-arena": "The arena doesn't allow that now.",
}


@cache
def plays_with(dice: Dice) -> tuple[Play, ...]:
    """Every play of a seat that owns these dice: attacks, then blocks, then ripostes."""
    return tuple(
        Play(stance, placed)
        for stance in STANCES
        for size in _DICE_ALLOWED[stance][0]
        for placed in combinations(dice, size)
    )


_PLAY_OFFERS: Final = {dice: tuple(map(Offer, plays_with(dice))) for dice in VALUES_OF}
# Each play that a full hand allows, with the way to read its dice from any hand.
_VALUES_PLAYED: Final = {play: VALUES_OF[play.dice] for play in plays_with(SIDES)}


@cache
def _pick_offers(phase: str, choices: tuple[Dice, ...]) -> tuple[Offer, ...]:
    kind = _AWAITED[phase]
    assert issubclass(kind, Pick)
    return tuple(Offer(kind(dice)) for dice in choices)


def offers(state: State, actor: int) -> tuple[Offer, ...]:
    if state.phase == "play":
        return _PLAY_OFFERS[owned(state.hands[actor])]
    if state.phase == "choose-school":
        return tuple(Offer(ChooseSchool(school)) for school in (*SCHOOLS, "none"))
    return _pick_offers(state.phase, state.choices[actor])


def check(state: State, seat: int, action: Action) -> None:
    """Raise `Illegal` unless the action is on offer."""
    if type(action) is Play and state.phase == "play":
        values_of = _VALUES_PLAYED.get(action)
        if not values_of or ABSENT in values_of(state.hands[seat]):
            raise _play_fault(action, owned(state.hands[seat]))
    elif type(action) is not _AWAITED[state.phase]:
        raise Illegal("exchange-order", f"The duel is waiting for '{state.phase}', not '{kind_of(action)}'.")
    elif type(action) is ChooseSchool:
        if action.school != "none" and action.school not in SCHOOLS:
            raise Illegal("choose-school", f"Choose one of these schools: {', '.join(SCHOOLS)}, none.")
    elif isinstance(action, Pick) and action.dice not in state.choices[seat]:
        allowed = "; ".join(name_dice(dice) or "none" for dice in state.choices[seat])
        raise _listing_fault(action.dice) or Illegal(
            state.phase, f"{_PICK_RULES[state.phase]} Your choices: {allowed}."
        )


def _listing_fault(dice: Dice) -> Illegal | None:
    if not set(dice) <= set(SIDES):
        return Illegal("own-dice", f"Name each die by its sides: the dice are the {name_dice(SIDES)}.")
    if len(set(dice)) < len(dice):
        return Illegal("own-dice", "You named the same die twice.")
    if list(dice) != sorted(dice):
        return Illegal("dice-order", "List the dice from the smallest to the largest.")
    return None


def _play_fault(play: Play, dice: Dice) -> Illegal:
    if fault := _listing_fault(play.dice):
        return fault
    if missing := [die for die in play.dice if die not in dice]:
        return Illegal("own-dice", f"You have no d{missing[0]}. You have the {name_dice(dice)}.")
    return Illegal(f"{play.stance}-dice", _DICE_ALLOWED[play.stance][1])
