"""Each event in a sentence."""

import math
from collections.abc import Sequence

from tumbledown.core.actions import Event
from tumbledown.core.messages import Argument, Message, Text, message
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.battlefield.pieces import info_of
from tumbledown.games.brick_battles.words.names import (
    a_power_up,
    piece_name,
    power_up_name,
    side_name,
    square,
)


def event_text(event: Event, names: Sequence[Text]) -> Text:
    return _order_of_play(event, names) or _movement(event) or _power_up(event) or _damage(event, names) or ""


def _order_of_play(event: Event, names: Sequence[Text]) -> Message | None:
    match event:
        case e.BattleBegan():
            return message("brick-battles-story-opening")
        case e.BattleEnded(winner, ending):
            return message(
                "brick-battles-story-ending", ending=ending, winner="none" if winner is None else winner
            )
        case e.PlatesRolled(side, plates):
            rolls = tuple(
                message("brick-battles-event-plate", item=power_up_name(item), plate=plate)
                for item, plate in plates
            )
            return message("brick-battles-event-plates-rolled", team=side_name(side), rolls=rolls)
        case e.TurretPlaced(turret):
            team, at = side_name(turret.side), square(turret.at)
            return message("brick-battles-event-turret-placed", team=team, id=turret.id, at=at)
        case e.WallBuilt(wall):
            team, at = side_name(wall.side), square((wall.area.x, wall.area.y))
            return message("brick-battles-event-wall-built", team=team, id=wall.id, at=at)
        case e.PowerUpPlaced(side, pickup):
            item, at = power_up_name(pickup.item), square(pickup.at)
            return message("brick-battles-event-power-up-placed", team=side_name(side), item=item, at=at)
        case e.RolledOff([*_, last], first, steadier):
            high, low = last[first], last[1 - first]
            roll = message("brick-battles-event-rolled-off", team=side_name(first), high=high, low=low)
            evened = message("brick-battles-event-steadier", roll=roll, team=side_name(1 - first))
            return evened if steadier else roll
        case e.TurnBegan(number, phase, side):
            return message("brick-battles-event-turn-began", round=number, phase=phase, team=side_name(side))
        case e.EndedEarly(seat, moves, 0):
            return message("brick-battles-event-moves-unused", player=names[seat], count=moves)
        case e.EndedEarly(seat, _, shots):
            return message("brick-battles-event-shots-unused", player=names[seat], count=shots)
        case e.TimeRanOut(side):
            return message("brick-battles-event-time-ran-out", team=side_name(side))
        case e.SetUpTimeRanOut(seats):
            late = tuple(names[seat] for seat in seats)
            return message("brick-battles-event-set-up-time-ran-out", players=late)
        case e.Drank(seat, why):
            return message("brick-battles-event-drank", player=names[seat], why=why)
    return None


def _movement(event: Event) -> Message | None:
    match event:
        case e.Moved():
            return _move(event)
        case e.MoveUndone(to=to, figure_info=who):
            return message("brick-battles-event-move-undone", figure=piece_name(who), at=square(to))
        case e.Manned(turret=turret):
            return message("brick-battles-event-manned", figure=piece_name(event.figure_info), id=turret)
        case e.Climbed():
            return message("brick-battles-event-climbed", figure=piece_name(event.figure_info))
        case e.Arrived(recruit):
            return message(
                "brick-battles-event-arrived", figure=piece_name(info_of(recruit)), rank=recruit.rank
            )
    return None


def _move(event: e.Moved) -> Message:
    who, using = event.figure_info, event.using
    assert who.side is not None
    args: dict[str, Argument] = {
        "figure": piece_name(who),
        "side": who.side,
        "how": "sailed" if using == "boat" else "swam" if event.stance == "swimming" else "walked",
        "at": square(event.to),
        "where": event.where,
        "bricks": round(math.dist(event.start, event.to)),
    }
    if using:
        return message("brick-battles-event-moved-with", item=power_up_name(using), **args)
    return message("brick-battles-event-moved", **args)


