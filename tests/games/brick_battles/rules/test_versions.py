"""Each rule that differs between the versions, under both."""

import math
from random import Random

import pytest

import tumbledown
from tests.games.brick_battles.battle import GAME, NAMES, Battle, debris, henchman, hit, soldier, wall
from tumbledown.core.actions import Purchase, Resign, kind_of
from tumbledown.core.chance import LiveChance
from tumbledown.core.game import at_version
from tumbledown.games.brick_battles import actions as a
from tumbledown.games.brick_battles import events as e
from tumbledown.games.brick_battles.artillery.physics_result import PhysicsResult
from tumbledown.games.brick_battles.artillery.questions import DropResult
from tumbledown.games.brick_battles.battlefield import ground
from tumbledown.games.brick_battles.battlefield.field import square_at
from tumbledown.games.brick_battles.battlefield.pieces import Brick, Pickup, Turret
from tumbledown.games.brick_battles.battlefield.sizes import brick_size
from tumbledown.match.match import Match
from tumbledown.physics import Pose

both = pytest.mark.parametrize("version", [1, 2])
MENDER = soldier("K2", (20, 5), "wrench")


def mendable(battle):
    return {preview.target for preview in battle.view.previews if preview.action == "repair"}


def bombed(*things, at, **more):
    battle = Battle(soldier("K1", (at[0], at[1] - 1), "bomb"), MENDER, *things, **more)
    return battle.do(a.LightBomb("K1"), 1).do(a.ThrowBomb(at))


@both
def test_no_wrench_brings_back_what_a_pickaxe_or_a_bomb_removed(version):
    blasted = bombed(*wall("VW1", (1, 39)), Turret("VT1", 1, (7, 40)), at=(5, 40), version=version)
    dug = Battle(soldier("K1", (5, 10), "pickaxe"), MENDER, *wall("VW2", (5, 15)), version=version)
    dug.do(a.SwingPickaxe("K1", "VW2"))
    assert mendable(blasted) | mendable(dug) == ({"VW1", "VT1", "VP1", "VW2"} if version == 1 else set())


def test_no_wrench_brings_back_a_wall_that_the_atomic_bomb_removed():
    result = PhysicsResult({"R0": Pose((8.0, 29.6, 0.48))}, strikes=(("KW1.9", "R0"),))
    battle = Battle(MENDER, *wall("KW1", (15, 19)), phase="shop")
    battle.do(Purchase(0, "atomic-bomb"), DropResult((Pose((8.0, 36.0, 14.0)),), result))
    battle.skip_to(3, "movement").refuses(a.Repair("K2", "KW1"), "wrench")


@both
@pytest.mark.parametrize("toppled", [[], ["VP1"]])
def test_a_bombed_power_plant_or_ruin_no_longer_blocks_the_way(version, toppled):
    battle = bombed(at=(5, 40), out=toppled, version=version)
    assert battle.view.teams[1].plants_standing == 1
    assert (
        ((5, 44) in battle.reach("K1")) == (version == 2) == ("xxxx" not in GAME.draw(battle.view, NAMES[:2]))
    )
    told = "The ruin of power plant VP1 was destroyed by the Bomb." in battle.sentences
    assert told == (version == 2 and bool(toppled))


def test_a_toppled_power_plant_blocks_the_way_and_can_be_mended():
    battle = Battle(soldier("K1", (5, 39)), MENDER, phase="attacking").fire("KL1", hit("VP1"))
    assert (5, 44) not in battle.skip_to(3, "movement").reach("K1")
    assert not battle.do(a.Repair("K2", "VP1"))["VP1"].out


@both
def test_a_wall_is_mended_without_the_bricks_that_were_removed_and_those_that_rested_on_them(version):
    # Bricks 2 to 4 are the second course, and 5 rests on 2 and 3. Then 7 rests on 5 alone.
    site, *bricks = wall("KW1", (4, 10))
    fallen = debris("KW1.2", (12, 15)), debris("KW1.3", (13, 15)), debris("KW1.4", (1, 30))
    battle = Battle(soldier("K1", (12, 18), "pickaxe"), MENDER, site, *bricks[:2], *fallen, version=version)
    battle.do(a.SwingPickaxe("K1", "KW1.2")).do(a.Repair("K2", "KW1"))
    kept = range(10) if version == 1 else (0, 1, 4, 6, 8, 9)
    assert battle.state.board.bricks == tuple(bricks[number] for number in kept)
    assert not mendable(battle)


