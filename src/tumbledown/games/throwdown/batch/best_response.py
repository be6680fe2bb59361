"""The exact best response to a policy, over one round, by backward induction on every position."""

from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO, Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from tumbledown.core.errors import Invalid
from tumbledown.core.learning import BatchedPolicy
from tumbledown.games.throwdown.batch.duels import DUEL, PLAY, PLAYS_WITH, rules_record
from tumbledown.games.throwdown.batch.observing import observe
from tumbledown.games.throwdown.batch.responding import END, carry_on, list_questions, respond
from tumbledown.games.throwdown.dice import SIDES, SLOT
from tumbledown.games.throwdown.encoding import FIRST_PICK, FIRST_SCHOOL
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.rounds import unrolled_hands
from tumbledown.games.throwdown.solver.exchange import MOST_CHOICES
from tumbledown.games.throwdown.solver.hands import Array, hands_of
from tumbledown.games.throwdown.solver.sweep import average
from tumbledown.games.throwdown.solver.variant import beyond_tables, variant_of

# Induction stops before the exchange limit once no value moves by more than this.
_SETTLED: Final = 1e-6
_POSITIONS_AT_ONCE: Final = 4096
_DECISIONS_AT_ONCE: Final = 4096


def exploitability(rules: ThrowdownRules, policy: BatchedPolicy, count_exchanges: bool) -> float:
    # Unlike a table, induction allows for any exchange limit.
    if beyond := beyond_tables(replace(rules, exchange_limit=ThrowdownRules().exchange_limit)):
        raise Invalid(f"An exact best response can't allow for {' or '.join(beyond)}.")
    positions = _Positions(rules, policy)
    positions.check_repeatable()
    # The policy's value with no exchanges left.
    table = np.zeros((positions.hands.size,) * 2, np.float32)
    # With four dice, the answers may not fit in memory.
    with TemporaryFile() as file:
        for left in range(1, rules.exchange_limit + 1):
            if count_exchanges or left == 1:
                positions.save_answers(file, rules.exchange_limit - left if count_exchanges else 0)
            before, table = table, positions.one_exchange_earlier(table, file)
            before -= table
            if not count_exchanges and max(before.max(), -before.min()) <= _SETTLED:
                break
    # The policy takes each seat in turn, and so any handicap too.
    first, second = map(positions.hands.number, unrolled_hands(rules))
    return -float(table[first, second] + table[second, first]) / 2


class _Answers(NamedTuple):
    """What the policy does in some positions. `counts` has the number of `ends` for each of their replies."""

    mixes: Array
    counts: Array
    ends: Array


