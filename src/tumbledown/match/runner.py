"""Plays a whole match in this process, with no clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import msgspec

from tumbledown.audience.simulated import SimulatedAudience
from tumbledown.core.actions import AUDIENCE
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Illegal
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.core.messages import english
from tumbledown.core.parts import shop_of
from tumbledown.core.record import End, Header, Move, Player, Record
from tumbledown.match.match import Match
from tumbledown.match.names import seat_names
from tumbledown.match.scenarios.match import ScenarioMatch


class Runner:
    """Iterating gives the opening moment and the match after each action, while `record` grows.

    The dice, each player and the audience draw from streams of their own. So with the same seed, a change
    of bot leaves the opening rolls as they were.
    """

    def __init__(
        self,
        game: AnyGame,
        rules: HouseRules,
        bots: Sequence[Bot[Any, Any]],
        seed: int,
        *,
        players: Sequence[Player] | None = None,
        film: bool = False,
        audience: SimulatedAudience | None = None,
    ) -> None:
        self._bots = bots
        self._rngs = [Random(f"{seed}/seat/{seat}") for seat in range(len(bots))]
        self._chance = LiveChance(Random(f"{seed}/chance"), film=film)
        shop = shop_of(game, rules)
        self._audience = audience or (SimulatedAudience(shop, Random(f"{seed}/audience")) if shop else None)
        self.match = Match.start(game, rules, len(bots), self._chance)
        self._opening, self._opening_outcomes = self.match, self._chance.take()
        self._players = players
        self.moves: list[Move] = []

    def __iter__(self) -> Iterator[Match]:
        match, game, rules, chance = self.match, self.match.game, self.match.rules, self._chance
        yield match
        while not match.result:
            state = match.state
            actor = game.to_act(state)[0]
            offers = game.offers(state, actor)
            if actor == AUDIENCE and self._audience:
                action = self._audience.choose(match.turns, offers)
            else:
                decision = Decision(rules, actor, game.view(state, actor), offers)
                action = self._bots[actor].choose(decision, self._rngs[actor])
            try:
                self.match = match = match.after(actor, action, chance)
            except Illegal as error:
                who = self.record.header.players[actor].name if actor >= 0 else "The audience"
                raise Illegal(error.rule, f"{who} chose {action!r}. {error.message}") from None
            self.moves.append(Move(match.step, actor, action, chance.take()))
            yield match

    def finish(self) -> Match:
        """Play to the end, and give the last moment."""
        for _ in self:
            pass
        return self.match

    @property
    def record(self) -> Record:
        # Names are made up only here, since most matches need no record, and wording loads Fluent.
        names = seat_names(self.match.game, [None] * self.match.seats)
        players = self._players or [Player(english(name)) for name in names]
        return Record(
            header_of(self._opening, players, self._opening_outcomes), self.moves, end_of(self.match)
        )


def header_of(opening: Match, players: Sequence[Player], outcomes: list[Any]) -> Header:
    header = Header(
        game=opening.game.id,
        game_version=opening.game.version,
        rules=msgspec.to_builtins(opening.rules),
        players=tuple(players),
        outcomes=outcomes,
    )
    if isinstance(opening, ScenarioMatch):
        return msgspec.structs.replace(header, version=2, scenario=opening.scenario)
    return header


def end_of(match: Match) -> End | None:
    return End(match.result.winner, match.result.ending, match.turns) if match.result else None
