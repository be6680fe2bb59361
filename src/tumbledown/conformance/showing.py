"""Checks of what a game shows: views, events, words, pieces and its screen."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import json

from tumbledown.conformance.faults import Broken, broken, require
from tumbledown.conformance.walks import names_of, some_moments
from tumbledown.core.actions import AUDIENCE
from tumbledown.core.game import AnyGame
from tumbledown.core.parts import HasOwnScreen, HasPieces
from tumbledown.core.pieces import Cards, Counter, Counters, Dice, Grid, Piece, Score
from tumbledown.match.match import Match, show_seconds


def check_views(game: AnyGame) -> bool:
    for match in some_moments(game, 15):
        for viewer in (*range(match.seats), None):
            _require_type(match, match.view(viewer), game.view_type, "the view isn't a `view_type`")
            for event in match.seen(viewer):
                name = type(event).__name__
                require(type(event) in game.event_types, match, f"{name} isn't in `event_types`.")
                _require_type(match, event, type(event), f"a field of {name} has the wrong type")
                is_brief = 0 <= show_seconds(game, event) < 60
                require(is_brief, match, f"`show_seconds` for {name} isn't from 0 to 60.")
    return True


def check_words(game: AnyGame) -> bool:
    for match in some_moments(game, 15):
        names = names_of(match)
        for viewer in (*range(match.seats), None):
            require(_is_text(game.draw(match.view(viewer), names)), match, "`draw` gives no text.")
            for event, sentence in match.told(viewer, names):
                require(isinstance(sentence, str), match, f"`tell` gives {sentence!r} for {event!r}.")
        for actor in set(match.to_act) - {AUDIENCE}:
            view = match.view(actor)
            for offer in match.offers(actor):
                if not _is_text(game.label(offer.action, view)):
                    raise broken(match, f"`label` gives no text for {offer.action!r}.")
    return True


def check_pieces(game: AnyGame) -> bool:
    if not isinstance(game, HasPieces):
        return False
    fields = {field for kind in game.action_types for field in kind.__struct_fields__}
    for match in some_moments(game, 15):
        for viewer in (*range(match.seats), None):
            for piece in game.pieces(match.view(viewer)):
                require(isinstance(piece, Piece), match, f"{piece!r} isn't a piece.")
                _require_type(match, piece, type(piece), f"a field of {piece!r} has the wrong type")
                fault = _fault_of(piece, match.seats, fields)
                require(not fault, match, f"{piece!r} {fault}.")
    return True


def check_screen(game: AnyGame) -> bool:
    if not isinstance(game, HasOwnScreen):
        return False
    if not (file := game.screen_folder / "screen.js").is_file():
        raise Broken(f"There is no {file}.")
    return True


def _fault_of(piece: Piece, seats: int, fields: set[str]) -> str:
    if piece.seat not in (None, *range(seats)):
        return "belongs to no seat of this match"
    if isinstance(piece, Score | Counters):
        return "has a count below 0" if isinstance(piece, Counters) and piece.count < 0 else ""
    items = _items_of(piece)
    if isinstance(piece, Grid) and len({len(row) for row in piece.rows}) > 1:
        return "has rows of different lengths"
    if any(isinstance(item, Counter) and item.side not in (0, 1) for item in items):
        return "has a counter whose side isn't 0 or 1"
    if isinstance(piece, Dice) and any(face is not None and not 1 <= face <= piece.sides for face in items):
        return "has a face that its `sides` don't allow"
    if piece.values is not None and len(piece.values) != len(items):
        return f"needs {len(items)} `values`"
    if any(not 0 <= place < len(items) for place in piece.marked):
        return "marks a place that it doesn't have"
    picks = [piece.picks] if isinstance(piece.picks, str) else piece.picks
    return "" if fields.issuperset(picks) else "picks a field that no action has"


def _items_of(piece: Dice | Cards | Grid) -> Sequence[Any]:
    return [square for row in piece.rows for square in row] if isinstance(piece, Grid) else piece.faces


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _require_type(match: Match, value: object, kind: Any, found: str) -> None:
    try:
        sent = json.encode(value)
        is_kept = json.decode(json.encode(json.decode(sent, type=kind))) == json.decode(sent)
    except (TypeError, msgspec.ValidationError) as error:
        raise broken(match, f"{found}: {error}") from None
    require(is_kept, match, f"{found}: it doesn't come back from JSON unchanged.")
