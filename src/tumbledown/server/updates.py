"""What each viewer is sent about a match. Nothing else turns a match into a message."""

from collections.abc import Iterable, Sequence

from tumbledown.match.match import Match
from tumbledown.server.messages import Sight, Told, Update


def update_for(
    match: Match,
    seats: Sequence[int],
    names: Sequence[str],
    *,
    words: bool = False,
    seconds_left: float | None = None,
    history: Iterable[Match] | None = None,
) -> Update:
    """For a connection that holds `seats`. With a `history`, it is an update to catch up from."""
    viewers: Sequence[int | None] = seats if len(seats) == 1 else (*seats, None)
    moments = (match,) if history is None else tuple(history)
    return Update(
        step=match.step,
        turns=match.turns,
        to_act=match.to_act,
        sights=[_sight(match, moments, viewer, names, words) for viewer in viewers],
        result=match.result,
        turn_seconds=match.turn_seconds,
        seconds_left=seconds_left,
        catch_up=history is not None,
    )


def may_talk(match: Match | None, seat: int | None) -> bool:
    return match is None or seat is None or match.result is not None or match.game.may_talk(match.state, seat)


def _sight(
    match: Match, moments: Sequence[Match], viewer: int | None, names: Sequence[str], words: bool
) -> Sight:
    view = match.view(viewer)
    offers = [] if viewer is None else list(match.offers(viewer))
    events = [Told(event, text) for moment in moments for event, text in moment.told(viewer, names)]
    sight = Sight(viewer, view, offers, events, may_talk(match, viewer))
    if words:
        sight.text = match.game.draw(view, names)
        sight.labels = [match.game.label(offer.action, view) for offer in offers]
    return sight
