import shutil

import pytest

from tests.released.compare import RELEASE
from tests.support.server import Server


@pytest.fixture(scope="module")
def open_released(tmp_path_factory):
    """Starts today's server on a copy of the release's data: `open_released("--public-url", …)`."""
    started = []

    def start(*arguments):
        folder = tmp_path_factory.mktemp("released")
        shutil.copytree(RELEASE / "server" / "data", folder / "data")
        started.append(Server(folder, *arguments))
        return started[-1]

    yield start
    for running in started:
        running.stop()
    for running in started:
        assert "Traceback" not in running.log(), running.log()
