"""Splits each change in the win chance into decision and luck."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tumbledown.core.actions import AUDIENCE
from tumbledown.core.advice import Estimate
from tumbledown.core.game import side_of
from tumbledown.core.messages import Text, message
from tumbledown.core.parts import HasReviewWords
from tumbledown.core.record import Move
from tumbledown.lab.review.judge import SMALLEST_COST, Judgment
from tumbledown.lab.review.players import Players
from tumbledown.lab.review.result import Account, Mistake, Swing, WinChancePoint
from tumbledown.lab.review.wording import both_forms, moment_text, text_fields
from tumbledown.match.match import Match

MIDDLING_COST: Final = 0.05
BIG_COST: Final = 0.15
SMALLEST_SWING: Final = 0.02
LONGEST_TEXT: Final = 220


class Played(Struct, frozen=True):
    """An action as a menu names it, and as a player would."""

    label: Text = ""
    brief: Text = ""


class AccountBuilder:
    """Call `add_move` for each move, and `end_group` once all the moves made at the same time are added."""

    def __init__(self, opening: Estimate, match: Match, names: Sequence[Text], players: Players) -> None:
        self._players = players
        self._names = names
        self.points = [WinChancePoint(0, match.turns, opening.win_chance, opening.exact)]
        self.mistakes: list[Mistake] = []
        self.swings: list[Swing] = []
        self._given_away = [0.0, 0.0]
        self._luck = 0.0
        self._exact = opening.exact
        self._group: list[tuple[Move, Judgment, Played, str | None]] = []
        self._group_luck = 0.0
        self._group_exact = opening.exact

    def chance_of(self, seat: int) -> float:
        chance = self.points[-1].win_chance
        return 1 - chance if side_of(seat) else chance

    def add_move(
        self,
        move: Move,
        after: Match,
        reading: Estimate | None,
        judged: Judgment | None,
        played: Played,
        secret: bool,
        stand_in: str | None,
    ) -> None:
        expected = self.points[-1].win_chance
        reading = reading or Estimate(expected)
        self.points.append(WinChancePoint(after.step, after.turns, reading.win_chance, reading.exact))
        self._group_exact &= reading.exact and (judged is None or judged.exact)
        if judged:
            side = side_of(move.actor)
            self._given_away[side] += judged.cost
            self._group.append((move, judged, played, stand_in))
            if judged.sampled and not secret:
                expected = 1 - judged.win_chance if side else judged.win_chance
            else:
                expected += judged.cost if side else -judged.cost
        if move.outcomes or secret or move.actor == AUDIENCE:
            self._group_luck += reading.win_chance - expected

    def add_change_of_player(self, after: Match) -> None:
        """The position is as it was, so the chance is too."""
        self.points.append(replace(self.points[-1], step=after.step))

    def end_group(self, before: Match, after: Match) -> None:
        """`before` is the moment before the group's first move."""
        turn, luck, moment = max(1, after.turns), self._group_luck, moment_text(before, after)
        for move, one, played, stand_in in self._group:
            if one.cost >= SMALLEST_COST:
                player = self._players.name(move.actor, stand_in)
                size = "small" if one.cost < MIDDLING_COST else "middling" if one.cost < BIG_COST else "big"
                title = message(f"review-mistake-{size}", name=player)
                self.mistakes.append(
                    Mistake(
                        step=move.step,
                        turn=turn,
                        seat=move.actor,
                        better=one.better,
                        win_chance=one.win_chance,
                        cost=one.cost,
                        exact=one.exact,
                        stand_in=stand_in,
                        **text_fields(played=played.label, brief=played.brief, why=one.why),
                        **text_fields(player=player, moment=moment, title=title),
                    )
                )
        if abs(luck) >= SMALLEST_SWING:
            side = int(luck < 0)
            title = message("review-lucky", side=self._players.sides()[side])
            texts = text_fields(text=self._what_happened(after), moment=moment, title=title)
            self.swings.append(Swing(after.step, turn, side, abs(luck), exact=self._group_exact, **texts))
        self._luck += luck
        self._exact &= self._group_exact
        self._group, self._group_luck, self._group_exact = [], 0.0, self.points[-1].exact

    def account(self) -> Account:
        start, end = self.points[0].win_chance, self.points[-1].win_chance
        own, theirs = self._given_away
        unexplained = end - start - self._luck + own - theirs
        return Account(start - 0.5, self._luck, (own, theirs), unexplained, self._exact)

    def _what_happened(self, match: Match) -> Text:
        """The first few sentences of the match's last step."""
        game = match.game
        news = (
            one for one in match.seen(None) if not (isinstance(game, HasReviewWords) and game.is_routine(one))
        )
        texts = (match.event_text(event, self._names) for event in news)
        told = [(line, data) for line, data in map(both_forms, texts) if line]
        while len(told) > 1 and sum(len(line) for line, _ in told) > LONGEST_TEXT:
            told.pop()
        return message("review-sentences", sentences=tuple(data for _, data in told))
