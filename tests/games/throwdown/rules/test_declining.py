"""The event that ends an exchange lists each question that was answered with "no"."""

from tests.games.throwdown.duel import GAME, Duel
from tumbledown.games.throwdown.actions import Reroll, Retrieve, UseArena, UseSchool
from tumbledown.games.throwdown.events import Declined
from tumbledown.games.throwdown.state import Carryover


def declined(duel):
    """As a spectator learns it."""
    return [each for event in duel.match.seen(None) for each in getattr(event, "declined", ())]


def test_taking_no_die_back_is_listed_and_taking_one_is_not():
    for dice, listed in (((), [Declined(0, "retrieve")]), ((8,), [])):
        duel = Duel("d4=2 d6=3 vs d4=4 d8=8", rerolls="secret").exchange("block 4 6", "riposte 4")
        assert declined(duel.act(0, Retrieve(dice))) == listed


def test_answers_are_kept_while_later_questions_are_asked():
    duel = Duel("d4=1 d8=7 vs d4=1 d10=7", arena="rocky-outcrop").exchange("attack 4", "riposte 4")
    duel.act(1, Reroll(())).act(1, UseArena(())).act(0, UseArena(()))
    assert declined(duel) == [Declined(1, "reroll"), Declined(0, "use-arena"), Declined(1, "use-arena")]


def test_a_seat_that_was_not_asked_has_declined_nothing():
    duel = Duel("d4=1 d8=7 vs d4=1 d10=2", arena="rocky-outcrop").exchange("attack 4", "attack 4")
    assert declined(duel.act(0, UseArena(()))) == [Declined(0, "use-arena")]


def test_giving_up_a_last_die_is_told_with_the_end_of_the_round():
    schools = Carryover(schools=("hard-knocks", "none"))
    duel = Duel("d4=1 vs d6=5", carryover=schools, schools=True).exchange("attack 4", "attack 6", rolls=[4])
    assert declined(duel.act(0, UseSchool(()))) == [Declined(0, "use-school")]
    [said] = GAME.event_text(duel.match.events[0], ("Ann", "Bo")).args["declined"]
    assert (said.id, said.args) == ("throwdown-declined-use-school", {"name": "Ann"})
