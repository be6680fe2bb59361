"""Importing this registers each game of dice alone with OpenSpiel, as `tumbledown_` and its id."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from tumbledown.core.actions import Action
from tumbledown.core.encoding import Encoding
from tumbledown.core.errors import Illegal
from tumbledown.core.extras import needing_extra
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules, show_value
from tumbledown.core.parts import encoding_of
from tumbledown.core.registry import all_games
from tumbledown.envs.tree import Node

with needing_extra("rl"):
    import pyspiel

import numpy as np

NAMES = ("Player 0", "Player 1")


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game: AnyGame
    kind: Any

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        self.rules = parse_rules(self.game.rules_type, params or {})
        encoding = encoding_of(self.game, self.rules)
        assert encoding
        self.encoding: Encoding[Any, Any] = encoding
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=encoding.most_sides,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=encoding.most_decisions,
        )
        super().__init__(self.kind, info, dict(params or {}))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.encoding.most_decisions * self.encoding.most_sides

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(self.encoding, recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`node.match` is the Tumbledown match at this state. A chance outcome is a die's face less one."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.node = Node(game.game, game.rules).play(())

    def current_player(self) -> int:
        match = self.node.match
        if self.node.sides or not match:
            return int(pyspiel.PlayerId.CHANCE)
        if match.result:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.SIMULTANEOUS) if len(match.to_act) > 1 else match.to_act[0]

    def is_terminal(self) -> bool:
        return bool(self.node.match and self.node.match.result)

    def returns(self) -> list[float]:
        result = self.node.match.result if self.node.match else None
        if not result or result.winner is None:
            return [0.0, 0.0]
        return [1.0 if seat == result.winner else -1.0 for seat in (0, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / self.node.sides) for outcome in range(self.node.sides)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._options(player))

    def _apply_action(self, number: int) -> None:
        if self.node.sides:
            self.node = self.node.roll(number + 1)
        else:
            self.node = self.node.play((self._move(self.current_player(), number),))

    def _apply_actions(self, numbers: Sequence[int]) -> None:
        self.node = self.node.play(tuple(self._move(seat, number) for seat, number in enumerate(numbers)))

    def _action_to_string(self, player: int, number: int) -> str:
        if player == int(pyspiel.PlayerId.CHANCE):
            return f"Roll {number + 1}"
        match, action = self.node.match, self._options(player).get(number)
        return match.game.label(action, match.view(player)) if match and action else f"Action {number}"

    def __str__(self) -> str:
        node = self.node
        table = repr(node.match.state) if node.match else "The opening"
        return f"{table}\n{node.moves} has rolled {node.faces}" if node.sides else table

    def _options(self, player: int) -> Mapping[int, Action | None]:
        match = self.node.match
        if self.node.sides or not match or player not in match.to_act:
            return {}
        encoding: Encoding[Any, Any] = self.get_game().encoding
        return encoding.options(match.decision(player), ())

    def _move(self, seat: int, number: int) -> tuple[int, Action]:
        if (action := self._options(seat).get(number)) is None:
            raise Illegal("legal-actions", f"Action {number} isn't open to player {seat}.")
        return seat, action


class _Observer:
    """An observation is a seat's view. An information state is all its views and its own actions."""

    def __init__(self, encoding: Encoding[Any, Any], recalls: bool) -> None:
        self._encoding = encoding
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros(encoding.observation_size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if match := state.node.match:
                entries = self._encoding.observe(match.view(player), player, ())
                self.tensor[list(entries)] = list(entries.values())

    def string_from(self, state: SpielState, player: int) -> str:
        lines = []
        for node in state.node.decisions():
            assert node.match
            if not self._recalls:
                return node.game.draw(node.match.view(player), NAMES)
            own = [action for seat, action in node.cause if seat == player]
            events = node.match.seen(player)
            lines.append(msgspec.json.encode([own, events, node.match.view(player)]).decode())
        return "\n".join([f"Player {player}", *reversed(lines)])


def _register(game: AnyGame) -> None:
    defaults = msgspec.structs.asdict(game.rules_type())
    kind = pyspiel.GameType(
        short_name=f"tumbledown_{game.id.replace('-', '_')}",
        long_name=f"{game.title} (Tumbledown)",
        dynamics=pyspiel.GameType.Dynamics.SIMULTANEOUS,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        # OpenSpiel keeps commas for itself, so a list is written with semicolons.
        parameter_specification={
            name: show_value(value).replace(",", ";") if isinstance(value, tuple) else value
            for name, value in defaults.items()
        },
    )
    pyspiel.register_game(kind, type(kind.short_name, (SpielGame,), {"game": game, "kind": kind}))


for _game in all_games():
    if (
        not _game.uses_physics
        and (_encoding := encoding_of(_game, _game.rules_type()))
        and _encoding.most_decisions
    ):
        _register(_game)
