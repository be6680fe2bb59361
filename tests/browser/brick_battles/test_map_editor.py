from playwright.sync_api import expect

from tests.browser.brick_battles.player import Player, view_of
from tests.browser.pages import button, set_guard, settled
from tests.games.brick_battles.battle import MAP
from tests.support.browser import PHONE

WIDTH, LENGTH = 24, 46
# Wide enough for the 3D preview to stand beside the grid.
LAPTOP = {"viewport": {"width": 900, "height": 600}}


def middle_of(page, x, y):
    """Where a square is on the screen, with the whole field shown and the Knights at the bottom."""
    box = page.get_by_role("application").bounding_box()
    pixels = min((box["width"] - 20) / WIDTH, (box["height"] - 20) / LENGTH)
    across, down = (x + 0.5 - WIDTH / 2) * pixels, (LENGTH / 2 - y - 0.5) * pixels
    return box["x"] + box["width"] / 2 + across, box["y"] + box["height"] / 2 + down


def colour_of(page, x, y):
    return page.get_by_role("application").evaluate(
        """(canvas, [x, y]) => {
            const { left, top } = canvas.getBoundingClientRect();
            const at = [x - left, y - top].map((pixels) => pixels * devicePixelRatio);
            return canvas.getContext('2d').getImageData(...at, 1, 1).data.join();
        }""",
        middle_of(page, x, y),
    )


def test_a_map_is_drawn_mended_and_played_on(server, open_page):
    page = open_page(LAPTOP, reduced_motion="reduce")
    set_guard(page, False)
    page.goto(f"{server.url}/maps")
    faults = page.get_by_role("region", name="Faults")
    expect(faults).to_contain_text("Ready to play", timeout=60_000)
    tower = colour_of(page, 12, 44)

    button(page, "Wall").click()
    page.mouse.move(*middle_of(page, 0, 15))
    page.mouse.down()
    page.mouse.move(*middle_of(page, WIDTH - 1, 15))
    page.mouse.up()
    page.reload()
    expect(faults).to_contain_text(
        "The Future Knights have no way to the other side's tower.", timeout=60_000
    )
    assert colour_of(page, 12, 44) != tower
    button(page, "Play").click()
    expect(page.locator(".toast")).to_contain_text("Mend this first")

    button(page, "Ground").click()
    for x in (3, 11):
        page.mouse.click(*middle_of(page, x, 15))
    button(page, "Undo").click()
    expect(faults).to_contain_text("Ready to play", timeout=60_000)
    assert colour_of(page, 12, 44) == tower
    page.locator(".map-preview canvas[data-frames]").wait_for()

    button(page, "Play").click()
    page.get_by_text("Help one side").click()
    page.get_by_role("radio", name="Casual bot").check()
    button(page, "Start the game").click()
    settled(page)
    expect(page.locator(".ribbon")).to_have_text("Help for Casual bot: 1 extra soldier and steadier shots")
    Player(page).quick_set_up()
    view = view_of(server, {"id": page.url.rpartition("/")[2]})
    assert (view["round"], [team["figures"] for team in view["teams"]]) == (1, [6, 7])
    walls = {(wall["x"], wall["y"], wall["width"]) for wall in view["field"]["fixed_walls"]}
    assert walls == {(x, y, width) for x, width in ((0, 3), (4, 20)) for y in (15, 30)}


def test_a_faulty_upload_is_mended_by_touch_and_goes_to_the_lab(server, open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/lab?game=brick-battles")
    faulty = f"name = Mine\n{MAP}".replace("LTTL", "LTTT").encode("utf-16")
    page.get_by_label("Open a map file").set_input_files({"name": "a.map", "mimeType": "", "buffer": faulty})
    expect(page.get_by_role("alert")).to_contain_text("Line 9 of the map", timeout=60_000)
    button(page, "Mend it in the editor").tap()

    button(page, "Launcher").tap()
    page.touchscreen.tap(*middle_of(page, 13, 2))
    expect(page.get_by_role("region", name="Faults")).to_contain_text("Ready to play", timeout=60_000)
    button(page, "Playtest").tap()
    expect(page.get_by_role("radio", name="Mine")).to_be_checked(timeout=60_000)
