"""The reference names every route, socket and kind of frame."""

import inspect
import json
import re
from unittest.mock import MagicMock

import msgspec
import pytest
from litestar import Litestar

from tests.support.manual import ROOT
from tumbledown.cli import remote_seat
from tumbledown.server.limits import Limits
from tumbledown.server.protocol import shop, tables
from tumbledown.server.web import app

PAGE = (ROOT / "docs/build/protocol.md").read_text()
# They are answered before a request reaches the router.
MONITORING = {("GET", "/healthz"), ("GET", "/metrics")}


def documented_routes():
    """`GET POST /api/me/blocks` is two routes. A part in capitals is a parameter."""
    found = re.findall(r"`((?:(?:GET|HEAD|POST|PUT|PATCH|DELETE|WS) )+)(/[^`]*)`", PAGE)
    return {(method, re.sub(r"[A-Z]+", "*", path)) for methods, path in found for method in methods.split()}


def routes_of_the_app(monkeypatch):
    routers = []

    def note(*arguments, **options):
        routers.append(Litestar(*arguments, **options))
        return routers[-1]

    monkeypatch.setattr(app, "Litestar", note)
    parts = {name: MagicMock() for name in inspect.signature(app.create_app).parameters}
    address = MagicMock(local="http://localhost", links="http://localhost")
    app.create_app(**parts | {"limits": Limits(), "address": address})
    for route in routers[0].routes:
        path = re.sub(r"\{.*?\}|(?<=^/icons/).*", "*", route.path)
        if not path.startswith("/screens/"):
            yield from ((method, path) for method in route.methods - {"OPTIONS"} or {"WS"})


@pytest.mark.filterwarnings("ignore::DeprecationWarning:litestar")
def test_it_lists_exactly_the_routes_of_the_app(monkeypatch):
    # These exist only while a game with a screen of its own is installed.
    screens = {("GET", "/screens/*/*"), ("HEAD", "/screens/*/*")}
    assert documented_routes() == {*routes_of_the_app(monkeypatch), *MONITORING, *screens}


def test_join_gives_up_at_the_refusals_after_which_it_says_not_to_reconnect():
    assert tuple(re.findall(r"`([\w-]+)`", re.search("but not after (.*)", PAGE)[1])) == remote_seat._FINAL


def test_it_shows_real_frames():
    frames = re.findall(r"^([→←]) (\{.*)$", PAGE, re.MULTILINE)
    assert frames
    for arrow, frame in frames:
        msgspec.convert(json.loads(frame), tables.ClientFrame if arrow == "→" else tables.ServerFrame)


def test_it_names_every_kind_of_frame():
    structs = [each for module in (tables, shop) for each in vars(module).values() if inspect.isclass(each)]
    tags = {each.__struct_config__.tag for each in structs if issubclass(each, msgspec.Struct)} - {None}
    assert {"act", "pledge"} <= tags
    assert [tag for tag in tags if f"`{tag}`" not in PAGE] == []
