"""The games as PettingZoo environments. `tumbledown.envs.open_spiel` has the OpenSpiel game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tumbledown.core.extras import needing_extra

if TYPE_CHECKING:
    from tumbledown.envs.petting_zoo import SimultaneousEnv, TurnEnv

__all__ = ["env", "parallel_env"]


def env(
    game: str, rules: Mapping[str, Any] | None = None, *, seats: int = 2, render_mode: str | None = None
) -> "TurnEnv":
    """A game through PettingZoo's turn-by-turn (AEC) interface."""
    with needing_extra("rl"):
        from tumbledown.envs.petting_zoo import TurnEnv
    return TurnEnv(game, rules, seats, render_mode)


def parallel_env(
    game: str, rules: Mapping[str, Any] | None = None, *, render_mode: str | None = None
) -> "SimultaneousEnv":
    """A game through PettingZoo's parallel interface, which suits simultaneous moves."""
    with needing_extra("rl"):
        from tumbledown.envs.petting_zoo import SimultaneousEnv
    return SimultaneousEnv(game, rules, 2, render_mode)
