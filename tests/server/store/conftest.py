from contextlib import closing

import pytest

from tumbledown.server.store.place import open_place
from tumbledown.server.store.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    """A folder, or a database's URL."""
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(place):
    with closing(Store(open_place(place))) as store:
        yield store
