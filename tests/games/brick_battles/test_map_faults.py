"""Maps that draw the whole field: what they mean, how they may be typed, and their faults."""

import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tumbledown
from tests.games.brick_battles.battle import DRAWN_MAP, FIELD, FILES, GAME, MAP
from tumbledown.core.errors import Invalid
from tumbledown.core.messages import english
from tumbledown.games.brick_battles.battlefield.field import Area, fixed_walls_of, water_of
from tumbledown.games.brick_battles.maps import BUILT_IN, Drawing, check_map, load_map, map_text, write_map

DRAWING = check_map(DRAWN_MAP).drawing
SMALL = "version = 1\nplate = 6\nriver = 2\nyard =\n"


def painted(*strokes, mirror=True, **settings):
    """Each stroke is a letter and an area."""
    rows = [list(row) for row in DRAWING.rows]
    for letter, *area in strokes:
        for x, y in Area(*area).squares:
            rows[y][x] = rows[-1 - y if mirror else y][x] = letter
    return write_map(replace(DRAWING, rows=tuple(map("".join, rows)), **settings))


def test_the_fixture_of_format_2_means_what_it_did():
    checked = check_map(DRAWN_MAP)
    field, (knights, vampires) = checked.field, checked.field.camps
    assert (checked.faults, checked.rule) == ((), DRAWN_MAP)
    assert (field.name, field.width, field.length, field.walls) == ("Mill Pond", 18, 27, 1)
    assert (field.tower_height, field.fixed_wall_height) == (5.76, 3.84)
    assert (field.river, field.bridges) == (Area(0, 12, 18, 3), (Area(5, 12, 2, 3),))
    assert field.ponds == (Area(1, 6, 3, 3), Area(1, 18, 3, 3))
    assert fixed_walls_of(field) == {(x, y) for x in range(11, 15) for y in (7, 19)} | {(14, 8), (14, 18)}
    assert knights.plates == tuple(Area(x, y, 6, 4) for y in (4, 8) for x in (0, 6, 12))
    assert vampires.plates == tuple(Area(x, y, 6, 4) for y in (19, 15) for x in (0, 6, 12))
    assert (vampires.tower, vampires.launchers) == (Area(7, 25, 4, 2), ((7, 25), (10, 25)))
    assert vampires.power_plants == (Area(1, 24, 2, 2), Area(15, 24, 2, 2))
    assert vampires.starting_blocks == tuple((x, 23) for x in range(6, 12))


def test_a_record_on_a_map_of_format_2_replays():
    last = tumbledown.replay(FILES / "format-2.jsonl")[-1]
    assert (last.step, last.state.field) == (41, load_map(DRAWN_MAP))
    assert [figure.id for figure in last.state.board.figures] == ["K6", "V1", "V3", "V4", "V5", "V6"]


def test_the_manuals_maps_have_no_fault():
    manual = (Path(__file__).parents[3] / "docs/design/maps.md").read_text()
    assert [
        check_map(text).faults for text in re.findall(r"```text[^\n]*\n(version.*?)```", manual, re.S)
    ] == [
        (),
        (),
    ]


@pytest.mark.parametrize("rule", [*BUILT_IN, MAP, DRAWN_MAP], ids=[*BUILT_IN, "1", "2"])
def test_a_map_that_is_written_again_gives_the_same_field(rule):
    checked = check_map(map_text(rule))
    assert check_map(write_map(checked.drawing)).field == checked.field == load_map(rule)
    assert checked.faults == ()


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(12, 20), st.lists(st.text(".~BX", min_size=20, max_size=20), min_size=12, max_size=15))
def test_any_terrain_is_laid_out_square_for_square(width, middle):
    yard = [row.ljust(width, ".") for row in ("P..LL..P", "", "SSSSSS", "")]
    drawing = Drawing((*yard, *(row[:width] for row in middle), *reversed(yard)))
    checked = check_map(write_map(drawing))
    assert checked.drawing == drawing
    if field := checked.field:
        assert water_of(field) == set(drawing.squares("~"))
        assert fixed_walls_of(field) == set(drawing.squares("X"))
    else:
        assert {fault.kind for fault in checked.faults} == {"no-room-for-plates"}


