"""Who made the moves: each seat's own player, and any bots that stood in."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tumbledown.core.game import AnyGame
from tumbledown.core.messages import Text, english, message
from tumbledown.lab.review.result import StandIn
from tumbledown.match.names import bot_name, side_name


class Players:
    """`names` has each seat's own player. A `bot` of None means that player."""

    def __init__(self, game: AnyGame, names: Sequence[Text]) -> None:
        self._game = game
        self._recorded = names
        self.names = list(names if len(names) > 2 else _side_names(game, names))
        self._moves: list[Counter[str | None]] = [Counter() for _ in names]
        self._given_away: defaultdict[tuple[int, str | None], float] = defaultdict(float)

    def add_move(self, seat: int, bot: str | None, cost: float) -> None:
        self._moves[seat][bot] += 1
        self._given_away[seat, bot] += cost

    def name(self, seat: int, bot: str | None) -> Text:
        return _standing_in(bot, self.names[seat]) if bot else self.names[seat]

    def sides(self) -> tuple[Text, Text]:
        return _side_names(self._game, [self._all_who_played(seat) for seat in range(len(self.names))])

    def stand_ins(self) -> list[StandIn]:
        return [
            StandIn(seat, bot, english(name := self.name(seat, bot)), made, self._given_away[seat, bot], name)
            for seat, moves in enumerate(self._moves)
            for bot, made in moves.items()
            if bot
        ]

    def sentences(self) -> list[Text]:
        """How much each stand-in played."""
        return [
            message(
                "review-stand-in-moves",
                bot=bot_name(one.bot),
                name=self.names[one.seat],
                moves=one.moves,
                total=self._moves[one.seat].total(),
            )
            for one in self.stand_ins()
        ]

    def _all_who_played(self, seat: int) -> Text:
        name, moves = self._recorded[seat], self._moves[seat]
        if not (bots := [bot for bot in moves if bot]):
            return name
        if len(moves) == 1:
            return _standing_in(bots[0], name)
        return message("review-with-stand-ins", name=name, bots=tuple(map(bot_name, bots)))


def _standing_in(bot: str, name: Text) -> Text:
    return message("match-stand-in", bot=bot_name(bot), name=name)


def _side_names(game: AnyGame, names: Sequence[Text]) -> tuple[Text, Text]:
    first, second = (
        message("review-team", names=tuple(names[side::2])) if len(names) > 2 else names[side]
        for side in (0, 1)
    )
    if english(first) != english(second):
        return first, second
    return (
        message("review-name-with-side", name=first, side=side_name(game, 0)),
        message("review-name-with-side", name=second, side=side_name(game, 1)),
    )
