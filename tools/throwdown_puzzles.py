"""Mines Throwdown's puzzles from exactly solved positions. It writes the same file each time.

python tools/throwdown_puzzles.py
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from typing import Any, Final

import msgspec
import numpy as np

from tumbledown.core.messages import Message, message
from tumbledown.games.throwdown.actions import Play
from tumbledown.games.throwdown.bots.reasons import PlayReasons
from tumbledown.games.throwdown.dice import SLOT, Dice, Hand, dice_text, hand_of, owned
from tumbledown.games.throwdown.house_rules import ThrowdownRules
from tumbledown.games.throwdown.rules.legality import plays_with
from tumbledown.games.throwdown.solver.hands import Array
from tumbledown.games.throwdown.solver.matrix import equilibrium
from tumbledown.games.throwdown.solver.sources import expert_evaluator
from tumbledown.games.throwdown.solver.variant import Variant

FILE: Final = Path(__file__).parents[1] / "src/tumbledown/games/throwdown/scenarios/puzzles.json"
SETS: Final = ((4, 6, 8), (4, 8, 12), (6, 8, 10))
POSITIONS_A_SET: Final = 24_000
# In points of the round's win chance, over every other play.
LEAST_MARGIN: Final = 5
# For each grade: puzzles where the opponent's play is secret, and where it is told.
COUNTS: Final = {False: 14, True: 4}
_ROUNDING: Final = 1e-6
_VAGUE_REASONS: Final = {"throwdown-reason-gives-up", "throwdown-reason-weaker-next"}


class Puzzle(msgspec.Struct, frozen=True):
    """`chances` has a row for each play and a column for each reply. `mix` is how the opponent replies."""

    reasons: PlayReasons
    chances: Array
    mix: Array

    @property
    def plays(self) -> Sequence[Play]:
        return plays_with(owned(self.reasons.mine))

    @property
    def answer(self) -> Play:
        return self.plays[int((self.chances @ self.mix).argmax())]

    @property
    def margin(self) -> int:
        second, best = np.sort(self.chances @ self.mix)[-2:]
        return int(100 * (best - second) + _ROUNDING)

    @property
    def reply(self) -> Play:
        return self._reply(self.mix)

    @property
    def obvious(self) -> Play:
        """The biggest Attack, unless that loses to their biggest or to the play told. Then Block with all."""
        reasons = self.reasons
        attack = _biggest_attack(reasons.mine)
        feared = self.reply if reasons.reply_is_known else _biggest_attack(reasons.theirs)
        loses = feared.stance == "attack" and reasons.meet(attack, feared).result == "loses"
        return Play("block", owned(reasons.mine)) if loses else attack

    @property
    def grade(self) -> int:
        """It is harder with three dice, and if the obvious move's fault shows only in a later exchange."""
        if self.reasons.meet(self.answer, self.reply).result == "loses":
            return 3
        reply = self._refutation(self.obvious)
        obvious, answer = (self.reasons.meet(play, reply).result for play in (self.obvious, self.answer))
        return 1 + (len(owned(self.reasons.mine)) == 3) + (obvious == answer)

    @property
    def idea(self) -> tuple[object, ...]:
        answer, theirs = self.answer, len(owned(self.reasons.theirs))
        against = self.reply.stance if self.reasons.reply_is_known else theirs
        return answer.stance, len(answer.dice), against, self.why_poor(self.obvious).id

    def why_poor(self, play: Play) -> Message:
        return self.reasons.why_poor(play, self.answer, self._refutation(play))

    def _refutation(self, play: Play) -> Play:
        answer, tried = (self.chances[self.plays.index(one)] for one in (self.answer, play))
        return self._reply(self.mix * (answer - tried))

    def _reply(self, weights: Array) -> Play:
        return plays_with(owned(self.reasons.theirs))[int(weights.round(6).argmax())]


def puzzle_at(dice: Dice, mine: Hand, theirs: Hand, *, reply_is_known: bool) -> Puzzle | None:
    """None unless one play is best by the margin, another is obvious, and both have clear reasons."""
    (values,) = expert_evaluator(Variant(dice)).matrices(mine, [theirs])
    value, _, mix = equilibrium(values)
    if reply_is_known:
        mix = np.eye(len(mix))[mix.round(6).argmax()]
    else:
        # A play that is only part of a mix won't do: it must earn the position's value against every reply.
        best = values.min(axis=1).argmax()
        if values[best].min() < value - _ROUNDING:
            return None
        # Of the opponent's perfect strategies, take the one that leaves the other plays least.
        holding = np.flatnonzero(values[best] <= value + _ROUNDING)
        mix = np.zeros_like(mix)
        mix[holding] = equilibrium(np.delete(values, best, axis=0)[:, holding])[2]
    reasons = PlayReasons(msgspec.convert({"dice": dice}, ThrowdownRules), mine, theirs, reply_is_known)
    puzzle = Puzzle(reasons, (1 + values) / 2, mix)
    if puzzle.margin < LEAST_MARGIN or puzzle.obvious == puzzle.answer:
        return None
    why = reasons.why_good(puzzle.answer, puzzle.reply)
    told = {why.args.get("first", why).id, puzzle.why_poor(puzzle.obvious).id}
    return None if told & _VAGUE_REASONS else puzzle


