"""Actions as a player types them at the terminal, which is in English only."""

import re
from collections.abc import Sequence
from typing import Final

from tumbledown.core.actions import Action
from tumbledown.core.errors import Invalid, quoted, unknown
from tumbledown.core.messages import message
from tumbledown.core.offers import Offer, is_offered
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles.artillery.aiming import aim_at, cover_on, target_of
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.pieces import Figure, PowerPlant
from tumbledown.games.brick_battles.power_ups import POWER_UPS, PowerUp
from tumbledown.games.brick_battles.versions import VERSIONS
from tumbledown.games.brick_battles.view import BrickBattlesView

_FORMS: Final = {
    "quick": "quick",
    "turret": "turret X,Y",
    "wall": "wall X,Y [x|y]",
    "place": "place ITEM X,Y",
    "move": "move K1 X,Y",
    "climb": "climb K1",
    "fire": "fire GUN TARGET, or fire GUN HEADING ELEVATION POWER",
    "swap": "swap K1",
    "give": "give ITEM K1",
    "bomb": "bomb K1",
    "throw": "throw X,Y",
    "pickaxe": "pickaxe K1 TARGET",
    "repair": "repair K1 TARGET",
    "clear": "clear K1 X,Y",
    "down": "down K1 X,Y",
    "up": "up K1",
    "end": "end",
}
_UNDO_FORMS: Final = {"back": "back", "try": "try K1 X,Y (a last move that you can take back)"}
_FILLERS: Final = ("A", "THE", "TO", "AT", "TURN")
_BY_FIGURE: Final = {"climb": a.Climb, "swap": a.Swap, "bomb": a.LightBomb}


def typing_help(version: int) -> str:
    return "Type: " + " | ".join(_forms(version).values()) + "."


def parse(text: str, view: BrickBattlesView, offers: Sequence[Offer]) -> Action | None:
    words = [word for word in re.findall(r"[^\s,;()]+", text.upper()) if word not in _FILLERS]
    if not words or words[0].isdigit():
        return None
    if any(words[0] == figure.id for figure in view.board.figures):
        words.insert(0, "MOVE")
    if words[:2] in (["PLACE", "TURRET"], ["PLACE", "WALL"]):
        del words[0]
    if words[:2] == ["TAKE", "BACK"] or words == ["UNDO"]:
        words = ["BACK"]
    verb, forms = words[0].lower(), _forms(view.version)
    if verb not in forms:
        raise unknown("command", verb, forms)
    try:
        action = _read_undo(verb, words[1:], offers) or _read(verb, words[1:], view)
    except Invalid:
        raise
    except ValueError:
        action = None
    if action is None:
        raise Invalid(f"Type that as: {forms[verb]}.")
    return action


def _forms(version: int) -> dict[str, str]:
    return _FORMS | _UNDO_FORMS if VERSIONS[version].has_undo else _FORMS


def _read_undo(verb: str, words: list[str], offers: Sequence[Offer]) -> Action | None:
    match verb, words:
        case "try", [figure, x, y]:
            held = a.Move(figure, _square(x, y), keep_turn=True)
            return held if is_offered(held, offers) else a.Move(figure, held.to)
        case "back", [figure]:
            return a.UndoMove(figure)
        case "back", []:
            for offer in offers:
                if isinstance(offer.action, a.UndoMove):
                    return offer.action
            raise Invalid(message("brick-battles-illegal-nothing-to-undo"))
    return None


def _read(verb: str, words: list[str], view: BrickBattlesView) -> Action | None:
    match verb, words:
        case "quick", _:
            return a.QuickSetUp()
        case "end", []:
            return a.EndTurn()
        case "turret", [x, y]:
            return a.PlaceTurret(_square(x, y))
        case "wall", [x, y, *along] if along in ([], ["X"], ["Y"]):
            return a.PlaceWall(_square(x, y), "y" if along == ["Y"] else "x")
        case "place", [*item, x, y] if item:
            return a.PlacePowerUp(_item(item), _square(x, y))
        case "move", [figure, x, y]:
            return a.Move(figure, _square(x, y))
        case _, [figure] if verb in _BY_FIGURE:
            return _BY_FIGURE[verb](figure)
        case "give", [*item, figure] if item:
            return a.Give(_item(item), figure)
        case "fire", [gun, target]:
            return _aim(view, gun, target)
        case "fire", [gun, heading, elevation, power]:
            share = float(power[:-1]) / 100 if power.endswith("%") else float(power)
            return a.Fire(gun, float(heading) % 360, float(elevation), share)
        case "throw", [x, y]:
            return a.ThrowBomb(_square(x, y))
        case "pickaxe", [figure, target]:
            return a.SwingPickaxe(figure, target)
        case "repair", [figure, target]:
            return a.Repair(figure, target)
        case "clear", [figure, x, y]:
            return a.Clear(figure, _square(x, y))
        case "down", [figure, x, y]:
            return a.SetDownWall(figure, _square(x, y))
        case "up", [figure]:
            own = [panel for panel in view.board.defensive_walls if panel.owner == figure]
            at = next((f.at for f in view.board.figures if f.id == figure), (0, 0))
            return a.TakeUpWall(figure, min(own, key=lambda panel: panel.area.distance(at)).id if own else "")
    return None


def _square(x: str, y: str) -> Square:
    return int(x), int(y)


def _item(words: list[str]) -> PowerUp:
    typed = "-".join(words).lower()
    for item in POWER_UPS:
        if typed == item:
            return item
    raise unknown("power-up", typed, POWER_UPS)


def _aim(view: BrickBattlesView, gun_id: str, target_id: str) -> a.Fire:
    guns = {gun.id: gun for gun in view.guns}
    pieces: list[Figure | PowerPlant] = [
        *view.board.figures,
        *(p for p in view.board.power_plants if not p.out),
    ]
    targets = {target.id: target for target in pieces}
    if gun_id not in guns:
        raise Invalid(f"There is no gun {quoted(gun_id)}. The guns are {', '.join(guns)}.")
    if target_id not in targets:
        raise Invalid(f"There is no figure or standing power plant {quoted(target_id)}.")
    return aim_at(guns[gun_id], target_of(targets[target_id]), cover_on(view.field, view.board)).fire
