"""A match as a game tree, in which each roll of a die is a node of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from tumbledown.core.actions import Action
from tumbledown.core.chance import RecordedChance
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.match.match import Match

Moves: TypeAlias = tuple[tuple[int, Action], ...]


class _Unrolled(Exception):
    pass


class _RolledSoFar(RecordedChance):
    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if not self._left:
            raise _Unrolled(sides)
        return super().roll(sides, secret_to)


@dataclass(frozen=True, slots=True)
class Node:
    """With `sides`, the rules are waiting for that die, part-way through `moves`; they have had `faces`.

    Rules are pure, so each new face simply plays the moves again from `match`. Before the opening roll
    there is no match. `earlier` is the last node at which a player decided, and `cause` what they did.
    """

    game: AnyGame
    rules: HouseRules
    match: Match | None = None
    moves: Moves = ()
    faces: tuple[int, ...] = ()
    sides: int = 0
    earlier: "Node | None" = None
    cause: Moves = ()

    def __deepcopy__(self, memo: Any) -> "Node":
        return self

    def play(self, moves: Moves, faces: tuple[int, ...] = ()) -> "Node":
        earlier = self.earlier if self.sides or not self.match else self
        chance = _RolledSoFar(faces)
        try:
            match = self.match or Match.start(self.game, self.rules, 2, chance)
            for seat, action in moves:
                match = match.after(seat, action, chance)
        except _Unrolled as needed:
            return Node(self.game, self.rules, self.match, moves, faces, needed.args[0], earlier)
        return Node(self.game, self.rules, match, earlier=earlier, cause=moves)

    def roll(self, face: int) -> "Node":
        return self.play(self.moves, (*self.faces, face))

    def decisions(self) -> Iterator["Node"]:
        """The nodes that aren't rolls, from this one back to the start."""
        node = self.earlier if self.sides else self
        while node:
            yield node
            node = node.earlier