@both
def test_a_radioactive_brick_blocks_every_square_that_it_overlaps(version):
    # It lies along the line between rows 17 and 18, from the middle of column 10 to the middle of 12.
    drop = DropResult((Pose((19.0, 36.0, 14.0)),), PhysicsResult({"R0": Pose((18.4, 29.0, 0.48))}))
    battle = Battle(soldier("K1", (10, 15)), soldier("V1", (12, 17)), phase="shop", version=version)
    battle.do(Purchase(0, "atomic-bomb"), drop).skip_to(3, "movement")
    blocked = {(11, 18)} if version == 1 else {(x, y) for x in (10, 11, 12) for y in (17, 18)}
    assert set(ground.covers(battle["R0"])) == blocked
    assert ((10, 19) in battle.reach("K1")) == (battle["V1"].at == (12, 17)) == (version == 1)


def test_the_squares_that_a_tumbled_brick_overlaps_are_those_under_its_points():
    rng, spots = Random(1), [n / 8 - 0.5 for n in range(9)]
    for _ in range(30):
        parts = [rng.gauss(0, 1) for _ in range(4)]
        pose = Pose((rng.uniform(8, 12), rng.uniform(8, 12), 1), tuple(p / math.hypot(*parts) for p in parts))
        (long, wide, high), (x, y, _) = brick_size(2), pose.position
        points = [
            pose.turn((i * long, j * wide, k * high)) for i in spots for j in spots for k in (-0.5, 0, 0.5)
        ]

        def under(margin, x=x, y=y, points=points):
            nudges = [(i, j) for i in (-margin, margin) for j in (-margin, margin)]
            return {square_at(x + dx + i, y + dy + j) for dx, dy, _ in points for i, j in nudges}

        assert (
            under(0) <= set(ground.covers(Brick("R0", 2, pose, "radioactive", touchable=False))) <= under(0.3)
        )


@both
@pytest.mark.parametrize("crew_seat", [0, 2])
def test_an_extra_strike_from_the_tower_comes_before_any_turret(version, crew_seat):
    crew = henchman("K1", (5, 6), manning_since=1, seat=crew_seat), Turret("KT1", 0, (5, 6))
    battle = Battle(*crew, phase="attacking", seats=4, stock=[(0, "extra-strike")] * 2, version=version)
    battle.fire("KL1", seat=0).fire("KL1", seat=0).fire("KT1", seat=crew_seat)
    if version == 2:
        battle.refuses(a.Fire("KL1", 90, 30, 0.5), "tower-first", seat=0)
    gun, seat = ("KL1", 0) if version == 1 else ("KT1", crew_seat)
    assert battle.fire(gun, seat=seat).used == ["extra-strike"]


@both
def test_only_a_loss_to_the_enemy_or_the_atomic_bomb_is_a_drink(version):
    figures = soldier("K3", (6, 31)), soldier("V1", (7, 31))
    own = int(version == 1)
    assert bombed(*figures, at=(5, 30), drinking=True, version=version).view.drinks == (own, 1)
    shot = Battle(*figures, phase="attacking", drinking=True, friendly_fire=True, version=version)
    assert shot.fire("KL1", hit("K3", "V1")).view.drinks == (own, 1)
    result = PhysicsResult({"R0": Pose((8.0, 29.6, 0.48))}, strikes=(("K3", "R0"), ("V1", "R0")))
    shop = Battle(*figures, phase="shop", drinking=True, version=version)
    assert shop.do(
        Purchase(0, "atomic-bomb"), DropResult((Pose((8.0, 36.0, 14.0)),), result)
    ).view.drinks == (1, 1)


def test_a_figure_sets_a_defensive_wall_down_once_a_turn_and_takes_it_up_once():
    down = a.SetDownWall("K1", (5, 11))
    battle = Battle(soldier("K1", (5, 10), "defensive-wall")).do(down).do(a.TakeUpWall("K1", "KD1"))
    battle.refuses(down, "defensive-wall")
    battle.skip_to(3, "movement").do(down).skip_to(4, "movement").do(a.TakeUpWall("K1", "KD2")).do(down)
    battle.refuses(a.TakeUpWall("K1", "KD3"), "defensive-wall")


class Dawdler(tumbledown.Bot):
    """Fetches a Defensive Wall, and then does whatever would keep a turn going."""

    def __init__(self):
        self.done = []

    def choose(self, decision, rng):
        offers = {kind_of(offer.action): offer for offer in decision.offers}
        kinds = "quick-set-up", "take-up-wall", "set-down-wall", "undo-move", "move", "end-turn"
        offer = next(offers[kind] for kind in kinds if kind in offers)
        self.done.append(kind_of(offer.action))
        assert len(self.done) < 1000, "the match hangs"
        walls = [pickup.at for pickup in decision.view.board.pickups if pickup.item == "defensive-wall"]
        if not isinstance(offer.action, a.Move) or not walls:
            return offer.action
        to = min(offer.choices["to"], key=lambda square: min(math.dist(square, at) for at in walls))
        return a.Move(offer.action.figure, to, "keep_turn" in offer.choices)


