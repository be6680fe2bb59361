"""Topple Towers' figures in the manual: hit rates, and how the bots fare. It takes about seven minutes."""

import math
import statistics
import tempfile
import time
from collections.abc import Sequence
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.core.bots import Decision
from tumbledown.core.chance import LiveChance
from tumbledown.games.topple_towers.actions import PRACTISED, Build, Flick
from tumbledown.games.topple_towers.bots.expert import Expert
from tumbledown.games.topple_towers.events import Flicked
from tumbledown.games.topple_towers.game import ToppleTowers
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.aiming import aim_at, target_point
from tumbledown.games.topple_towers.rules.building import stack
from tumbledown.games.topple_towers.state import State
from tumbledown.games.topple_towers.view import View
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner

GAME = ToppleTowers()
FLICKS = 1500


class ClaimsPerfectTiming(Expert):
    """A script that plays as the expert does, and says that every release was perfect."""

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        action = super().choose(decision, rng)
        return replace(action, steadiness=1) if isinstance(action, Flick) else action


def rate(count: int, total: int) -> str:
    """With its 95% interval."""
    share = count / total
    return f"{share:.2%} ± {1.96 * math.sqrt(share * (1 - share) / total):.2%}"


def hit_rate(rules: Rules, dice: int, sites: Sequence[int], steadiness: float) -> str:
    """Flicks at each of `sites` in turn, in a row of `dice` that was started on that site."""
    chance, empty, hits = LiveChance(Random(1)), ((),) * rules.towers, 0
    for number in range(FLICKS):
        site = sites[number % len(sites)]
        theirs, _ = stack(rules, 1, empty, [6] * dice, site)
        flick = aim_at(rules, 0, target_point(rules, 0, theirs, site), steadiness=steadiness)
        _, [event] = GAME.apply(State(rules, (empty, theirs), first=0), 0, flick, chance)
        hits += isinstance(event, Flicked) and event.lost[1] > 0
    return rate(hits, FLICKS)


def play(names: Sequence[str], games: int, rules: Rules) -> None:
    bots = [ClaimsPerfectTiming() if name == "script" else make_bot(GAME, name) for name in names]
    ends: list[State] = []
    winners: list[int | None] = []
    for seed in range(games):
        match = Runner(GAME, rules, bots, seed).finish()
        ends.append(match.state)
        winners.append(match.result.winner if match.result else None)
    turns = [state.turns for state in ends]
    flicks = sum(state.counts.flicks for state in ends)
    first = sum(winner == state.first for winner, state in zip(winners, ends, strict=True))
    print(f"{' v '.join(names)}, wobble {rules.wobble:g}, {rules.timing} timing")
    print(f"  {games:,} games ({winners.count(None)} unfinished)")
    print(f"  {names[0]} wins {rate(winners.count(0), games)}; the first player wins {rate(first, games)}")
    print(f"  turns: median {statistics.median(turns):g}, mean {statistics.mean(turns):.2f}")
    if flicks:
        hits = sum(state.counts.hits for state in ends)
        print(f"  {flicks / sum(turns):.1%} of turns are flicks, and {rate(hits, flicks)} of them take dice")


def turns_alone(games: int) -> None:
    """One builder's turns to finish, with a rival who never gets a turn."""
    rules, rng = Rules(), Random(1)
    chance, needed = LiveChance(rng), []
    for _ in range(games):
        state, turns = GAME.start(rules, 2, chance)[0], 0
        while not GAME.result(state):
            state, _ = GAME.apply(State(rules, state.rows, first=0), 0, Build(), chance)
            turns += 1
        needed.append(turns)
    error = 1.96 * statistics.stdev(needed) / math.sqrt(games)
    print(f"A builder needs {statistics.mean(needed):.4f} ± {error:.4f} turns (exactly 6.50638)")


def main() -> None:
    rules = Rules()
    with tempfile.TemporaryDirectory() as folder, patch.dict("os.environ", TUMBLEDOWN_CACHE=folder):
        began = time.process_time()
        Expert().prepare(rules)
        print(f"The expert prepares in {time.process_time() - began:.1f} s of CPU, with an empty cache")
    for timing, steadiness in (("perfect", 1), ("practised", PRACTISED), ("careless", 0)):
        print(f"A flick with {timing} timing takes dice from")
        print(f"  a lone tower:             {hit_rate(rules, 3, (0, 1, 2), steadiness)}")
        print(f"  the middle of three:      {hit_rate(rules, 8, (1,), steadiness)}")
    for distance in (18, 24):
        print(
            f"Practised, a lone tower at {distance} in: {hit_rate(Rules(distance), 3, (0, 1, 2), PRACTISED)}"
        )
    turns_alone(20_000)
    play(("builder", "builder"), 20_000, rules)
    print("  exactly, the first player wins 57.9529%")
    play(("expert", "expert"), 1_000, rules)
    for under in (rules, Rules(timing="even")):
        play(("script", "expert"), 1_000, under)
    play(("expert", "builder"), 6_000, rules)
    play(("expert", "casual"), 2_000, rules)
    play(("casual", "builder"), 2_000, rules)
    play(("expert", "expert"), 4, Rules(wobble=0))


if __name__ == "__main__":
    main()
