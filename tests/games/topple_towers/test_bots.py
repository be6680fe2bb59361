from random import Random

import pytest
from msgspec.structs import replace

from tests.games.topple_towers.scenes import GAME, flick, position, shape
from tumbledown.core.messages import english
from tumbledown.core.offers import is_offered
from tumbledown.games.topple_towers.actions import PRACTISED, Build, Flick
from tumbledown.games.topple_towers.bots import trials
from tumbledown.games.topple_towers.bots.odds import shots_at
from tumbledown.games.topple_towers.house_rules import Rules
from tumbledown.games.topple_towers.rules.aiming import aim_at, target_point
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner


def choice(name, match, seed=0):
    return make_bot(GAME, name).choose(match.decision(match.state.seat), Random(seed))


def play(names, seed, **rules):
    return Runner(GAME, Rules(**rules), [make_bot(GAME, name) for name in names], seed).finish()


def test_the_builder_never_bombs():
    assert choice("builder", position("000", "332")) == Build()


def test_the_casual_bot_bombs_only_when_behind():
    assert {type(choice("casual", position("100", "331"), seed)) for seed in range(20)} == {Build, Flick}
    assert {type(choice("casual", position("331", "331"), seed)) for seed in range(20)} == {Build}


@pytest.mark.parametrize("seat", [0, 1])
def test_the_expert_builds_when_ahead_and_bombs_when_about_to_lose(seat):
    assert choice("expert", position("330", "100", seat=seat)) == Build()
    action = choice("expert", position("300", "332", seat=seat))
    assert (type(action), action.steadiness) == (Flick, PRACTISED)


def test_the_expert_follows_the_house_rules():
    assert choice("expert", position("330", "331", wobble=30)) == Build()
    assert type(choice("expert", position("330", "331", wobble=1))) is Flick


def test_on_the_last_turn_only_a_build_can_win():
    match = position("331", "332", turn_limit=1)
    assert choice("expert", match) == Build()
    assert GAME.estimate(match.rules, match.state).win_chance == 0.25 + 0.75 / 2


@pytest.mark.parametrize("row", ["300", "323"])
def test_the_experts_odds_are_what_the_engine_gives(row):
    match = position("000", row)
    heights = tuple(map(int, row))
    shot = min(shots_at(match.rules, heights), key=lambda shot: shot.odds[heights])
    action = aim_at(match.rules, 0, target_point(match.rules, 0, match.state.rows[1], shot.site), shot.side)
    rows = [shape(flick(match, replace(action, strength=shot.strength), seed), 1) for seed in range(200)]
    for after, share in shot.odds.items():
        assert rows.count("".join(map(str, after))) / 200 == pytest.approx(share, abs=0.08)


def test_a_race_for_one_die_is_won_by_the_first_high_roll():
    match = position("0", "0", towers=1, height=1, pool=1)
    assert GAME.estimate(match.rules, match.state).win_chance == pytest.approx(2 / 3)


def test_advice_lists_legal_plays_and_agrees_with_the_estimate():
    match = position("300", "331", seat=1)
    advice = GAME.advise(match.decision(1))
    assert all(is_offered(option.action, match.offers(1)) for option in advice.options)
    assert [option.share for option in advice.options] == [1, 0, 0, 0, 0, 0]
    assert advice.options[0].action == choice("expert", match)
    assert all(english(option.label_data) == option.label for option in advice.options)
    assert GAME.estimate(match.rules, match.state).win_chance == pytest.approx(1 - advice.win_chance)


def test_experts_finish_and_use_both_actions():
    ends = [play(["expert", "expert"], seed) for seed in range(41)]
    assert 11 <= sorted(match.turns for match in ends)[20] <= 20
    assert 0.1 < sum(match.state.counts.flicks for match in ends) / sum(match.turns for match in ends) < 0.4


def test_without_wobble_experts_never_finish():
    assert play(["expert", "expert"], 1, wobble=0, turn_limit=150).result.ending == "turn-limit"


@pytest.mark.parametrize("damage", [b"", b"not trials", "cut", "flipped", "folder is a file"])
def test_the_trials_are_the_same_whatever_the_cache_holds(damage, tmp_path, monkeypatch):
    def fans():
        trials._fans.cache_clear()
        return trials.fans_for(Rules(towers=1, height=1))

    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path))
    cold = fans()
    [path] = (tmp_path / "topple-towers").glob("*.z")
    good = path.read_bytes()
    if damage == "folder is a file":
        monkeypatch.setenv("TUMBLEDOWN_CACHE", str(path))
    else:
        flipped = good[:30] + bytes([good[30] ^ 4]) + good[31:]
        path.write_bytes({"cut": good[:-5], "flipped": flipped}.get(damage, damage))
    assert (fans(), path.read_bytes()) == (cold, good)
    monkeypatch.setenv("TUMBLEDOWN_CACHE", str(tmp_path))
    monkeypatch.delattr(trials, "simulate")
    assert fans() == cold


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ("300", "000", "There is no tower to knock down"),
        ("332", "300", "One good roll would win"),
        ("300", "300", "worth more here than a bomb, which would hit about 4 times in 10"),
        ("300", "323", "The other towers could be finished first"),
    ],
)
def test_a_hint_says_why(mine, theirs, reason):
    assert reason in english(GAME.advise(position(mine, theirs).decision(0)).options[0].reason)


def test_every_bot_is_described():
    assert all(GAME.named(f"bot-{name}-about", "") for name in ("random", *GAME.bots()))
