"""Remakes the manual's pictures and the README's animation, by playing each game on a real server.

The dice and the shots are live, so a move that knocks nothing over is tried again at a new table. The page's
clock is moved on one frame at a time, so the animation is smooth on any machine.
"""

import tempfile
from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import Any, Final, NamedTuple

from page import ROOT, build_page
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.pages import hold_seats
from tests.support.browser import launch, new_page
from tests.support.client import Client
from tests.support.server import Server

FOLDER: Final = ROOT / "docs" / "pictures"
WINDOW: Final = {"viewport": {"width": 1080, "height": 810}}
ANIMATION_SIZE: Final = (640, 480)
FRAME_MS: Final = 70
HOLD_MS: Final = 900
MOST_TRIES: Final = 20


class Scene(NamedTuple):
    """Hints are followed until `is_ready(view)`. Then `keys` choose a move, and Enter makes it."""

    game: str
    opponent: str
    rules: dict[str, Any]
    is_ready: Callable[[Any], bool]
    keys: tuple[str, ...]
    is_worth_showing: Callable[[Any], bool]
    seconds: float


SCENES: Final = (
    Scene(
        "topple-towers",
        "builder",
        {"timing": "even"},
        lambda view: all(camp["standing"] >= 5 for camp in view["camps"]),
        ("f",),
        lambda event: event["type"] == "flicked" and event["lost"][1] >= 2,
        1.9,
    ),
    Scene(
        "throwdown",
        "casual",
        {},
        lambda view: view["phase"] == "play",
        ("4", "5", "a"),
        lambda event: event["type"] == "revealed" and event["winner"] == 0,
        2.0,
    ),
    Scene(
        "brick-battles",
        "casual",
        {"map": "skirmish", "turn_seconds": 0},
        lambda view: view["phase"] == "attacking",
        (),
        lambda event: event["type"] in ("figure-lost", "plant-out"),
        1.9,
    ),
)


def follow_hints(player: Client, scene: Scene) -> bool:
    """False if the match ends before it is ready."""
    while True:
        player.until(lambda: player.update and (player.update["result"] or player.sight()["offers"]))
        if player.update["result"]:
            return False
        if scene.is_ready(player.sight()["view"]):
            return True
        player.act(player.command("hint", seat=0)["advice"]["options"][0]["action"])


def run_clock(page: Page, seconds: float) -> None:
    for _ in range(round(seconds * 4)):
        page.clock.fast_forward(250)


def screenshot(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def film(page: Page, player: Client, scene: Scene) -> list[Image.Image]:
    """The chosen move, then each frame of its outcome. Empty if that isn't worth showing."""
    while not page.locator('.table[data-busy="false"] canvas').count():
        page.clock.fast_forward(FRAME_MS)
        page.wait_for_timeout(FRAME_MS)
    run_clock(page, 2)
    for key in scene.keys:
        page.keyboard.press(key)
    run_clock(page, 2)
    frames = [screenshot(page)]

    player.until(lambda: player.update["to_act"] == [0])  # a bot may be choosing at the same time
    step = player.update["step"]
    page.keyboard.press("Enter")
    player.until(lambda: player.update["step"] > step)
    if not any(scene.is_worth_showing(told["event"]) for told in player.sight()["events"]):
        return []
    for _ in range(round(scene.seconds * 1000 / FRAME_MS)):
        page.clock.fast_forward(FRAME_MS)
        frames.append(screenshot(page))
    return frames


def play(scene: Scene, server: Server, browser: Browser) -> list[Image.Image]:
    for _ in range(MOST_TRIES):
        table = server.open_table(scene.game, ["human", scene.opponent], **scene.rules)
        token = server.claim(table, 0, "Ada")
        with closing(Client(server, table["id"], token)) as player:
            if not follow_hints(player, scene):
                continue
            page = new_page(browser, WINDOW)
            page.add_init_script("if (location.host) localStorage['tumbledown.quality'] = 'high'")
            hold_seats(page, table, scene.game, {0: token})
            page.clock.install(time=0)
            page.clock.pause_at(3600)
            page.goto(f"{server.url}/t/{table['id']}")
            with closing(page.context):
                if frames := film(page, player, scene):
                    return frames
    raise SystemExit(f"Nothing worth showing happened in {MOST_TRIES} matches of {scene.game}.")


def save_animation(films: list[list[Image.Image]]) -> None:
    first, *rest = (
        frame.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS) for each in films for frame in each
    )
    durations = [ms for each in films for ms in (HOLD_MS, *[FRAME_MS] * (len(each) - 2), HOLD_MS)]
    first.save(FOLDER / "play.webp", save_all=True, append_images=rest, duration=durations, quality=50)


if __name__ == "__main__":
    build_page()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = launch(playwright), Server(Path(folder))
        try:
            films = [play(scene, server, browser) for scene in SCENES]
        finally:
            server.stop()
    for scene, frames in zip(SCENES, films, strict=True):
        frames[0].save(FOLDER / f"{scene.game}.webp", quality=85)
    save_animation(films)
