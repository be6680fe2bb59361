"""Each event in a sentence."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import Event
from tumbledown.core.text import count
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.power_ups import NAMES, SIDE_NAMES, PowerUp

_KINDS: Final = {"L": "launcher", "T": "turret", "P": "power plant", "W": "wall", "D": "Defensive Wall"}
SIDE_LETTERS: Final = "KV"
_SHORT: Final = ("Knight", "Vampire")
_BY: Final = {
    "artillery": "artillery",
    "bomb": "the Bomb",
    "atomic-bomb": "the Atomic Bomb",
    "pickaxe": "the Pickaxe",
}


def piece(name: str) -> str:
    """A piece's id, with what it is: "Knight K2", "turret VT1"."""
    if name[1:].isdigit() and name[0] in SIDE_LETTERS:
        return f"{_SHORT[SIDE_LETTERS.index(name[0])]} {name}"
    if "." in name:
        return f"the debris round {name}"
    return f"{_KINDS.get(name[1:2], 'piece')} {name}"


def square(at: Square) -> str:
    return f"{at[0]},{at[1]}"


def an(item: PowerUp) -> str:
    name = NAMES[item]
    return name if item == "boots" else f"{'an' if name[0] in 'AE' else 'a'} {name}"


def tell(event: Event, names: Sequence[str]) -> str:
    sentence = _order_of_play(event, names) or _movement(event) or _power_up(event) or _damage(event, names)
    # A player's name keeps its own case.
    return sentence if isinstance(event, e.Fired | e.Drank) else sentence[:1].upper() + sentence[1:]


def _team(side: int) -> str:
    return f"the {SIDE_NAMES[side]}"


def _order_of_play(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.PlatesRolled(side, plates):
            rolls = ", ".join(f"{NAMES[item]} {plate}" for item, plate in plates)
            return f"{_team(side)} rolled for their power-ups' baseplates: {rolls}."
        case e.TurretPlaced(turret):
            return f"{_team(turret.side)} placed {piece(turret.id)} at {square(turret.at)}."
        case e.WallBuilt(wall):
            return f"{_team(wall.side)} built {piece(wall.id)} at {square((wall.area.x, wall.area.y))}."
        case e.PowerUpPlaced(side, pickup):
            return f"{_team(side)} placed their {NAMES[pickup.item]} at {square(pickup.at)}."
        case e.RolledOff(rolls, first):
            return f"{_team(first)} go first, with a {rolls[-1][first]} against a {rolls[-1][1 - first]}."
        case e.TurnBegan(number, phase, side):
            return f"Round {number}: {_team(side)} {'move' if phase == 'movement' else 'attack'}."
        case e.TimeRanOut(side):
            return f"Time ran out for {_team(side)}."
        case e.Drank(seat, why):
            return f"{names[seat]} takes a drink for {'missing the field' if why == 'miss' else 'the loss'}."
    return ""


def _movement(event: Event) -> str:
    match event:
        case e.Moved(figure, _, to, stance, using):
            verb = "sailed" if using == "boat" else "swam" if stance == "swimming" else "moved"
            return f"{piece(figure)} {verb} to {square(to)}{f' with the {NAMES[using]}' if using else ''}."
        case e.Manned(figure, turret):
            return f"{piece(figure)} manned {piece(turret)}."
        case e.Climbed(figure):
            return f"{piece(figure)} climbed to the top of the enemy tower!"
        case e.Arrived(figure):
            return f"{piece(figure.id)}, a {figure.rank}, joined the battle."
    return ""


def _power_up(event: Event) -> str:
    match event:
        case e.Equipped(figure, item, source):
            return f"{piece(figure)} {'picked up' if source else 'was given'} {an(item)}."
        case e.Dropped(figure, pickup):
            return f"{piece(figure)} left {an(pickup.item)} at {square(pickup.at)}."
        case e.Used(side, "extra-strike"):
            return f"{_team(side)} called in an Extra artillery strike."
        case e.Used(_, "pickaxe", str(figure)):
            return f"{piece(figure)} swung the Pickaxe."
        case e.Expired(figure, item):
            return f"{piece(figure)}'s {NAMES[item]} {'are' if item == 'boots' else 'is'} gone."
        case e.BombLit(figure, roll):
            return f"{piece(figure)} lit a Bomb, and rolled a {roll}."
        case e.Repaired(figure, target):
            return f"{piece(figure)} mended {piece(target)}."
        case e.Cleared(figure, at, bricks):
            return f"{piece(figure)} cleared {count(len(bricks), 'brick')} round {square(at)}."
        case e.WallSetDown(wall):
            return f"{piece(wall.owner)} set down a Defensive Wall."
        case e.Delivered(side, item):
            return f"The audience bought {an(item)} for {_team(side)}."
    return ""


def _damage(event: Event, names: Sequence[str]) -> str:
    match event:
        case e.Fired():
            gun = f"{piece(event.gun)}'s Cannon" if event.kind == "cannon" else piece(event.gun)
            return f"{names[event.seat]} fired {gun}, and {_first_hit(event)}."
        case e.BricksFell(knocked_off) if knocked_off:
            return f"{count(knocked_off, 'brick')} broke away."
        case e.Exploded(figure, _, at):
            return f"{piece(figure)}'s Bomb went off at {square(at)}."
        case e.AtomicBombFell(_, bricks):
            return f"{len(bricks)} radioactive bricks rained on the middle of the field."
        case e.FigureLost(figure, cause):
            return f"{piece(figure.id)}, a {figure.rank}, fell to {_BY[cause]}."
        case e.StoodUp(figure, at, why):
            return (
                piece(figure)
                + {
                    "shield": " was saved by the Shield.",
                    "defensive-wall": " was saved by the Defensive Wall.",
                    "own-side": " was knocked over by friendly fire, and stood up again.",
                    "shoved": f" was only shoved, and stands at {square(at)}.",
                }[why]
            )
        case e.Destroyed(_, kind, cause) if kind == NAMES["boots"]:
            return f"{kind} were destroyed by {_BY[cause]}."
        case e.Destroyed(name, kind, cause):
            what = piece(name) if kind in ("wall", "turret") else f"a {kind}"
            return f"{what} was destroyed by {_BY[cause]}."
        case e.PlantOut(plant):
            return f"{piece(plant)} is out!"
    return ""


def _first_hit(event: e.Fired) -> str:
    if not event.struck:
        return "missed the field" if event.missed_field else "missed"
    first = event.struck[0]
    if first.startswith("R"):
        return "hit the radioactive bricks"
    return f"hit a brick of {piece(first.partition('.')[0])}" if "." in first else f"hit {piece(first)}"
