import json
from statistics import fmean, median

import pytest

from tests.lab.bench import RowKeeper, plan_of, playtest, said
from tests.lab.tiny import BareRace, Dash, Keen, Race, RaceRules, Rest, movers_chance
from tumbledown.core.errors import Invalid
from tumbledown.core.offers import Offer
from tumbledown.lab.lead import judge_lead
from tumbledown.lab.run import run_playtest
from tumbledown.lab.words import heading, signed
from tumbledown.match.bots import import_bot
from tumbledown.match.runner import Runner


def test_the_totals_are_those_of_the_games_played_again_from_their_seeds():
    keeper = RowKeeper()
    body = playtest("keen,lazy", 101, rules={"limit": 14}, listener=keeper).as_json()
    ends = []
    for series, row in keeper.rows:
        bots = [import_bot(Race(), name) for name in series.seated(row.number)]
        ends.append((bots, Runner(Race(), RaceRules(limit=14), bots, row.seed).finish()))
    won = [(bots, end) for bots, end in ends if end.result.winner is not None]
    keen_wins = sum(isinstance(bots[end.result.winner], Keen) for bots, end in won)

    assert [isinstance(bots[0], Keen) for bots, _ in ends] == [number % 2 == 0 for number in range(101)]
    assert json.loads(json.dumps(body))["wins"] == [keen_wins, len(won) - keen_wins]
    assert (body["games"], body["draws"], body["unfinished"]) == (101, 0, 101 - len(won))
    assert body["first_player_wins"] == sum(end.result.winner == end.state.first for _, end in won)
    assert body["endings"] == {"goal": len(won), "limit": 101 - len(won)}
    assert body["turns"]["mean"] == pytest.approx(fmean(end.turns for _, end in ends))
    assert body["turns"]["median"] == median(end.turns for _, end in ends)
    assert body["gaits"]["sprint"] == sum(sum(end.state.steps) for _, end in ends)
    assert body["gaits"]["fly"] == 0
    assert sum(body["actions"].values()) == sum(end.turns for _, end in ends)
    margins = [abs(end.state.steps[0] - end.state.steps[1]) for _, end in ends]
    assert body["measures"]["margin"]["value"] == pytest.approx(fmean(margins))
    assert body["usage"]["gaits"]["sprint"]["win_rate"]["value"] == 1


def test_a_range_goes_below_nothing_only_for_a_measure_that_has():
    class Scored(Race):
        def measures(self, state):
            return {"counted": (played := next(scores)), "signed": played - 1}

    scores = iter([0, 30])
    measures = playtest(games=2, game=Scored()).as_json()["measures"]
    assert measures["counted"]["low"] == 0
    assert measures["signed"]["low"] < -100


def test_teams_change_sides_together():
    keeper = RowKeeper()
    playtest("keen,lazy,random,lazy", 2, listener=keeper)
    assert [series.seated(row.number) for series, row in keeper.rows] == [
        ("keen", "lazy", "random", "lazy"),
        ("lazy", "keen", "lazy", "random"),
    ]


def test_a_stopped_playtest_equals_one_that_asked_for_that_many_games():
    options = {"vary": ["goal=2,4"]}
    stopped = playtest("keen,lazy", 100_000, listener=RowKeeper(enough=90), **options)
    games = stopped.variants[0].games
    assert stopped.stopped == "interrupt"
    assert 45 <= games < 5000
    assert stopped.as_json() == playtest("keen,lazy", games, **options).as_json() | {"stopped": "interrupt"}


def test_a_time_limit_stops_play():
    result = playtest("Slow,Slow", 2000, seconds=0.01)
    assert result.stopped == "time"
    assert 4 <= result.variants[0].games < 2000


def test_a_faulty_bot_is_named_with_its_seed_and_earlier_games_are_kept():
    keeper = RowKeeper()
    result = playtest("Faulty,keen", 1000, listener=keeper, extras=False, rules={"goal": 4})
    assert result.stopped == "failure"
    assert f"--rule goal=4 --seed {keeper.rows[-1][1].seed + 1} failed: ZeroDivisionError" in result.failure
    assert "tiny.py, line" in result.failure
    assert result.variants[0].games == len(keeper.rows)


def test_a_fault_inside_a_library_is_placed_in_the_bot_that_called_it(monkeypatch):
    monkeypatch.setattr(Keen, "choose", lambda self, decision, rng: rng.choice([]))
    with pytest.raises(Invalid, match=r"IndexError: .* \(test_playtest.py, line"):
        playtest(extras=False)


def test_bots_prepare_before_any_worker_is_started(monkeypatch):
    def refuse(self, rules):
        raise OSError(f"no room for goal {rules.goal}")

    monkeypatch.setattr(Keen, "prepare", refuse)
    with pytest.raises(Invalid, match="'keen' failed to prepare: OSError: no room for goal 5"):
        run_playtest(plan_of(rules={"goal": 5}), open_workers=None)


