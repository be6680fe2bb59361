"""What the bots do in positions with a clear best play."""

from random import Random

import pytest

from tests.games.brick_battles.battle import (
    FIELD,
    GAME,
    Battle,
    debris,
    henchman,
    soldier,
    wall,
)
from tumbledown.core.bots import Decision
from tumbledown.core.game import at_version
from tumbledown.core.messages import english
from tumbledown.core.offers import is_offered
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.artillery.aiming import aim_at, cover_on, target_of
from tumbledown.games.brick_battles.artillery.questions import Shot
from tumbledown.games.brick_battles.battlefield import reach
from tumbledown.games.brick_battles.battlefield.pieces import Pickup, Turret
from tumbledown.games.brick_battles.bots import Casual, Expert, Master, lookahead, race, routes, styles
from tumbledown.games.brick_battles.maps import BUILT_IN
from tumbledown.match.bots import import_bot
from tumbledown.match.runner import Runner

CREW = henchman("K1", (6, 7), manning_since=1), Turret("KT1", 0, (6, 7))


def decision_in(battle):
    return Decision(battle.state.rules, battle.state.acting[0], battle.view, battle.offers())


def play_turn(battle, bot=Expert):
    """Gives the turn's events."""
    key, events, rng = GAME.turn_key(battle.state), [], Random(1)
    while GAME.turn_key(battle.state) == key:
        events += battle.do(bot().choose(decision_in(battle), rng)).events
    return events


@pytest.mark.parametrize("bot", [Casual, Expert, Master])
def test_a_bot_climbs_when_it_can(bot):
    battle = Battle(soldier("K1", (11, 39)), out=["VP1", "VP2"])
    play_turn(battle, bot)
    assert battle.state.result.ending == "tower"


@pytest.mark.parametrize("bot", [Casual, Expert, Master])
def test_a_henchman_mans_a_turret_and_stays_there(bot):
    battle = Battle(henchman("K1", (8, 4)), Turret("KT1", 0, (6, 7)))
    play_turn(battle, bot)
    play_turn(battle.skip_to(3, "movement"), bot)
    assert battle["K1"].manning_since == 2


def test_the_expert_finds_its_way_round_a_barrier():
    barrier = [debris(f"R{x}", (x, 30), "radioactive") for x in range(2, 24)]
    battle = Battle(soldier("K1", (14, 29)), *barrier, out=["VP1", "VP2"])
    for number in range(2, 9):
        if not battle.state.result:
            play_turn(battle.skip_to(number, "movement"))
    assert e.Climbed in map(type, battle.events)


def test_the_expert_takes_cover_when_it_costs_no_progress():
    battle = Battle(soldier("K1", (11, 11)), *wall("KW1", (12, 18)))
    play_turn(battle)
    assert battle["K1"].at in [(x, 17) for x in range(12, 16)]


def test_the_expert_fires_at_the_runner_who_is_about_to_climb():
    battle = Battle(
        soldier("V1", (14, 6)), soldier("V2", (10, 25)), out=["KP1", "KP2"], phase="attacking", scatter=0
    )
    assert next(event for event in play_turn(battle) if isinstance(event, e.Fired)).struck[0] == "V1"


@pytest.mark.parametrize("bot", [Casual, Expert, Master])
@pytest.mark.parametrize(
    ("item", "things", "scene"),
    [
        ("trident", [soldier("K1", (11, 20), "trident")], {"out": ["VP1", "VP2"]}),
        ("wrench", [soldier("K1", (11, 10), "wrench")], {"out": ["KP1", "KP2"]}),
        ("pickaxe", [soldier("K1", (11, 30), "pickaxe"), *wall("VW1", (10, 36))], {}),
        ("bomb", [soldier("K1", (11, 28), "bomb"), henchman("V1", (11, 38))], {}),
        ("defensive-wall", [soldier("K1", (11, 8), "defensive-wall")], {}),
        ("boots", [soldier("K1", (11, 26))], {"stock": [(0, "boots")], "out": ["VP1", "VP2"]}),
        ("boat", [henchman("K1", (11, 20))], {"stock": [(0, "boat")], "out": ["VP1", "VP2"]}),
        ("anywhere-wall", [*CREW], {"stock": [(0, "anywhere-wall")]}),
        ("extra-strike", [], {"stock": [(0, "extra-strike")], "phase": "attacking"}),
        (
            "cannon",
            [soldier("K1", (11, 20)), soldier("V1", (11, 34))],
            {"stock": [(0, "cannon")], "phase": "attacking"},
        ),
    ],
)
def test_the_bots_use_each_power_up(bot, item, things, scene):
    assert item in [
        event.item for event in play_turn(Battle(*things, **scene), bot) if isinstance(event, e.Used)
    ]


