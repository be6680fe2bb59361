"""What the lab counts in a duel."""

from collections.abc import Mapping, Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.games.throwdown.dice import owned
from tumbledown.games.throwdown.events import Discarded, Revealed, SchoolChosen
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.state import State

TITLES: Final[Mapping[str, str]] = {
    "stances": "Plays of {}",
    "dice_placed": "Plays with the {}",
    "dice_lost_to": "Dice lost to a {}",
    "schools": "Players who chose {}",
    "schools.none": "Players who chose no school",
    "actions.play": "Plays",
    "actions.match-attack": "Choices of which Block dice to keep",
    "actions.retrieve": "Chances to take back a discard",
    "actions.reroll": "Chances of an extra re-roll",
    "actions.strike": "Choices of a die to strike",
    "actions.choose-school": "Choices of a school",
    "actions.use-school": "Chances to use a school",
    "actions.use-arena": "Chances to use the arena",
    "exchanges_per_round": "Exchanges in a round",
    "winners_dice_left": "Dice that the winner has left",
    "won_after_losing_first_round": "Share won after losing the first round",
}


def usage_names(rules: ThrowdownRules) -> dict[str, Sequence[str]]:
    causes = ["clash-won", "block-holds", "spare", "riposte-blocked"]
    causes += ["block-fails", "riposte-fails"] if rules.hit != "none" else []
    causes += ["riposte-holds"] if rules.riposte_counters else []
    causes = [cause for cause in causes if all(stance in rules.stances for stance in _NEEDS.get(cause, ()))]
    causes += ["critical"] if rules.criticals else []
    return {
        "stances": rules.stances,
        "dice_placed": [f"d{die}" for die in rules.dice],
        "dice_lost_to": [_LOST_TO[cause] for cause in causes],
    } | ({"schools": [*rules.schools_offered, "none"]} if rules.schools_offered else {})


# The stances that a cause takes, besides Attack.
_NEEDS = (
    dict.fromkeys(("block-holds", "block-fails", "spare"), ("block",))
    | dict.fromkeys(("riposte-holds", "riposte-fails"), ("riposte",))
    | {"riposte-blocked": ("block", "riposte")}
)
_LOST_TO = {
    "clash-won": "lower attack",
    "block-holds": "blocked attack",
    "riposte-holds": "countered attack",
    "block-fails": "failed block",
    "spare": "spare block die",
    "riposte-fails": "failed riposte",
    "riposte-blocked": "blocked riposte",
    "critical": "critical hit",
}


def usage(event: Event) -> list[tuple[int, str, str]]:
    if type(event) is Discarded:
        return [(event.seat, "dice_lost_to", _LOST_TO[event.cause])]
    if type(event) is SchoolChosen:
        return [(event.seat, "schools", event.school)]
    used: list[tuple[int, str, str]] = []
    if type(event) is Revealed:
        for seat, play in enumerate(event.plays):
            used.append((seat, "stances", play.stance))
            used += [(seat, "dice_placed", f"d{die}") for die in play.dice]
    return used


def measures(state: State) -> dict[str, float]:
    carryover = state.carryover
    winner = state.result.winner if state.result else None
    rounds = sum(carryover.wins) + (winner is None)
    figures = {
        "rounds": float(rounds),
        "exchanges_per_round": (carryover.earlier_exchanges + state.exchanges) / rounds,
    }
    if winner is not None:
        figures["winners_dice_left"] = len(owned(state.hands[winner]))
        figures["won_after_losing_first_round"] = float(carryover.first_round_winner != winner)
    return figures
