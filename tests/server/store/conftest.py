from contextlib import closing

import pytest

from tumbledown.server.store.place import open_place
from tumbledown.server.store.store import Store


@pytest.fixture
def place(database_url, tmp_path):
    """A folder, or a database's URL."""
    return database_url or tmp_path


@pytest.fixture
def store(place):
    with closing(Store(open_place(place))) as store:
        yield store
