import re
from random import Random

import pytest

from tumbledown.core.bots import RandomBot
from tumbledown.core.messages import english
from tumbledown.core.offers import is_offered
from tumbledown.core.registry import load_game
from tumbledown.lab.review.review import review_record
from tumbledown.match.bots import bot_types
from tumbledown.match.replay import replay
from tumbledown.match.runner import Runner

GAME = load_game("brick-battles")


@pytest.fixture(scope="module")
def record():
    rules = GAME.rules_type(map="skirmish", round_limit=2)
    runner = Runner(GAME, rules, [RandomBot(), bot_types(GAME)["master"]()], 1)
    runner.finish()
    return runner.record


def test_a_review_blames_aimless_moves_with_a_better_one_on_offer_and_never_the_master(record):
    moments = list(replay(record))
    review = review_record(record, moments)
    assert review.verdict[0] == "The match stopped after 2 rounds, with no winner. The rounds ran out."
    assert (bool(review.costliest[0]), review.costliest[1]) == (True, [])
    for one in review.mistakes:
        assert is_offered(one.better[0].action, moments[one.step - 1].offers(one.seat))
    assert [swing.text for swing in review.swings if "placed" in swing.text] == []


def test_every_action_on_offer_has_brief_words_with_no_square_or_angle(record):
    rng = Random(1)
    for match in replay(record):
        for seat in {0, 1} & set(match.to_act):
            view = match.view(seat)
            for offer in match.offers(seat):
                words = english(GAME.brief_action_text(offer.sample(rng), view))
                assert re.fullmatch(r"[A-Z][\w' -]+", words), offer.action