def test_the_expert_goes_out_of_its_way_for_a_shield():
    battle = Battle(
        soldier("K1", (11, 5)),
        soldier("V1", (3, 44)),
        Pickup("KU1", "shield", (6, 10)),
        spares=False,
        number=1,
    )
    play_turn(battle)
    assert battle["K1"].holds == "shield"


def test_the_estimate_follows_numbers_and_a_run_on_an_open_tower():
    def chance(*things, **scene):
        state = Battle(*things, **scene).state
        return GAME.estimate(state.rules, state).win_chance

    assert chance(soldier("K1", (5, 10))) > 0.5 > chance(soldier("V1", (5, 35)))
    defenders = soldier("V1", (5, 35)), soldier("V2", (7, 35))
    assert chance(soldier("K1", (11, 40)), *defenders, out=["VP1", "VP2"]) == 1
    assert chance(soldier("K1", (11, 10)), *defenders) < 0.5


@pytest.mark.parametrize("helped", ["first", "second"])
def test_the_estimate_favours_the_steadier_guns(helped):
    def chance(**rules):
        state = Battle(soldier("K1", (11, 20)), soldier("V1", (11, 25)), **rules).state
        return GAME.estimate(state.rules, state).win_chance

    assert (chance(handicap=2, handicap_side=helped) > chance()) == (helped == "first")


def falls(battle, fire, name, tries):
    gun, rng = next(gun for gun in battle.view.guns if gun.id == fire.gun), Random(1)
    shot = Shot(FIELD, battle.state.board, gun, fire)
    return sum(shot.answer(rng, False).is_down(name, FIELD) for _ in range(tries)) / tries


def test_an_aim_sees_a_figure_behind_a_power_plant():
    battle = Battle(soldier("V1", (5, 45)), phase="attacking")
    aim = aim_at(battle.view.guns[0], target_of(battle["V1"]), cover_on(FIELD, battle.state.board))
    assert aim.chance > 0.25
    assert falls(battle, aim.fire, "V1", 80) == pytest.approx(aim.chance, abs=0.15)


def test_a_wall_behind_a_henchman_is_no_fortress_since_version_2():
    def toppled(version):
        scene = henchman("V1", (8, 34)), *wall("VW1", (7, 35))
        battle = Battle(*scene, phase="attacking", scatter=1, version=version)
        return falls(battle, aim_at(battle.view.guns[0], target_of(battle["V1"]), ()).fire, "V1", 50)

    assert toppled(2) > 0.15 > toppled(1)


def test_walls_on_both_sides_of_a_henchman_are_no_fortress_since_version_3():
    def toppled(version):
        built = *wall("VW1", (10, 34)), *wall("VW2", (10, 36))
        battle = Battle(henchman("V1", (11, 35)), *built, phase="attacking", scatter=1, version=version)
        aim = aim_at(battle.view.guns[0], target_of(battle["V1"]), cover_on(FIELD, battle.state.board))
        return falls(battle, aim.fire, "V1", 50)

    assert toppled(3) > 0.2 > toppled(2)


@pytest.mark.parametrize("seed", range(3))
def test_a_route_counts_the_moves_that_the_rules_allow(seed):
    rng = Random(seed)
    litter = [debris(f"R{n}", (rng.randrange(24), rng.randrange(5, 43)), "radioactive") for n in range(150)]
    board = Battle(*litter).state.board
    barred = reach.barriers(FIELD, board, 0)
    moves = routes.moves_to(FIELD, barred, 8, FIELD.camps[1].foot, True).reshape(FIELD.length, FIELD.width)
    for x, y in {(rng.randrange(24), rng.randrange(5, 45)) for _ in range(60)} - barred:
        runner = soldier("K1", (x, y))
        onward = [moves[j, i] for i, j in reach.destinations(FIELD, board, runner, None)]
        assert moves[y, x] == (1 if reach.way_up(FIELD, board, runner, None) else min(onward) + 1)


