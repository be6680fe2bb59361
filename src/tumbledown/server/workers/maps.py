"""What a worker does with a map that is drawn or uploaded. Each task gives the game's report as JSON."""

import msgspec

from tumbledown.core.messages import message
from tumbledown.core.parts import HasMaps
from tumbledown.core.registry import load_game
from tumbledown.core.text import decode_text


def report_on_file(game_id: str, data: bytes) -> bytes:
    return msgspec.json.encode(_game(game_id).report_on_map(decode_text(data, message("workers-the-map"))))


def report_on_drawing(game_id: str, drawing: object) -> bytes:
    return msgspec.json.encode(_game(game_id).report_on_drawing(drawing))


def _game(game_id: str) -> HasMaps:
    game = load_game(game_id)
    assert isinstance(game, HasMaps)
    return game
