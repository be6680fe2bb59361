"""A playtest's picture of the map, and its heat maps."""

import base64
import io
from collections import Counter
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread

from tests.games.brick_battles.battle import DRAWN_MAP, GAME
from tests.lab.bench import RowKeeper, plan_of, playtest
from tumbledown.games.brick_battles.events import FigureLost, Moved
from tumbledown.lab.report.charts import draw
from tumbledown.lab.report.layout import lay_out
from tumbledown.lab.run import run_playtest
from tumbledown.lab.seating import seat_audience, seat_bots
from tumbledown.lab.workers import local_workers
from tumbledown.match.runner import Runner

OPTIONS = {"game": GAME, "rules": {"map": DRAWN_MAP, "round_limit": 4, "audience": "off"}, "extras": False}


@pytest.fixture(scope="module")
def played():
    keeper = RowKeeper()
    return playtest("casual,casual", 2, listener=keeper, **OPTIONS), keeper.rows


def test_the_heat_maps_count_what_happened_on_each_square(played):
    result, rows = played
    events = []
    for series, row in rows:
        bots, audience = seat_bots(GAME, series, row.number), seat_audience(GAME, series, row.number)
        for match in Runner(GAME, series.rules, bots, row.seed, audience=audience):
            events += match.events
    falls = Counter("{},{}".format(*event.figure.at) for event in events if isinstance(event, FigureLost))
    ends = Counter("{},{}".format(*event.to) for event in events if isinstance(event, Moved))
    maps = result.as_json()["heat_maps"]
    assert falls
    assert maps["falls"] == falls
    assert ends < Counter(maps["moves"])
    assert "12,7" not in maps["moves"]  # a fixed wall


def test_other_processes_give_the_same_heat_maps(played):
    again = run_playtest(plan_of("casual,casual", 2, **OPTIONS), local_workers(1))
    assert again.variants[0].heat_maps == played[0].variants[0].heat_maps


def pixels(chart):
    svg = ElementTree.fromstring(base64.b64decode(draw(chart).partition(",")[2]))
    links = [image.get("{http://www.w3.org/1999/xlink}href") for image in svg.findall(".//{*}image")]
    return [imread(io.BytesIO(base64.b64decode(link.partition(",")[2]))) for link in links]


def test_the_report_pictures_the_map_and_lights_the_squares_that_were_counted(played):
    result, _ = played
    picture, _, falls = lay_out(result).sections[-1].panels
    assert (picture.title, falls.title) == ("Mill Pond", "Where figures fall")
    assert ["Bridges", "6"] in picture.rows
    [ground] = pixels(picture.chart)
    assert ground[2, 7].tolist() == ground[0, 13].tolist() != ground[5, 13].tolist()  # pond, river, bridge
    lit = {f"{x},{y}" for x, y in zip(*pixels(falls.chart)[1][:, :, 3].nonzero(), strict=True)}
    assert lit == result.variants[0].heat_maps["falls"].keys()


def test_a_game_with_no_map_has_none():
    result = playtest(games=2)
    assert (result.as_json()["heat_maps"], len(lay_out(result).sections)) == ({}, 1)
