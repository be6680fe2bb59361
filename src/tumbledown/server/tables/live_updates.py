"""The updates of one moment at a table."""

import logging
from collections.abc import Sequence

from tumbledown.core.messages import english, message
from tumbledown.match.in_play import MatchInPlay
from tumbledown.match.scenarios.match import ScenarioMatch
from tumbledown.server.protocol.frames import encode
from tumbledown.server.protocol.tables import Trouble, Update
from tumbledown.server.tables.scenario_updates import scenario_update
from tumbledown.server.tables.updates import ToldEvents, update_for

log = logging.getLogger(__name__)


class LiveUpdates:
    """An event that several of them show is worded once. With `catch_up`, they have the recent events."""

    __slots__ = ("_history", "_in_play", "_now", "_told")

    def __init__(self, in_play: MatchInPlay, now: float, catch_up: bool) -> None:
        self._in_play = in_play
        self._now = now
        self._history = in_play.recent if catch_up else None
        self._told: ToldEvents = {}

    def update(self, seats: Sequence[int] = (), words: bool = False, light: bool = False) -> Update:
        in_play, match, history = self._in_play, self._in_play.match, self._history
        if type(match) is ScenarioMatch:
            return scenario_update(match, seats, in_play.names, words=words, light=light, history=history)
        return update_for(
            match,
            seats,
            in_play.names,
            words=words,
            light=light,
            history=history,
            told=self._told,
            clock=in_play.clock,
            now=self._now,
        )

    def frame(self, seats: Sequence[int], words: bool, light: bool) -> bytes:
        """If the game fails to show itself, the frame says so instead."""
        try:
            return encode(self.update(seats, words, light))
        except Exception:
            log.exception("The table can't be shown.")
            text = message("workers-cannot-show")
            return encode(Trouble(english(text), text))
