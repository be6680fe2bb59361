import json
from pathlib import Path

import pytest

import tumbledown
from tumbledown import Invalid
from tumbledown.core.bots import RandomBot
from tumbledown.core.record import parse_record


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    file = tmp_path_factory.mktemp("records") / "match.jsonl"
    tumbledown.play("topple-towers", ["builder", "builder"], seed=1, record=file)
    return file.read_text()


def replayed(tmp_path, data):
    (file := tmp_path / "copy.jsonl").write_bytes(data if isinstance(data, bytes) else data.encode())
    return tumbledown.replay(file)[-1]


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
        lambda text: text.rstrip(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("Builder bot", "a\u2028b"),
    ],
)
def test_a_record_opens_after_an_editor_has_been_at_it(tmp_path, text, edit):
    assert replayed(tmp_path, edit(text)) == replayed(tmp_path, text)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_that_was_laid_out_again_says_how(tmp_path, text, indent):
    entries = [json.loads(line) for line in text.splitlines()]
    with pytest.raises(Invalid, match="in a JSON list"):
        replayed(tmp_path, json.dumps(entries, indent=indent))
    with pytest.raises(Invalid, match="pretty-printed"):
        replayed(
            tmp_path, "\n".join(json.dumps(one, indent=indent or "\t", sort_keys=True) for one in entries)
        )


def test_a_record_cut_anywhere_says_so(tmp_path, text):
    for end in [*range(1, 60), *range(60, len(text) - 1, 7)]:
        with pytest.raises(Invalid, match="cut off"):
            replayed(tmp_path, text[:end])


@pytest.mark.parametrize(
    ("line", "change", "says"),
    [
        (0, {"version": 4}, "format version 4"),
        (0, {"version": "1"}, "format version '1'"),
        (0, {"version": 1.0}, "got `float` - at `$.version`"),
        (0, {"rules": {"distance": float("nan")}}, "first line: JSON is malformed"),
        (0, {"format": "other"}, "isn't a Tumbledown record"),
        (0, {"game": "topple-tower"}, "Did you mean 'topple-towers'?"),
        (0, {"game_version": 99}, "version 99"),
        (0, {"rules": {"distanc": 12}}, "Did you mean 'distance'?"),
        (0, {"players": []}, "takes 2 players"),
        (0, {"outcomes": [3, 3]}, "its header: it has fewer outcomes"),
        (1, {"outcomes": [7, 1, 1, 1, 1]}, "step 1: a d6 can't roll 7"),
        (1, {"outcomes": [1] * 6}, "step 1: it has more outcomes"),
        (1, {"actor": 5}, "turn-order"),
        (1, {"action": {"type": "dance"}}, "isn't an action of Topple Towers"),
        (2, {"step": 9}, "Line 3 of the record has step 9"),
        (2, {"step": "two"}, "Line 3 of the record is malformed"),
        (-1, {"winner": None}, "claims no winner"),
        (-1, {"turns": 1}, "at turn 1,"),
    ],
)
def test_an_inconsistent_record_says_where(tmp_path, text, line, change, says):
    lines = [json.loads(each) for each in text.splitlines()]
    lines[line] |= change
    with pytest.raises(Invalid) as error:
        replayed(tmp_path, "\n".join(map(json.dumps, lines)))
    assert says in str(error.value)


def test_two_records_in_one_file_are_refused(tmp_path, text):
    with pytest.raises(Invalid, match="after the match's end"):
        replayed(tmp_path, text + text)


def test_a_player_with_no_name_is_given_one(text):
    assert parse_record(text.replace("Builder bot (Red)", " ")).names == ["Player 1", "Builder bot (Blue)"]


@pytest.mark.parametrize("players", ["random,random", [RandomBot, "random"], [None, "random"]])
def test_players_of_the_wrong_kind_are_explained(players):
    with pytest.raises(Invalid, match="a list of names or of bots"):
        tumbledown.play("throwdown", players)


def test_the_package_lists_just_its_public_names():
    assert dir(tumbledown) == sorted(tumbledown.__all__)


def test_a_record_of_version_2_replays():
    """A server wrote it: one seat's timeout, a takeover, two moves by the bot, a return and a resignation."""
    moments = tumbledown.replay(Path(__file__).with_name("record-v2.jsonl"))
    assert [match.to_act for match in moments[:2]] == [(0, 1), (1,)]
    assert [match.stand_ins.get(1) for match in moments] == [None, None, *["random"] * 3, None, None]
    assert [text for _, text in moments[4].told(None, ["Ada", "Bo"])] == ["Random bot (for Bo) has chosen."]
    assert (moments[-1].result.winner, moments[-1].result.ending) == (0, "resignation")
