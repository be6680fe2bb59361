"""Every school and arena that this process knows: the rulebook's, ours, and designers' own.

Only the host adds one, by installing its package or naming it in the environment, which workers inherit.
"""

import logging
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from tumbledown.core.errors import Invalid, quoted
from tumbledown.core.registry import ID_PATTERN, import_named, installed
from tumbledown.core.tracebacks import explained
from tumbledown.games.throwdown.arenas.beanstalk import Beanstalk
from tumbledown.games.throwdown.arenas.rocky_outcrop import RockyOutcrop
from tumbledown.games.throwdown.arenas.rope_bridge import RopeBridge
from tumbledown.games.throwdown.effects import Effect
from tumbledown.games.throwdown.extras import Arena, School
from tumbledown.games.throwdown.schools.hard_knocks import HardKnocks
from tumbledown.games.throwdown.schools.steady_hand import SteadyHand
from tumbledown.games.throwdown.schools.topsy_turvy import TopsyTurvy

ENTRY_POINTS: Final = "tumbledown.throwdown"
VARIABLE: Final = "TUMBLEDOWN_THROWDOWN"


def _known() -> dict[str, Effect]:
    shipped = (HardKnocks(), RockyOutcrop(), SteadyHand(), TopsyTurvy(), Beanstalk(), RopeBridge())
    known: dict[str, Effect] = {effect.id: effect for effect in shipped}
    for name in _named():
        _add(known, name, partial(import_named, name, str(Path.cwd())))
    for point in installed(ENTRY_POINTS):
        try:
            _add(known, point.value, point.load)
        except Invalid as error:  # one broken package mustn't take the game down
            logging.getLogger(__name__).warning("%s", error)
    return known


def _named() -> Iterator[str]:
    for name in filter(None, map(str.strip, os.environ.get(VARIABLE, "").split(","))):
        if not re.fullmatch(r".+:\w+", name):
            raise Invalid(f"{VARIABLE} takes names like my_module:MySchool, not {quoted(name, 200)}.")
        yield name


def _add(known: dict[str, Effect], name: str, load: Callable[[], object]) -> None:
    try:
        kind = load()
        if not (isinstance(kind, type) and issubclass(kind, School | Arena)):
            raise Invalid("it isn't a subclass of School or Arena.")
        effect = kind()
        if fault := _fault(effect, known):
            raise Invalid(fault)
    except Exception as error:
        cause = str(error) if isinstance(error, Invalid) else explained(error)
        raise Invalid(f"Can't load the school or arena {quoted(name, 200)}: {cause}") from None
    known[effect.id] = effect


def _fault(effect: School | Arena, known: dict[str, Effect]) -> str | None:
    asks = type(effect).choices is not Arena.choices
    needed = ("id", "title", "blurb", *(("question", "verb") if asks else ()))
    if missing := [
        part for part in needed if not isinstance(text := getattr(effect, part, ""), str) or not text
    ]:
        return f"it must set {', '.join(missing)}."
    if not ID_PATTERN.fullmatch(effect.id):
        return f"an id is lower-case letters, digits and dashes, not {quoted(effect.id)}."
    # One that is both named and installed is no clash.
    if effect.id == "none" or type(known.get(effect.id, effect)) is not type(effect):
        return f"the id '{effect.id}' is taken."
    return None


EFFECTS: Final = _known()
EXTRA_SCHOOLS: Final = {name: effect for name, effect in EFFECTS.items() if isinstance(effect, School)}
EXTRA_ARENAS: Final = {name: effect for name, effect in EFFECTS.items() if isinstance(effect, Arena)}