class _Positions:
    """The policy has seat 0. A group is some of its hands, all of the same dice, against every hand."""

    def __init__(self, rules: ThrowdownRules, policy: BatchedPolicy) -> None:
        self.hands = hands = hands_of(variant_of(rules))
        self._rules, self._policy = rules_record(rules), policy
        by_dice = [hands.holding(owned) for owned in range(1, hands.every + 1)]
        self._numbers = np.concatenate(by_dice)
        self._records = hands.describe(self._numbers)
        slots = [SLOT[die] for die in rules.dice]
        self._faces = np.zeros((len(self._numbers), len(SIDES)), np.int8)
        self._faces[:, slots] = hands.digits(self._numbers)
        self._strides = np.zeros(len(SIDES), np.int64)
        self._strides[slots] = hands.strides
        self._owned = (self._faces > 0) @ (1 << np.arange(len(SIDES)))
        # For each hand, its plays' action numbers come first.
        self._allowed = PLAYS_WITH & self._rules["plays"]
        self._plays = np.argsort(
            ~self._allowed[self._owned, None] >> np.arange(FIRST_PICK) & 1, kind="stable"
        )
        self._most_plays = int(self._records["plays"].max())
        self._groups = [
            slice(start + at, start + min(at + size, len(numbers)))
            for size in [max(1, _POSITIONS_AT_ONCE // len(self._numbers))]
            for start, numbers in zip(np.cumsum([0, *map(len, by_dice)]), by_dice, strict=False)
            for at in range(0, len(numbers), size)
        ]
        self._choices = np.empty(MOST_CHOICES, np.int32)

    def check_repeatable(self) -> None:
        duels = self._duels(self._groups[-1], 0)
        if not np.allclose(self._shares(duels), self._shares(duels), atol=1e-4):
            raise Invalid("The policy draws at random. Have it give its probabilities instead.")

    def save_answers(self, file: IO[bytes], exchanges: int) -> None:
        file.seek(0)
        for group in self._groups:
            for array in self._answers(group, exchanges):
                np.save(file, array)

    def one_exchange_earlier(self, table: Array, file: IO[bytes]) -> Array:
        earlier = np.zeros_like(table)
        for group, answers in zip(self._groups, _read(file), strict=False):
            solved = np.empty(answers.mixes.shape[:2], np.float32)
            respond(table, self._records[group], self._records, *answers, self._choices, solved)
            earlier[np.ix_(self._numbers[group], self._numbers)] = solved
        every = np.arange(self.hands.size)
        average(earlier, every, every, self.hands.next_roll())
        return earlier

    def _duels(self, group: slice, exchanges: int) -> Array:
        duels = np.zeros((group.stop - group.start, len(self._numbers)), DUEL)
        duels["faces"][:, :, 0], duels["faces"][:, :, 1] = self._faces[group, None], self._faces
        duels["owned"][:, :, 0], duels["owned"][:, :, 1] = self._owned[group, None], self._owned
        duels["choices"], duels["phase"], duels["exchanges"] = self._allowed[duels["owned"]], PLAY, exchanges
        return duels.ravel()

    def _shares(self, duels: Array) -> Array:
        parts = (duels[at : at + _DECISIONS_AT_ONCE] for at in range(0, len(duels), _DECISIONS_AT_ONCE))
        return np.concatenate([self._policy(*observe(part, self._rules, 0)) for part in parts])

    def _answers(self, group: slice, exchanges: int) -> _Answers:
        duels, mine, theirs = self._duels(group, exchanges), self._records[group], self._records
        plays = self._plays[group.start, : mine[0]["plays"]]
        mixes = np.ascontiguousarray(self._shares(duels)[:, plays], np.float32)
        questions = np.empty((np.count_nonzero(mixes) * self._most_plays, 3), np.int64)
        by_hand = mixes.reshape(len(mine), len(theirs), -1)
        position, reply, play = questions[: list_questions(mine, theirs, by_hand, self._choices, questions)].T

        duels, cells = duels.take(position), position * self._most_plays + reply
        ends = np.empty(len(duels), END)
        ends["chance"] = mixes[position, play]
        replies = self._plays[position % len(theirs), reply]
        carry_on(duels, self._rules, plays[play], replies, self._strides, ends)
        while len(asked := np.flatnonzero(duels["choices"][:, 0])):
            shares = np.zeros((len(duels), FIRST_SCHOOL - FIRST_PICK), np.float32)
            shares[:, 0] = 1  # so that a duel which is asked nothing keeps its place
            shares[asked] = self._shares(duels.take(asked))[:, FIRST_PICK:FIRST_SCHOOL]
            rows, picks = np.divmod(np.flatnonzero(shares), shares.shape[1])
            duels, cells, ends = duels.take(rows), cells[rows], ends.take(rows)
            ends["chance"] *= shares[rows, picks]
            carry_on(duels, self._rules, picks, picks, self._strides, ends)
        counts = np.bincount(cells, minlength=len(mixes) * self._most_plays).astype(np.uint8)
        return _Answers(by_hand, counts.reshape(len(mine), len(theirs), -1), ends)


def _read(file: IO[bytes]) -> Iterator[_Answers]:
    file.seek(0)
    while True:
        yield _Answers(*(np.load(file) for _ in _Answers._fields))
