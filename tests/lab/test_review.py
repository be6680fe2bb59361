import pytest

from tests.lab.tiny import BareRace, Dash, GuessedRace, Pennies, Race, RaceRules, Rest, Show, movers_chance
from tumbledown.core.actions import TABLE, AbandonMatch, Resign, TakeBack, TakeOver
from tumbledown.core.bots import RandomBot
from tumbledown.core.chance import RecordedChance
from tumbledown.core.messages import english, message
from tumbledown.core.record import Move, Player
from tumbledown.core.registry import load_game
from tumbledown.lab.review.retry import judge_retry
from tumbledown.lab.review.review import review_moments, review_record
from tumbledown.match.match import Match
from tumbledown.match.replay import replay
from tumbledown.match.runner import Runner

# Ann goes first and gains a step. Bo rests, and Ann gains another.
RESTED = [(0, Dash(), [6]), (1, Rest(), []), (0, Dash(), [5])]
REST_COST = movers_chance(2, 1) - (1 - movers_chance(1, 2))


def review_of(game, script):
    moments = [Match.start(game, RaceRules(goal=2), 2, RecordedChance([1]))]
    moves = [Move(step, *entry) for step, entry in enumerate(script, 1)]
    for move in moves:
        moments.append(moments[-1].after(move.actor, move.action, RecordedChance(move.outcomes)))
    return review_moments(moments, moves, ["Ann", "Bo"])


def test_an_exact_review_accounts_for_the_whole_result():
    review = review_of(Race(), RESTED)
    expected = [movers_chance(2, 2), 1 - movers_chance(2, 1), movers_chance(1, 2), 1]
    assert [point.win_chance for point in review.chances] == pytest.approx(expected)
    [mistake] = review.mistakes
    assert (mistake.step, mistake.seat, mistake.played, mistake.better[0].label, mistake.exact) == (
        2,
        1,
        "Rest",
        "Dash",
        True,
    )
    assert mistake.cost == pytest.approx(REST_COST)
    account = review.account
    assert account.luck == pytest.approx(expected[1] - expected[0] + 1 - expected[2])
    assert account.unexplained == pytest.approx(0)
    assert 0.5 + account.opening + account.luck + account.given_away[1] == pytest.approx(1)
    assert review.source == "exact"
    assert (review.swings[0].side, review.swings[0].text) == (0, "Ann makes a sprint.")
    assert review.verdict[-1] == "Mostly, luck decided it."


def test_a_good_decision_that_turns_out_badly_costs_nothing():
    review = review_of(Race(), [(0, Dash(), [1]), (1, Dash(), [6]), (0, Dash(), [1]), (1, Dash(), [6])])
    assert review.mistakes == []
    assert review.account.luck == pytest.approx(-movers_chance(2, 2))


@pytest.mark.parametrize(("game", "source"), [(GuessedRace(), "estimate"), (BareRace(), "rollouts")])
def test_without_advice_the_cost_is_sampled_and_called_an_estimate(game, source):
    review = review_of(game, RESTED)
    [mistake] = review.mistakes
    assert (review.source, mistake.step, mistake.better[0].label, mistake.exact) == (source, 2, "Dash", False)
    assert mistake.cost == pytest.approx(REST_COST, abs=0.07)
    assert review.chances[0].win_chance == pytest.approx(movers_chance(2, 2), abs=0.1)
    assert "estimates" in review.method


@pytest.mark.parametrize("order", [1, -1])
def test_a_secret_choice_is_not_judged_by_what_the_opponent_picked(order):
    unlucky = review_of(Pennies(), [(0, Show("heads"), []), (1, Show("heads"), [])][::order])
    assert (unlucky.winner, unlucky.mistakes, unlucky.account.luck) == (0, [], 0.5)
    [foolish] = review_of(Pennies(), [(0, Show("heads"), []), (1, Show("edge"), [])][::order]).mistakes
    assert foolish.seat == 1
    assert foolish.cost == pytest.approx(0.5, abs=0.15)


def takeover(seat):
    return TABLE, TakeOver(seat, "casual"), []


def test_a_stand_ins_mistake_is_its_own():
    review = review_of(Race(), [RESTED[0], takeover(1), RESTED[1], (TABLE, TakeBack(1), []), RESTED[2]])
    [mistake], [bot] = review.mistakes, review.stand_ins
    assert (mistake.step, mistake.stand_in, mistake.player) == (3, "casual", "Casual bot (for Bo)")
    assert review.costliest == [[], []]
    assert (bot.seat, bot.moves, bot.given_away) == (1, 1, pytest.approx(REST_COST))
    assert (review.players, review.sides) == (["Ann", "Bo"], ("Ann", "Casual bot (for Bo)"))
    assert review.verdict[1] == "Casual bot made 1 move for Bo, out of 1."
    alone = review_of(Race(), RESTED)
    assert review.account == alone.account
    assert [(point.step, point.win_chance) for point in review.chances] == [
        (step, alone.chances[same].win_chance) for step, same in enumerate([0, 1, 1, 2, 2, 3])
    ]


