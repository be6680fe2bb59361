import asyncio
import contextlib
import queue
import threading

import pytest

from tests.audience.twitch.scripted import make_certificate
from tumbledown.audience.twitch.connection import Timeouts
from tumbledown.audience.twitch.reader import ChatReader
from tumbledown.audience.twitch.settings import ChatServer


class Listening:
    """A reader of #castle, on a thread of its own."""

    def __init__(self, address, token="", **timeouts):
        server = ChatServer.from_environment(
            {"TUMBLEDOWN_TWITCH_SERVER": address, "TUMBLEDOWN_TWITCH_TOKEN": token}
        )
        assert server.host == "127.0.0.1"
        self._chats, self._statuses = queue.Queue(), queue.Queue()
        timeouts = Timeouts(**{"first_retry": 0.02} | timeouts)
        reader = ChatReader(server, "castle", self._chats.put, self._statuses.put, timeouts)
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._task = self._runner.get_loop().create_task(reader.run())
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def _run(self):
        with self._runner, contextlib.suppress(asyncio.CancelledError):
            self._runner.get_loop().run_until_complete(self._task)

    def chat(self):
        return self._chats.get(timeout=20)

    def status(self, state):
        """The detail of the next status in this state."""
        while (status := self._statuses.get(timeout=20)).state != state:
            pass
        return status.detail

    def stop(self):
        if self._thread.is_alive():
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
            self._thread.join()


@pytest.fixture
def listen():
    started = []
    yield lambda *arguments, **options: started.append(Listening(*arguments, **options)) or started[-1]
    for listening in started:
        listening.stop()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def trusted(certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    return certificate
