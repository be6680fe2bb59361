import base64
import csv
import io
import re
import shlex
from xml.etree import ElementTree

import pytest
from rich.console import Console

from tests.lab.bench import RowKeeper, playtest
from tumbledown.core.registry import load_game
from tumbledown.lab.report.drawn import draw_report
from tumbledown.lab.report.html import report_html
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.report.terminal import print_report
from tumbledown.lab.spreadsheet import Spreadsheet

AWKWARD = ["=1+1", "<script>$\\x$</script>", "[/bold]\x1b[2J", "-3"]


@pytest.fixture(scope="module")
def awkward():
    keeper = RowKeeper()
    result = playtest("keen,lazy", 10, vary=[f"colour={','.join(AWKWARD)}"], listener=keeper, extras=False)
    return result, keeper.rows


def test_the_csv_has_a_row_for_each_game_and_no_formula(awkward):
    result, rows = awkward
    sheet, file = Spreadsheet(result.plan, io.StringIO()), io.StringIO()
    for series, row in rows:
        sheet.add(series, row)
    sheet.write(file)
    read = list(csv.DictReader(io.StringIO(file.getvalue())))
    assert len(read) == 40
    assert [line["rule.colour"] for line in read[:4]] == ["'=1+1", AWKWARD[1], "[/bold][2J", "-3"]
    assert sum(line["winning_player"] == "A" for line in read[::4]) == result.variants[0].wins[0]
    for line in read:
        assert line[f"gaits.sprint.{line['winner']}"] == "3"
        assert line["gaits.fly.0"] == "0"
        assert (line[f"seat_{line['winner']}"] == "keen") == (line["winning_player"] == "A")


def test_typed_text_stays_text_in_the_terminal(awkward):
    console = Console(file=io.StringIO(), width=200)
    print_report(lay_out(awkward[0]), console)
    assert "colour=[/bold][2J" in console.file.getvalue()
    assert "\x1b" not in console.file.getvalue()


def test_the_report_is_one_file_in_which_typed_text_stays_text(awkward):
    html = report_html(draw_report(lay_out(awkward[0])))
    assert "<script" not in html
    assert "&lt;script&gt;" in html
    assert not re.search(r"https?:|@import|url\(", html)
    chart = ElementTree.fromstring(base64.b64decode(re.search(r'base64,([^"]+)', html)[1]))
    assert f"colour={AWKWARD[1]}" in [element.text for element in chart.iter()]


@pytest.mark.parametrize(("players", "games"), [("keen,keen", 1), ("Idle,Idle", 3), ("keen,lazy", 30)])
def test_even_a_thin_playtest_is_drawn(players, games):
    drawn = draw_report(lay_out(playtest(players, games)))
    cards = {card.title: card for card in drawn.chapters[0].cards}
    assert cards["How long it lasts"].chart
    assert ("Who wins" in cards) == (players != "Idle,Idle")


def test_the_command_repeats_the_playtest():
    result = playtest("keen,lazy", 4, 9, rules={"limit": 50}, vary=["flags=1,2/3"], ladder=2)
    expected = "--players keen,lazy --games 4 --seed 9 --rule limit=50 --vary flags=1,2/3 --ladder 2"
    assert shlex.split(lay_out(result).command) == ["tumbledown", "playtest", "race", *expected.split()]


def test_the_command_gives_a_file_as_it_was_named_or_else_in_full():
    result = playtest(games=2, rules={"colour": "a long text\n" * 9}, extras=False)
    assert shlex.split(lay_out(result, ["--rules", "my rules.toml"]).command)[-3:-1] == [
        "--rules",
        "my rules.toml",
    ]
    assert "colour=" + "a long text\n" * 9 in shlex.split(lay_out(result).command)


def test_a_report_leads_with_its_problem_and_badges_each_topic():
    report = lay_out(playtest(games=60, rules={"head_start": 2}))
    assert report.answer[0].startswith("One seat is favoured")
    assert {"Fairness", "Ending", "Unused"} <= {remark.badge for remark in report.remarks}


def test_the_school_that_was_chosen_is_reported():
    game = load_game("throwdown")
    body = playtest("casual,random", 10, game=game, rules={"schools": True}, extras=False).as_json()
    assert sum(body["schools"].values()) == 20
    assert body["schools"]["hard-knocks"] >= 10
