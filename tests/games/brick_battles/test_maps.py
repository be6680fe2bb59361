"""Map files, as designers write them."""

from pathlib import Path

import msgspec
import pytest

from tests.games.brick_battles.battle import (
    FIELD,
    GAME,
    MAP,
)
from tumbledown.core.errors import Invalid
from tumbledown.core.house_rules import parse_rules
from tumbledown.games.brick_battles.house_rules import BrickBattlesRules
from tumbledown.games.brick_battles.maps import BUILT_IN, load_map


def from_file(tmp_path, data):
    (tmp_path / "my.map").write_bytes(data)
    return load_map(parse_rules(BrickBattlesRules, GAME.inline_files({"map": "my.map"}, tmp_path)).map)


@pytest.mark.parametrize(("name", "plate", "river"), [("standard", 16, 6), ("skirmish", 8, 4)])
def test_the_built_in_maps_have_their_sizes_and_mirrored_sides(name, plate, river):
    field = load_map(name)
    knights, vampires = field.camps
    assert (field.width, field.river.depth, 2 * field.river.y + river) == (3 * plate, river, field.length)
    assert [(area.width, area.depth) for area in knights.plates] == [(plate, plate)] * 6
    assert knights.plates[3].y == knights.plates[0].y + plate == field.river.y - plate
    for ours, theirs in zip(
        (knights.tower, *knights.power_plants, *knights.plates),
        (vampires.tower, *vampires.power_plants, *vampires.plates),
        strict=True,
    ):
        assert {(x, field.length - 1 - y) for x, y in ours.squares} == set(theirs.squares)


@pytest.mark.parametrize(
    "data",
    [
        MAP.replace("\n", "\r\n").encode("utf-8-sig"),
        MAP.replace("\n", "\r").encode(),
        MAP.encode("utf-16"),
        MAP.lower().encode(),
        MAP.upper().replace("_", "-").replace(" =", ":").encode(),
        MAP.replace("= 8", '=\t"8.0"  # small').replace("\n", " \n\n  ").encode(),
        MAP.replace("...", "…").replace(" ", "\xa0").encode(),
        MAP.replace(".", ". ").replace("T", "T ").encode(),
        (MAP.replace("yard =", 'yard = """') + '"""').encode(),
        (MAP.replace("river = 4\n", "") + "river = 4").encode(),
    ],
)
def test_a_map_is_read_however_it_was_typed_or_saved(tmp_path, data):
    assert from_file(tmp_path, data) == FIELD


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("version = 1", "version = 3", 1, "format version '3'"),
        ("version = 1", "version = 2", 2, "'plate' belongs to version = 1"),
        ("plate = 8\n", "", 9, "no line such as 'plate = 8'"),
        ("plate = 8", "plate = 99", 2, "from 6 to 24"),
        ("plate = 8", "plate = 8.5", 2, "whole number"),
        ("river = 4", "rivr = 4", 3, "Did you mean 'river'"),
        ("river = 4", "river 4", 3, "isn't a setting"),
        ("river = 4", "plate = 4", 3, "already set on line 2"),
        ("LTTL", "LTXL", 8, "'X' means nothing"),
        ("LTTL", "LTTL.", 8, "19 squares"),
        ("LTTL", "LTLL", 8, "two launchers"),
        (".PPP...TTTT", ".PPP...TT.T", 7, "whole rectangle"),
        (".......TTTT.......", "..................", 7, "first row"),
        ("\n..................", "\n................T.", 9, "one tower"),
        ("SSSSSS", "SSSSS.", 10, "6 starting blocks"),
        ("......SSSSSS", "P.....SSSSSS", 10, "two power plants"),
        (".\n", "..........\n", 6, "27 squares wide"),
        ("SSSSSS......\n", "SSSSSS......\n" + "..................\n" * 12, 22, "limit of 16 rows"),
    ],
)
def test_a_faulty_map_gets_an_error_with_its_file_and_line(tmp_path, old, new, line, words):
    with pytest.raises(Invalid, match=f"my.map: Line {line} of the map: .*{words}"):
        from_file(tmp_path, MAP.replace(old, new).encode())


def test_house_rules_alone_never_open_a_path(tmp_path):
    (file := tmp_path / "my.map").write_text(MAP)
    with pytest.raises(Invalid, match="Unknown map"):
        parse_rules(BrickBattlesRules, {"map": str(file)})


def test_a_missing_empty_or_huge_file_is_named(tmp_path):
    with pytest.raises(Invalid, match=r"Did you mean 'skirmish'.*no map file"):
        GAME.inline_files({"map": "skirmsh"}, tmp_path)
    for data, words in (
        (b"", "Line 1"),
        (b"standard", "Line 1"),
        (MAP.encode() + b"#" * 9000, "limit of 8,000"),
    ):
        with pytest.raises(Invalid, match=f"my.map.*{words}"):
            from_file(tmp_path, data)


def test_the_new_game_form_pictures_the_maps_as_they_are():
    pictured = (Path(__file__).parents[3] / "web/src/games/brick-battles/maps.json").read_bytes().strip()
    fields = {name: load_map(name) for name in BUILT_IN}
    assert pictured == msgspec.json.encode(fields), "Run tools/map_pictures.py."
