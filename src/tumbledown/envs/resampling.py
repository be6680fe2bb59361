"""Another past that a player can't tell from the true one, for searches such as IS-MCTS.

What is hidden is drawn afresh: the opponent's secret rolls, and a choice that is still sealed.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from tumbledown.core.actions import Action
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.envs.tree import Moves, Node
from tumbledown.match.match import Match

T = TypeVar("T")
Faces: TypeAlias = tuple[int, ...]


def resample(
    node: Node, player: int, options: Callable[[Match, int], Sequence[Action]], sampler: Callable[[], float]
) -> list[Node]:
    """The nodes of that past, as `Node.past` lists them. `sampler` gives a number from 0 to 1."""

    def pick(among: Sequence[T]) -> T:
        return among[min(int(sampler() * len(among)), len(among) - 1)]

    past = node.past()
    sealed = past.pop() if _is_sealed(node, player) else None
    possible = _possible_faces(tuple(past), player)
    while True:
        faces = [tuple(pick(each) if each[1:] else each[0] for each in step) for step in possible]
        start = next((n for n, true in enumerate(past) if faces[n] != true.faces), len(past))
        drawn = [*past[:start], *_replay(past[start:], faces[start:], player)]
        if len(drawn) < len(past):
            continue
        if not sealed:
            return drawn
        [(seat, _)] = sealed.cause
        assert drawn[-1].match
        moves = ((seat, pick(options(drawn[-1].match, seat))),)
        if last := _alike(drawn[-1], moves, sealed.faces, sealed, player):
            return [*drawn, last]


def _is_sealed(node: Node, player: int) -> bool:
    """Whether the opponent has just made a choice that both were asked for at once."""
    before = node.earlier and node.earlier.match
    return bool(before and player in before.to_act and [seat for seat, _ in node.cause] == [1 - player])


@lru_cache(4)
def _possible_faces(past: tuple[Node, ...], player: int) -> list[list[Faces]]:
    """For each roll of each node, the faces that fit all that the player saw, if no other roll changes."""

    def fits(at: int, place: int, face: int) -> bool:
        faces = [node.faces for node in past[at:]]
        faces[0] = (*faces[0][:place], face, *faces[0][place + 1 :])
        for node, true in zip(_replay(past[at:], faces, player), past[at:], strict=False):
            # Once the states agree again, so does all that follows.
            if true is past[-1] or (node.match and true.match and node.match.state == true.match.state):
                return True
        return False

    return [
        [
            (rolled,)
            if secret_to in (None, player)
            else tuple(face for face in range(1, sides + 1) if face == rolled or fits(at, place, face))
            for place, (rolled, (sides, secret_to)) in enumerate(zip(node.faces, node.dice, strict=True))
        ]
        for at, node in enumerate(past)
    ]


def _replay(past: Sequence[Node], faces: Sequence[Faces], player: int) -> Iterator[Node]:
    """These nodes with other faces, for as long as the player would notice nothing."""
    node = past[0].earlier or Node(past[0].game, past[0].rules) if past else None
    for true, rolled in zip(past, faces, strict=True):
        if not (node := node and _alike(node, true.cause or true.moves, rolled, true, player)):
            return
        yield node


def _alike(before: Node, moves: Moves, faces: Faces, true: Node, player: int) -> Node | None:
    def known(node: Node) -> Any:
        return node.dice, node.sides or node.sight(player)

    try:
        node = before.play(moves, faces)
    except (Illegal, Invalid):
        return None
    return node if known(node) == known(true) else None
