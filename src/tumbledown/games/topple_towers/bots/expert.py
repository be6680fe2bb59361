"""The expert looks one move ahead from the real table, and reads the rest from the solution."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from tumbledown.core.actions import Action
from tumbledown.core.advice import Advice, Estimate, Option
from tumbledown.core.bots import Bot, Decision
from tumbledown.core.messages import Message, english, message
from tumbledown.games.topple_towers.actions import Build, Flick
from tumbledown.games.topple_towers.bots.odds import build_odds, shots_at
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.aiming import aim_at, target_point
from tumbledown.games.topple_towers.rules.building import empty_sites
from tumbledown.games.topple_towers.state import Row, State, heights
from tumbledown.games.topple_towers.view import View
from tumbledown.games.topple_towers.words.labels import action_text

if TYPE_CHECKING:
    from tumbledown.games.topple_towers.bots.solution import Solution


class Play(NamedTuple):
    action: Build | Flick
    win_chance: float
    hit_chance: float = 0


class Expert(Bot[Rules, View]):
    """Builds or bombs, whichever wins more often. It flicks with a practised player's timing."""

    fits_are_cached = True

    def prepare(self, rules: Rules) -> None:
        _solution(rules)

    def choose(self, decision: Decision[Rules, View], rng: Random) -> Action:
        return _plays_in(decision)[0].action


def advise(decision: Decision[Rules, View]) -> Advice:
    plays = _plays_in(decision)
    best = plays[0]
    best_bomb = next((play for play in plays if isinstance(play.action, Flick)), None)
    options = []
    for play in plays:
        label = action_text(play.action, decision.view)
        reason = _reason(play, best, best_bomb, decision.view)
        options.append(
            Option(play.action, english(label), float(play is best), play.win_chance, label, reason)
        )
    return Advice(best.win_chance, tuple(options))


def _reason(play: Play, best: Play, best_bomb: Play | None, view: View) -> Message:
    if best_bomb is None:
        return message("topple-towers-reason-no-target")
    bomb = play if isinstance(play.action, Flick) else best_bomb
    hits = round(10 * bomb.hit_chance)
    if best is not best_bomb:
        if view.camps[view.seat].can_win:
            return message("topple-towers-reason-could-win")
        return message("topple-towers-reason-build", hits=hits)
    if bomb is not best:
        return message("topple-towers-reason-other-target")
    return message("topple-towers-reason-bomb", hits=hits)


def estimate(state: State) -> Estimate:
    seat = state.seat
    chance = _plays(state.rules, seat, state.rows[seat], state.rows[1 - seat], state.turns)[0].win_chance
    return Estimate(1 - chance if seat else chance)


def _plays_in(decision: Decision[Rules, View]) -> list[Play]:
    seat, camps = decision.seat, decision.view.camps
    return _plays(decision.rules, seat, camps[seat].towers, camps[1 - seat].towers, decision.view.turns)


def _plays(rules: Rules, seat: int, mine: Row, theirs: Row, turns: int) -> list[Play]:
    """Every build, and a flick at each tower, with its chance of winning. Best first; building wins a tie."""
    solution, turns_left = _solution(rules), max(0, rules.turn_limit - turns - 1)
    own, other = heights(mine), heights(theirs)
    odds = build_odds(rules, own)
    building = sum(share * (1 - solution.win_chance(other, row, turns_left)) for row, share in odds.items())
    # The solution doesn't tell one order of towers from another, so every choice of site has one value.
    plays = [Play(Build(site), _rounded(building)) for site in (None, *empty_sites(own))]
    for shot in shots_at(rules, other):
        flick = aim_at(rules, seat, target_point(rules, seat, theirs, shot.site), shot.side)
        bombing = sum(
            share * (1 - solution.win_chance(row, own, turns_left)) for row, share in shot.odds.items()
        )
        plays.append(Play(replace(flick, strength=shot.strength), _rounded(bombing), 1 - shot.odds[other]))
    return sorted(plays, key=lambda play: -play.win_chance)


def _rounded(chance: float) -> float:
    """So that the last bits of a sum never decide a move."""
    return round(chance, 7) + 0.0


def _solution(rules: Rules) -> "Solution":
    from tumbledown.games.topple_towers.bots.solution import solution_for  # imports NumPy

    return solution_for(rules)
