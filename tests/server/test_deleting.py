import pytest
from typer.testing import CliRunner

from tests.support.club import eventually
from tests.support.database import execute
from tumbledown.cli.main import app
from tumbledown.core.errors import Invalid


def command(*words):
    return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False).output


def test_a_running_server_lets_a_deleted_table_go_and_its_series_plays_on(server, seat_people, connect):
    data = server.folder / "data"
    table, ada, _ = seat_people(server)
    ada.command("resign", seat=0)
    ada.command("rematch")
    rematch = connect(server, deleted := ada.table["rematch"], table["tokens"][0])
    link = f"{server.url}/t/{deleted}#invite=0123456789abcdef"
    assert command("delete", link, "--data", data) == f"Deleted table {deleted}.\n"

    rematch.until(lambda: rematch.frames[-1].get("rule") == "no-table")
    assert server.http.get(f"/api/tables/{deleted}").status_code == 404
    ada.until(lambda: ada.table["rematch"] is None)
    assert ada.command("rematch")["type"] == "ack"
    assert ada.table["rematch"] not in (None, deleted)
    with pytest.raises(Invalid, match=f"There is no table {deleted} in"):
        command("delete", deleted, "--data", data)


def test_a_review_is_deleted_with_its_table(server, seat_people):
    table, ada, _ = seat_people(server)
    ada.command("resign", seat=0)
    job = server.http.post(f"/api/tables/{table['id']}/review").json()["id"]
    command("delete", table["id"], "--data", server.folder / "data")
    assert server.http.get(f"/api/lab/jobs/{job}").status_code == 404
    assert not execute(server.place, "SELECT 1 FROM job_files WHERE job_id = ?", job)


def test_the_commands_back_up_a_running_server_whose_copy_then_expires_its_tables(
    start_server, seat_people, server, tmp_path
):
    finished, ada, _ = seat_people(server)
    ada.command("resign", seat=0)
    live, *_ = seat_people(server)
    waiting = server.open_table("throwdown", ["human", "human"])
    data = tmp_path / "server-0" / "data"
    assert "Saved" in command("backup", tmp_path / "site.zip", "--data", server.folder / "data")
    assert "Restored" in command("restore", tmp_path / "site.zip", "--data", data)
    execute(data, "UPDATE tables SET kept_from = kept_from - 31 * 86400")
    execute(data, "DELETE FROM jobs")  # those of other tests, like the other tables
    execute(data, "DELETE FROM tables WHERE id NOT IN (?, ?, ?)", finished["id"], live["id"], waiting["id"])

    copy = start_server("--keep-finished", "30")
    eventually(
        lambda: not execute(data, "SELECT 1 FROM tables WHERE id IN (?, ?)", finished["id"], waiting["id"])
    )
    assert copy.http.get(f"/api/tables/{live['id']}").json()["status"] == "playing"


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["delete", "my table"], "isn't a table's id or link"),
        (["delete", "0123456789abcdef"], "No tables are kept in"),
        (["backup", "site.zip"], "No tables are kept in"),
        (["backup", "."], "isn't a file"),
        (["restore", "site.zip"], "Can't read site.zip"),
        (["restore", __file__], "isn't a backup"),
    ],
)
def test_a_mistake_is_explained(tmp_path, monkeypatch, words, says):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Invalid, match=says):
        command(*words, "--data", "data")
