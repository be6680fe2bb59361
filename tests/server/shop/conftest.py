import pytest

from tests.audience.twitch.scripted import ScriptedTwitch
from tests.server.shop.stream import Stream
from tests.support.installed import install
from tests.support.server import Server

TOKEN = "s3cret0token"


@pytest.fixture(scope="package")
def twitch():
    with ScriptedTwitch() as scripted:
        yield scripted


@pytest.fixture(scope="package")
def market_env(tmp_path_factory, twitch):
    """An environment in which the test game is installed, and Twitch is the scripted server."""
    site = tmp_path_factory.mktemp("site")
    return install(site, "market", "tests.server.shop.market:Market") | {
        "TUMBLEDOWN_TWITCH_SERVER": twitch.address,
        "TUMBLEDOWN_TWITCH_TOKEN": TOKEN,
    }


@pytest.fixture(scope="package")
def market(tmp_path_factory, market_env):
    running = Server(tmp_path_factory.mktemp("market"), "--limit", "viewers_an_address=2", env=market_env)
    yield running
    running.close()


@pytest.fixture
def open_stream(request):
    streams = []

    def open_one(server=None, **rules):
        streams.append(Stream(server or request.getfixturevalue("market"), **rules))
        return streams[-1]

    yield open_one
    for stream in streams:
        stream.close()


@pytest.fixture
def stream(open_stream):
    return open_stream()
