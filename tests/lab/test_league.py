from typing import Literal

import pytest

from tests.lab.bench import study
from tests.lab.tiny import Pennies, Race
from tumbledown.core.actions import Action
from tumbledown.core.errors import Invalid
from tumbledown.core.game import Result
from tumbledown.core.offers import Offer
from tumbledown.lab.league.plan import LeaguePlan

SIGNS = ("rock", "paper", "scissors")


class Sign(Action, frozen=True):
    face: Literal["rock", "paper", "scissors"]


class Signs(Pennies):
    action_types = (Sign,)

    def offers(self, state, actor):
        return [Offer(Sign("rock"), {"face": SIGNS})]

    def result(self, state):
        if None not in state:
            return Result([None, 0, 1][(SIGNS.index(state[0]) - SIGNS.index(state[1])) % 3], "shown")
        return None


def league(game, players, games):
    return study(LeaguePlan(game=game, rules=game.rules_type(), players=tuple(players), games=games, seed=1))


def test_a_dominant_player_is_pointed_out():
    result = league(Race(), ["random", "keen", "lazy"], 200)
    standings = result.json["standings"]
    assert [one["player"] for one in standings] == ["keen", "lazy", "random"]
    assert sum(one["wins"] for one in standings) == sum(one["losses"] for one in standings) == 600
    assert (result.json["dominant"], result.json["cycle"]) == ("keen", [])
    assert result.report.answer == ["The dominant player is keen: it clearly beats every other."]


def test_a_cycle_of_styles_is_pointed_out():
    rock, paper, scissors = styles = [f"random/always-sign-{sign}" for sign in SIGNS]
    result = league(Signs(), [*styles, "random"], 30)
    assert result.json["dominant"] is None
    for winner, loser in (rock, scissors), (scissors, paper), (paper, rock):
        assert f"{winner} beats {loser}" in result.report.answer[0]


def test_players_who_play_alike_are_level():
    result = league(Race(), ["keen", "lazy/no-rest", "random/always-dash"], 40)
    assert {one["score"]["value"] for one in result.json["pairings"]} == {0.5}
    assert result.report.answer[0].startswith("No player is clearly dominant.")


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (["keen"], "from 2 to 16 players"),
        (["keen", "keen"], "twice"),
        (["keen", "human"], "played by bots"),
        (["keen", "keen/rest"], "BOT/no-OPTION"),
        (["keen", "keen/no-rset"], "Did you mean 'rest'"),
    ],
)
def test_faulty_leagues_are_explained(players, words):
    with pytest.raises(Invalid, match=words):
        league(Race(), players, 2)