def _power_up(event: Event) -> Message | None:
    match event:
        case e.Equipped(item=item, source=None, figure_info=who):
            return message("brick-battles-event-given", figure=piece_name(who), item=a_power_up(item))
        case e.Equipped(item=item, figure_info=who):
            return message("brick-battles-event-picked-up", figure=piece_name(who), item=a_power_up(item))
        case e.Dropped(pickup=pickup, figure_info=who):
            left, at = a_power_up(pickup.item), square(pickup.at)
            return message("brick-battles-event-dropped", figure=piece_name(who), item=left, at=at)
        case e.SwapDeclined(item=item, figure_info=who):
            return message(
                "brick-battles-event-swap-declined", figure=piece_name(who), item=power_up_name(item)
            )
        case e.Used(side, "extra-strike"):
            return message("brick-battles-event-extra-strike", team=side_name(side))
        case e.Used(item="pickaxe") if event.figure_info:
            return message("brick-battles-event-swung-pickaxe", figure=piece_name(event.figure_info))
        case e.Expired(item=item, figure_info=who):
            name = power_up_name(item)
            return message("brick-battles-event-expired", figure=piece_name(who), item=name, which=item)
        case e.BombLit(roll=roll, figure_info=who):
            return message("brick-battles-event-bomb-lit", figure=piece_name(who), roll=roll)
        case e.Repaired(figure_info=who, target_info=target):
            figure = piece_name(who)
            return message(
                f"brick-battles-event-mended-{target.kind}", figure=figure, id=target.id, number=target.number
            )
        case e.Cleared(bricks=bricks, figure_info=who):
            figure, at = piece_name(who), square(event.at)
            return message("brick-battles-event-cleared", figure=figure, count=len(bricks), at=at)
        case e.WallSetDown(owner_info=who):
            return message("brick-battles-event-wall-set-down", figure=piece_name(who))
        case e.Delivered(side, item):
            return message("brick-battles-event-delivered", item=a_power_up(item), team=side_name(side))
    return None


def _damage(event: Event, names: Sequence[Text]) -> Message | None:
    match event:
        case e.Fired():
            return _shot(event, names[event.seat])
        case e.BricksFell(knocked_off) if knocked_off:
            return message("brick-battles-event-bricks-fell", count=knocked_off)
        case e.Exploded(at=at, figure_info=who):
            return message("brick-battles-event-exploded", figure=piece_name(who), at=square(at))
        case e.AtomicBombFell(bricks=bricks):
            return message("brick-battles-event-atomic-bomb-fell", count=len(bricks))
        case e.FigureLost(lost, cause):
            figure = piece_name(info_of(lost))
            return message("brick-battles-event-figure-lost", figure=figure, rank=lost.rank, cause=cause)
        case e.StoodUp(at=at, why=why, figure_info=who):
            return message(f"brick-battles-event-stood-up-{why}", figure=piece_name(who), at=square(at))
        case e.Destroyed():
            return _destruction(event)
        case e.PlantOut(plant_info=plant):
            return message("brick-battles-event-plant-out", plant=piece_name(plant))
    return None


def _shot(event: e.Fired, player: Text) -> Message:
    hit = event.first_hit
    if event.kind == "cannon":
        gun = message("brick-battles-event-cannon", figure=piece_name(event.gun_info))
    else:
        gun = message(f"brick-battles-event-gun-{event.kind}", id=event.gun, number=event.gun_info.number)
    if not hit and event.missed_field:
        return message("brick-battles-event-missed-field", player=player, gun=gun)
    if not hit:
        return message("brick-battles-event-missed", player=player, gun=gun)
    if hit.kind == "radioactive":
        return message("brick-battles-event-hit-radioactive", player=player, gun=gun)
    if hit.kind == "wall":
        return message("brick-battles-event-hit-wall", player=player, gun=gun, wall=piece_name(hit))
    return message("brick-battles-event-hit", player=player, gun=gun, piece=piece_name(hit))


def _destruction(event: e.Destroyed) -> Message:
    piece, cause = event.piece_info, event.cause
    if piece.kind == "debris":
        return message("brick-battles-event-debris-destroyed", cause=cause)
    if piece.kind == "power-plant":
        return message("brick-battles-event-ruin-destroyed", plant=piece_name(piece), cause=cause)
    if item := "defensive-wall" if piece.kind == "defensive-wall" else event.item:
        return message(
            "brick-battles-event-power-up-destroyed", item=a_power_up(item), which=item, cause=cause
        )
    return message("brick-battles-event-destroyed", piece=piece_name(piece), cause=cause)