def test_no_bot_can_make_a_match_hang():
    bot, rules = Dawdler(), {"map": "skirmish", "round_limit": 5, "audience": "off"}
    assert tumbledown.play("brick-battles", [bot, bot], rules, seed=1).result.ending == "round-limit"
    assert {"take-up-wall", "set-down-wall", "undo-move"} <= set(bot.done)


def test_in_version_1_a_defensive_wall_goes_down_and_up_without_end():
    battle = Battle(soldier("K1", (5, 10), "defensive-wall"), version=1)
    for number in (1, 2, 3):
        battle.do(a.SetDownWall("K1", (5, 11))).do(a.TakeUpWall("K1", f"KD{number}"))
    assert battle["K1"].holds == "defensive-wall"


def endings(version):
    """The last sentence of a match that ends in each way."""

    def battle(*things, **more):
        return Battle(*things, version=version, **more)

    pair = soldier("K1", (5, 19)), soldier("V1", (6, 26))
    for struck in (["K1"], ["V1"], ["K1", "V1"]):
        shooting = battle(*pair, phase="attacking", spares=False, friendly_fire=True)
        yield shooting.fire("KL1", hit(*struck)).sentences[-1]
    yield battle(soldier("K1", (11, 41)), out=["VP1", "VP2"]).do(a.Climb("K1")).sentences[-1]
    yield battle(soldier("V1", (11, 4)), out=["KP1", "KP2"]).do(a.EndTurn()).do(a.Climb("V1")).sentences[-1]
    yield "".join(battle(round_limit=2).skip_to(2, "attacking", 1).do(a.EndTurn()).sentences[-1:])
    for seat in (0, 1):
        yield opening(version).after(seat, Resign(), None).told(None, NAMES[:2])[-1][1]


def opening(version):
    return Match.start(at_version(GAME, version), GAME.rules_type(), 2, LiveChance(Random(1)))


@both
def test_the_story_opens_a_match_and_closes_each_ending_in_its_own_way(version):
    sentences = [opening(version).told(None, NAMES[:2])[0][1], *endings(version)]
    for word in ("Bricksylvannia", "Underbrick", "king", "lord"):
        assert [word in sentence for sentence in sentences] == [version == 2] * 9
    assert version == 1 or len(set(sentences)) == 9
    assert sentences[-1].startswith("Bo resigned.")


@both
def test_the_log_tells_what_a_player_passes_up(version):
    crew = henchman("K2", (5, 6), manning_since=1), Turret("KT1", 0, (5, 6))
    battle = Battle(soldier("K1", (5, 10), "shield"), Pickup("KU1", "bomb", (5, 14)), *crew, version=version)
    told = battle.do(a.Move("K1", (5, 14))).do(a.EndTurn()).sentences[:-1]
    told += battle.skip_to(2, "attacking").fire("KL1").do(a.EndTurn()).sentences[:-1]
    passed_up = [
        "Ada ended the turn, with 1 figure not moved.",
        "Knight K1 didn't swap for the Bomb.",
        "Ada ended the turn, with 2 shots not fired.",
    ]
    assert told == (passed_up if version == 2 else [])
    assert not Battle(*crew, soldier("V1", (5, 30)), spares=False).do(a.EndTurn()).told(e.EndedEarly)


@pytest.mark.parametrize(
    ("version", "map_name", "scatter"), [(2, "standard", 5), (3, "standard", 4.6), (3, "skirmish", 4.94)]
)
@pytest.mark.parametrize("seed", [1, 5])
def test_the_second_team_shoots_straighter_since_version_3_and_is_told(version, map_name, scatter, seed):
    game, chance = at_version(GAME, version), LiveChance(Random(seed))
    match = Match.start(game, game.rules_type(map=map_name, scatter=5), 2, chance)
    assert {gun.scatter for gun in match.view(None).guns} == {5}
    match = match.after(0, a.QuickSetUp(), chance).after(1, a.QuickSetUp(), chance)
    [roll] = [event for event in match.events if isinstance(event, e.RolledOff)]
    scatters = {(gun.side == roll.first, gun.scatter) for gun in match.view(None).guns}
    assert scatters == {(True, 5), (False, scatter)}
    second = ("Vampire Ninjas", "Future Knights")[roll.first]
    assert (f"{second} shoot a little straighter" in game.tell(roll, NAMES[:2])) == (version == 3)
