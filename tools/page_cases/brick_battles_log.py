"""Brick Battles' events whose sentences have ids or squares, for the test of their screen wording."""

from tumbledown.core.messages import Text
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import PieceInfo, Turret
from tumbledown.games.brick_battles.rules.harm import destroyed
from tumbledown.games.brick_battles.words.telling import event_text

KNIGHT = PieceInfo("K12", "figure", 0, 12)
TURRET = PieceInfo("VT1", "turret", 1, 1)
PLANT = PieceInfo("VP2", "power-plant", 1, 2)
WALL = PieceInfo("VW3", "wall", 1)
# A name stays as it was typed, even if it looks like part of a sentence.
NAMES = ("ada at 1,2", "Bo")


def cases() -> list[Text]:
    events = [
        e.PlatesRolled(0, (("bomb", 3),)),
        e.TurretPlaced(Turret("KT1", 0, (3, 6), number=1)),
        e.Moved(KNIGHT.id, (5, 20), (5, 24), "swimming", "trident", KNIGHT, "into-river"),
        e.Manned(KNIGHT.id, TURRET.id, KNIGHT, TURRET),
        e.Repaired(KNIGHT.id, PLANT.id, (), (), KNIGHT, PLANT),
        e.Cleared(KNIGHT.id, (4, 4), ("VW3.0",), KNIGHT),
        e.StoodUp(KNIGHT.id, (5, 25), "shoved", KNIGHT),
        e.Fired(0, TURRET.id, "turret", 90, 30, 0.5, (PLANT.id,), False, None, TURRET, PLANT),
        e.Fired(0, KNIGHT.id, "cannon", 90, 30, 0.5, ("VW3.1",), False, None, KNIGHT, WALL),
        destroyed(WALL, "bomb", ("VW3.1",)),
        destroyed(TURRET, "bomb", (TURRET.id,)),
        e.PlantOut(PLANT.id, "artillery", PLANT),
    ]
    return [event_text(event, NAMES) for event in events]
