from tests.games.throwdown.duel import GAME
from tumbledown.games.throwdown.events import Committed, Discarded


def test_a_secret_choice_takes_no_time_to_show():
    assert GAME.show_seconds(Committed(0)) == 0


def test_a_spare_block_die_is_shown_more_briefly_than_a_loss():
    spare, loss = (Discarded(0, 4, cause, ((1, 5), (4,))) for cause in ("spare", "block-fails"))
    assert 0 < GAME.show_seconds(spare) < GAME.show_seconds(loss)
