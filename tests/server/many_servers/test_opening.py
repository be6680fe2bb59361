"""What a host may get wrong about PostgreSQL is said at once, and never with the password."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.database import execute
from tumbledown.cli.place import chosen_place
from tumbledown.core.errors import Invalid
from tumbledown.server.peers import listen_for_peers
from tumbledown.server.store.compiled import VERSION
from tumbledown.server.store.place import open_place


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("mysql://ada:hunter2@127.0.0.1/x", "must be like postgresql://"),
        ("", "must be like postgresql://"),
        ("postgresql://ada:hunter2%@127.0.0.1/x", "% as %25"),
        ("postgresql://ada:hunter2@127.0.0.1/x?hunter2", "% as %25"),
        ("postgresql://ada:my@hunter2@127.0.0.1:PORT/x", "@ as %40"),
        ("postgresql://ada:hunter2/2@127.0.0.1:PORT/x", "/ as %2F"),
        ("postgresql://tumbledown:hunter2@127.0.0.1:PORT/missing", 'database "missing" does not exist'),
        (" postgres://ada:hunter2@127.0.0.1:PORT/postgres\n", 'role "ada" does not exist'),
    ],
)
def test_a_url_that_doesnt_work(postgres, url, said):
    with pytest.raises(Invalid, match=said) as caught:
        open_place(url.replace("PORT", str(postgres.port)))
    assert "hunter2" not in str(caught.value)


def test_servers_that_start_together_make_the_tables_once(postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda _: open_place(url).close(), range(4)))
    assert execute(url, "SELECT * FROM uptime, alembic_version") == [(0, str(VERSION))]
    execute(url, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(Invalid, match=f"format version 99. This Tumbledown reads version {VERSION}"):
        open_place(url)


def test_a_database_that_cant_hold_every_name_is_refused(postgres):
    with pytest.raises(Invalid, match="encoding is LATIN1"):
        open_place(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_an_option_overrides_the_environment_and_two_are_refused(monkeypatch):
    monkeypatch.setenv("TUMBLEDOWN_DATABASE", "postgresql://a")
    assert chosen_place(None, None) == "postgresql://a"
    assert chosen_place(Path("here"), None) == Path("here")
    assert chosen_place(None, "postgresql://b") == "postgresql://b"
    with pytest.raises(Invalid, match="not both"):
        chosen_place(Path("here"), "postgresql://b")


@pytest.mark.parametrize("setting", ["", "http://127.0.0.1", "127.0.0.1:port", "127.0.0.1:70000", "::1"])
def test_a_peer_address_that_makes_no_sense(setting):
    with pytest.raises(Invalid, match="--peer-address must be like"):
        listen_for_peers(setting, "127.0.0.1")
