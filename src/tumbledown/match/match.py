"""One moment of a match. It enforces the rules that all games share."""

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from tumbledown.core.actions import (
    AUDIENCE,
    CLOCK,
    SHARED_ACTIONS,
    TABLE,
    AbandonMatch,
    Action,
    CallTime,
    CloseShop,
    Event,
    Forfeit,
    Forfeited,
    MatchAbandoned,
    PositionSet,
    Purchase,
    Resign,
    Resigned,
    SharedEvent,
    TakeBack,
    TakenBack,
    TakenOver,
    TakeOver,
    TimeCalled,
    Timeout,
    kind_of,
)
from tumbledown.core.bots import Decision
from tumbledown.core.chance import Chance
from tumbledown.core.errors import Illegal, Invalid, quoted
from tumbledown.core.game import AnyGame, Result, side_of
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import Text, english, message
from tumbledown.core.offers import Offer
from tumbledown.core.parts import HasScreen
from tumbledown.core.text import plain
from tumbledown.match.names import bot_name


class Match(msgspec.Struct, frozen=True):
    """A match after `step` actions, with the `events` of the last one. `after` gives the next moment.

    `stand_ins` has the bot that plays each seat for its person just now.
    """

    game: AnyGame
    rules: HouseRules
    seats: int
    state: Any
    step: int
    events: Sequence[Event]
    result: Result | None
    stand_ins: Mapping[int, str] = {}

    @classmethod
    def start(cls, game: AnyGame, rules: HouseRules, seats: int, chance: Chance) -> "Match":
        check_seats(game, seats)
        state, events = game.start(rules, seats, chance)
        return cls(game, rules, seats, state, 0, events, game.result(state))

    def after(self, actor: int, action: Action, chance: Chance) -> "Match":
        """The match after an action. Raises `Illegal` if a rule forbids it."""
        game, state = self.game, self.state
        # The usual case is checked here, since a call for it would slow every playtest.
        if (
            self.result
            or actor < 0
            or type(action) not in game.action_types
            or actor not in game.to_act(state)
        ):
            self._check_actor(actor, action)
            if isinstance(action, TakeOver | TakeBack):
                return self._after_change_of_player(action)
        result: Result | None
        events: Sequence[Event]
        if type(action) is Resign:
            events, result = (Resigned(actor),), Result(1 - side_of(actor), "resignation")
        elif type(action) is AbandonMatch:
            events, result = (MatchAbandoned(self.to_act[0]),), Result(None, "abandoned", finished=False)
        elif type(action) is CallTime:
            events, result = (TimeCalled(self.to_act[0]),), Result(None, "out-of-time", finished=False)
        elif type(action) is Forfeit:
            ending = "no-show" if action.cause == "no-show" else "forfeit"
            events, result = (Forfeited(action.seat, action.cause),), Result(1 - side_of(action.seat), ending)
        else:
            state, events = game.apply(state, actor, action, chance)
            result = game.result(state)
        return Match(game, self.rules, self.seats, state, self.step + 1, events, result, self.stand_ins)

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.result else self.game.to_act(self.state)

    @property
    def turns(self) -> int:
        return self.game.turns(self.state)

    @property
    def turn_seconds(self) -> float:
        return 0 if self.result else self.game.turn_seconds(self.state)

    def offers(self, actor: int) -> Sequence[Offer]:
        return self.game.offers(self.state, actor) if actor in self.to_act else ()

    def view(self, viewer: int | None) -> Any:
        return self.game.view(self.state, viewer)

    def decision(self, seat: int) -> Decision[Any, Any]:
        return Decision(self.rules, seat, self.view(seat), self.offers(seat))

    def seen(self, viewer: int | None) -> list[Event]:
        """The last action's events as a viewer may know them."""
        return [
            seen
            for event in self.events
            if (seen := event if isinstance(event, SharedEvent) else self.game.reveal(event, viewer))
            is not None
        ]

    def told(self, viewer: int | None, names: Sequence[str]) -> list[tuple[Event, str]]:
        """The events of `seen`, each with its sentence in English."""
        return [(event, english(self.event_text(event, names))) for event in self.seen(viewer)]

    def playing(self, names: Sequence[Text]) -> Sequence[Text]:
        """These names of the seats' players, with any bot that stands in for one."""
        if not self.stand_ins:
            return names
        return [
            message("match-stand-in", bot=bot_name(self.stand_ins[seat]), name=name)
            if seat in self.stand_ins
            else name
            for seat, name in enumerate(names)
        ]

    def event_text(self, event: Event, names: Sequence[Text]) -> Text:
        """One of the last action's events as a sentence."""
        if not isinstance(event, SharedEvent):
            return self.game.event_text(event, self.playing(names))
        if isinstance(event, TakenOver):
            return message("match-taken-over", bot=bot_name(event.bot), name=names[event.seat])
        if isinstance(event, TakenBack):
            return message("match-taken-back", name=names[event.seat])
        if isinstance(event, MatchAbandoned):
            return message("match-abandoned")
        if isinstance(event, TimeCalled):
            return message("match-time-called")
        if isinstance(event, Forfeited):
            return message("match-forfeited", name=names[event.seat], cause=event.cause)
        if isinstance(event, PositionSet):
            return message("scenario-position-set")
        name, winner = names[event.seat], 1 - side_of(event.seat)
        return self.game.named("resigned", message("match-resigned", name=name), name=name, winner=winner)

    def action_text(self, action: Action, view: Any) -> Text:
        return self.game.action_text(action, view)

    def _after_change_of_player(self, action: TakeOver | TakeBack) -> "Match":
        stand_ins = dict(self.stand_ins)
        event: Event
        if isinstance(action, TakeOver) and 0 <= action.seat < self.seats:
            stand_ins[action.seat] = bot = plain(action.bot)
            event = TakenOver(action.seat, bot)
        elif isinstance(action, TakeBack) and stand_ins.pop(action.seat, None) is not None:
            event = TakenBack(action.seat)
        else:
            raise Illegal("stand-in", message("match-no-such-change"))
        return msgspec.structs.replace(self, step=self.step + 1, events=(event,), stand_ins=stand_ins)

    def _check_actor(self, actor: int, action: Action) -> None:
        if self.result:
            raise Illegal("match-over", message("match-over"))
        if not isinstance(action, Action):
            raise Invalid(f"An action is needed, such as an offer's `action`, not {quoted(action)}.")
        kind = type(action)
        if kind is Resign and 0 <= actor < self.seats:
            return
        if actor == TABLE and kind in (TakeOver, TakeBack, AbandonMatch, CallTime):
            return
        if actor == TABLE and isinstance(action, Forfeit) and 0 <= action.seat < self.seats:
            return
        if actor == CLOCK:
            if (
                not isinstance(action, Timeout)
                or not self.turn_seconds
                or action.seat not in (None, *self.to_act)
            ):
                raise Illegal("clock", message("match-no-clock"))
        elif actor not in self.game.to_act(self.state):
            raise Illegal("turn-order", message("match-not-your-turn"))
        elif kind not in ((Purchase, CloseShop) if actor == AUDIENCE else self.game.action_types):
            raise Illegal("own-actions", message("match-not-your-action", action=kind_of(action)))


def show_seconds(game: AnyGame, event: Event) -> float:
    return (
        game.show_seconds(event) if isinstance(game, HasScreen) and not isinstance(event, SharedEvent) else 0
    )


def check_seats(game: AnyGame, seats: int) -> None:
    if seats not in game.seat_counts:
        title = game.named("title", game.title)
        raise Invalid(message("match-seat-count", game=title, counts=game.seat_counts, seats=seats))


@cache
def _holder(action_types: tuple[type[Action], ...]) -> Any:
    # msgspec analyses a struct's type once, but a bare union's on every call.
    return msgspec.defstruct("Holder", [("action", reduce(or_, (*action_types, *SHARED_ACTIONS)))])


def parse_action(game: AnyGame, value: object) -> Action:
    """An action from its JSON value. Raises `Invalid` if it is malformed."""
    if isinstance(value, Action):
        return value
    try:
        action: Action = msgspec.convert({"action": value}, _holder(game.action_types)).action
    except msgspec.ValidationError as error:
        title, cause = game.named("title", game.title), plain(str(error)[:1000])[:200]
        raise Invalid(message("match-malformed-action", game=title, cause=cause)) from None
    return action
