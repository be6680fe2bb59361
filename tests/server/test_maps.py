"""Reports on maps that are uploaded or drawn."""

import pytest

from tests.games.brick_battles.battle import MAP

MAPS, DRAWINGS = "/api/games/brick-battles/maps", "/api/games/brick-battles/drawings"


@pytest.fixture(scope="module")
def drawing(server):
    return server.http.post(MAPS, content="skirmish").json()["drawing"]


def test_a_file_as_notepad_saves_it_gives_a_rule_that_opens_a_table(server):
    report = server.http.post(MAPS, content=MAP.replace("\n", "\r\n").encode("utf-16")).json()
    assert (report["rule"], report["faults"]) == (MAP, [])
    assert (report["view"]["field"]["width"], len(report["view"]["board"]["turrets"])) == (24, 4)
    assert server.open_table("brick-battles", ["human", "human"], map=report["rule"])["id"]


def test_a_drawing_with_a_wall_right_across_is_shown_and_refused(server, drawing):
    rows = [*drawing["rows"]]
    rows[10] = "X" * len(rows[10])
    report = server.http.post(DRAWINGS, json=drawing | {"rows": rows, "name": " "}).json()
    assert report["rule"] is None
    assert report["view"]["field"]["fixed_walls"] == [{"x": 0, "y": 10, "width": len(rows[10]), "depth": 1}]
    fault = report["faults"][0]
    assert (fault["kind"], {rows[y][x] for x, y in fault["squares"]}) == ("unreachable-tower", {"T", "L"})
    assert server.http.post(MAPS, content=report["file"]).json()["drawing"]["rows"] == rows


@pytest.mark.parametrize("text", ["", "moat.map", "plate = 8\nyard =\nTT?"])
def test_text_that_is_no_map_gets_a_fault_and_no_drawing(server, text):
    report = server.http.post(MAPS, content=text).json()
    assert (report["drawing"], report["rule"], report["faults"][0]["refuses"]) == (None, None, True)


@pytest.mark.parametrize("rows", [[], [""], ["T"], ["..", "."], ["?" * 20] * 20])
def test_any_rows_get_a_report(server, rows):
    assert server.http.post(DRAWINGS, json={"rows": rows}).json()["faults"][0]["refuses"]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        (MAPS, b"." * 70_000, 413),
        (MAPS, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 400),
        (DRAWINGS, b'{"rows": 7}', 400),
        ("/api/games/throwdown/maps", b"", 404),
    ],
    ids=["large", "picture", "malformed", "no maps"],
)
def test_what_cannot_be_checked_is_refused(server, path, body, status):
    assert server.http.post(path, content=body).status_code == status
