"""A bot that plays one seat over a table's WebSocket, and connects again when that drops."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack
from random import Random
from typing import Any, Final

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from tumbledown.cli.remote_table import ANSWER_SECONDS, RemoteTable
from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.errors import Illegal, Invalid, quoted
from tumbledown.core.game import AnyGame, Result
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.offers import IgnoredRange, Offer, Range
from tumbledown.match.match import parse_action
from tumbledown.server.protocol.tables import Act, Hello

PATIENCE_SECONDS: Final = 600
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 8
_PING_SECONDS: Final = 5
# Rules of refusals, as docs/build/protocol.md lists them.
_FINAL: Final = ("locked", "removed", "revoked", "no-table", "damaged")
_TOO_LATE: Final = ("stale", "turn-order", "match-over")
_PASSING: Final = ("rate", "storage", "fault")


class _Dropped(Exception):
    pass


class RemoteSeat:
    """`seat` is None until the server has granted one, and again if it takes it away."""

    def __init__(
        self, game: AnyGame, rules: HouseRules, bot: Bot[Any, Any], rng: Random, tell: Callable[[str], None]
    ) -> None:
        self._game, self._rules, self._bot, self._rng, self._tell = game, rules, bot, rng, tell
        self._told_step = -1
        self._wait, self._waited = _FIRST_WAIT, 0.0
        self.seat: int | None = None
        self.turns = 0

    def play(self, table: RemoteTable, token: str) -> Result:
        while True:
            try:
                with ExitStack() as stack:
                    try:
                        socket = stack.enter_context(_connect(table.socket_url))
                    except OSError as error:  # caught only here, since a bot may raise one of its own
                        raise _Dropped(error) from None
                    _send(socket, Hello([token]))
                    return self._play_on(socket)
            except (_Dropped, WebSocketException) as dropped:
                if self._waited >= PATIENCE_SECONDS:
                    raise Invalid(f"The table has been out of reach for ten minutes: {dropped}") from None
                if not self._waited:
                    self._tell("The connection was lost. Trying again.")
            time.sleep(self._wait)
            self._wait, self._waited = min(2 * self._wait, _LONGEST_WAIT), self._waited + self._wait

    def _play_on(self, socket: ClientConnection) -> Result:
        """An action that was never answered needs no resending: the first update shows if it counted."""
        update: dict[str, Any] | None = None
        chosen_at, action, is_answered = -1, None, True
        while True:
            match frame := json.loads(socket.recv()):
                case {"type": "welcome"}:
                    self._sit(frame)
                case {"type": "update", "result": result}:
                    update = frame
                    self._follow(frame)
                    if result:
                        return msgspec.convert(result, Result)
                case {"type": "trouble", "text": text}:
                    self._tell(text)
                case {"type": "ack"}:
                    is_answered = True
                case {"type": "refused", "rule": rule, "message": text} if rule in _FINAL:
                    self.seat = None
                    raise Invalid(text)
                case {"type": "refused", "id": None, "message": text}:
                    raise _Dropped(text)
                case {"type": "refused", "rule": rule, "message": text}:
                    is_answered = True
                    if rule in _PASSING:
                        self._tell(text)
                        time.sleep(1)
                        chosen_at = -1
                    elif rule not in _TOO_LATE and update and update["step"] == chosen_at:
                        raise Illegal(rule, f"The bot chose {action!r}. {text}")
            # An action's update comes before its answer, so by now `update` is the latest.
            if is_answered and update and update["step"] > chosen_at and update["sights"][0]["offers"]:
                decision = decision_from(self._game, self._rules, update["sights"][0])
                action = self._bot.choose(decision, self._rng)
                if not isinstance(action, Action):
                    raise Invalid(
                        f"A bot gives an action, such as an offer's `action`, not {quoted(action)}."
                    )
                chosen_at, is_answered = update["step"], False
                _send(socket, Act(decision.seat, chosen_at, msgspec.to_builtins(action)))

    def _sit(self, welcome: dict[str, Any]) -> None:
        if not welcome["seats"]:
            self.seat = None
            raise Invalid("That token has no seat at this table.")
        if self.seat is None:
            waiting = (
                " The match starts when everyone is here." if welcome["table"]["status"] == "waiting" else ""
            )
            self._tell(f"Your bot has seat {welcome['seats'][0]}.{waiting}")
        self.seat = welcome["seats"][0]
        self._wait, self._waited = _FIRST_WAIT, 0.0

    def _follow(self, update: dict[str, Any]) -> None:
        for told in update["sights"][0]["events"]:
            if told["text"] and told["step"] > self._told_step:
                self._tell(told["text"])
        self._told_step, self.turns = update["step"], update["turns"]


def decision_from(game: AnyGame, rules: HouseRules, sight: dict[str, Any]) -> Decision[Any, Any]:
    """A sight's JSON in the game's own types, as a bot is given it anywhere else."""

    def offer_from(offer: dict[str, Any]) -> Offer:
        action = offer["action"]
        choices: dict[str, Any] = {
            field: [getattr(parse_action(game, action | {field: value}), field) for value in values]
            for field, values in offer["choices"].items()
        }
        ranges = {
            field: msgspec.convert(span, IgnoredRange if span.get("ignored") else Range)
            for field, span in offer["ranges"].items()
        }
        return Offer(parse_action(game, action), choices, ranges)

    try:
        view = msgspec.convert(sight["view"], game.view_type)
    except msgspec.ValidationError as error:
        raise Invalid(f"The server has another version of {game.title}: {error}") from None
    return Decision(rules, sight["seat"], view, [*map(offer_from, sight["offers"])])


def _connect(url: str) -> Any:
    # With no limit on the queue, pings are answered however long the bot thinks.
    return connect(
        url,
        open_timeout=ANSWER_SECONDS,
        ping_interval=_PING_SECONDS,
        ping_timeout=2 * _PING_SECONDS,
        close_timeout=1,
        max_size=None,
        max_queue=None,
    )


def _send(socket: ClientConnection, frame: Hello | Act) -> None:
    socket.send(msgspec.json.encode(frame), text=True)
