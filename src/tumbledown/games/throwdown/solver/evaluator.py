"""Values positions and plays, from an exact table or from fitted vectors."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

import numpy as np
from msgspec import Struct, structs

from tumbledown.core.cache import may_make_files
from tumbledown.games.throwdown.dice import SIDES, UNKNOWN, Hand
from tumbledown.games.throwdown.solver import uncompiled
from tumbledown.games.throwdown.solver.foresight import foresee
from tumbledown.games.throwdown.solver.hands import MOST_PLAYS, Array, Hands
from tumbledown.games.throwdown.solver.variant import NO_EFFECTS, Effects

# When it plays, the expert expects a random reply this often. So of two plays that do equally well
# against perfect play, it takes the one that punishes a mistake.
_TREMBLE: Final = 1e-3
# And it takes a win now over one that is certain to come.
_HASTE: Final = 1e-4
_GUESSES: Final = 12
_CLOSE_ENOUGH: Final = 2e-3


class Analysis(Struct, frozen=True):
    """A position's value, how often to make each play, and each play's value against the opponent's mix.

    Where the opponent's faces are known, `replies` is that mix, and `payoffs` has a row for each play.
    """

    value: float
    shares: list[float]
    values: list[float]
    replies: Array | None = None
    payoffs: Array | None = None


class Evaluator(Struct, frozen=True):
    """No round that is still going is worth more than `ceiling`. Kernels are imported only for use."""

    hands: Hands
    values: Array
    ceiling: float
    exact: bool
    tremble: float = 0.0
    compiles: bool = True

    def for_play(self) -> "Evaluator":
        """The same values, with ties between plays broken as a player would want."""
        return structs.replace(self, ceiling=min(self.ceiling, 1 - _HASTE), exact=False, tremble=_TREMBLE)

    def for_one_position(self) -> "Evaluator":
        """The same values, without the wait for the kernels to compile or load."""
        return structs.replace(self, compiles=False)

    @property
    def _uses_kernels(self) -> bool:
        return self.compiles and may_make_files()

    def worth(self, mine: Hand, theirs: Hand) -> float:
        """The average over every die whose face is unknown."""
        numbers = self.hands.number(mine), self.hands.number(theirs)
        if not self._uses_kernels:
            return float(uncompiled.worths(self.values, self.ceiling, *np.array(numbers)[:, None])[0, 0])
        from tumbledown.games.throwdown.solver.exchange import look_up

        return look_up(self.values, self.ceiling, *numbers)

    def matrices(
        self, mine: Hand, theirs: Sequence[Hand], *, criticals: bool = False, effects: Effects = NO_EFFECTS
    ) -> Array:
        """My plays' payoffs against theirs, for each of some hands that have the same dice."""
        numbers = [self.hands.number(hand) for hand in (mine, *theirs)]
        records = self.hands.describe(numbers, criticals=criticals)
        if effects == NO_EFFECTS:
            return self._payoffs(records)
        faces = self.hands.digits(numbers)

        def payoffs(won: bool | None) -> Array:
            foresee(self.hands, records[:1], faces[:1], effects[0], won)
            foresee(self.hands, records[1:], faces[1:], effects[1], None if won is None else not won)
            return self._payoffs(records)

        found, if_won, if_lost = payoffs(None), payoffs(True), payoffs(False)
        for matrix, won, lost, record in zip(found, if_won, if_lost, records[1:], strict=True):
            wins, losses = uncompiled.wins(records[0], record), uncompiled.wins(record, records[0])[::-1]
            matrix[wins], matrix[losses] = won[wins], lost[losses]
        return found

    def _payoffs(self, records: Array) -> Array:
        strides = np.append(self.hands.strides, self.hands.size)
        if not self._uses_kernels:
            payoffs = partial(uncompiled.payoffs, self.values, self.ceiling, records[0])
            return np.array([payoffs(record, strides) for record in records[1:]])
        from tumbledown.games.throwdown.solver.exchange import MOST_CHOICES, fill_matrix

        found, choices = np.empty((len(records) - 1, *records["plays"][:2])), np.empty(MOST_CHOICES, np.int32)
        for k, matrix in enumerate(found, 1):
            fill_matrix(self.values, self.ceiling, records[:1], records[k : k + 1], strides, choices, matrix)
        return found

    def analyse(
        self, mine: Hand, theirs: Hand, *, criticals: bool = False, effects: Effects = NO_EFFECTS
    ) -> Analysis:
        matrices = self.matrices(mine, self._guesses(theirs), criticals=criticals, effects=effects)
        shaken = (1 - self.tremble) * matrices + self.tremble * matrices.mean(axis=2, keepdims=True)
        game = shaken[0] if len(shaken) == 1 else _best_replies(shaken, self._equilibrium)
        value, shares, replies = self._equilibrium(game)
        values, known = (game @ replies).clip(-1, 1).tolist(), (replies, game) if len(shaken) == 1 else ()
        return Analysis(min(max(value, -1), 1), shares.tolist(), values, *known)

    def _equilibrium(self, game: Array) -> tuple[float, Array, Array]:
        if not self._uses_kernels:
            return uncompiled.equilibrium(game)
        from tumbledown.games.throwdown.solver.matrix import equilibrium

        return equilibrium(game)

    def _guesses(self, hand: Hand) -> list[Hand]:
        """Hands that this one may be, spread evenly over each unknown die's faces. Always the same ones."""
        if UNKNOWN not in hand:
            return [hand]
        rng = np.random.default_rng(0)
        faces = [
            ((rng.permutation(_GUESSES) + 0.5) * sides // _GUESSES + 1).astype(int).tolist()
            if face == UNKNOWN
            else [face] * _GUESSES
            for sides, face in zip(SIDES, hand, strict=True)
        ]
        return list(zip(*faces, strict=True))


def _best_replies(matrices: Array, equilibrium: Callable[[Array], tuple[float, Array, Array]]) -> Array:
    """One game against an opponent who knows which of these games it is, and replies to suit.

    Each column is a plan with one reply for each game. Only the best plans against some mix are added.
    """
    games, rows, _ = matrices.shape
    plans: list[Array] = []
    value, shares = np.inf, np.full(rows, 1 / rows)
    for _ in range(MOST_PLAYS):
        plan = matrices[np.arange(games), :, (shares @ matrices).argmin(axis=1)].mean(axis=0)
        if shares @ plan > value - _CLOSE_ENOUGH:
            break
        plans.append(plan)
        value, shares, _replies = equilibrium(np.transpose(plans))
    return np.transpose(plans)