def test_a_person_keeps_their_own_mistakes_and_shares_a_win_with_their_stand_in():
    review = review_of(Race(), [(0, Rest(), []), (1, Dash(), [1]), takeover(0), *RESTED])
    assert {(one.player, one.stand_in) for one in review.mistakes} == {("Ann", None), ("Bo", None)}
    assert review.verdict[0].startswith("Ann (with Casual bot) won")
    assert review.verdict[1] == "Casual bot made 2 moves for Ann, out of 3."
    assert review.stand_ins[0].given_away == 0


def test_a_bot_that_made_no_move_is_not_named():
    review = review_of(Race(), [*RESTED[:2], takeover(1), RESTED[2]])
    assert (review.stand_ins, review.verdict) == ([], review_of(Race(), RESTED).verdict)


@pytest.mark.parametrize("place", [0, 1])
def test_a_takeover_does_not_part_two_secret_choices(place):
    script = [(0, Show("heads"), []), (1, Show("heads"), [])]
    script.insert(place, takeover(1))
    review = review_of(Pennies(), script)
    assert (review.mistakes, review.account.luck) == ([], 0.5)
    assert [(swing.step, swing.size) for swing in review.swings] == [(3, 0.5)]


def test_resigning_costs_the_chance_that_was_left():
    review = review_of(Race(), [(1, Resign(), [])])
    [mistake] = review.mistakes
    assert (mistake.played, mistake.cost) == ("Resign", pytest.approx(1 - movers_chance(2, 2)))
    assert "Bo gave up." in review.verdict[0]
    assert review.costliest == [[], []]


def test_an_abandoned_match_is_nobodys_fault():
    review = review_of(Race(), [RESTED[0], (TABLE, AbandonMatch(), [])])
    assert review.mistakes == []
    assert review.verdict[0].endswith("Everyone left, and nobody came back.")


def test_the_three_largest_changes_are_the_turning_points_and_each_seat_has_three_costliest():
    review = review_of(Race(), [(seat, Rest(), []) for seat in (0, 1)] * 4 + RESTED)
    sizes = {(one.step, "decision"): one.cost for one in review.mistakes}
    sizes |= {(one.step, "luck"): one.size for one in review.swings}
    shown = [(point.step, point.cause) for point in review.turning_points]
    assert shown == sorted(sorted(sizes, key=sizes.get, reverse=True)[:3])
    for seat, steps in enumerate(review.costliest):
        own = [one for one in review.mistakes if one.seat == seat]
        assert len(own) > 3
        assert steps == [one.step for one in own[:3]]
        assert [one.better[0].action for one in own[:3]] == [Dash()] * 3


@pytest.mark.parametrize("game", [Race(), GuessedRace()])
def test_a_second_try_is_good_only_if_it_mends_the_mistake(game):
    before = Match.start(game, RaceRules(goal=2), 2, RecordedChance([1]))
    same, mended = (judge_retry(before, 0, Rest(), tried) for tried in (Rest(), Dash()))
    assert (same.good, english(same.text)) == (False, "That is the same move as before.")
    assert (mended.good, english(mended.text)) == (True, "Yes! No move is better than that.")
    assert same.better[0].action == Dash()


def test_each_sentence_is_also_a_message():
    review = review_of(Race(), RESTED)
    assert review.verdict == [
        "Ann won after 3 turns.",
        "Ann had much more luck.",
        "Ann chose a little better.",
        "Mostly, luck decided it.",
    ]
    assert [text.id for text in review.verdict_data] == [
        "review-won",
        "review-luck-much",
        "review-skill-little",
        "review-decided-by-luck",
    ]
    assert review.method_data == message("review-method-exact")
    assert review.swings[0].text_data == message("review-sentences", sentences=("Ann makes a sprint.",))
    [mistake] = review_of(Race(), [(1, Resign(), [])]).mistakes
    assert (mistake.played_data, mistake.better[0].label_data) == (
        message("review-resign"),
        message("review-play-on"),
    )


def test_made_up_names_stay_messages_and_like_names_get_their_sides():
    runner = Runner(
        load_game("topple-towers"),
        load_game("topple-towers").rules_type(turn_limit=2),
        [RandomBot()] * 2,
        1,
        players=[Player("Random bot", "random"), Player("Random bot")],
    )
    list(runner)
    review = review_record(runner.record, list(replay(runner.record)))
    assert review.sides == ("Random bot (Red)", "Random bot (Blue)")
    assert [side.args["name"] for side in review.sides_data] == [
        message("match-bot", bot="random"),
        "Random bot",
    ]
    assert review.players_data == list(review.sides_data)


def test_a_handicap_is_not_counted_as_luck():
    game = load_game("throwdown")
    runner = Runner(game, game.rules_type(dice=(4, 6, 8), handicap=2, rounds_to_win=1), [RandomBot()] * 2, 0)
    moments = list(runner)
    review = review_moments(moments, runner.record.moves, ["Ann", "Bo"])
    assert moments[-1].result.winner == 0
    assert review.account.opening > 0.4
    assert review.verdict[1] == "Ann started ahead."
    assert "Ann had much more luck." not in review.verdict
    assert review.verdict[-1] == "Mostly, the head start decided it."
