"""Each event in a plain sentence."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.text import listed
from tumbledown.games.throwdown import events
from tumbledown.games.throwdown.arenas import ARENAS
from tumbledown.games.throwdown.dice import UNKNOWN, VALUES_OF, Dice, name_dice, owned
from tumbledown.games.throwdown.schools import SCHOOLS

EFFECT_OF_EVENT: Final = {
    kind: effect for effect in (*ARENAS.values(), *SCHOOLS.values()) for kind in effect.event_types
}

VERDICTS: Final[dict[events.Outcome, str]] = {
    "clash-won": "The higher attack wins.",
    "clash-tied": "The attacks are equal, so nobody loses a die.",
    "block-holds": "The block holds.",
    "block-fails": "The attack breaks through.",
    "riposte-holds": "The riposte turns the attack aside.",
    "riposte-fails": "The riposte is too low.",
    "riposte-blocked": "The block beats the riposte.",
    "standoff": "Nobody attacks, so nobody loses a die.",
}


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Committed(seat):
            return f"{names[seat]} has chosen."
        case events.Revealed(plays, values, outcome):
            shown = [
                f"{name} {play.stance}s with the {name_dice(play.dice)}: {_total(faces)}."
                for name, play, faces in zip(names, plays, values, strict=True)
            ]
            return " ".join([*shown, VERDICTS[outcome]])
        case events.Discarded(seat, die):
            return f"{names[seat]} loses the d{die}{_why_lost(event)}."
        case events.Rerolled(dice, values):
            return " ".join(_rerolled(*each) for each in zip(names, dice, values, strict=True) if each[1])
        case events.Retrieved(seat, dice):
            return f"{names[seat]} takes back the {name_dice(dice)}."
        case events.RerollAdded(seat, die):
            return f"{names[seat]} adds the d{die} to the re-roll."
        case events.CriticalHit(seat):
            return f"A critical hit! Every die that {names[seat]} placed shows its maximum."
        case events.RoundStarted(number, hands):
            dice = owned(hands[0])
            first, second = (_faces(VALUES_OF[dice](hand)) for hand in hands)
            order = f"From the d{dice[0]} up, " if dice[1:] else ""
            return f"Round {number}. {order}{names[0]} rolls {first}. {names[1]} rolls {second}."
        case events.RoundWon(seat, wins):
            score = f"{wins[seat]}–{wins[1 - seat]}"
            return f"{names[1 - seat]} has no dice left. {names[seat]} wins the round, making it {score}."
        case events.SchoolChosen(seat, "none"):
            return f"{names[seat]} fights with no school."
        case events.SchoolChosen(seat, school):
            return f"{names[seat]} joins the school of {SCHOOLS[school].about.title}."
        case events.TimedOut(seat):
            return f"{names[seat]} is out of time, so the choice is made for them."
        case events.LimitReached(exchanges):
            return f"The round has reached its limit of exchanges, {exchanges}, so the match is unfinished."
    return EFFECT_OF_EVENT[type(event)].tell(event, names)


def _faces(values: Sequence[int]) -> str:
    return listed([str(value) for value in values])


def _total(values: Sequence[int]) -> str:
    return " + ".join(map(str, values)) + (f" = {sum(values)}" if values[1:] else "")


def _rerolled(name: str, dice: Dice, values: events.Values) -> str:
    if UNKNOWN in values:
        return f"{name} re-rolls the {name_dice(dice)} in secret."
    return f"{name} re-rolls the {name_dice(dice)}: {_faces(values)}."


def _why_lost(event: events.Discarded) -> str:
    own, other = event.values[event.seat], event.values[1 - event.seat]
    if event.cause == "critical":
        return " to the critical hit"
    if event.cause == "spare":
        return f", because the block didn't need it to stop the attack of {sum(other)}"
    reasons = {
        "clash-won": f"their attack of {sum(own)} was lower than the other attack of {sum(other)}",
        "block-holds": f"their attack of {sum(own)} didn't beat the block of {sum(other)}",
        "block-fails": f"their block of {sum(own)} fell short of the attack of {sum(other)}",
        "riposte-holds": f"the riposte of {sum(other)} countered their attack",
        "riposte-fails": f"their riposte of {sum(own)} was lower than every attack die",
        "riposte-blocked": "a riposte always loses to a block",
    }
    which = ", their smallest die" if event.anywhere else ", their smallest on the card" if own[1:] else ""
    return f"{which}, because {reasons[event.cause]}"