@pytest.mark.parametrize(
    ("text", "kind", "refuses", "square"),
    [
        (painted(("X", 0, 10, 18, 1)), "unreachable-tower", True, (7, 25)),
        (painted(("X", 6, 0, 1, 3), ("X", 11, 0, 1, 3), ("X", 7, 2, 4, 1)), "tower-shut-in", True, (7, 0)),
        (painted(("T", 0, 22, 1, 1), mirror=False), "towers", True, (0, 22)),
        (painted((".", 8, 0, 1, 1)), "tower-shape", True, (7, 0)),
        (painted(("T", 7, 25, 1, 1), mirror=False), "launchers", True, (10, 25)),
        (painted((".", 1, 1, 2, 2)), "plants", True, (15, 1)),
        (painted(("P", 1, 1, 1, 7), (".", 2, 1, 1, 2)), "plant-size", True, (1, 1)),
        (painted((".", 6, 3, 1, 1)), "starting-blocks", True, (11, 3)),
        (painted(("S", 8, 9, 1, 1)), "no-room-for-plates", True, (8, 9)),
        (painted(("X", 1, 0, 2, 1)), "plant-cannot-fall", False, (1, 1)),
        (painted(("X", 10, 8, 1, 1)), "corner-gap", False, (10, 7)),
        (painted(("X", 16, 9, 2, 3), (".", 17, 10, 1, 1)), "shut-off", False, (17, 10)),
        (painted(("~", 0, 8, 6, 4)), "full-plate", False, (0, 8)),
        (painted(("~", 9, 9, 1, 1), mirror=False), "sides-differ", False, (9, 9)),
        (painted(("X", 5, 9, 8, 1), fixed_wall_height=5), "cannot-be-hit", False, (8, 8)),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_fault_names_its_squares_and_whether_it_refuses_the_map(text, kind, refuses, square):
    checked = check_map(text)
    fault = next(fault for fault in checked.faults if fault.kind == kind)
    assert square in fault.squares
    assert (fault.refuses, checked.rule is None) == (refuses, refuses)
    assert text.splitlines()[fault.line - 1] == checked.drawing.rows[fault.squares[0][1]]
    assert english(fault.text).endswith(".")
    if refuses:
        with pytest.raises(Invalid, match=f"Line {checked.faults[0].line} of the map"):
            load_map(text)


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (DRAWING.rows[:13], "length"),
        (tuple(row[:11] for row in DRAWING.rows), "width"),
        (("." * 72,) * 105, "too-large"),
        ((*DRAWING.rows[:12], *["~B" * 9, "B~" * 9] * 17, *DRAWING.rows[15:]), "too-fine"),
    ],
)
def test_a_field_past_a_limit_is_refused(rows, kind):
    assert [fault.kind for fault in check_map(write_map(Drawing(rows))).faults] == [kind]


@pytest.mark.parametrize(("rows", "kind"), [(1, "block-shut-in"), (2, "unreachable-tower")])
def test_format_1_only_warns_of_figures_that_are_shut_in(rows, kind):
    yard = ["SSLL..............", *["SSTT.............."] * rows, "PPTT.....SS.....PP"]
    checked = check_map(SMALL + "\n".join(yard))
    assert [(fault.kind, fault.refuses) for fault in checked.faults] == [(kind, False)] * 2
    assert load_map(checked.rule) == checked.field


def sheet(text, separator, ground="."):
    """As a spreadsheet saves it: a cell for each square, name and value, and rows of one length."""
    rows = [
        [cell.strip() for cell in line.split("=")]
        if "=" in line or "#" in line
        else [cell.replace(".", ground) for cell in line]
        for line in text.splitlines()
    ]
    width, file = max(map(len, rows)), io.StringIO()
    csv.writer(file, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
    return file.getvalue()


@pytest.mark.parametrize("text", [MAP, DRAWN_MAP], ids=["1", "2"])
@pytest.mark.parametrize("ground", [".", ""])
@pytest.mark.parametrize("separator", "\t,;")
def test_a_spreadsheet_gives_the_same_map(text, separator, ground):
    pasted = sheet(text, separator, ground)
    assert load_map(check_map(pasted).rule) == load_map(pasted) == load_map(text)


def test_the_version_and_even_all_settings_may_be_left_out():
    assert load_map(MAP.replace("version = 1\n", "")) == FIELD
    assert load_map(DRAWN_MAP.replace("version = 2\n", "")) == load_map(DRAWN_MAP)
    assert check_map(sheet("\n".join(DRAWING.rows), "\t", "")).drawing == Drawing(DRAWING.rows)


@pytest.mark.parametrize(
    ("rows", "line", "words"),
    [
        ("PP    TLLT    PP\n.SSSSSS.", 5, "spaces that could be ground"),
        ("PP TLLT PP\n.SSSSSS.", 5, "spaces that could be ground"),
        (".PP    TLLT    PP.\n..SSS   SSS..", 5, "spaces that could be ground"),
        ("PP..TLLT..PP\n############\n...SSSSSS...", 6, "drawn with #"),
        ("PP..TLLT..PP\n...SSSSSS...\n##........##", 7, "drawn with #"),
        ("PP..TLLT..PP##\n...SSSSSS...##", 5, "drawn with #"),
    ],
)
def test_an_ambiguous_file_is_refused_but_a_record_of_it_still_opens(tmp_path, rows, line, words):
    (tmp_path / "my.map").write_text(SMALL + rows)
    with pytest.raises(Invalid, match=f"Line {line} of the map: .*{words}"):
        GAME.inline_files({"map": "my.map"}, tmp_path)
    assert len(load_map(SMALL + rows).camps[0].starting_blocks) == 6
    with pytest.raises(Invalid, match=words):
        load_map((SMALL + rows).removeprefix("version = 1\n"))


def test_a_stray_line_space_or_hash_that_can_mean_nothing_changes_nothing():
    rows = sheet("\n".join(DRAWING.rows), ";", "")
    assert check_map("sep=;\n" + rows.replace("\n", "\n\n", 5)).drawing == Drawing(DRAWING.rows)
    assert check_map(MAP.replace("LTTL", "LT  TL").replace("SSS......", "SSS......#")).field == FIELD


def test_comments_among_the_rows_are_still_comments():
    text = MAP.replace("\n......S", "\n# the army\n#......SSSSSS......\n......S") + "#####\n"
    assert check_map(text.replace("LTTL...PPP.", "LTTL...PPP.  # guns")).field == FIELD