def test_the_extras_are_bounded_and_can_be_set():
    summary = playtest("lazy,lazy", 320, rules={"goal": 2}).variants[0]
    assert [(rung.bot, rung.against, rung.games) for rung in summary.ladder] == [
        ("lazy", "random", 30),
        ("keen", "lazy", 30),
    ]
    assert (summary.lead.games, summary.standard.games) == (300, 40)
    assert [rung.games for rung in playtest(games=200).variants[0].ladder] == [40, 40]
    bare = playtest(games=50, rules={"goal": 2}, extras=False).variants[0]
    assert (bare.ladder, bare.lead, bare.standard) == ([], None, None)
    assert [rung.games for rung in playtest(games=1, ladder=7).variants[0].ladder] == [7, 7]


def test_intervals_cover_the_true_first_player_chance():
    figures = [
        playtest(games=20, seed=seed, extras=False).variants[0].intervals.first_player for seed in range(200)
    ]
    covered = fmean(figure.low <= movers_chance(3, 3) <= figure.high for figure in figures)
    assert 0.91 <= covered <= 0.99


def test_lead_changes_ignore_wavering_about_even():
    last = Runner(
        Race(), RaceRules(head_start=2), [Keen(), import_bot(Race(), "tests.lab.tiny:Idle")], 1
    ).finish()
    assert judge_lead([0.5, 0.48, 0.52, 0.47], last, noise=0).changes == 0
    lead = judge_lead([0.6, 0.2, 0.5, 0.7, 0.4], last, noise=0)
    assert (lead.changes, lead.comeback, lead.course[0], lead.course[-1]) == (4, True, 0.6, 1)
    assert judge_lead([0.6, 0.4, 0.6], last, noise=0.1).changes == 0


def test_rollouts_stand_in_for_a_missing_estimate():
    lead = playtest(games=25, game=BareRace(), rules={"head_start": 2}, ladder=0).variants[0].lead
    assert (lead.source, lead.games) == ("rollouts", 5)
    assert lead.course[-2].value > 0.7


def test_findings_of_a_sound_game():
    found = said(playtest(games=800))
    assert found["first-player"].startswith("Going first is an advantage")
    assert "keen beats lazy" in found["skill-matters"]
    assert "more “sprint” wins 100%" in found["goes-with-winning"]
    assert "ends" in found
    assert not found.keys() & {"does-not-end", "drags-on", "favoured-seat", "long-tail"}


@pytest.mark.parametrize(
    ("players", "rules", "kind", "words"),
    [
        ("Idle,Idle", {"limit": 5}, "does-not-end", "doesn't end between these players: 60 of 60"),
        ("keen,keen", {"limit": 10}, "does-not-end", "doesn't always end"),
        ("keen,keen", {"goal": 9}, "drags-on", "under the standard rules"),
        ("keen,keen", {"head_start": 2}, "favoured-seat", "Red wins"),
        ("random,keen", {}, "stronger", "The stronger player is keen"),
        ("keen,keen", {"goal": 4}, "too-few-games", "more games"),
    ],
)
def test_findings_follow_the_numbers(players, rules, kind, words):
    assert words in said(playtest(players, 60, rules=rules))[kind]


def unused(game, **options):
    findings = playtest(game=game, extras=False, **options).findings
    return [finding.text for finding in findings if finding.kind in ("never-used", "rarely-used")]


def test_what_is_never_used_is_named():
    assert unused(Race()) == [
        "Nobody chose “rest” (on offer in 100 games).",
        "Among gaits, “fly” never came up in 100 games.",
    ]


@pytest.mark.parametrize(("turn", "games_offered"), [(0, []), (13, range(1, 20))])
def test_an_action_offered_only_in_set_up_or_seldom_is_not_called_shunned(turn, games_offered):
    class Tireless(Race):
        def offers(self, state, actor):
            return [Offer(Dash())] + [Offer(Rest())] * (state.turns == turn)

    assert not any("rest" in text for text in unused(Tireless()))
    rest = playtest(game=Tireless(), extras=False).variants[0].usage["actions"].get("rest")
    assert rest.games_offered in games_offered if games_offered else rest is None


def test_a_thing_in_two_groups_is_rare_only_if_it_is_rare_in_both():
    class Noisy(Race):
        def usage_names(self, rules):
            return {}

        def usage(self, event):
            sounds = ["step"] * 100 + ["gasp", event.gait]
            return [*super().usage(event), *((event.seat, "sounds", sound) for sound in sounds)]

    assert unused(Noisy())[1:] == ["Among sounds, “gasp” (1.0%) hardly ever came up."]


def test_what_rounds_to_nothing_has_no_sign():
    assert list(map(signed, [1e-17, -1e-17, 0.5, -2])) == ["0", "0", "+0.5", "−2"]


def test_names_become_words():
    names = ["power_ups", "quick-set-up", "take-up-wall", "d4"]
    assert list(map(heading, names)) == ["Power-ups", "Quick set-up", "Take up wall", "d4"]
