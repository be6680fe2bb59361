"""An action as numbers: a verb, the square of each thing that it names, and for a shot, its aim."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, get_args

from msgspec.structs import replace

from tumbledown.core.actions import Action, Undo, kind_of
from tumbledown.core.offers import Offer
from tumbledown.games.brick_battles.actions import Fire
from tumbledown.games.brick_battles.battlefield.field import Field, Square, square_at
from tumbledown.games.brick_battles.battlefield.ground import places_of
from tumbledown.games.brick_battles.events import GunKind
from tumbledown.games.brick_battles.power_ups import CARRIED, STARTING
from tumbledown.games.brick_battles.view import BrickBattlesView

VERBS: Final = (
    *("end-turn", "quick-set-up", "place-turret", "place-wall x", "place-wall y"),
    *(f"place-power-up {item}" for item in STARTING),
    *("move", "climb", "swap"),
    *(f"give {item}" for item in CARRIED),
    *(f"fire {kind}" for kind in get_args(GunKind)),
    *("light-bomb", "throw-bomb", "swing-pickaxe", "swing-pickaxe debris"),
    *("repair", "clear", "set-down-wall", "take-up-wall"),
)
SUGGESTED_AIM: Final = len(VERBS)
# Whole degrees of heading, whole degrees of elevation, and hundredths of power.
HEADINGS: Final = range(SUGGESTED_AIM + 1, SUGGESTED_AIM + 361)
ELEVATIONS: Final = range(HEADINGS.stop, HEADINGS.stop + 91)
POWERS: Final = range(ELEVATIONS.stop, ELEVATIONS.stop + 101)
FIRST_SQUARE: Final = POWERS.stop

_PLACES: Final = ("figure", "gun", "target", "wall", "at", "to")


def place_of(field: Field, side: int, square: Square) -> int:
    """A square's place in a plane, as a side sees the field. Bricks over the edge count as on it."""
    x, y = min(max(square[0], 0), field.width - 1), min(max(square[1], 0), field.length - 1)
    return (field.length - 1 - y if side else y) * field.width + x


def options(
    view: BrickBattlesView, side: int, offers: Sequence[Offer], picked: tuple[int, ...]
) -> Mapping[int, Action | None]:
    found: dict[int, Action | None] = {}
    for offer in offers:
        if isinstance(offer.action, Undo):
            continue
        if picked and VERBS[picked[0]].partition(" ")[0] != kind_of(offer.action):
            continue
        for numbers, action in _numbered(view, side, offer):
            if isinstance(action, Fire) and picked[:2] == numbers:
                return _aims(offer, action, side, picked[2:])
            if numbers[: len(picked)] == picked:
                complete = len(numbers) == len(picked) + 1 and not isinstance(action, Fire)
                found[numbers[len(picked)]] = action if complete else None
    return found


def _numbered(view: BrickBattlesView, side: int, offer: Offer) -> Iterator[tuple[tuple[int, ...], Action]]:
    debris = {brick.id for brick in view.board.bricks if brick.kind == "debris"}
    squares = places_of(view.board)
    squares |= {gun.id: square_at(*gun.muzzle[:2]) for gun in view.guns if gun.kind == "launcher"}
    kinds = {gun.id: gun.kind for gun in view.guns}

    # No offer of this game has choices for more than one place.
    varied = [replace(offer.action, **{name: v}) for name in _PLACES for v in offer.choices.get(name, ())]
    for action in varied or [offer.action]:
        detail = getattr(action, "along", None) or getattr(action, "item", "")
        if isinstance(action, Fire):
            detail = kinds[action.gun]
        elif getattr(action, "target", None) in debris:
            detail = "debris"
        named = (getattr(action, name) for name in _PLACES if hasattr(action, name))
        places = (
            place_of(view.field, side, squares[each] if isinstance(each, str) else each) for each in named
        )
        verb = VERBS.index(f"{kind_of(action)} {detail}".strip())
        yield (verb, *(FIRST_SQUARE + place for place in places)), action


def _aims(offer: Offer, fire: Fire, side: int, aim: tuple[int, ...]) -> Mapping[int, Action | None]:
    if not aim:
        return {SUGGESTED_AIM: fire, **dict.fromkeys(HEADINGS)}
    if len(aim) == 1:
        return {
            number: None for degrees, number in enumerate(ELEVATIONS) if degrees in offer.ranges["elevation"]
        }
    heading = HEADINGS.index(aim[0]) * (-1 if side else 1) % 360
    elevation = ELEVATIONS.index(aim[1])
    return {
        number: Fire(fire.gun, float(heading), float(elevation), hundredths / 100)
        for hundredths, number in enumerate(POWERS)
    }
