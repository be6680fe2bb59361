"""Armies, moves, power-ups on offer, prices and the handicap."""

from collections import Counter
from random import Random

import msgspec
import pytest

import tumbledown
from tests.games.brick_battles.battle import GAME, MAP, Battle
from tumbledown.audience.prices import usual_price
from tumbledown.core.actions import AUDIENCE, Purchase
from tumbledown.core.chance import LiveChance
from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import parse_rules, show_value, stored_rules
from tumbledown.core.rule_files import parse_rule_file, rule_file_text
from tumbledown.games.brick_battles.actions import Move, QuickSetUp
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.server.seating import new_seating

RELEASED_PRICES = [9, 9, 12, 18, 33, 27, 15, 45]


def rules_of(**values):
    return parse_rules(BrickBattlesRules, {"map": MAP} | values)


def opening(seats=2, **values):
    return GAME.start(rules_of(**values), seats, LiveChance(Random(1)))[0]


def first_round(**values):
    state, chance = opening(**values), LiveChance(Random(1))
    for seat in (0, 1):
        state, _ = GAME.apply(state, seat, QuickSetUp(), chance)
    return state


def prices(rules):
    return [usual_price(item) for item in GAME.shop(rules).items]


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("soldiers", "henchmen"), [(1, 0), (0, 1), (3, 1), (6, 0), (4, 3), (6, 4)])
def test_each_army_has_its_figures_on_free_squares_and_teammates_share_it(soldiers, henchmen, seats):
    state = opening(seats, soldiers=soldiers, henchmen=henchmen, handicap=6, handicap_side="second")
    figures = state.board.figures
    ranks = [Counter(figure.rank for figure in figures if figure.side == side) for side in (0, 1)]
    assert ranks == [Counter(soldier=soldiers + extra, henchman=henchmen) for extra in (0, 6)]
    assert len({figure.at for figure in figures} - ground.obstacles(state.field, state.board)) == len(figures)
    shares = Counter(figure.seat for figure in figures)
    assert seats == 2 or all(abs(shares[side] - shares[side + 2]) <= 1 for side in (0, 1))


def test_a_handicap_steadies_only_the_helped_teams_guns():
    guns = Battle(handicap=5, handicap_side="second", scatter=10).view.guns
    # The Vampires go second, which takes another 1.2% off.
    assert {(gun.side, gun.scatter, gun.speed_scatter) for gun in guns} == {(0, 10, 50), (1, 3.952, 19.76)}


def test_an_army_of_nobody_is_refused():
    with pytest.raises(Invalid, match="nobody to play with"):
        rules_of(soldiers=0, henchmen=0)


def test_figures_move_as_far_as_the_house_rules_say():
    state = first_round(soldier_move=5, henchman_move=11, on_field="none")
    furthest = Counter()
    for offer in GAME.offers(state, state.side):
        if isinstance(offer.action, Move):
            figure = state.board.find(offer.action.figure)
            rows = max(abs(y - figure.at[1]) for _, y in offer.choices["to"])
            furthest[figure.rank] = max(furthest[figure.rank], rows)
    assert furthest["soldier"] == 5
    assert 8 < furthest["henchman"] <= 11


def test_a_bought_figure_moves_as_far_as_its_rank():
    battle = Battle(phase="shop", soldier_move=11).do(Purchase(0, "extra-soldier"))
    assert battle["K11"].allowance == 11


@pytest.mark.parametrize(
    ("typed", "items"), [("Defensive Wall, bomb", ["bomb", "defensive-wall"]), ("none", [])]
)
def test_only_the_power_ups_on_the_field_are_laid_out(typed, items):
    state = first_round(on_field=typed)
    assert sorted(pickup.item for pickup in state.board.pickups) == sorted(items * 2)
    assert [option.name for option in GAME.options(state.rules)] == items


def test_only_what_is_for_sale_is_sold():
    battle = Battle(phase="shop", for_sale=("cannon",), price_cannon=7)
    assert [item.id for item in GAME.shop(battle.state.rules).items] == ["cannon"]
    assert prices(battle.state.rules) == [7]
    battle.refuses(Purchase(0, "boots"), "shop")
    assert battle.do(Purchase(0, "cannon")).state.stock == ((0, "cannon"),)


def test_with_nothing_for_sale_the_shop_never_opens():
    battle = Battle(phase="shop", for_sale=())
    assert AUDIENCE not in battle.state.acting
    assert GAME.shop(battle.state.rules).mode == "off"


def test_a_match_from_before_prices_were_house_rules_keeps_its_prices():
    assert prices(stored_rules(BrickBattlesRules, {"map": "skirmish"})) == RELEASED_PRICES
    assert prices(stored_rules(BrickBattlesRules, {"price_boat": 2}))[:2] == [9, 2]


def test_an_empty_list_survives_a_rule_file_and_the_command_line():
    rules = rules_of(on_field=[], for_sale="boat")
    assert parse_rules(BrickBattlesRules, parse_rule_file(GAME, rule_file_text(GAME, rules))) == rules
    typed = {name: show_value(value) for name, value in msgspec.structs.asdict(rules).items()}
    assert parse_rules(BrickBattlesRules, typed) == rules


def test_a_rematch_helps_the_same_player():
    seating = new_seating(GAME.id, ["human", "casual"], {"handicap": 2}, "token").for_rematch("next")
    assert [seat.bot for seat in seating.seats] == ["casual", None]
    assert (seating.rules["handicap"], seating.rules["handicap_side"]) == (2, "second")


@pytest.mark.parametrize(
    "values",
    [
        {"soldiers": 0, "henchmen": 1, "henchman_move": 12, "for_sale": "none"},
        {"soldiers": 1, "henchmen": 0, "soldier_move": 4, "handicap": 2, "price_extra_henchman": 1},
    ],
)
def test_bots_play_under_odd_rules(values):
    played = tumbledown.play(GAME.id, ["master", "casual"], {"map": MAP, "round_limit": 3} | values, seed=1)
    assert played.result
