import gc
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import browser as chromium
from tests.support.client import Client
from tests.support.postgresql import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Tests never touch the user's own cache.
os.environ.setdefault("TUMBLEDOWN_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "tumbledown"))
Server.forks = True

LONGEST = (
    "tests/server/stateful/",
    "tests/test_release.py",
    "tests/browser/",
    "tests/server/test_memory.py",
    "tests/server/",
    "tests/playthroughs/",
    "tests/conformance/",
    "tests/released/",
    "tests/manual/",
    "tests/cli/",
    "tests/examples/",
    "tests/tools/",
)
FRUGAL = (
    # With so little memory for tiles, a page is laid out and painted, but few of its pixels are filled in.
    # So a screenshot needs a browser of its own: `chromium.launch(playwright)`.
    "--force-gpu-mem-available-mb=1",
    "--in-process-gpu",
    # No page lives long enough to repay an optimising compiler.
    "--js-flags=--no-maglev --no-turbofan --single-threaded --min-semi-space-size=16",
)
NO_MIXING = """
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(2, 1, 48000); }
        get state() { return 'running'; }
    };
"""
NO_DRAWING = """
    for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
        WebGL2RenderingContext.prototype[call] = () => {};
"""


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no worker is left with one of them at the end."""
    items.sort(key=lambda item: [*map(item.nodeid.startswith, LONGEST), True].index(True))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """It makes a million objects that stay. Looking through them for garbage would be a third of its cost."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that don't stop it or change its limits."""
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.close()


@pytest.fixture(scope="session")
def postgres():
    """A real PostgreSQL. `postgres.new_database()` gives the URL of an empty database."""
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(scope="session")
def push_service():
    """A stand-in on loopback. Give a server its `url` as `--push-service`."""
    from tests.support.push_service import PushService

    with closing(PushService()) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own: `start_server("--limit", "tables=2", env={…}, database=URL)`."""
    numbers = count()

    def start(*arguments, **options):
        folder = tmp_path / f"server-{next(numbers)}"
        return started.enter_context(closing(Server(folder, *arguments, **options)))

    with ExitStack() as started:
        yield start


@pytest.fixture
def connect():
    """Opens a WebSocket: `connect(server, table_id, *tokens)`."""
    clients = []

    def open_one(*arguments, **options):
        clients.append(Client(*arguments, **options))
        return clients[-1]

    yield open_one
    for client in clients:
        client.close()


_browsing = ExitStack()


@cache
def _start_playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    _browsing.callback(_start_playwright.cache_clear)
    return _browsing.enter_context(sync_playwright())


@cache
def _start_browser():
    _browsing.callback(_start_browser.cache_clear)
    return _browsing.enter_context(closing(chromium.launch(_start_playwright(), *FRUGAL)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Files in a row share a browser. While Playwright is open, its thread can't run another event loop."""
    try:
        return (yield)
    finally:
        if not nextitem or (nextitem.path != item.path and "playwright" not in nextitem.fixturenames):
            _browsing.close()


@pytest.fixture(scope="module")
def playwright():
    return _start_playwright()


@pytest.fixture(scope="module")
def browser(playwright):
    return _start_browser()


@pytest.fixture
def open_page(browser):
    """Opens a page with storage of its own: `open_page(PHONE, reduced_motion="reduce")`.

    Filling pixels in software is half of what a test costs. So the page is at half resolution, and its 3D
    scenes are built and compiled, but painted only if `drawn`. Its sounds are built, but never mixed.
    The test fails if `page.errors` isn't empty at its end; clear the errors that it expects.
    """
    pages = []

    def open_one(size=chromium.DESKTOP, *, drawn=False, **options):
        pages.append(chromium.new_page(browser, size, **{"device_scale_factor": 0.5} | options))
        pages[-1].add_init_script(NO_MIXING)
        if not drawn:
            pages[-1].add_init_script(NO_DRAWING)
        return pages[-1]

    yield open_one
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def tumbledown(tmp_path):
    """Runs the command in the test's folder: `tumbledown("play", "throwdown", typed="…")`."""

    def run(*arguments, typed=""):
        command = [sys.executable, "-m", "tumbledown", *map(str, arguments)]
        return subprocess.run(command, input=typed, capture_output=True, text=True, cwd=tmp_path, check=False)

    return run
