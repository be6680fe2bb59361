"""Questions about the environments, for a release and for today's code alike."""

import zlib
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

import pyspiel

import tumbledown
import tumbledown.envs.open_spiel
from tests.released.answers import plain
from tumbledown.envs import env

EPISODES: dict[str, tuple[str, dict[str, Any], int]] = {
    "topple-towers": ("topple-towers", {}, 2),
    "topple-towers, stretched": ("topple-towers", {"towers": 2, "height": 4}, 2),
    "throwdown": ("throwdown", {}, 2),
    "throwdown, with extras": (
        "throwdown",
        {"arena": "rocky-outcrop", "schools": True, "criticals": True},
        2,
    ),
    "brick-battles": ("brick-battles", {"map": "skirmish", "audience": "off", "round_limit": 3}, 2),
    "brick-battles, in teams": ("brick-battles", {"audience": "off", "round_limit": 1}, 4),
}
RECORDS = ("towers-near.jsonl", "throwdown-extras.jsonl", "bricks-skirmish.jsonl")
# The numbers that lead to physics, which differs between machines: a flick, and the verbs from "fire" on.
_PHYSICAL = {"topple-towers": range(3, 124), "throwdown": range(0), "brick-battles": range(17, 28)}


def _digest(entries: Mapping[int, float]) -> str:
    """How many entries aren't 0, and a checksum of their places and values."""
    kept = sorted((int(place), round(float(value), 4)) for place, value in entries.items() if value)
    return f"{len(kept)} entries, {zlib.crc32(repr(kept).encode()):08x}"


def episode_answers(name: str) -> list[Any]:
    """Each step of a seeded episode of random numbers, through PettingZoo."""
    game, rules, seats = EPISODES[name]
    playing, rng = env(game, rules, seats=seats), Random(1)
    playing.reset(seed=1)
    steps: list[Any] = [str(playing.observation_space("player_0")), str(playing.action_space("player_0"))]
    for agent in playing.agent_iter():
        seen, reward, terminated, truncated, info = playing.last()
        vector, allowed = seen["observation"], seen["action_mask"].nonzero()[0].tolist()
        over = terminated or truncated
        number = None if over else rng.choice([n for n in allowed if n not in _PHYSICAL[game]])
        entries = {place: vector[place] for place in vector.nonzero()[0]}
        steps.append([agent, _digest(entries), allowed, number, reward, terminated, truncated, info])
        playing.step(number)
    return list(plain(steps))


def encoding_answers(record: Path) -> list[Any]:
    """The observation and the first numbers at each step of a record, which also has flicks and shots."""
    moments = tumbledown.replay(record)
    game: Any = moments[0].game
    encoding = game.encoding(moments[0].rules)
    steps = [
        [_digest(encoding.observe(match.view(seat), seat, ())), encoding.options(match.decision(seat), ())]
        for match in moments
        for seat in match.to_act
        if seat >= 0
    ]
    return list(plain(steps))


def open_spiel_answers() -> list[Any]:
    game, rng = (
        pyspiel.load_game("tumbledown_throwdown(dice=4;8;12,rounds_to_win=1,criticals=True)"),
        Random(1),
    )
    state, steps = game.new_initial_state(), []
    while not state.is_terminal():
        if state.is_simultaneous_node():
            allowed = [state.legal_actions(seat) for seat in (0, 1)]
            seen = _digest(dict(enumerate(state.observation_tensor(0))))
            steps.append([allowed, seen])
            state.apply_actions([rng.choice(numbers) for numbers in allowed])
        else:
            steps.append([int(state.current_player()), state.legal_actions()])
            state.apply_action(rng.choice(state.legal_actions()))
    return [*steps, state.returns()]
