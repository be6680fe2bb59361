import json
import time

import pytest
from typer.testing import CliRunner

from tests.support.club import Member, eventually, resign
from tumbledown.cli.main import app
from tumbledown.core.errors import Invalid


@pytest.fixture
def club(site):
    """Runs `tumbledown club …` beside the site's servers, and gives what it printed."""

    def run(*words):
        place = ["--database" if isinstance(site.place, str) else "--data", str(site.place)]
        done = CliRunner().invoke(app, ["club", *words, *place], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run


def test_a_player_is_found_and_renamed(site, club):
    ada, bo = Member(site.one, "[red]100% Ünusual_"), Member(site.one)
    [line] = club("players", " 100%ünusual_").splitlines()[1:]
    assert line.startswith(ada.id)
    assert line.endswith(ada.name)
    assert club("players", "1_0% ü") == "No players were found.\n"

    with pytest.raises(Invalid, match="Another player's name looks like"):
        club("rename", ada.id, bo.name.upper())
    with pytest.raises(Invalid, match="Type a name"):
        club("rename", ada.id, "\u200b")
    with pytest.raises(Invalid, match="No player has the name or id 'nobody'"):
        club("rename", "nobody\x1b", "Somebody")
    assert "\x1b" not in club("rename", f"{site.one.url}/players/{ada.id}", f"\x1b[2JAda\n{ada.id}")
    assert ada.get(server=site.other)["name"] == f"[2JAda {ada.id}"

    club("rename", bo.name.lower(), ada.id)
    with pytest.raises(Invalid, match="one player's id, and another's name"):
        club("ban", ada.id)


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_no_old_table_shows_the_name_of_a_renamed_or_deleted_player(site, club, connect):
    rude, gone = Member(site.one, "Rude"), Member(site.other, "Gone")
    table = rude.challenge(gone)
    clients = [connect(site.one, table, each.key) for each in (rude, gone)]
    for client in clients:
        assert client.command("say", text="Hello", seat=client.welcome["seats"][0])["type"] == "ack"
    resign(clients[1])
    club("rename", rude.id, polite := f"Polite {rude.id}")
    gone.do("DELETE", "/api/me")
    clients[0].command("rematch")  # from the table in memory, which has the old names
    clients[0].until(lambda: clients[0].table["rematch"])
    clients[0].close()

    def shown(path):
        text = site.other.http.get(f"/api/tables/{path}").raise_for_status().text
        return [name in text for name in (rude.name, gone.name, polite)]

    for path in (f"{table}/record", f"{table}/replay", clients[0].table["rematch"]):
        assert shown(path) == [False, False, True]
    eventually(lambda: time.sleep(2.5) or shown(table) == [False, False, True])  # a look keeps it in memory
    chat = connect(site.one, table, rude.key).welcome["chat"]
    assert chat[0]["name"] == polite
    assert chat[1]["name"] not in (gone.name, "")


def test_a_ban_closes_sockets_and_ends_seeks_until_it_is_lifted(site, club, connect):
    ada, bo = Member(site.one), Member(site.other)
    table = ada.challenge(bo, days=1)
    hers = connect(site.other, table, ada.key)
    ada.seek(opponent=bo.name, days=5)
    bo.seek(opponent=ada.name, days=5)
    code = ada.do("POST", "/api/me/links")["code"]

    club("ban", ada.name)
    hers.until(lambda: hers.frames[-1].get("rule") == "revoked")
    assert ada.ask("GET", "/api/me").status_code == 403
    assert (bo.get()["seeks"], bo.get()["challenges"]) == ([], [])
    assert not connect(site.one, table, ada.key).welcome["seats"]
    banned = {player["id"] for player in json.loads(club("players", "--banned", "--json"))["players"]}
    assert banned & {ada.id, bo.id} == {ada.id}

    club("unban", ada.id)
    assert site.one.http.post("/api/players/link", json={"code": code}).status_code == 403
    assert connect(site.one, table, ada.key).welcome["seats"]


def test_an_invitation_only_club_takes_each_invitation_once(site, club):
    def join(invitation):
        body = {"name": f"Invited {invitation}", "invitation": invitation}
        return site.other.http.post("/api/players", json=body).status_code

    club("invitation-only")
    try:
        links = club("invite", "--count", "2", "--public-url", "https://games.example.org/").split()
        first, second = (link.removeprefix("https://games.example.org/club#invitation=") for link in links)
        assert [join(""), join(first.lower()), join(first)] == [403, 201, 403]
        club("uninvite")
        assert [join(second), join(club("invite").strip())] == [403, 201]
    finally:
        club("open")
    assert join(second) == 201
