"""The release's records, map and rule files, under today's Python interface and command line."""

import pytest

from tests.released import answers
from tests.released.compare import ANY_CHANCE, RELEASE, assert_kept

FILES = RELEASE / "files"
RELEASED = answers.load(FILES / "answers.json.xz")
# Brick Battles has since gained a bot.
RELEASED["commands"]["rules brick-battles --rules moat.toml --json"]["bots"].append("master")
_RULES = RELEASED["commands"]["rules brick-battles --rule map=moat.map"]
_RULES[-1] = _RULES[-1].replace("expert.", "expert, master.")
# A review's sentences have since been made plainer, and Brick Battles' estimate has been fitted again.
_DUEL, _BATTLE = (
    RELEASED["commands"][f"review records/{name}.jsonl --json"] for name in ("throwdown-variants", "resigned")
)
_DUEL["verdict"] = [
    "Casual bot won after 12 exchanges. Random bot ran out of dice.",
    "Casual bot had much more luck.",
    "Random bot chose a little better.",
    "Mostly, luck decided it.",
]
_DUEL["method"] = (
    "Every number is exact, if both sides play perfectly from there on. A secret choice is judged against "
    "all that a good opponent might pick, not just what they did pick."
)
_BATTLE["method"] = "Numbers marked ≈ are estimates, if both sides play well from there on."
_RESIGNATION = _BATTLE.pop("mistakes")[0] | {"cost": ANY_CHANCE}
del _BATTLE["verdict"], _BATTLE["swings"]
_BATTLE["account"] |= {"luck": ANY_CHANCE, "given_away": [ANY_CHANCE] * 2, "unexplained": ANY_CHANCE}
for _point in _BATTLE["chances"][7:-1]:
    _point["win_chance"] = ANY_CHANCE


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


def test_a_released_battles_review_still_blames_its_resignation():
    review = answers.command_output(FILES, "review", "records/resigned.jsonl", "--json")
    assert_kept(_RESIGNATION, review["mistakes"][0])
    assert review["verdict"][0].startswith("Ada won after 1 round. Bo 大砲 gave up.")
    assert isinstance(review["swings"], list)
