from typing import Annotated, ClassVar, Literal

import pytest
from msgspec import Meta

from tests.released.compare import RELEASE
from tumbledown.cli.options import house_rules
from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import HouseRules, Preset, described_presets, parse_rules
from tumbledown.core.registry import all_games, load_game
from tumbledown.core.rule_files import read_rule_file, rule_file_text
from tumbledown.core.words import Words


class Rules(HouseRules, frozen=True):
    turn_limit: Annotated[int, Meta(ge=1, le=500)] = 100
    wobble: Annotated[float, Meta(ge=0, le=30)] = 4
    criticals: bool = False
    arena: Literal["none", "rocky-outcrop"] = "none"
    aid: Literal["auto", "on", "off"] = "auto"
    dice: tuple[Literal[4, 6, 8], ...] = (4, 6, 8)

    PRESETS: ClassVar = {"short-game": {"turn_limit": 10}}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"Turn-Limit": " 12 "}, Rules(turn_limit=12)),
        ({"turn limit": 12.0}, Rules(turn_limit=12)),
        ({"WOBBLE": "2.5"}, Rules(wobble=2.5)),
        ({"criticals": "Yes"}, Rules(criticals=True)),
        ({"criticals": 1}, Rules(criticals=True)),
        ({"arena": "Rocky_Outcrop"}, Rules(arena="rocky-outcrop")),
        ({"aid": False}, Rules(aid="off")),
        ({"dice": "4, 8"}, Rules(dice=(4, 8))),
        ({"dice": "d4 D8"}, Rules(dice=(4, 8))),
        ({"dice": ["4", 6]}, Rules(dice=(4, 6))),
        ({"dice": 6}, Rules(dice=(6,))),
    ],
)
def test_values_are_read_as_people_type_them(typed, meant):
    assert parse_rules(Rules, typed) == meant


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"woble": 1}, "Unknown house rule 'woble'. Did you mean 'wobble'?"),
        ({"wobble": 1, "Wobble": 2}, "'wobble' is given twice"),
        ({"wobble": "nan"}, "a number from 0 to 30, not 'nan'"),
        ({"wobble": float("inf")}, "a number from 0 to 30"),
        ({"wobble": "2,5"}, "not '2,5'"),
        ({"wobble": 10**400}, "a number from 0 to 30"),
        ({"turn_limit": 1.5}, "a whole number from 1 to 500"),
        ({"turn_limit": True}, "a whole number"),
        ({"criticals": "maybe"}, "true or false"),
        ({"arena": "moon"}, "one of none, rocky-outcrop"),
        ({"dice": "4,7"}, "each one of 4, 6, 8"),
    ],
)
def test_a_bad_value_names_the_rule_and_what_it_takes(typed, says):
    with pytest.raises(Invalid) as error:
        parse_rules(Rules, typed)
    assert says in str(error.value)


def from_file(tmp_path, data):
    (file := tmp_path / "rules.toml").write_bytes(data)
    game = load_game("topple-towers")
    return parse_rules(game.rules_type, read_rule_file(game, file))


