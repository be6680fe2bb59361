"""The field as text."""

from collections.abc import Iterator, Sequence
from typing import Final

from tumbledown.core.messages import Message, Text, english, message
from tumbledown.games.brick_battles.battlefield.field import Square
from tumbledown.games.brick_battles.battlefield.ground import covers, places_of
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.names import power_up_name, side_name, square

_BRICKS: Final = {"debris": "::", "radioactive": "**", "wall": "##"}


def view_text(view: BrickBattlesView, names: Sequence[Text]) -> list[Text]:
    key = message("brick-battles-drawing-key-1"), message("brick-battles-drawing-key-2")
    drawn = [message("brick-battles-drawing-key-3")] if view.field.bridges or view.field.fixed_walls else []
    lines: list[Text] = [*_grid(view), *key, *drawn, "", _heading(view)]
    for side in (0, 1):
        lines.append(_team(view, side, tuple(names[side::2])))
        lines += [_figure(view, figure) for figure in view.board.figures if figure.side == side]
        lines += _set_up(view, side)
        lines += _supplies(view, side)
    if pickups := tuple(
        message("brick-battles-drawing-pickup", item=power_up_name(pickup.item), at=square(pickup.at))
        for pickup in view.board.pickups
    ):
        lines.append(message("brick-battles-drawing-pickups", pickups=pickups))
    lines += _targets(view)
    if view.drinks:
        tallies = tuple(
            message("brick-battles-drawing-tally", player=name, drinks=drinks)
            for name, drinks in zip(names, view.drinks, strict=True)
        )
        lines.append(message("brick-battles-drawing-drinks", tallies=tallies))
    return lines


def _grid(view: BrickBattlesView) -> list[str]:
    field, marks = view.field, _marks(view)
    rows: list[str] = []
    busy = {y for _, y in marks} | {
        field.river.y + n for n in (-1, 0, field.river.depth - 1, field.river.depth)
    }
    for y in reversed(range(field.length)):
        if y in busy:
            bare = "~~" if (0, y) in field.river else " ."
            rows.append(f"{y:>3} " + "".join(marks.get((x, y), bare) for x in range(field.width)))
        elif rows[-1]:
            rows.append("")  # empty rows are left out, so that the field fits a screen
    return [*rows, "    " + "".join(f"{x:>2}  " for x in range(0, field.width, 2)).rstrip()]


def _marks(view: BrickBattlesView) -> dict[Square, str]:
    field, board = view.field, view.board
    terrain = {"~~": field.ponds, "||": field.bridges, "XX": field.fixed_walls}
    marks = {at: mark for mark, areas in terrain.items() for area in areas for at in area.squares}
    marks |= {at: "TT" for camp in field.camps for at in camp.tower.squares}
    marks |= {turret.at: "()" for turret in board.turrets if not turret.out}
    marks |= {pickup.at: "??" for pickup in board.pickups}
    for kind, mark in _BRICKS.items():
        marks |= {
            at: mark
            for brick in board.bricks
            if brick.kind == kind
            for at in covers(brick)
            if at in view.field
        }
    marks |= {
        at: "xx" if plant.out else "PP"
        for plant in board.power_plants
        if not plant.gone
        for at in plant.area.squares
    }
    marks |= {at: "==" for panel in board.defensive_walls for at in panel.area.squares}
    return marks | {f.at: f.id if f.number < 10 else ("K+", "V+")[f.side] for f in board.figures}


def _heading(view: BrickBattlesView) -> Message:
    if view.side is None:
        return message(f"brick-battles-drawing-phase-{view.phase}")
    phase = message(f"brick-battles-drawing-phase-{view.phase}", round=view.round, team=side_name(view.side))
    lit = view.lit_bomb
    return (
        message("brick-battles-drawing-lit-bomb", phase=phase, id=lit.figure, roll=lit.roll) if lit else phase
    )


def _team(view: BrickBattlesView, side: int, players: tuple[Text, ...]) -> Message:
    team, title = side_name(side), message("brick-battles-drawing-players", players=players)
    # A player who gave no name is called after the team, which then isn't named twice.
    if not english(title).endswith((english(team), f"({english(team)})")):
        title = message("brick-battles-drawing-team-and-players", team=team, players=players)
    plants = tuple(plant.id for plant in view.board.power_plants if plant.side == side and not plant.out)
    figures = view.teams[side].figures
    return message(
        "brick-battles-drawing-team", title=title, figures=figures, standing=len(plants), plants=plants
    )


def _figure(view: BrickBattlesView, figure: Figure) -> Message:
    notes = [message(f"brick-battles-drawing-rank-{figure.rank}", id=figure.id, at=square(figure.at))]
    if figure.stance == "swimming":
        notes.append(message("brick-battles-drawing-swimming"))
    for turret in view.board.turrets:
        if turret.at == figure.at and not turret.out:
            notes.append(message("brick-battles-drawing-on-turret", id=turret.id))
    if figure.holds:
        notes.append(message("brick-battles-drawing-holding", item=power_up_name(figure.holds)))
    if figure.id in view.yet_to_move:
        notes.append(message("brick-battles-drawing-yet-to-move"))
    return message("brick-battles-drawing-figure", notes=tuple(notes))


def _set_up(view: BrickBattlesView, side: int) -> Iterator[Message]:
    if pieces := tuple(
        message("brick-battles-drawing-placing", piece=placing.piece, plate=placing.plate or 0)
        for placing in view.to_place
        if placing.seat % 2 == side
    ):
        yield message("brick-battles-drawing-to-place", pieces=pieces)
        corners = [(plate.squares[0], plate.squares[-1]) for plate in view.field.camps[side].plates]
        plates = tuple(
            message("brick-battles-drawing-baseplate", number=number, first=square(first), last=square(last))
            for number, (first, last) in enumerate(corners, 1)
        )
        yield message("brick-battles-drawing-baseplates", plates=plates)


def _supplies(view: BrickBattlesView, side: int) -> Iterator[Message]:
    if stock := view.teams[side].stock:
        yield message("brick-battles-drawing-stock", items=tuple(map(power_up_name, stock)))
    if guns := tuple(gun.id for gun in view.guns if gun.side == side and gun.status in ("ready", "extra")):
        yield message("brick-battles-drawing-may-fire", guns=guns)


def _targets(view: BrickBattlesView) -> Iterator[Message]:
    """The ids that a Pickaxe or a Wrench takes. The grid has no room for them."""
    places = places_of(view.board)
    for action in ("swing-pickaxe", "repair"):
        if targets := tuple(
            message("brick-battles-drawing-target", id=preview.target, at=square(places[preview.target]))
            for preview in view.previews
            if preview.action == action and preview.target
        ):
            yield message(f"brick-battles-drawing-targets-{action}", targets=targets)
