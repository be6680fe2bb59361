"""A match as a game tree, in which each roll of a die is a node of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from tumbledown.core.actions import Action
from tumbledown.core.chance import RecordedChance
from tumbledown.core.encoding import Encoding
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import HouseRules
from tumbledown.match.match import Match

Moves: TypeAlias = tuple[tuple[int, Action], ...]


class _Unrolled(Exception):
    pass


class _RolledSoFar(RecordedChance):
    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(faces)
        self.dice: tuple[tuple[int, int | None], ...] = ()

    def roll(self, sides: int, secret_to: int | None = None) -> int:
        if not self._left:
            raise _Unrolled(sides)
        self.dice += ((sides, secret_to),)
        return super().roll(sides, secret_to)


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """With `sides`, the rules are waiting for that die, part-way through `moves`.

    Rules are pure, so each new face simply plays the moves again from `match`. Before the opening roll
    there is no match. `earlier` is the last node at which a player decided, and `cause` what they did.
    `faces` have been rolled since then, and `dice` has the sides of each and whose secret it is.
    """

    game: AnyGame
    rules: HouseRules
    match: Match | None = None
    moves: Moves = ()
    faces: tuple[int, ...] = ()
    sides: int = 0
    earlier: "Node | None" = None
    cause: Moves = ()
    dice: tuple[tuple[int, int | None], ...] = ()

    def __deepcopy__(self, memo: Any) -> "Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # As a list, since pickle would run out of stack on a long chain.
        names = [name for name in self.__slots__ if name != "earlier"]
        return _chained, ([{name: getattr(node, name, ()) for name in names} for node in self.past()],)

    def play(self, moves: Moves, faces: tuple[int, ...] = ()) -> "Node":
        earlier = self.earlier if self.sides or not self.match else self
        chance = _RolledSoFar(faces)
        try:
            match = self.match or Match.start(self.game, self.rules, 2, chance)
            for seat, action in moves:
                match = match.after(seat, action, chance)
        except _Unrolled as needed:
            return Node(
                self.game, self.rules, self.match, moves, faces, needed.args[0], earlier, (), chance.dice
            )
        return Node(self.game, self.rules, match, (), faces, 0, earlier, moves, chance.dice)

    def roll(self, face: int) -> "Node":
        return self.play(self.moves, (*self.faces, face))

    def decisions(self) -> Iterator["Node"]:
        """The nodes that aren't rolls, from this one back to the start."""
        node = self.earlier if self.sides else self
        while node:
            yield node
            node = node.earlier

    def past(self) -> list["Node"]:
        """The nodes that aren't rolls, from the start, and this one last in any case."""
        return [*reversed([*self.decisions()]), *([self] if self.sides else [])]

    def sight(self, viewer: int | None) -> list[Any]:
        """What a viewer learnt on the way to this node: their own actions, the events and their view."""
        assert self.match
        own = [action for seat, action in self.cause if seat == viewer]
        return [own, self.match.seen(viewer), self.match.view(viewer)]


def _chained(past: Sequence[dict[str, Any]]) -> Node | None:
    node = None
    for fields in past:
        node = Node(**fields, earlier=node)
    return node


def number_of(encoding: Encoding[Any, Any], match: Match, seat: int, action: Action) -> int:
    return next(
        number for number, each in encoding.options(match.decision(seat), ()).items() if each == action
    )
