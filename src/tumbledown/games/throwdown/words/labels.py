"""Decisions and their choices in a few words."""

from tumbledown.core.actions import Action
from tumbledown.core.messages import Message, message
from tumbledown.games.throwdown import actions
from tumbledown.games.throwdown.dice import SLOT, Dice, dice_text, without
from tumbledown.games.throwdown.known_effects import EFFECTS
from tumbledown.games.throwdown.view import View


def label(action: Action, view: View) -> Message:
    match action:
        case actions.Play(stance, dice):
            return message(f"throwdown-label-{stance}", dice=_with_total(dice, view))
        case actions.ChooseSchool(school) if school in EFFECTS:
            return message("throwdown-label-school", school=EFFECTS[school].text("title"))
        case actions.ChooseSchool():
            return message("throwdown-label-no-school")
        case actions.MatchAttack(dice):
            placed = view.exchange.plays[view.to_act[0]].dice if view.exchange else ()
            spare = dice_text(*without(placed, dice))
            return message("throwdown-label-match-attack", dice=_with_total(dice, view), spare=spare)
        case actions.Strike(dice):
            return message("throwdown-label-strike", dice=dice_text(*dice))
        case actions.Retrieve(()):
            return message("throwdown-label-retrieve-none")
        case actions.Retrieve(dice):
            return message("throwdown-label-retrieve", dice=dice_text(*dice))
        case actions.Reroll(()):
            return message("throwdown-label-reroll-none")
        case actions.Reroll(dice):
            return message("throwdown-label-reroll", dice=dice_text(*dice))
    assert isinstance(action, actions.Pick)
    if not action.dice:
        return message("throwdown-label-pass")
    if not view.about:
        return message("throwdown-label-pick", dice=dice_text(*action.dice))
    verb = EFFECTS[view.about[0].id].text("verb")
    return message("throwdown-label-effect", verb=verb, dice=dice_text(*action.dice))


def _with_total(dice: Dice, view: View) -> Message:
    if view.seat is None:
        return dice_text(*dice)
    total = sum(view.hands[view.seat][SLOT[die]] for die in dice)
    return message("throwdown-dice-and-total", dice=dice_text(*dice), total=str(total))


def question(view: View) -> Message:
    """What the seat to act is being asked after a reveal."""
    assert view.exchange
    assert view.picking
    match view.phase:
        case "match-attack":
            return message("throwdown-ask-match-attack", attack=sum(view.exchange.values[1 - view.to_act[0]]))
        case "strike":
            return message("throwdown-ask-strike")
        case "retrieve":
            return message("throwdown-ask-retrieve", most=view.picking.most_retrieved)
        case "reroll":
            return message("throwdown-ask-reroll")
    effect = view.about[0].id
    return message(
        "throwdown-titled", title=EFFECTS[effect].text("title"), text=EFFECTS[effect].text("question")
    )
