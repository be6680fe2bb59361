"""Checks of a game's bots, and of its optional parts."""

import pickle
from random import Random
from typing import Final

from tumbledown.conformance.faults import Broken, broken, require
from tumbledown.conformance.walks import walks
from tumbledown.core.actions import Undo
from tumbledown.core.game import AnyGame
from tumbledown.core.offers import is_offered
from tumbledown.core.parts import HasHints, HasScenarios, HasStatistics, encoding_of, estimate_of
from tumbledown.match.bots import bot_types
from tumbledown.match.scenarios.proof import faults
from tumbledown.match.scenarios.shipped import read_scenarios, scenario_files

# An action that takes more numbers than this to spell is taken to have no end.
MOST_NUMBERS: Final = 1000


def check_bots(game: AnyGame) -> bool:
    bots = bot_types(game)
    if missing := [name for name in ("casual", "expert") if name not in bots]:
        raise Broken(f"There is no bot called {' or '.join(missing)}.")
    for match, move in walks(game)[0].sample(5):
        if move.actor < 0:
            continue
        decision = pickle.loads(pickle.dumps(match.decision(move.actor)))
        for name, bot in bots.items():
            action = bot().choose(decision, Random(4))
            require(is_offered(action, decision.offers), match, f"{name} chooses {action!r}, not on offer.")
            repeats = bot().choose(decision, Random(4)) == action
            require(repeats, match, f"{name} chooses differently with the same `rng`.")
    return True


def check_advice(game: AnyGame) -> bool:
    tried = False
    for match, move in walks(game)[0].sample(2):
        if estimate := estimate_of(game, match.rules, match.state):
            tried = True
            require(0 <= estimate.win_chance <= 1, match, f"the estimate is {estimate.win_chance}.")
        if (
            move.actor >= 0
            and isinstance(game, HasHints)
            and (advice := game.advise(match.decision(move.actor)))
        ):
            tried = True
            chances = [advice.win_chance, *(n for one in advice.options for n in (one.share, one.win_chance))]
            require(all(0 <= n <= 1 for n in chances), match, "a chance or a share isn't from 0 to 1.")
            for option in advice.options:
                is_legal = is_offered(option.action, match.offers(move.actor))
                require(is_legal, match, f"the advice has {option.action!r}, which isn't on offer.")
    return tried


def check_encoding(game: AnyGame) -> bool:
    rng, tried = Random(0), False
    for walk in walks(game):
        if not (encoding := encoding_of(game, walk.moments[0].rules)):
            continue
        tried = True
        for match, move in walk.sample(15):
            if move.actor < 0:
                continue
            decision, kinds = match.decision(move.actor), set()
            observed = [encoding.observe(decision.view, move.actor, ())]
            for first, action in encoding.options(decision, ()).items():
                picked: tuple[int, ...] = (first,)
                while action is None:
                    following = list(encoding.options(decision, picked).items())
                    require(following and len(picked) < MOST_NUMBERS, match, f"{picked[:9]} ends no action.")
                    observed.append(encoding.observe(decision.view, move.actor, picked))
                    number, action = rng.choice(following)
                    picked += (number,)
                if not all(0 <= number < encoding.action_count for number in picked):
                    raise broken(match, f"the numbers {list(picked)} go beyond `action_count`.")
                if not is_offered(action, decision.offers):
                    raise broken(match, f"{list(picked)} spells {action!r}, which isn't on offer.")
                kinds.add(type(action))
            for place, value in (entry for entries in observed for entry in entries.items()):
                if not (0 <= place < encoding.observation_size and abs(value) <= 1):
                    raise broken(
                        match, f"`observe` gives {value} at {place}, of {encoding.observation_size}."
                    )
            for offer in decision.offers:
                is_spelt = type(offer.action) in kinds or isinstance(offer.action, Undo)
                require(is_spelt, match, f"no number spells a {type(offer.action).__name__}.")
    return tried


def check_statistics(game: AnyGame) -> bool:
    if not isinstance(game, HasStatistics):
        return False
    for walk in walks(game):
        names = game.usage_names(walk.moments[0].rules)
        for match in walk.moments:
            for side, group, name in (use for event in match.events for use in game.usage(event)):
                if side not in (0, 1) or name not in names.get(group, ()):
                    raise broken(match, f"`usage` gives {(side, group, name)}.")
    return True


def check_scenarios(game: AnyGame) -> bool:
    scenarios = [scenario for file in scenario_files(game) for scenario in read_scenarios(game, file)]
    ids = [scenario.id for scenario in scenarios]
    found = [f"{name}: Two scenarios have this id." for name in dict.fromkeys(ids) if ids.count(name) > 1]
    found += [f"{scenario.id}: {fault}" for scenario in scenarios for fault in faults(game, scenario)]
    if found:
        raise Broken(" ".join(found))
    if isinstance(game, HasScenarios) and not scenarios:
        raise Broken(f"{game.scenario_folder} has no .toml or .json file.")
    return bool(scenarios)
