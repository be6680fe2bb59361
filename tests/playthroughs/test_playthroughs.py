"""The rules of each version still play the matches that were written down for it."""

import re

import msgspec
import pytest

from tests.playthroughs.notation import Notation, line_of
from tests.playthroughs.transcript import FOLDER, change_of_rules, path_of, records_in, transcribe
from tools import playthroughs
from tumbledown import Event, load_game
from tumbledown.core.messages import message
from tumbledown.core.registry import all_games

GAMES = [game for game in all_games() if type(game).__module__.startswith("tumbledown.")]
VERSIONS = [
    (game.id, version)
    for game in GAMES
    for version in range(game.oldest_version or game.version, game.version + 1)
]


@pytest.mark.parametrize(("game_id", "version"), VERSIONS)
def test_the_rules_of_a_version_have_not_changed(game_id, version):
    path = path_of(game_id, version)
    assert path.exists(), f"{path.name} is missing. Run tools/playthroughs.py."
    if change := change_of_rules(path.read_text(encoding="utf-8")):
        pytest.fail(
            f"The rules no longer play {path.name}, so stored matches would break. Raise the game's "
            f"`version`, keep the old behaviour for version {version}, and run tools/playthroughs.py."
            f"\n{change}",
            pytrace=False,
        )


def test_the_files_are_those_of_the_versions_that_the_games_play():
    assert {path_of(*pair) for pair in VERSIONS} == set(FOLDER.glob("*.txt"))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_newest_playthrough_has_every_kind_of_action_and_event(game):
    text = path_of(game.id, game.version).read_text(encoding="utf-8")
    actions, events = (
        set(re.findall(r'"action":{"type":"(.+?)"', text)),
        set(re.findall(r"event (.+?)\(", text)),
    )
    assert {kind.__struct_config__.tag for kind in game.action_types} | {"timeout"} <= actions
    assert {kind.__struct_config__.tag for kind in game.event_types} <= events


def test_a_new_field_or_wording_is_not_shown():
    def shown(**values):
        event = msgspec.defstruct("Hit", list(values), bases=(Event,), frozen=True)(**values)
        return line_of(Notation({"hit": ["piece", "name"]}).tree(event, ""))

    assert shown(piece="KP1", name="Power plant") == "hit(piece=KP1 name=…)"
    assert shown(piece="KP1", name=message("core-no-choices"), side=0) == "hit(piece=KP1 name=…)"
    assert shown(name="Turret") == "hit(piece=missing name=…)"


@pytest.fixture
def towers(tmp_path, monkeypatch):
    """The game, with a copy of its playthrough for the tool to write to."""
    game = load_game("topple-towers")
    monkeypatch.setattr(playthroughs, "path_of", lambda game_id, version: tmp_path / f"v{version}.txt")
    (tmp_path / f"v{game.version}.txt").write_bytes(path_of(game.id, game.version).read_bytes())
    return game


def test_the_tool_keeps_a_files_matches_and_renews_its_wording(towers, tmp_path, monkeypatch):
    [path] = tmp_path.iterdir()
    records = records_in(path.read_text(encoding="utf-8"))
    monkeypatch.setattr(type(towers), "tell", lambda *_: "Something happened.")
    playthroughs.write(towers.id)
    assert path.read_text(encoding="utf-8") == transcribe(records, {})
    assert "# Something happened." in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("method", "answer", "found"),
    [("may_talk", False, r"\+  may_talk = \[\]"), ("to_act", (0,), "inconsistent")],
)
def test_the_tool_refuses_to_write_over_other_rules(towers, tmp_path, monkeypatch, method, answer, found):
    [path] = tmp_path.iterdir()
    written = path.read_bytes()
    monkeypatch.setattr(type(towers), method, lambda *_: answer)
    with pytest.raises(SystemExit, match=f"(?s)Raise the game's `version`.*{found}"):
        playthroughs.write(towers.id)
    assert path.read_bytes() == written


def test_the_tool_plays_every_table_for_a_new_file(tmp_path, monkeypatch):
    monkeypatch.setattr(playthroughs, "path_of", lambda game_id, version: tmp_path / "new.txt")
    monkeypatch.setattr(playthroughs, "SEEDS", 1)
    playthroughs.write("throwdown")
    written = (tmp_path / "new.txt").read_text(encoding="utf-8")
    assert len(records_in(written)) >= len(playthroughs.TABLES["throwdown"])
    assert change_of_rules(written) is None
