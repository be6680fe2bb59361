"""The field as text."""

from collections.abc import Sequence
from typing import Final

from tumbledown.core.text import count
from tumbledown.games.brick_battles.battlefield.field import Area, Square
from tumbledown.games.brick_battles.battlefield.ground import covers, places_of
from tumbledown.games.brick_battles.battlefield.pieces import Figure
from tumbledown.games.brick_battles.power_ups import NAMES
from tumbledown.games.brick_battles.view import BrickBattlesView
from tumbledown.games.brick_battles.words.telling import square

_BRICKS: Final = {"debris": "::", "radioactive": "**", "wall": "##"}
_KEY: Final = (
    "TT tower  PP power plant  xx ruin  ## wall  == Defensive Wall\n"
    "() turret  ?? power-up  :: debris  ** radioactive  ~~ river  K+ V+ a figure from 10 on"
)


def draw(view: BrickBattlesView, names: Sequence[str]) -> str:
    lines = [*_grid(view), _KEY, "", _heading(view)]
    for side in (0, 1):
        lines += _team(view, side, names)
    if view.board.pickups:
        lines.append(
            "On the field: " + "; ".join(f"{NAMES[p.item]} {square(p.at)}" for p in view.board.pickups)
        )
    lines += _targets(view)
    if view.drinks:
        lines.append(
            "Drinks: " + ", ".join(f"{name} {n}" for name, n in zip(names, view.drinks, strict=True))
        )
    return "\n".join(lines)


def _grid(view: BrickBattlesView) -> list[str]:
    field, marks = view.field, _marks(view)
    rows: list[str] = []
    busy = {y for _, y in marks} | {
        field.river.y + n for n in (-1, 0, field.river.depth - 1, field.river.depth)
    }
    for y in reversed(range(field.length)):
        if y in busy:
            bare = "~~" if field.is_water((0, y)) else " ."
            rows.append(f"{y:>3} " + "".join(marks.get((x, y), bare) for x in range(field.width)))
        elif rows[-1]:
            rows.append("")  # empty rows are left out, so that the field fits a screen
    return [*rows, "    " + "".join(f"{x:>2}  " for x in range(0, field.width, 2)).rstrip()]


def _marks(view: BrickBattlesView) -> dict[Square, str]:
    board = view.board
    marks = {at: "TT" for camp in view.field.camps for at in camp.tower.squares}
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
    marks |= {at: "xx" if plant.out else "PP" for plant in board.power_plants for at in plant.area.squares}
    marks |= {at: "==" for panel in board.defensive_walls for at in panel.area.squares}
    return marks | {f.at: f.id if f.number < 10 else ("K+", "V+")[f.side] for f in board.figures}


def _heading(view: BrickBattlesView) -> str:
    if view.side is not None:
        lit = (
            f" {view.lit_bomb.figure}'s Bomb will fly {count(view.lit_bomb.roll, 'brick')}."
            if view.lit_bomb
            else ""
        )
        return f"Round {view.round}, {view.phase.capitalize()}: the {view.teams[view.side].name}.{lit}"
    return {"set-up": "Set-up.", "shop": "The audience is shopping.", "over": "The battle is over."}[
        view.phase
    ]


def _team(view: BrickBattlesView, side: int, names: Sequence[str]) -> list[str]:
    team = view.teams[side]
    players = " and ".join(names[side::2])
    title = players if players.endswith((team.name, f"({team.name})")) else f"{team.name} ({players})"
    plants = ", ".join(p.id for p in view.board.power_plants if p.side == side and not p.out) or "none"
    lines = [f"{title}: {count(team.figures, 'figure')}; power plants standing: {plants}"]
    lines += [f"  {_figure(view, figure)}" for figure in view.board.figures if figure.side == side]
    placings = [p for p in view.to_place if p.seat % 2 == side]
    lists = {
        "To place": [f"{p.piece} (baseplate {p.plate})" if p.plate else p.piece for p in placings],
        "Baseplates": [
            f"{number} ({_span(plate)})"
            for number, plate in enumerate(view.field.camps[side].plates, 1)
            if placings
        ],
        "In stock": [NAMES[item] for item in team.stock],
        "May fire": [gun.id for gun in view.guns if gun.side == side and gun.status in ("ready", "extra")],
    }
    return lines + [f"  {label}: {', '.join(items)}" for label, items in lists.items() if items]


def _targets(view: BrickBattlesView) -> list[str]:
    """The ids that a Pickaxe or a Wrench takes. The grid has no room for them."""
    places, lines = places_of(view.board), []
    for action, title in (("swing-pickaxe", "A Pickaxe can remove"), ("repair", "A Wrench can mend")):
        if names := [p.target for p in view.previews if p.action == action and p.target]:
            lines.append(f"{title}: " + "; ".join(f"{name} at {square(places[name])}" for name in names))
    return lines


def _span(area: Area) -> str:
    return f"{square(area.squares[0])} to {square(area.squares[-1])}"


def _figure(view: BrickBattlesView, figure: Figure) -> str:
    notes = [f"{figure.id} {figure.rank} at {square(figure.at)}"]
    if figure.stance == "swimming":
        notes.append("swimming")
    notes += [f"on turret {t.id}" for t in view.board.turrets if t.at == figure.at and not t.out]
    if figure.holds:
        notes.append(f"with {NAMES[figure.holds]}")
    if figure.id in view.yet_to_move:
        notes.append("yet to move")
    return ", ".join(notes)
