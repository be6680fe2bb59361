"""What the lab can deny to a duellist, and how the expert adapts to that."""

from typing import Any

from tumbledown.core.bots import Bot
from tumbledown.core.play_options import Adaptation, PlayOption
from tumbledown.games.throwdown.actions import (
    ChooseSchool,
    Pick,
    Play,
    Reroll,
    Retrieve,
    Stance,
    UseArena,
)
from tumbledown.games.throwdown.bots.expert import Expert
from tumbledown.games.throwdown.bots.restricted import adapt_expert
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.known_effects import EFFECTS


def options(rules: ThrowdownRules) -> list[PlayOption]:
    found = [*map(_stance, rules.stances)]
    if "block" in rules.stances:
        found.append(_pick("retrieve", "Taking back a discard", Retrieve))
    if "riposte" in rules.stances:
        found.append(_pick("reroll", "A Riposte's extra re-roll", Reroll))
    if rules.arena_in_use != "none":
        found.append(_pick("use-arena", "Using the arena", UseArena))
    return found + [_school(school) for school in rules.schools_offered]


def adapt(rules: ThrowdownRules, option: str, bot: Bot[Any, Any]) -> Adaptation | None:
    stance = next((stance for stance in rules.stances if stance == option), None)
    return adapt_expert(rules, stance) if stance and type(bot) is Expert else None


def _stance(stance: Stance) -> PlayOption:
    return PlayOption(
        stance, stance.capitalize(), lambda action, _: isinstance(action, Play) and action.stance == stance
    )


def _pick(name: str, title: str, kind: type[Pick]) -> PlayOption:
    """A pick of no dice declines."""
    return PlayOption(name, title, lambda action, _: isinstance(action, kind) and bool(action.dice))


def _school(school: str) -> PlayOption:
    return PlayOption(school, EFFECTS[school].about.title, lambda action, _: action == ChooseSchool(school))