def scenario_of(puzzle: Puzzle) -> dict[str, Any]:
    reasons, answer = puzzle.reasons, puzzle.answer
    why = reasons.why_good(answer, puzzle.reply)
    step = {
        "prompt": _prompt(puzzle),
        "position": {"hands": (reasons.mine, reasons.theirs)},
        "replies": [puzzle.reply, {"type": "match-attack"}, {"type": "retrieve"}, {"type": "reroll"}],
        "moves": 1,
        "refuse": [
            {"action": play, "reason": puzzle.why_poor(play)} for play in puzzle.plays if play != answer
        ],
        "solution": [answer],
        "obvious": [puzzle.obvious],
        "praise": message("throwdown-puzzle-solved", why=why, margin=puzzle.margin),
    }
    rules = {"dice": reasons.rules.dice, "rounds_to_win": 1, "memory_aid": "on"}
    # Progress is kept by name, so a name always means one position.
    hands = (
        "-".join(f"d{die}x{hand[SLOT[die]]}" for die in owned(hand))
        for hand in (reasons.mine, reasons.theirs)
    )
    name = f"{'told' if reasons.reply_is_known else 'duel'}-{'-vs-'.join(hands)}"
    return {
        "name": name,
        "version": 1,
        "kind": "puzzle",
        "grade": puzzle.grade,
        "rules": rules,
        "steps": [step],
    }


def mine_puzzles() -> list[Puzzle]:
    """Each idea takes its turn, so that a common one can't crowd out the rest. No hand is used twice."""
    found: defaultdict[tuple[int, bool], defaultdict[object, list[Puzzle]]]
    found = defaultdict(lambda: defaultdict(list))
    for position in _positions():
        puzzle = puzzle_at(*position, reply_is_known=False) or puzzle_at(*position, reply_is_known=True)
        if puzzle:
            found[puzzle.grade, puzzle.reasons.reply_is_known][puzzle.idea].append(puzzle)
    chosen: list[Puzzle] = []
    for grade, reply_is_known in sorted(found, key=lambda key: (key[0], not key[1])):
        ideas = sorted(found[grade, reply_is_known].values(), key=len, reverse=True)
        enough = len(chosen) + COUNTS[reply_is_known]
        for puzzle in filter(None, chain.from_iterable(zip_longest(*ideas))):
            if len(chosen) < enough and all(puzzle.reasons.mine != one.reasons.mine for one in chosen):
                chosen.append(puzzle)
    return chosen


def _positions() -> Iterator[tuple[Dice, Hand, Hand]]:
    rng, seen = Random(0), set()
    for dice in SETS * POSITIONS_A_SET:
        mine, theirs = (
            hand_of({die: rng.randint(1, die) for die in rng.sample(dice, rng.choice(counts))})
            for counts in ((2, 3, 3), (1, 2, 2, 3, 3))
        )
        if (mine, theirs) not in seen:
            seen.add((mine, theirs))
            yield dice, mine, theirs


def _biggest_attack(hand: Hand) -> Play:
    return Play("attack", tuple(sorted(sorted(owned(hand), key=lambda die: hand[SLOT[die]])[-2:])))


def _prompt(puzzle: Puzzle) -> Message:
    reasons, reply = puzzle.reasons, puzzle.reply
    if reasons.reply_is_known:
        return message("throwdown-puzzle-told", stance=reply.stance, dice=dice_text(*reply.dice))
    if reasons.meet(puzzle.answer, reply).result == "loses":
        return message("throwdown-puzzle-losing")
    if len(owned(reasons.theirs)) == 1:
        return message("throwdown-puzzle-one-die")
    return message(
        "throwdown-puzzle-winning" if puzzle.answer.stance == "attack" else "throwdown-puzzle-add-up"
    )


if __name__ == "__main__":
    scenarios = [scenario_of(puzzle) | {"order": order} for order, puzzle in enumerate(mine_puzzles(), 1)]
    FILE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, scenarios)) + b"\n]\n")
    print(f"Wrote {len(scenarios)} puzzles.")
