"""Each event as a message.

A server words these at every move. So the common ones are one simple message each, whose parts are cached.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from tumbledown.core.actions import Event
from tumbledown.core.messages import Argument, Message, Text, message
from tumbledown.games.throwdown import events
from tumbledown.games.throwdown.dice import UNKNOWN, VALUES_OF, Dice, dice_text, owned, without
from tumbledown.games.throwdown.known_effects import EFFECTS


def event_text(event: Event, names: Sequence[Text]) -> Message:
    match event:
        case events.Committed(seat):
            return message("throwdown-committed", name=names[seat])
        case events.Revealed():
            return _revealed(event, names)
        case events.Discarded(seat):
            return _discarded(event, names[seat])
        case events.Rerolled():
            text = _rerolled(event, names)
            return _after_declining(event.declined, text, names) if event.declined else text
        case events.Retrieved(seat, dice):
            return message("throwdown-retrieved", name=names[seat], dice=dice_text(*dice))
        case events.RerollAdded(seat, die):
            return message("throwdown-reroll-added", name=names[seat], die=dice_text(die))
        case events.CriticalHit(seat):
            return message("throwdown-critical-hit", name=names[seat])
        case events.RoundStarted():
            return _round_started(event, names)
        case events.RoundWon(seat, wins, declined):
            won, lost = wins[seat], wins[1 - seat]
            text = message(
                "throwdown-round-won", winner=names[seat], loser=names[1 - seat], won=won, lost=lost
            )
            return _after_declining(declined, text, names) if declined else text
        case events.SchoolChosen(seat, "none"):
            return message("throwdown-no-school-chosen", name=names[seat])
        case events.SchoolChosen(seat, school):
            return message("throwdown-school-chosen", name=names[seat], school=EFFECTS[school].text("title"))
        case events.TimedOut(seat):
            return message("throwdown-timed-out", name=names[seat])
        case events.LimitReached(exchanges):
            return message("throwdown-limit-reached", exchanges=exchanges)
    return _effect_text(event, names)


def _effect_text(event: Event, names: Sequence[Text]) -> Message:
    match event:
        case events.KnockKept(seat, dice):
            return message("throwdown-knock-kept", name=names[seat], dice=dice_text(*dice))
        case events.KnockRolled(seat, die, face) if face == die:
            return message("throwdown-knock-maximum", name=names[seat], die=dice_text(die), face=face)
        case events.KnockRolled(seat, die, face):
            return message("throwdown-knock-missed", name=names[seat], die=dice_text(die), face=face)
        case events.RerollForced(seat, showing, die, face):
            return message(
                "throwdown-reroll-forced",
                name=names[seat],
                face=face,
                showing=dice_text(showing),
                opponent=names[1 - seat],
                die=dice_text(die),
            )
    assert isinstance(event, events.EffectUsed)
    args: dict[str, Argument] = {"name": names[event.seat], "dice": dice_text(*event.dice)}
    if UNKNOWN in event.values:
        text = message("throwdown-change-hidden", **args)
    elif event.values:
        text = message(f"throwdown-change-{event.change}", faces=_faces(event.values), **args)
    else:
        text = message(f"throwdown-change-{event.change}", **args)
    return message("throwdown-titled", title=EFFECTS[event.effect].text("title"), text=text)


def _after_declining(declined: Sequence[events.Declined], ending: Message, names: Sequence[Text]) -> Message:
    said = tuple(message(f"throwdown-declined-{each.choice}", name=names[each.seat]) for each in declined)
    return message("throwdown-after-declining", declined=said, ending=ending)


def _round_started(event: events.RoundStarted, names: Sequence[Text]) -> Message:
    dice, others = map(owned, event.hands)
    first, second = VALUES_OF[dice](event.hands[0]), VALUES_OF[others](event.hands[1])
    rolls: dict[str, Argument] = {
        "first": names[0],
        "firstFaces": _faces(first),
        "second": names[1],
        "secondFaces": _faces(second),
    }
    if dice != others:
        name, lacking = (
            (names[1], without(dice, others)) if dice[0] < others[0] else (names[0], without(others, dice))
        )
        return message(
            "throwdown-round-started-handicap",
            round=event.round,
            name=name,
            dice=dice_text(*lacking),
            **rolls,
        )
    if len(dice) == 1:
        return message("throwdown-round-started-one-die", round=event.round, **rolls)
    return message("throwdown-round-started", round=event.round, die=dice_text(dice[0]), **rolls)


def _revealed(event: events.Revealed, names: Sequence[Text]) -> Message:
    first, second = event.plays
    return message(
        f"throwdown-revealed-{first.stance}-{second.stance}",
        first=names[0],
        firstDice=dice_text(*first.dice),
        firstSum=_sum(event.values[0]),
        second=names[1],
        secondDice=dice_text(*second.dice),
        secondSum=_sum(event.values[1]),
        verdict=_verdict(event.outcome),
    )


@lru_cache(maxsize=1024)
def _faces(values: events.Values) -> Message:
    return message("throwdown-faces", faces=values)


def _sum(values: events.Values) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}" if values[1:] else str(values[0])


@cache
def _verdict(outcome: events.Outcome) -> Message:
    return message(f"throwdown-verdict-{outcome}")


def _discarded(event: events.Discarded, name: Text) -> Message:
    own, other = event.values[event.seat], event.values[1 - event.seat]
    if event.cause == "critical":
        return message("throwdown-struck", name=name, die=dice_text(event.die))
    if event.cause == "spare":
        return message("throwdown-spare-lost", name=name, die=dice_text(event.die), attack=sum(other))
    lost = _lost_die(event.die, event.anywhere, len(own) > 1)
    return message(f"throwdown-lost-{event.cause}", name=name, lost=lost, own=sum(own), other=sum(other))


@cache
def _lost_die(die: int, anywhere: bool, one_of_several: bool) -> Message:
    if anywhere:
        return message("throwdown-smallest-owned", sides=die)
    return message("throwdown-smallest-on-card", sides=die) if one_of_several else dice_text(die)


def _rerolled(event: events.Rerolled, names: Sequence[Text]) -> Message:
    dice, values = event.dice, event.values
    if event.secret or not all(dice):
        rolls = tuple(_roll(*each) for each in zip(names, dice, values, strict=True) if each[1])
        return message("throwdown-rerolled", rolls=rolls)
    return message(
        "throwdown-both-rerolled",
        first=names[0],
        firstDice=dice_text(*dice[0]),
        firstFaces=_faces(values[0]),
        second=names[1],
        secondDice=dice_text(*dice[1]),
        secondFaces=_faces(values[1]),
    )


def _roll(name: Text, dice: Dice, values: events.Values) -> Message:
    if UNKNOWN in values:
        return message("throwdown-rerolled-secretly", name=name, dice=dice_text(*dice))
    return message("throwdown-rerolled-openly", name=name, dice=dice_text(*dice), faces=_faces(values))
