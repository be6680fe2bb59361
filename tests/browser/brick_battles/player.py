"""What a person does at the Brick Battles page."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import settled

# A small laptop: every pixel is drawn in software.
SMALL_SCREEN = {"viewport": {"width": 1024, "height": 600}}


# Mixing sound costs time too.
_MUTED = "if (location.host) localStorage['tumbledown.v1.muted'] = 'true'"


# The page keeps only its last few announcements.
_LISTEN = """log => {
    window.heard = '';
    const note = changes => heard += changes.flatMap(c => [...c.addedNodes]).map(line => line.textContent);
    new MutationObserver(note).observe(log, {childList: true});
}"""


def open_unlit(open_page, size=SMALL_SCREEN):
    """A page for a test of the controls, which needs neither motion nor a picture."""
    page = open_page(size, reduced_motion="reduce")
    page.add_init_script(_MUTED)
    return page


def watch_room(page):
    """Call it before the page loads, so that `room_left` can answer."""
    page.add_init_script(path=Path(__file__).with_name("room.js"))
    return page


def room_left(page):
    """Checks that the field has had room, and the words have been legible, throughout. Gives the phases."""
    room = page.evaluate("room")
    print({phase: round(worst["clear"], 3) for phase, worst in room.items()})
    for phase, worst in room.items():
        assert worst["clear"] >= 2 / 3, (phase, worst["prompt"])
        assert not set(worst["faults"]), phase
    return set(room)


class Player:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".bb .prompt")
        self.canvas = page.locator(".stage canvas")
        page.get_by_role("log", name="Announcements").evaluate(_LISTEN)

    def button(self, name):
        """The button whose name starts so."""
        return self.page.locator(".bb").get_by_role("button", name=re.compile(f"^{name}"))

    def choose(self, chip):
        self.button(chip).click()
        expect(self.button(chip)).to_have_attribute("aria-pressed", "true")

    def does(self, deed):
        """Does something that sends an action, and waits until the page has shown it."""
        step = settled(self.page)
        deed()
        settled(self.page, step + 1)

    def confirm(self, name):
        self.does(self.button(name).click)

    def quick_set_up(self):
        self.button("Quick set-up").click()
        self.confirm("Place the rest")

    def end_turn(self):
        """Whatever is left undone."""

        def end():
            self.button("End turn").click()
            if self.button("Go back").count():
                self.button("Yes, end turn").click()

        self.does(end)

    def use(self, chip, tool):
        self.choose(chip)
        self.page.locator(".bb-group.chosen").get_by_role("button", name=tool, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def act_by_keys(self, *keys):
        self.does(lambda: self.keys(*keys))

    def cycle_to(self, words):
        """Presses T until the prompt says these words."""
        for _ in range(60):
            self.keys("t")
            if words in self.prompt.inner_text():
                return
        raise AssertionError(f"No target gives {words!r}. The last gave {self.prompt.inner_text()!r}.")

    def tag(self, piece):
        """The middle of the tag that floats over a piece, once the camera has come to rest."""
        self.drawn()
        tag = self.page.locator(f'.bb-tag[data-piece="{piece}"]')
        expect(tag).to_be_visible()
        box = tag.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, piece):
        self.page.touchscreen.tap(*self.tag(piece))

    def drawn(self):
        """Waits for the picture to rest, and gives what the canvas says of it."""
        expect(self.canvas).to_have_attribute("data-at-rest", "true")
        return self.canvas.evaluate("canvas => ({...canvas.dataset})")

    def hears(self, words):
        """Checks that a screen reader has been told this."""
        self.page.wait_for_function("words => heard.includes(words)", arg=words, polling=100)

    def give_and_fire_cannon(self):
        """From this player's Movement, with a Cannon in the team's stock."""
        self.choose("Cannon")
        self.act_by_keys("t", "Enter")
        self.use(r"\w+ \d+, .*holds the Cannon", "Cannon")
        self.confirm("Fire!")
        self.hears("'s Cannon, and")


def view_of(server, table):
    return server.http.get(f"/api/tables/{table['id']}").json()["update"]["sights"][-1]["view"]


def figure_of(server, table, name):
    return next(figure for figure in view_of(server, table)["board"]["figures"] if figure["id"] == name)
