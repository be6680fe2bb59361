from types import SimpleNamespace

import pytest

from tests.support.server import Server

LIMITS = [
    "guesses_a_minute=1000",
    "away_seconds=1",
    "idle_seconds=1",
    "slow_games=3",
    "devices=3",
    "blocks=2",
]


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory, push_service):
    """Two servers on PostgreSQL, or one as both on SQLite. `place` is for `database.execute`."""
    folder = tmp_path_factory.mktemp("club")
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    options = [part for limit in LIMITS for part in ("--limit", limit)]
    options += ["--push-service", push_service.url]
    servers = [Server(folder / name, *options, database=url) for name in ("ab" if url else "a")]
    yield SimpleNamespace(one=servers[0], other=servers[-1], place=servers[0].place)
    for server in servers:
        server.close()
