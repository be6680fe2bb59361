import re

from tools.catalogues import message_arguments


def ids(server, part=""):
    response = server.http.get(f"/api/catalogues/en{part}")
    assert response.status_code == 200
    return set(re.findall(r"(?m)^([\w-]+) *=", response.text))


def test_the_whole_has_every_message_and_each_part_only_its_own(server):
    assert ids(server) == set(message_arguments())
    start, throwdown = ids(server, "/start"), ids(server, "/games/throwdown")
    assert {"page-home-play", "match-over", "brick-battles-title"} <= start
    assert start & throwdown == {f"throwdown-{key}" for key in ("title", "blurb", "side-0", "side-1")}
    assert all("throwdown-" in each for each in throwdown)
    assert "throwdown-lesson-1" in throwdown
    scenarios = ids(server, "/games/throwdown/scenarios")
    assert {each for each in ids(server) if "throwdown-" in each} - throwdown == scenarios != set()
    assert "page-shop-opening" in ids(server, "/page-shop") - start
    assert ids(server, "/games/pig") == set()


def test_an_unknown_language_or_catalogue_is_not_found(server):
    for part in ("xx", "xx/start", "xx/games/throwdown", "en/nothing"):
        assert server.http.get(f"/api/catalogues/{part}").status_code == 404
