"""A view as numbers: planes with one entry for each square, then a few scalars."""

from collections.abc import Iterable, Iterator
from typing import Final, get_args

from tumbledown.games.brick_battles.battlefield.field import Square, fixed_walls_of, square_at, water_of
from tumbledown.games.brick_battles.battlefield.ground import covers
from tumbledown.games.brick_battles.encoding import action_numbers
from tumbledown.games.brick_battles.events import Phase
from tumbledown.games.brick_battles.power_ups import POWER_UPS, STARTING
from tumbledown.games.brick_battles.view import BrickBattlesView

_LAYERS: Final = (
    *("water", "tower", "power-plant", "ruin", "wall", "debris", "radioactive", "panel", "turret"),
    *("soldier", "henchman", "my-figure", "yet-to-move", "ready-gun", "picked"),
    *(*STARTING, "boots", "boat", "cannon"),
)
PLANES: Final = len(_LAYERS)
SCALARS: Final = len(get_args(Phase)) + 4 + 2 * len(POWER_UPS) + len(action_numbers.VERBS) + 2
_FULL_STOCK: Final = 4


def observe(view: BrickBattlesView, seat: int, picked: tuple[int, ...], round_limit: int) -> dict[int, float]:
    field, side = view.field, seat % 2
    area = field.width * field.length
    entries = {
        _LAYERS.index(layer) * area + action_numbers.place_of(field, side, square): value
        for layer, squares, value in _marks(view, seat)
        for square in squares
    }
    start = _LAYERS.index("picked") * area - action_numbers.FIRST_SQUARE
    entries |= {start + number: 1 for number in picked if number >= action_numbers.FIRST_SQUARE}

    def whose(owner: int | None) -> float:
        return 0 if owner is None else 1 if owner == side else -1

    scalars: list[float] = [view.phase == phase for phase in get_args(Phase)]
    scalars += [min(view.round / round_limit, 1), whose(view.side), whose(view.first)]
    scalars.append(view.lit_bomb.roll / 6 if view.lit_bomb else 0)
    for team in (view.teams[side], view.teams[1 - side]):
        scalars += [min(team.stock.count(item) / _FULL_STOCK, 1) for item in POWER_UPS]
    scalars += [picked[:1] == (verb,) for verb in range(len(action_numbers.VERBS))]
    for span in (action_numbers.HEADINGS, action_numbers.ELEVATIONS):
        scalars.append(next(((span.index(n) + 1) / len(span) for n in picked if n in span), 0))
    return entries | dict(enumerate(scalars, PLANES * area))


def _marks(view: BrickBattlesView, seat: int) -> Iterator[tuple[str, Iterable[Square], float]]:
    """What belongs to a side is 1 for the viewer's own, and -1 for the enemy's."""
    board, sign = view.board, (-1, 1) if seat % 2 else (1, -1)
    yield "water", water_of(view.field), 1
    yield "wall", fixed_walls_of(view.field), -1  # bricks are 1
    for side, camp in enumerate(view.field.camps):
        yield "tower", camp.tower.squares, sign[side]
    for plant in board.power_plants:
        if not plant.gone:
            yield "ruin" if plant.out else "power-plant", plant.area.squares, sign[plant.side]
    for brick in board.bricks:
        yield brick.kind, covers(brick), 1
    for panel in board.defensive_walls:
        yield "panel", panel.area.squares, sign[panel.side]
    for turret in board.turrets:
        if not turret.gone:
            yield "ruin" if turret.out else "turret", [turret.at], sign[turret.side]
    for pickup in board.pickups:
        yield pickup.item, [pickup.at], -1
    for figure in board.figures:
        yield figure.rank, [figure.at], sign[figure.side]
        yield "my-figure", [figure.at], figure.seat == seat
        yield "yet-to-move", [figure.at], figure.id in view.yet_to_move
        if figure.holds:
            yield figure.holds, [figure.at], 1
    for gun in view.guns:
        if gun.status in ("ready", "extra"):
            yield "ready-gun", [square_at(*gun.muzzle[:2])], sign[gun.side]