@pytest.mark.parametrize("bot", [Expert, Master])
def test_a_lone_runner_waits_in_cover_unless_its_way_is_safe(bot):
    def row_reached(scatter):
        crews = [(henchman(f"V{x}", (x, 38), manning_since=1), Turret(f"VT{x}", 1, (x, 38))) for x in (7, 16)]
        scene = soldier("K1", (11, 8)), *wall("KW1", (10, 9)), *crews[0], *crews[1]
        battle = Battle(*scene, spares=False, out=["VP1", "VP2"], scatter=scatter)
        play_turn(battle, bot)
        play_turn(battle.skip_to(3, "movement"), bot)
        return battle["K1"].at[1]

    assert row_reached(3.25) <= 8 < row_reached(15)


@pytest.mark.parametrize("bot", [Expert, Master])
def test_an_anywhere_wall_stops_a_climb(bot):
    battle = Battle(soldier("V1", (11, 7)), out=["KP1", "KP2"], stock=[(0, "anywhere-wall")])
    assert battle.view.teams[1].climbers == ("V1",)
    play_turn(battle, bot)
    assert battle.view.teams[1].climbers == ()


def test_the_master_leaves_power_plants_for_later_while_runners_are_easy_to_hit():
    def first_target(row):
        ours = [soldier(f"K{n}", (5 * n, row)) for n in range(1, 5)]
        theirs = [soldier(f"V{n}", (5 * n, 29)) for n in range(1, 5)]
        return GAME.advise(decision_in(Battle(*ours, *theirs, phase="attacking"))).options[0].reason.id

    assert "plant" not in first_target(6)
    assert "plant" in first_target(35)


def test_the_master_finds_by_trial_that_loose_bricks_shelter_a_target():
    def aims_left(bot):
        heap = [
            debris(f"R{x}.{y}.{n}", (x, y), "radioactive", n)
            for x in (8, 9, 10)
            for y in (30, 32)
            for n in range(6)
        ]
        figures = soldier("K1", (0, 0)), soldier("V1", (9, 31)), soldier("V2", (17, 35))
        battle = Battle(*figures, *heap, phase="attacking", spares=False, out=["VP1", "VP2"])
        return bot().choose(decision_in(battle), Random(1)).heading > 88

    assert aims_left(Expert)
    assert not aims_left(Master)


