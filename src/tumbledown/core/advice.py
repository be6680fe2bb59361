"""Who is ahead, and what a good player would do. Hints and reviews are made of these."""

from msgspec import Struct

from tumbledown.core.actions import Action
from tumbledown.core.messages import Text


class Estimate(Struct, frozen=True):
    """Side 0's chance of winning the match. A draw counts as half."""

    win_chance: float
    exact: bool = False


class Option(Struct, frozen=True):
    """An action, how often to take it, and the acting side's win chance if it does.

    Where moves are simultaneous, the chance is against the opponent's equilibrium mix.
    """

    action: Action
    label: str
    share: float
    win_chance: float
    # `label` as a message, from a game with a catalogue.
    label_data: Text | None = None
    # Why to take this action, or why not, in a player's words.
    reason: Text | None = None


class Advice(Struct, frozen=True):
    """The acting side's chance of winning the match with best play, and its options, best first.

    In `rough` advice the options' chances only rank them, so a review measures any gap for itself.
    """

    win_chance: float
    options: tuple[Option, ...]
    exact: bool = False
    rough: bool = False
