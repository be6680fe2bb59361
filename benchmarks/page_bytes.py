"""What a battle costs to download: the page's first load, and the updates on both wires.

Chromium offers brotli only to HTTPS and to localhost, so the page is also loaded as from a LAN.
Usage: python benchmarks/page_bytes.py [BATTLES]
"""

import sys
from base64 import b64decode
from collections import Counter
from statistics import mean
from typing import Any

from playwright.sync_api import Browser, sync_playwright
from steady_load import serving

from tests.browser.pages import hold_seats, settled
from tests.support.browser import launch, new_page
from tests.support.client import Client
from tests.support.server import Server
from tumbledown import load_game
from tumbledown.match.bots import make_bot
from tumbledown.match.runner import Runner
from tumbledown.server.protocol.frames import encode
from tumbledown.server.tables.light import LightStream
from tumbledown.server.tables.updates import update_for

GAME = load_game("brick-battles")
LAN_NAME = "tables.test"


class Visit:
    """A new browser profile at a seat against the expert. It counts bytes by their kind, with headers."""

    def __init__(self, browser: Browser, server: Server, host: str, locale: str = "en-GB") -> None:
        self.table = server.open_table(GAME.id, ["human", "expert"], map="standard", turn_seconds=0)
        self.token = server.claim(self.table, 0)
        self.page = new_page(browser, reduced_motion="reduce", device_scale_factor=0.25, locale=locale)
        hold_seats(self.page, self.table, GAME.id, {0: self.token})
        self.loaded: Counter[str] = Counter()
        self.socket_bytes = 0
        self._kinds: dict[str, str] = {}
        tools = self.page.context.new_cdp_session(self.page)
        tools.on("Network.responseReceived", self._on_response)
        tools.on("Network.loadingFinished", self._on_loaded)
        tools.on("Network.webSocketFrameReceived", self._on_frame)
        tools.send("Network.enable")
        self.page.goto(f"http://{host}:{server.port}/t/{self.table['id']}")
        self.page.locator(".stage canvas").wait_for()
        settled(self.page)
        self.page.wait_for_load_state("networkidle")

    def _on_response(self, event: dict[str, Any]) -> None:
        self._kinds[event["requestId"]] = event["type"]

    def _on_loaded(self, event: dict[str, Any]) -> None:
        self.loaded[self._kinds[event["requestId"]]] += event["encodedDataLength"]

    def _on_frame(self, event: dict[str, Any]) -> None:
        data, is_text = event["response"]["payloadData"], event["response"]["opcode"] == 1
        self.socket_bytes += len(data.encode() if is_text else b64decode(data))


def first_load(browser: Browser, server: Server, host: str, locale: str) -> None:
    visit = Visit(browser, server, host, locale)
    parts = ", ".join(f"{kind} {size / 1000:.0f}" for kind, size in visit.loaded.most_common())
    print(f"First load from {host} in {locale}: {visit.loaded.total() / 1000:.0f} kB ({parts})", flush=True)
    visit.page.context.close()


def live_battle(browser: Browser, server: Server) -> None:
    """An old client holds the same seat, and follows the hints."""
    visit = Visit(browser, server, "127.0.0.1")
    old = Client(server, visit.table["id"], visit.token)
    while True:
        old.until(lambda: old.update and (old.update["result"] or old.sight()["offers"]))
        if old.update["result"]:
            break
        options = old.command("hint", seat=0)["advice"]["options"]
        old.act(options[0]["action"])
    old.close()
    visit.page.locator(".game-over").wait_for(timeout=600_000)
    if visit.page.errors:
        raise SystemExit(visit.page.errors)
    print(
        f"A battle of {old.update['step']} steps: {visit.socket_bytes / 1000:.0f} kB to the page, "
        f"{old.received_bytes / 1000:.0f} kB to an old client"
    )


def recorded_battle(seed: int) -> tuple[int, int]:
    """The bytes of seat 0's updates in a battle between experts, light and whole."""
    bots = [make_bot(GAME, "expert") for _ in range(2)]
    stream, names, light, whole = LightStream(), ["Ada", "Bo"], 0, 0
    for match in Runner(GAME, GAME.rules_type(), bots, seed, film=True):
        light += len(stream.pack(encode(update_for(match, (0,), names, light=True))))
        whole += len(encode(update_for(match, (0,), names)))
    return light, whole


def main(battles: int) -> None:
    with serving("--public-url", f"http://{LAN_NAME}") as server, sync_playwright() as playwright:
        browser = launch(
            playwright, f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        for host, locale in (("127.0.0.1", "en-GB"), ("127.0.0.1", "de-DE"), (LAN_NAME, "en-GB")):
            first_load(browser, server, host, locale)
        if not battles:
            return
        live_battle(browser, server)
    for wire, sizes in zip(
        ("light", "whole"), zip(*map(recorded_battle, range(battles)), strict=True), strict=True
    ):
        print(f"{battles} battles, {wire}: {mean(sizes) / 1000:.0f} kB, at most {max(sizes) / 1000:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
