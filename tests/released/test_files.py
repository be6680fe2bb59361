"""The release's records, map and rule files, under today's Python interface and command line."""

import pytest

from tests.released import answers
from tests.released.compare import RELEASE, assert_kept

FILES = RELEASE / "files"
RELEASED = answers.load(FILES / "answers.json.xz")
# Brick Battles has since gained a bot.
RELEASED["commands"]["rules brick-battles --rules moat.toml --json"]["bots"].append("master")
_RULES = RELEASED["commands"]["rules brick-battles --rule map=moat.map"]
_RULES[-1] = _RULES[-1].replace("expert.", "expert, master.")


@pytest.mark.parametrize("name", RELEASED["records"])
def test_a_record_shows_each_seat_what_the_release_showed(name):
    assert_kept(RELEASED["records"][name], answers.record_answers(FILES / "records" / name))


@pytest.mark.parametrize("name", RELEASED["records"])
def test_a_record_can_be_uploaded(server, name):
    replay = server.http.post("/api/replays", content=(FILES / "records" / name).read_bytes()).json()
    spectated = [{"view": step["sights"][-1]["view"]} for step in RELEASED["records"][name]]
    assert_kept(spectated, answers.plain([update["sights"][0] for update in replay["updates"]]))


@pytest.mark.parametrize("line", RELEASED["commands"])
def test_a_command_prints_what_the_release_printed(line):
    assert_kept(RELEASED["commands"][line], answers.command_output(FILES, *line.split()))
