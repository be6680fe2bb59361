"""What each viewer is sent about a match. Nothing else turns a match into a frame."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, TypeAlias

from msgspec import Raw, json

from tumbledown.core.actions import Event
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, english
from tumbledown.core.offers import Offer
from tumbledown.match.clock import Clock
from tumbledown.match.match import Match, show_seconds
from tumbledown.server.protocol.tables import SeatInfo, Sight, TableInfo, Told, Update
from tumbledown.server.seating import Seating
from tumbledown.server.tables.guests import Guests
from tumbledown.server.tables.pieces import add_pieces

_NO_CLOCK: Final = Clock()

# By step, `id` and whether it is for the light wire.
# Each entry keeps its event alive, or another viewer's copy of it could get the same id.
ToldEvents: TypeAlias = dict[tuple[int, int, bool], tuple[object, Raw]]

_MOST_ENCODED_OFFERS: Final = 512
# By `id`. Each entry keeps its tuple alive, so that the id isn't used again.
_encoded_offers: dict[int, tuple[Sequence[Offer], Raw]] = {}


def update_for(
    match: Match,
    seats: Sequence[int],
    names: Sequence[Text],
    *,
    words: bool = False,
    light: bool = False,
    history: Iterable[Match] | None = None,
    told: ToldEvents | None = None,
    clock: Clock = _NO_CLOCK,
    now: float = 0,
) -> Update:
    """For a connection that holds `seats`. With a `history`, it is an update to catch up from.

    With `light`, the sights' words are only data, with no English.
    Updates of the same step may share `told`, so that an event that all of them show is worded once.
    The views, events and offers may be encoded already, so the result is only for sending.
    """
    told = {} if told is None else told
    viewers: Sequence[int | None] = seats if len(seats) == 1 else (*seats, None)
    moments = (match,) if history is None else tuple(history)
    seconds_left = clock.seconds_left(now)
    return Update(
        step=match.step,
        turns=match.turns,
        to_act=match.to_act,
        sights=[_sight(match, moments, viewer, names, words, light, told) for viewer in viewers],
        result=match.result,
        turn_seconds=match.turn_seconds,
        seconds_left=seconds_left and round(seconds_left, 2),
        catch_up=history is not None,
        paused_for=clock.pause_left(now),
    )


def seat_info(seat: int, name: Text, bot: str | None, *, taken: bool, connected: bool) -> SeatInfo:
    return SeatInfo(
        english(name), side_of(seat), bot, taken, connected, None if isinstance(name, str) else name
    )


def table_info(
    table_id: str,
    url: str,
    status: Literal["waiting", "playing", "over"],
    seating: Seating,
    names: Sequence[Text],
    guests: Guests,
    due_at: float | None,
) -> TableInfo:
    seats = []
    for number, (name, seat) in enumerate(zip(names, seating.seats, strict=True)):
        info = seat_info(
            number, name, seat.bot or seat.remote_bot, taken=seat.taken, connected=guests.holds(number)
        )
        info.stand_in, info.removed = bool(seat.bot and seat.token_hash), seat.removed
        info.remote = bool(seat.remote_bot and not seat.bot)
        if seat.token_hash and not info.connected and status != "over":
            info.seconds_away = int(guests.seconds_away(number))
        seats.append(info)
    return TableInfo(
        id=table_id,
        game=seating.game,
        rules=seating.rules,
        status=status,
        seats=seats,
        spectators=guests.spectators,
        locked=seating.locked,
        rematch=seating.rematch,
        watch_url=url,
        previous=seating.previous,
        scenario=seating.scenario,
        coached=seating.coaching.table if seating.coaching else None,
        public=seating.public,
        terms=seating.terms,
        due_in=None if due_at is None else max(0, round(due_at - time.time())),
    )


def may_talk(match: Match | None, seat: int | None) -> bool:
    return match is None or seat is None or match.result is not None or match.game.may_talk(match.state, seat)


def _sight(
    match: Match,
    moments: Sequence[Match],
    viewer: int | None,
    names: Sequence[Text],
    words: bool,
    light: bool,
    told: ToldEvents,
) -> Sight:
    view = match.view(viewer)
    offers = () if viewer is None else match.offers(viewer)
    events: list[Any] = []
    for moment in moments:
        for event in moment.seen(viewer):
            if (key := (moment.step, id(event), light)) not in told:
                told[key] = event, _told(moment, event, names, light)
            events.append(told[key][1])
    sight = Sight(viewer, view, _encoded(offers), events, may_talk(match, viewer))
    if words:
        sight.text_data = list(match.game.view_text(view, match.playing(names)))
        sight.labels_data = [match.action_text(offer.action, view) for offer in offers]
        add_pieces(sight, match, offers)
        if not light:
            sight.text = "\n".join(map(english, sight.text_data))
            sight.labels = [english(label) for label in sight.labels_data]
    if light and not match.game.has_secrets:  # then all its viewers may be given one view
        if (key := (match.step, id(view), light)) not in told:
            told[key] = view, Raw(json.encode(view))
        sight.view = told[key][1]
    return sight


def _told(match: Match, event: Event, names: Sequence[Text], light: bool) -> Raw:
    text = match.event_text(event, names)
    seconds = round(show_seconds(match.game, event), 3)
    return Raw(json.encode(Told(event, "" if light else english(text), text, seconds, match.step)))


def _encoded(offers: Sequence[Offer]) -> Any:
    """A game that gives the same tuple again and again has it encoded once."""
    if not isinstance(offers, tuple):
        return list(offers)
    if id(offers) not in _encoded_offers:
        if len(_encoded_offers) == _MOST_ENCODED_OFFERS:
            _encoded_offers.clear()
        _encoded_offers[id(offers)] = offers, Raw(json.encode(offers))
    return _encoded_offers[id(offers)][1]
