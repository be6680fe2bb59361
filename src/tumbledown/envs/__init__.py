"""The games as environments, and policies as bots. `tumbledown.envs.open_spiel` has the OpenSpiel games."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from tumbledown.core.bots import Bot
from tumbledown.core.extras import needing_extra
from tumbledown.envs.layout import load_layout
from tumbledown.envs.policy_bot import PolicyBot

if TYPE_CHECKING:
    from tumbledown.envs.gym import OneSeatEnv
    from tumbledown.envs.petting_zoo import SimultaneousEnv, TurnEnv
    from tumbledown.envs.vector import BatchEnv

__all__ = ["PolicyBot", "env", "gym_env", "parallel_env", "vector_env"]


def env(
    game: str,
    rules: Mapping[str, Any] | None = None,
    *,
    seats: int = 2,
    render_mode: str | None = None,
    planes: bool = False,
) -> "TurnEnv":
    """A game through PettingZoo's turn-by-turn (AEC) interface."""
    with needing_extra("rl"):
        from tumbledown.envs.petting_zoo import TurnEnv
    return TurnEnv(load_layout(game, rules, planes), seats, render_mode)


def parallel_env(
    game: str, rules: Mapping[str, Any] | None = None, *, render_mode: str | None = None, planes: bool = False
) -> "SimultaneousEnv":
    """A game through PettingZoo's parallel interface, which suits simultaneous moves."""
    with needing_extra("rl"):
        from tumbledown.envs.petting_zoo import SimultaneousEnv
    return SimultaneousEnv(load_layout(game, rules, planes), 2, render_mode)


def gym_env(
    game: str,
    rules: Mapping[str, Any] | None = None,
    opponent: str | Bot[Any, Any] = "expert",
    *,
    seat: int | None = None,
    forbidden: Literal["lose", "random"] = "lose",
    render_mode: str | None = None,
    planes: bool = False,
) -> "OneSeatEnv":
    """One seat against a bot, as a Gymnasium environment. With no `seat`, each match draws one."""
    arguments = locals().copy()
    with needing_extra("rl"):
        from gymnasium.envs.registration import EnvSpec

        from tumbledown.envs.gym import OneSeatEnv
    layout = load_layout(game, rules, planes)
    made = OneSeatEnv(layout, opponent, seat, forbidden, render_mode)
    name = f"tumbledown/{layout.game.id}-v{layout.game.version}"
    made.spec = EnvSpec(name, "tumbledown.envs:gym_env", kwargs=arguments)
    return made


def vector_env(
    game: str,
    num_envs: int,
    rules: Mapping[str, Any] | None = None,
    opponent: str | Bot[Any, Any] = "random",
    *,
    forbidden: Literal["lose", "random"] = "lose",
    planes: bool = False,
    workers: int | None = None,
) -> "BatchEnv":
    """Many matches against a bot, as a Gymnasium vector environment. By default, a worker for each core."""
    with needing_extra("rl"):
        from tumbledown.envs.vector import BatchEnv
    return BatchEnv(load_layout(game, rules, planes), num_envs, opponent, forbidden, workers)
