import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """A new PostgreSQL database's URL, or None for SQLite."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None


@pytest.fixture
def seat_people(connect):
    """Opens a table of people, and connects each. The first is also the host."""

    def seat(server, game="throwdown", count=2, **rules):
        table = server.open_table(game, ["human"] * count, **rules)
        table["tokens"] = [server.claim(table, number, f"Player {number}") for number in range(count)]
        clients = [connect(server, table["id"], table["tokens"][0], table["host_token"])]
        clients += [connect(server, table["id"], token) for token in table["tokens"][1:]]
        for client in clients:
            client.until(lambda client=client: client.update)
        return table, *clients

    return seat
