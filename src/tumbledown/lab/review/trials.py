"""Compares two actions by trying each many times, on the same draws."""

from random import Random
from typing import Any, Final

from tumbledown.core.actions import Action
from tumbledown.core.bots import Bot
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import side_of
from tumbledown.core.offers import is_offered
from tumbledown.lab.figures import Mean
from tumbledown.lab.review.win_chance import MOST_TRIES, WinChanceEstimator
from tumbledown.match.match import Match

# A gain counts once it is this many standard errors, which is strict because a match has many decisions.
SURE: Final = 3.5
BATCH: Final = 16
# A turn that is still going after this many actions is read as it stands.
MOST_IN_A_TURN: Final = 60


class Trials:
    """At one decision. `work` counts the tried actions that had luck in them, such as shots."""

    def __init__(self, match: Match, seat: int, estimator: WinChanceEstimator, bot: Bot[Any, Any]) -> None:
        self._match = match
        self.seat = seat
        self._estimator = estimator
        self._bot = bot
        self._unseen = [one for one in match.to_act if one != seat and one >= 0 and match.game.has_secrets]
        self.work = 0
        self.turn_went_on = False

    def first_look(self, action: Action) -> list[float]:
        """The seat's chance straight after the action, for each try. Empty if it can't be read."""
        return self._chances(action, range(self._estimator.tries), to_turns_end=False)

    def check(self, played: Action, other: Action) -> Mean:
        """What `other` gains, on new draws: the first look chose it, so flatters it.

        The bot plays the rest of the turn, so that doing two good things in another order costs nothing.
        Two aims of one shot leave the same things to do, so they are spared that work, and its noise.
        """
        aimed = (offer for offer in self._match.offers(self.seat) if offer.ranges)
        to_turns_end = not any(is_offered(played, [offer]) and is_offered(other, [offer]) for offer in aimed)
        gain, first = Mean(), self._estimator.tries
        most = first if self._estimator.by_rollouts else MOST_TRIES
        for start in range(first, first + most, BATCH):
            attempts = range(start, start + BATCH)
            own, others = (self._chances(one, attempts, to_turns_end=to_turns_end) for one in (played, other))
            for mine, theirs in zip(own, others, strict=False):
                gain.add(theirs - mine)
            # Physics is slow, so stop once the gain is plain, or is too small to become so.
            is_plain = gain.count > BATCH and gain.value > SURE * gain.error
            if self._match.game.uses_physics and (
                is_plain or gain.value <= gain.error * gain.count / BATCH / 2
            ):
                break
        return gain

    def _chances(self, action: Action, attempts: range, *, to_turns_end: bool) -> list[float]:
        chances: list[float] = []
        for attempt in attempts:
            rng, work = Random(f"{self._match.step}/{attempt}"), self.work
            after = self._after(self._match, self.seat, action, rng)
            for other in self._unseen:
                if other in after.to_act:
                    after = self._after(after, other, self._bot.choose(after.decision(other), rng), rng)
            for _ in range(MOST_IN_A_TURN if to_turns_end else 0):
                if (mover := self._still_to_act(after)) is None:
                    break
                self.turn_went_on = True
                after = self._after(after, mover, self._bot.choose(after.decision(mover), rng), rng)
            if (reading := self._estimator.sample(after, rng)) is None:
                return []
            chances.append(1 - reading if side_of(self.seat) else reading)
            if self.work == work and not (self._unseen or self._estimator.by_rollouts):
                return chances * len(attempts)  # nothing here is left to chance
        return chances

    def _after(self, match: Match, seat: int, action: Action, rng: Random) -> Match:
        after = match.after(seat, action, chance := LiveChance(rng))
        self.work += bool(chance.take())
        return after

    def _still_to_act(self, after: Match) -> int | None:
        game = after.game
        if game.turn_key(after.state) != game.turn_key(self._match.state):
            return None
        return next((one for one in after.to_act if one >= 0 and side_of(one) == side_of(self.seat)), None)