@pytest.mark.parametrize(
    "data",
    [
        b"distance = 18\nturn_limit = 40\n",
        "distance =\xa018\nturn_limit = 40".encode(),
        b'\xef\xbb\xbfDistance = "18"\r\n\r\nTURN-LIMIT = 40.0',
        "distance = 18\rturn_limit = 40".encode("utf-16"),
        "# Zoë’s rules\r\ndistance\xa0= 18\r\nturn_limit = 40".encode("cp1252"),
        b'version = 1\ngame = "Topple Towers"\n[rules]\ndistance = 18 # inches\nturn_limit = 40\n',
        b"[topple-towers]\ndistance = 18\nturn_limit = 40\n",
        b"[House Rules]\nDistance: 18  # inches\nturn limit = 40,\n",
        "distance = “18”\n`turn_limit` = `40`".encode(),
        b"```toml\ndistance = 18\nturn_limit = 40\n```",
        b"--rule distance=18\n--rule turn-limit=040",
    ],
)
def test_a_rule_file_is_read_however_it_was_saved(tmp_path, data):
    rules = from_file(tmp_path, data)
    assert (rules.distance, rules.turn_limit) == (18, 40)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"pool: 11\ndistance 18\n", "line 2, 'distance 18'"),
        (b"pool = 11\ndistance =\n", "no value on line 2"),
        (b"distance: 1\ndistance = 2", "given twice: again on line 2"),
        (b"\x1f\x8b\x08\0", "isn't UTF-8 text"),
        (b"version = 2", "format version 2"),
        (b'game = "throwdown"', "are for 'throwdown'"),
        (b"distance = 1\n[rules]\ndistance = 2", "given twice"),
        (b"distanse = 18", "Did you mean 'distance'?"),
    ],
)
def test_a_faulty_rule_file_names_itself_and_the_cause(tmp_path, data, says):
    with pytest.raises(Invalid, match=r"rules\.toml") as error:
        from_file(tmp_path, data)
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("hit = none", {"hit": "none"}),
        ("dice = 4,6,8 # small", {"dice": (4, 6, 8)}),
        ("dice = [\n  d4,\n  d6,\n]\nhit: ‘none’", {"dice": (4, 6), "hit": "none"}),
        ("criticals = yes\nschools = True", {"criticals": True, "schools": True}),
    ],
)
def test_a_value_in_a_file_is_written_as_on_the_command_line(tmp_path, line, meant):
    (file := tmp_path / "rules.toml").write_text(line)
    game = load_game("throwdown")
    rules = parse_rules(game.rules_type, read_rule_file(game, file))
    assert rules == game.rules_type(**meant)
    file.write_text(rule_file_text(game, rules))
    assert parse_rules(game.rules_type, read_rule_file(game, file)) == rules


@pytest.mark.parametrize("value", [r'"maps\fort.map"', r"maps\fort.map", r'"maps\\fort.map"', "'''MAP'''"])
def test_a_rule_file_may_name_a_windows_path_or_hold_the_map(tmp_path, value):
    text = (RELEASE / "files" / "moat.map").read_text()
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "fort.map").write_text(text)
    (file := tmp_path / "rules.toml").write_text(f"map = {value.replace('MAP', text)}\ndrinking = yes")
    assert read_rule_file(load_game("brick-battles"), file) == {"map": text, "drinking": "yes"}


def test_several_rule_files_are_merged_in_order(tmp_path):
    files = [tmp_path / "first.toml", tmp_path / "second.toml"]
    files[0].write_text("distance = 18\npool = 12\nwobble = 1")
    files[1].write_text("Distance = 20\nwobble = 2")
    rules = house_rules(load_game("topple-towers"), ["wobble=3"], files)
    assert (rules.pool, rules.distance, rules.wobble) == (12, 20, 3)


@pytest.mark.parametrize("name", Rules.__struct_fields__)
@pytest.mark.parametrize("depth", [2, 900, 20_000])
def test_a_nested_value_is_refused_like_any_other(name, depth):
    value = 4
    for _ in range(depth):
        value = [value]
    with pytest.raises(Invalid, match=f"'{name}' must be"):
        parse_rules(Rules, {name: value})


def test_a_preset_needs_no_catalogue():
    assert described_presets(Rules, Words()) == [Preset("short-game", "Short game", "", {"turn_limit": 10})]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_presets_are_valid_and_distinct_and_the_first_is_where_the_form_starts(game):
    declared = game.rules_type
    changes = list(declared.PRESETS.values())
    assert not any(changes[:1])
    assert len({parse_rules(declared, {**game.suggested_rules, **each}) for each in changes}) == len(changes)
    assert set(declared.RULEBOOK_OPTIONS).union(*changes) <= set(declared.__struct_fields__)
