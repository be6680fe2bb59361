"""Choosing a language, with one that has only a few messages."""

import re
import sys
from contextlib import closing

import pytest

from tests.audience.twitch.scripted import ScriptedTwitch, privmsg
from tests.support.server import Server
from tests.support.shop_client import ShopClient

# The first is as an editor on Windows may save it.
ESPERANTO = {
    "page-home": "\ufeffpage-home-play = Ludi\r\n# Noto\r\npage-home-heading =\r\n    Saluton\r\n    al vi",
    "document": 'document-language = Esperanto\ndocument-description = "Ludoj" & <amuzo>\n',
    "shop-command": "shop-command-buy = aĉeti\n    .also = acheti, preni\n",
    "brick-battles-command": "brick-battles-command-side-0 = kavaliroj\nbrick-battles-command-boat = boot\n",
}


@pytest.fixture(scope="module")
def twitch():
    with ScriptedTwitch() as scripted:
        yield scripted


@pytest.fixture(scope="module")
def server(tmp_path_factory, twitch):
    site = tmp_path_factory.mktemp("languages")
    (site / "eo").mkdir()
    for name, source in ESPERANTO.items():
        (site / "eo" / f"{name}.ftl").write_bytes(source.encode())
    (site / "sitecustomize.py").write_text(
        "from pathlib import Path\n"
        "from tumbledown.core.catalogues import add_catalogues\n"
        "add_catalogues(Path(__file__).parent)\n"
    )
    running = Server(
        site, env={"PYTHONPATH": str(site), "TUMBLEDOWN_TWITCH_SERVER": twitch.address}, python=sys.executable
    )
    yield running
    running.close()


@pytest.mark.parametrize(
    ("path", "accepted", "chosen", "language"),
    [
        ("/", "", "", "en"),
        ("/", "eo", "", "eo"),
        ("/club", "EO-br, en;q=0.9", "", "eo"),
        ("/", "zu,eo;q=0.8,en;q=0.5", "", "eo"),
        ("/", "eo;q=0.5, en-US", "", "en"),
        ("/", "eo;q=0, *", "", "en"),
        ("/", ";;,q=,eo;q=nan,<b>," * 200, "", "en"),
        ("/", "eo", "en", "en"),
        ("/t/0", "en", "eo", "eo"),
        ("/", "eo", "../zu", "eo"),
        ("/lab", "eo", "eo", "en"),
        ("/t/0/overlay", "eo", "eo", "en"),
        ("/t/0/overlay?language=eo", "en", "en", "eo"),
        ("/t/0/overlay?language=%22zu", "en", "", "en"),
    ],
    ids=lambda value: value[:30],
)
def test_the_menu_comes_before_the_browser_and_an_overlay_heeds_only_its_link(
    server, path, accepted, chosen, language
):
    headers = {"Accept-Language": accepted, "Cookie": f"tumbledown-language={chosen}"}
    response = server.http.get(path, headers=headers)
    assert f'<html lang="{language}"' in response.text
    assert re.findall('/api/catalogues/[^"]+', response.text) == [f"/api/catalogues/{language}/start"]
    assert ("Max-Age" in response.headers.get("set-cookie", "")) == (chosen in ("en", "eo"))


def test_the_documents_own_words_are_translated_and_stay_text(server):
    page = server.http.get("/t/0/overlay?language=eo").text
    assert 'content="&quot;Ludoj&quot; &amp; &lt;amuzo&gt;"' in page
    assert "<noscript>Tumbledown needs JavaScript.</noscript>" in page
    assert "$" not in page


def test_only_the_missing_messages_are_sent_in_english(server):
    english, esperanto = (server.http.get(f"/api/catalogues/{each}/start").text for each in ("en", "eo"))
    assert re.findall(r"(?m)^[\w-]+ *=", esperanto) == re.findall(r"(?m)^[\w-]+ *=", english)
    assert "\npage-home-play = Ludi\n" in esperanto
    assert "\npage-home-heading =\n    Saluton\n    al vi\n" in f"\n{esperanto}"
    assert len(set(english.splitlines()) - set(esperanto.splitlines())) == 2


def test_chat_is_read_in_the_overlays_language_and_in_english(server, twitch):
    table = server.open_table("brick-battles", ["human"] * 2, audience="live")
    with closing(ShopClient(server, table["id"], host=table["host_token"])) as host:
        host.do("set-channel", channel="castle")
        chat = twitch.accept().admit()
        chat.send(privmsg("!kavaliroj", "1", "Early"), privmsg("!knights boot 1"))
        host.until(lambda: host.stock("boots")["pledged"] == [1, 0])
        key = host.controls["overlay_url"].partition("#key=")[2]
        with closing(ShopClient(server, table["id"], key=key, language="eo")):
            commands = ["!kavaliroj", "!ACETI boot 2", "!preni cannon 3", "!buy nuke 4", "!buy boots 5"]
            chat.send(*(privmsg(each, "2", "Bo") for each in commands))
            host.until(lambda: host.stock("boots")["pledged"] == [6, 0])
        assert [host.stock(item)["pledged"][0] for item in ("boat", "cannon", "atomic-bomb")] == [2, 3, 4]
        assert host.board["backers"] == [2, 0]
