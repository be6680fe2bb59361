"""Importing this registers each game of dice alone with OpenSpiel, as `tumbledown_` and its id.

With `_turns` after that, players who choose at once do so one after the other, each in secret.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, Final

import msgspec

from tumbledown.core.actions import Action
from tumbledown.core.errors import Illegal, Invalid
from tumbledown.core.extras import needing_extra
from tumbledown.core.game import AnyGame
from tumbledown.core.house_rules import parse_rules, show_value
from tumbledown.core.parts import encoding_of
from tumbledown.core.registry import all_games
from tumbledown.envs.layout import Layout
from tumbledown.envs.resampling import resample
from tumbledown.envs.spiel_observer import Observer
from tumbledown.envs.tree import Node, number_of

with needing_extra("rl"):
    import pyspiel

# The parameter that says how many decisions an information-state tensor holds.
RECALL: Final = "recalled_decisions"
USUAL_RECALL, MOST_RECALL = 8, 10_000

_SIMULTANEOUS: Final = pyspiel.GameType.Dynamics.SIMULTANEOUS
_registered: dict[str, type["SpielGame"]] = {}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game: AnyGame
    kind: Any

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        values = dict(params or {})
        self._params = self.typed(values)
        self._recalled = values.pop(RECALL, USUAL_RECALL)
        if not isinstance(self._recalled, int) or not 1 <= self._recalled <= MOST_RECALL:
            raise Invalid(f"{RECALL} must be from 1 to {MOST_RECALL:,}, not {self._recalled}.")
        self.rules = parse_rules(self.game.rules_type, values)
        self.layout = Layout(self.game, self.rules)
        self.encoding = encoding = self.layout.encoding
        self.is_simultaneous = self.kind.dynamics == _SIMULTANEOUS
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=encoding.most_sides,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=encoding.most_decisions * (1 if self.is_simultaneous else 2),
        )
        super().__init__(self.kind, info, self._params)

    @classmethod
    def typed(cls, params: Mapping[str, Any]) -> dict[str, Any]:
        """The parameters, with each list as text that OpenSpiel won't read back as a number."""
        typed = dict(params)
        for name, value in params.items():
            if isinstance(getattr(cls.game.rules_type(), name, None), tuple):
                text = show_value(value).replace(",", ";")
                typed[name] = text if ";" in text else f"{text};"
        return typed

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.kind.short_name, self._params)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.encoding.most_decisions * self.encoding.most_sides

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer | None:
        if iig_obs_type is None:
            return Observer(self.layout, "SINGLE_PLAYER", None)
        if not iig_obs_type.public_info:
            return None  # a view doesn't keep what is private apart
        recalled = self._recalled if iig_obs_type.perfect_recall else None
        return Observer(self.layout, iig_obs_type.private_info.name, recalled)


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
        is_joint = len(match.to_act) > 1 and self.get_game().is_simultaneous
        return int(pyspiel.PlayerId.SIMULTANEOUS) if is_joint else match.to_act[0]

    def is_terminal(self) -> bool:
        return bool(self.node.match and self.node.match.result)

    def returns(self) -> list[float]:
        result = self.node.match.result if self.node.match else None
        if not result or result.winner is None:
            return [0.0, 0.0]
        return [1.0 if seat == result.winner else -1.0 for seat in (0, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / self.node.sides) for outcome in range(self.node.sides)]

    def legal_actions(self, player: int | None = None) -> list[int]:
        """In a simultaneous game OpenSpiel's loop asks every agent, and its agents fail on an empty list."""
        if player is None:
            return list(super().legal_actions())
        is_idle = 0 <= self.current_player() != player and self.get_game().is_simultaneous
        return [0] if is_idle else list(super().legal_actions(player))

    def apply_actions(self, numbers: Sequence[int | None]) -> None:
        """Where only one player acts, the other's number is ignored. `rl_environment` always gives both."""
        if (player := self.current_player()) >= 0:
            self.apply_action(numbers[player])
        else:
            super().apply_actions(numbers)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        encoding, state = self.get_game().encoding, SpielState(self.get_game())
        for node in resample(
            self.node,
            player,
            lambda match, seat: [*encoding.options(match.decision(seat), ()).values()],
            sampler,
        ):
            match, moves = state.node.match, node.cause or node.moves
            numbers = [number_of(encoding, match, *move) for move in moves if match]
            if len(numbers) == 1:
                state.apply_action(*numbers)
            elif numbers:
                state.apply_actions(numbers)
            for face in node.faces:
                state.apply_action(face - 1)
        return state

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
        layout: Layout = self.get_game().layout
        return layout.encoding.options(match.decision(player), ())

    def _move(self, seat: int, number: int) -> tuple[int, Action]:
        if (action := self._options(seat).get(number)) is None:
            raise Illegal("legal-actions", f"Action {number} isn't open to player {seat}.")
        return seat, action


def _load(name: str, params: Mapping[str, Any]) -> SpielGame:
    return _registered[name](params)


def _typing_parameters(load: Callable[..., Any]) -> Callable[..., Any]:
    """OpenSpiel reads `dice=4` as a number, and refuses it before the game is asked, since `4;6` is text."""

    @wraps(load)
    def load_typed(name: Any, *params: Any) -> Any:
        if not isinstance(name, str) or not (kind := _registered.get(name.partition("(")[0])):
            return load(name, *params)
        given = dict(*params) if params else pyspiel.game_parameters_from_string(name)
        given.pop("name", None)
        return load(kind.kind.short_name, kind.typed(given))

    return load_typed


def _register(game: AnyGame, *, in_turns: bool) -> None:
    defaults = msgspec.structs.asdict(game.rules_type())
    kind = pyspiel.GameType(
        short_name=f"tumbledown_{game.id.replace('-', '_')}{'_turns' if in_turns else ''}",
        long_name=f"{game.title}{' in turns' if in_turns else ''} (Tumbledown)",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL if in_turns else _SIMULTANEOUS,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        # OpenSpiel keeps commas for itself, so a list is written with semicolons.
        parameter_specification={
            name: show_value(value).replace(",", ";") if isinstance(value, tuple) else value
            for name, value in (defaults | {RECALL: USUAL_RECALL}).items()
        },
    )
    _registered[kind.short_name] = type(kind.short_name, (SpielGame,), {"game": game, "kind": kind})
    pyspiel.register_game(kind, _registered[kind.short_name])


for _game in all_games():
    if (
        not _game.uses_physics
        and (_encoding := encoding_of(_game, _game.rules_type()))
        and _encoding.most_decisions
    ):
        _register(_game, in_turns=False)
        _register(_game, in_turns=True)
pyspiel.load_game = _typing_parameters(pyspiel.load_game)
pyspiel.load_game_as_turn_based = _typing_parameters(pyspiel.load_game_as_turn_based)