@pytest.mark.parametrize(("version", "seats", "seed"), [(1, 2, 1), (2, 4, 2)])
def test_every_decision_has_a_hint_that_is_on_offer_with_a_reason(version, seats, seed):
    game = at_version(GAME, version)
    phases = set()
    for match in Runner(game, game.rules_type(map="skirmish"), [Master(), Casual()] * (seats // 2), seed):
        for decision in (match.decision(seat) for seat in match.to_act if seat >= 0):
            advice = match.game.advise(decision)
            phases.add(decision.view.phase)
            for option in advice.options:
                assert is_offered(option.action, decision.offers)
                assert 0 <= option.win_chance <= advice.win_chance <= 1
                assert 20 < len(english(option.reason)) <= 120
    assert phases == {"set-up", "movement", "attacking"}


def test_a_seed_repeats_a_match_between_masters():
    rules = GAME.rules_type(map="skirmish", round_limit=4)
    once, again = (Runner(GAME, rules, [Master(), Master()], 5).finish().state for _ in range(2))
    assert once == again


@pytest.mark.parametrize("style", styles.ALL)
def test_the_lab_can_name_a_style_which_then_plays_by_its_script(style):
    bots = [import_bot(GAME, f"{styles.__name__}:{style.__name__}") for _ in range(2)]
    rules = GAME.rules_type(map="skirmish", round_limit=2, audience="off", scatter=20)
    figures = Runner(GAME, rules, bots, 1).finish().state.board.figures
    assert any(figure.manning_since for figure in figures) == (style.script.crews > 0)
    if not style.script.fetch:
        runs = style.script.guards < 4 and style.script.start == 1
        assert any(figure.side == 0 and figure.at[1] > 14 for figure in figures) == runs


@pytest.mark.parametrize("bot", [Expert, Master])
def test_a_bot_stands_in_the_way_of_a_climb_and_stays_there(bot):
    for start in (7, 4), (11, 4):
        battle = Battle(soldier("K1", start), soldier("V1", (11, 7)), out=["KP1", "KP2"])
        play_turn(battle, bot)
        assert battle.view.teams[1].climbers == ()


@pytest.mark.parametrize("bot", [Expert, Master])
def test_an_anywhere_wall_props_a_power_plant_which_then_falls_less_often(bot):
    def toppled(battle):
        gun = next(gun for gun in battle.view.guns if gun.side == 1)
        return falls(battle, aim_at(gun, target_of(battle["KP1"]), ()).fire, "KP1", 40)

    battle = Battle(out=["KP2"], stock=[(0, "anywhere-wall")], scatter=1)
    unpropped = toppled(battle)
    play_turn(battle, bot)
    assert race.is_propped(battle.state.board, battle["KP1"])
    assert toppled(battle) < 0.7 * unpropped


@pytest.mark.parametrize("bot", [Expert, Master])
def test_a_straggler_with_a_wrench_guards_the_tower_only_while_an_enemy_runs(bot):
    def row_reached(enemy_row):
        battle = Battle(
            soldier("K1", (11, 6), "wrench"), soldier("V1", (2, enemy_row)), spares=False, scatter=15
        )
        play_turn(battle, bot)
        return battle["K1"].at[1]

    assert row_reached(15) < 8 < row_reached(44)


def test_the_master_aims_between_two_targets_that_stand_close():
    def heading(*columns):
        enemies = (soldier(f"V{x}", (x, 30)) for x in columns)
        battle = Battle(soldier("K1", (0, 0)), *enemies, phase="attacking", spares=False, out=["VP1", "VP2"])
        return Master().choose(decision_in(battle), Random(1)).heading

    assert heading(12) + 0.5 < heading(10, 12) < heading(10) - 0.5


def army(*rounds, plants=0, first=False):
    runners = tuple(race.Runner(each, None, False, False) for each in rounds)
    return race.Army(runners, plants, False, 0, (), first)


def test_the_lookahead_gives_a_tied_race_to_the_first_team():
    blind = race.HitRates((1e-9,), 1e-9)
    [first], [second] = (
        lookahead.chances(army(3, first=f), (army(3, first=not f),), blind, 0) for f in (1, 0)
    )
    assert first > 0.7
    assert first + second == pytest.approx(1)


def test_the_lookahead_counts_the_shots_that_are_left():
    ours, rates = army(9, 9), race.HitRates((0.5,), 0.5)
    enemies = army(1, first=True), army(1, 1, first=True), army(first=True)
    (none, _, _), (three, against_two, won) = (lookahead.chances(ours, enemies, rates, n) for n in (0, 3))
    assert three == pytest.approx(1 - (1 - none) * 0.5**3, abs=1e-3)
    assert against_two < three < won == pytest.approx(1, abs=1e-3)


def after_set_up(bot, map_name):
    runner = Runner(GAME, GAME.rules_type(map=map_name), [bot(), bot()], 1)
    return next(match.state for match in runner if match.state.phase != "set-up")


@pytest.mark.parametrize("map_name", BUILT_IN)
def test_the_master_closes_a_row_in_front_of_its_tower(map_name):
    state = after_set_up(Master, map_name)
    for side in (0, 1):
        closed = {at for built in state.board.walls if built.side == side for at in built.area.squares}
        closed |= {turret.at for turret in state.board.turrets if turret.side == side}
        columns, rows = (sorted(set(numbers)) for numbers in zip(*closed, strict=True))
        assert len(rows) == 1
        assert columns[-1] - columns[0] + 1 == len(closed) >= 10


def test_the_estimate_counts_the_way_round_a_row_of_walls():
    def chance(*walls):
        state = Battle(soldier("K1", (11, 34)), soldier("V1", (11, 20)), *walls, out=["VP1", "VP2"]).state
        return GAME.estimate(state.rules, state).win_chance

    assert chance(*(piece for x in range(2, 22, 4) for piece in wall(f"VW{x}", (x, 36)))) < chance()


@pytest.mark.parametrize(("column", "start"), [(2, 1), (21, 19)])
def test_the_master_lengthens_its_barricade_at_the_end_that_a_runner_is_making_for(column, start):
    crews = [(henchman(f"K{x}", (x, 6), manning_since=1), Turret(f"KT{x}", 0, (x, 6))) for x in (9, 14)]
    walls = [piece for x in (5, 10, 15) for piece in wall(f"KW{x}", (x, 6))]
    scene = *crews[0], *crews[1], *walls, soldier("V1", (column, 15))
    events = play_turn(Battle(*scene, spares=False, stock=[(0, "anywhere-wall")]), Master)
    [built] = (event.wall.area for event in events if isinstance(event, e.WallBuilt))
    assert (built.x, built.y) == (start, 6)
