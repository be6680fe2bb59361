"""Decisions and their choices in a few words."""

from typing import Final

from tumbledown.core.actions import Action
from tumbledown.games.throwdown import actions
from tumbledown.games.throwdown.dice import SLOT, Dice, name_dice
from tumbledown.games.throwdown.schools import SCHOOLS
from tumbledown.games.throwdown.view import View

_VERBS: Final[dict[type[Action], tuple[str, str]]] = {
    actions.Strike: ("Strike", ""),
    actions.Retrieve: ("Take back", "Take nothing back"),
    actions.Reroll: ("Also re-roll", "Re-roll nothing more"),
}


def label(action: Action, view: View) -> str:
    match action:
        case actions.Play(stance, dice):
            return f"{stance.capitalize()} with the {name_dice(dice)}{_total(dice, view)}"
        case actions.ChooseSchool(school):
            return f"Join {SCHOOLS[school].about.title}" if school in SCHOOLS else "No school"
        case actions.MatchAttack(dice):
            placed = view.exchange.plays[view.to_act[0]].dice if view.exchange else ()
            spare = tuple(die for die in placed if die not in dice)
            return f"Keep the {name_dice(dice)}{_total(dice, view)}, discard the {name_dice(spare)}"
    assert isinstance(action, actions.Pick)
    verb, decline = _VERBS.get(type(action)) or (view.about[0].verb if view.about else "Pick", "Pass")
    return f"{verb} the {name_dice(action.dice)}" if action.dice else decline


def _total(dice: Dice, view: View) -> str:
    return "" if view.seat is None else f" ({sum(view.hands[view.seat][SLOT[die]] for die in dice)})"


def question(view: View) -> str:
    """What the seat to act is being asked after a reveal."""
    assert view.exchange
    match view.phase:
        case "match-attack":
            attack = sum(view.exchange.values[1 - view.to_act[0]])
            return f"Which block dice meet the attack of {attack}? The others are discarded."
        case "strike":
            return "A critical hit! Which of your opponent's dice do you discard?"
        case "retrieve" if view.exchange.outcome == "riposte-blocked":
            return "You may take back up to two of your discards."
        case "retrieve":
            return "You may take back one of your discards."
        case "reroll":
            return "You may re-roll one more of your dice."
    return f"{view.about[0].title}: {view.about[0].question}"
