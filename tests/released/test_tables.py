"""The release's database, under today's server."""

import json
from contextlib import closing
from random import Random

import pytest

import tumbledown
from tests.released import answers
from tests.released.compare import RELEASE, assert_kept
from tests.support.shop_client import ShopClient

TABLES = json.loads((RELEASE / "server" / "tables.json").read_text(encoding="utf-8"))
RELEASED = answers.load(RELEASE / "server" / "answers.json.xz")
GAMES = RELEASED.pop("games")
# Brick Battles has since gained a bot, and hints.
[_BRICKS] = (game for game in GAMES if game["id"] == "brick-battles")
_BRICKS |= {"bots": [*_BRICKS["bots"], "master"], "has_hints": True}
# The one intended change: Brick Battles' set-up had no clock, and now has three turns' time, here 1 s each.
for update in RELEASED["brick-battles-timeout"]["replay"]["body"]["updates"]:
    if update["sights"][0]["view"]["phase"] == "set-up":
        update["turn_seconds"] = 3


@pytest.fixture(scope="module")
def untouched(open_released):
    """Nobody plays here. It has been restarted, so it reads what its first start migrated."""
    server = open_released("--public-url", answers.PUBLIC_URL)
    server.kill()
    server.start()
    return server


@pytest.fixture(scope="module")
def upgraded(open_released):
    """Each test plays at a table of its own."""
    return open_released()


@pytest.fixture
def sit(upgraded, connect):
    """Connects to a table with the tokens of these seats, or of all its people."""

    def sit_at(name, *seats, table_id=None):
        tokens = TABLES[name]["tokens"]
        held = [tokens[seat] for seat in seats] or filter(None, tokens)
        return connect(upgraded, table_id or TABLES[name]["id"], *held)

    return sit_at


@pytest.fixture
def finish(upgraded, tmp_path):
    """Plays a table to its end, checks that its record replays, and gives the record's moves."""

    def play_out(client):
        client.play_on(Random(1))
        path = tmp_path / "record.jsonl"
        path.write_bytes(upgraded.http.get(f"/api/tables/{client.table['id']}/record").content)
        assert answers.plain(tumbledown.replay(path)[-1].result) == client.update["result"]
        return [json.loads(line) for line in path.read_bytes().splitlines()[1:-1]]

    return play_out


@pytest.mark.parametrize("name", RELEASED)
def test_everyone_at_a_table_is_told_what_the_release_told_them(untouched, name):
    assert_kept(RELEASED[name], answers.table_answers(untouched, TABLES[name]))


@pytest.mark.parametrize("released", GAMES, ids=lambda game: game["id"])
def test_each_game_is_described_as_it_was(untouched, released):
    games = {game["id"]: game for game in untouched.http.get("/api/games").json()}
    assert_kept(released, games[released["id"]])


@pytest.mark.parametrize("name", ["rematch", "locked", "teams"])
def test_a_live_table_plays_on_to_its_end(sit, finish, name):
    assert len(finish(sit(name))) > RELEASED[name]["host"]["update"]["step"]


def test_a_waiting_table_takes_its_invitation_and_starts(upgraded, connect, finish):
    table = TABLES["waiting"]
    client = connect(upgraded, table["id"], table["tokens"][0], upgraded.claim(table, name="Late"))
    assert [seat["name"] for seat in client.table["seats"]] == ["Ada", "Late"]
    assert finish(client)


def test_a_clock_goes_on_from_where_it_stood(sit, finish):
    client = sit("clock")
    client.sight()
    # Up to a test's timeout may have passed since the start, and showing the moves earned some seconds.
    assert 3200 < client.update["seconds_left"] < 3630
    assert {move["actor"] for move in finish(client)} == {0, 1}


def test_a_bot_makes_the_move_that_it_owed(sit, finish):
    last = TABLES["bot-to-move"]["update"]
    assert last["to_act"] == [1]
    assert finish(sit("bot-to-move"))[last["step"]]["actor"] == 1


def test_a_sealed_play_stays_secret_and_counts(upgraded, connect, sit, finish):
    play = TABLES["sealed"]["play"]
    opponent, spectator = sit("sealed", 1), connect(upgraded, TABLES["sealed"]["id"])
    for client in (opponent, spectator):
        sight = client.sight()
        assert f'"{play["stance"]}"' not in json.dumps([sight["view"], sight["events"]])
    owner = sit("sealed", 0)
    assert f'"{play["stance"]}"' in json.dumps(owner.sight()["view"])
    assert owner.act(play | {"dice": [6]})["rule"] in ("turn-order", "stale")
    assert owner.act(play, step=0) == {"type": "ack", "id": 2, "step": 1}  # a resend, across the upgrade

    assert opponent.act({"type": "play", "stance": "attack", "dice": [8]})["type"] == "ack"
    [revealed] = [told["event"] for told in opponent.sight()["events"] if told["event"]["type"] == "revealed"]
    shown = revealed["plays"][0]
    assert (shown["stance"], shown["dice"]) == (play["stance"], play["dice"])
    assert finish(sit("sealed"))[0]["action"] == play


def test_chat_goes_on_from_its_last_line(sit):
    knight = sit("teams", 0)
    before = knight.welcome["chat"]
    assert knight.command("say", seat=0, text=before[0]["text"], key="first")["type"] == "ack"
    assert knight.command("say", seat=0, text="Still here", team=True)["type"] == "ack"
    said = [(line["number"], line["text"]) for line in knight.frames if line["type"] == "chat"]
    assert said == [(2, "Still here")]
    assert [line["text"] for line in sit("teams", 1).welcome["chat"] if line["team"]] == [
        "Vampires: guard the plants"
    ]


def test_a_rematch_link_seats_the_same_people_on_the_other_sides(sit, finish):
    following = sit("rematch-offered").table["rematch"]
    first = sit("rematch-offered", 0, table_id=following)
    assert (first.welcome["seats"], first.table["status"]) == ([1], "waiting")
    assert finish(sit("rematch-offered", table_id=following))


def test_a_finished_table_can_be_rematched(sit, finish):
    client = sit("finished")
    assert client.command("rematch")["type"] == "ack"
    again = sit("finished", table_id=client.table["rematch"])
    assert [seat["bot"] for seat in again.table["seats"]] == ["casual", None]
    assert finish(again)


def test_pledges_prices_and_mutes_still_count(upgraded, sit, finish):
    table = TABLES["audience"]
    with closing(ShopClient(upgraded, table["id"], viewer=table["viewers"]["Troll"])) as troll:
        assert troll.command("pledge", item="boots")["rule"] == "muted"
    with closing(ShopClient(upgraded, table["id"], viewer=table["viewers"]["Béa"])) as bea:
        assert bea.command("pledge", item="boat")["rule"] == "disabled"
        assert bea.do("pledge", item="cannon")["coins"] == 6  # the host's price is 18, and 12 were pledged
    bought = [move["action"] for move in finish(sit("audience")) if move["action"]["type"] == "purchase"]
    assert [(one["side"], one["item"]) for one in bought] == [(0, "boots"), (1, "cannon")]
